"""What each terrain's territories promise: their tasks, the tasks to come, flags, and the longest track or stream.

Every worth is in points. The weights were fitted by playing the starting game many times over.
"""

from collections import Counter
from collections.abc import Iterable
from math import exp
from typing import NamedTuple

from engine.dorfromantik.computer.odds import AVOID, FREE, JOIN, PARTNER, Joiners, Odds, TileSet
from engine.dorfromantik.grid import neighbours
from engine.dorfromantik.map import Map, Territory
from engine.dorfromantik.placing import doubles
from engine.dorfromantik.scoring import flags, longest
from engine.dorfromantik.tiles import EMPTY, LINES, Terrain
from engine.dorfromantik.view import View


class _Weights(NamedTuple):
    """Those that differ between areas and lines."""

    step: float
    """Draws waited for each tile that a task needs, over what the terrain's share of the pile alone would give."""
    cramped: float
    """How much longer that wait is when the exits are hemmed in."""
    tile: float
    """The cost of each tile that a task still needs, which could have served elsewhere."""
    ready: float
    """For each tile of head start that a coming task would have."""
    at_once: float
    """Added to the head start if the task would be completed as it is laid."""
    growing: float
    """For each tile of a small territory that can still grow, and each marker to come."""


_AREA = _Weights(step=1.3, cramped=1.1, tile=0.41, ready=0.15, at_once=1.7, growing=0.072)
_LINE = _Weights(step=1.0, cramped=1.2, tile=0.3, ready=0.8, at_once=0.51, growing=0.018)

_FAILURE = 6.3
_LEAST_ODDS = 0.011
# A head start counts for less where an active task will outgrow it, or is about to use it.
_BEHIND_SMALLER_TASK, _BEHIND_OTHER_TASK = 0.81, 0.58
_SECOND_CHOICE = 0.32


class Prospect(NamedTuple):
    """What one open territory promises."""

    worth: float
    """From its active tasks and flags, and as something to build on."""
    head_starts: tuple[float, ...]
    """What it would save a new task, for each different number to come."""
    flag_site: float
    """What it could give a flag that has not been drawn."""
    reach: float
    """The length that it may grow to."""


class _Openings(NamedTuple):
    """The ways in which the next tile could add to a territory."""

    by_gain: dict[int, Joiners]
    """By the tiles gained, largest first. A tile that links it to another territory gains more than one."""
    tiles: TileSet
    room: int
    """One more than the empty sides that its exits have."""


def _chance_within(wait: float, time: float, steepness: float) -> float:
    """Roughly how likely something is to happen in time. It is even when the expected wait is all the time there is."""
    return float(1 / (1 + (wait / time) ** steepness))


def _slot_price(view: View) -> float:
    """What each draw costs for which a task stays active, since it keeps the next task in the pile."""
    crowding = (5.8 * view.tasks_left / (view.landscapes_left + 1)) ** 3
    return 0.082 + 1.1 * crowding / (1 + crowding)


class Surveyor:
    """Values one terrain, in a view and in those that laying its tile could lead to."""

    def __init__(self, view: View, odds: Odds, terrain: Terrain) -> None:
        self.terrain = terrain
        self._odds = odds
        self._left = view.landscapes_left
        self._weights = _LINE if terrain in LINES else _AREA
        self._price = _slot_price(view)
        self._step = self._weights.step / (odds.share(odds.those(lambda tile: terrain in tile.edges)) + 0.03)
        self._task_tiles = odds.those(lambda tile: tile.task == terrain)
        self._flag_tiles = odds.those(lambda tile: terrain in tile.flags)
        self._markers = Counter(view.unseen.markers.get(terrain, ()))
        self._coming = self._markers.total()
        drawn = min(1, 1.7 * (self._left + 2) / max(view.tasks_left, 1))
        self._readiness: float = self._weights.ready * self._coming**0.57 * (0.81 + self._price) * drawn
        self._closing_time = self._left + 0.56 * min(view.tasks_left, self._left) + 0.63

    def worth(self, view: View, prospects: Iterable[Prospect]) -> float:
        """What the terrain has scored and promises, given the prospects of all its open territories."""
        found = list(prospects)
        worth = sum(task.number * (1 + task.doubled) for task in view.completed if task.terrain == self.terrain)
        worth += sum(flag.points for flag in flags(view.map) if flag.territory.terrain == self.terrain)
        hope = sum(prospect.worth for prospect in found) + self.readiness(found)
        hope -= _FAILURE * sum(task.terrain == self.terrain for task in view.failed)
        if self._flag_tiles and found:
            hope += 0.32 * max(prospect.flag_site for prospect in found) * self._left / (self._left + 3)
        if self.terrain in LINES:
            hope += max([longest(view.map, self.terrain), *(prospect.reach for prospect in found)])
        return worth + hope

    def readiness(self, prospects: list[Prospect]) -> float:
        """What the two best sites for each coming marker are worth."""
        total = 0.0
        for index, count in enumerate(self._markers.values()):
            *_, second, best = sorted([0.0, 0.0, *[prospect.head_starts[index] for prospect in prospects]])
            total += count / self._coming * (best + _SECOND_CHOICE * second * (1 - 1 / self._coming))
        return self._readiness * total

    def prospect(self, view: View, territory: Territory) -> Prospect:
        """It depends only on the territory, what its exits face, and the other territories that share an exit."""
        size, cells = territory.size, territory.cells
        openings = self._openings(view.map, territory)
        growth = self._odds.share(openings.tiles)
        numbers = [task.number for task in view.active if task.terrain == self.terrain and task.cell in cells]
        times = 2 if doubles(territory, view.map.landmarks) else 1
        worth = sum(self._task_worth(number, times, number - size, openings) for number in numbers)
        if size < max(self._markers, default=0):
            worth += self._weights.growing * growth * size * self._coming

        flown = sum(self.terrain in laid.tile.flags for laid in view.map.landmarks if laid.cell in cells)
        takes_flag = bool(openings.tiles & self._flag_tiles)
        closes = self._chance_to_close(view.map, territory) if flown or takes_flag else 0.0
        worth += flown * (0.98 * closes * (size + 0.14 * self._left * growth) - 0.16 * len(territory.exits))

        appeal = (2.1 if flown else 1) * openings.room / (openings.room + 1.3)
        head_starts = tuple(
            appeal * _availability(number, numbers) * self._head_start(number, times, size, openings)
            for number in self._markers
        )
        reach = size + 0.23 * self._left * growth + 1.1 * self._link(openings) if self.terrain in LINES else 0.0
        return Prospect(worth, head_starts, closes * size * takes_flag, reach)

    def _openings(self, land: Map, territory: Territory) -> _Openings:
        terrain = self.terrain
        by_gain: dict[int, Joiners] = {}
        every, room = 0, 1
        for cell in territory.exits:
            facing = land.places[cell].facing
            room += facing.count(EMPTY)
            owners = [
                land.territory(beyond, terrain) if edge == terrain else None
                for edge, beyond in zip(facing, neighbours(cell), strict=True)
            ]
            others = {owner for owner in owners if owner and owner is not territory}
            for partner in (None, *others):
                asked = [
                    FREE if owner is None else JOIN if owner is territory else PARTNER if owner is partner else AVOID
                    for owner in owners
                ]
                tiles, onward = self._odds.joiners(terrain, facing, "".join(asked))
                if len(territory.exits) > 1 or (partner and len(partner.exits) > 1):
                    onward = tiles
                gain = 1 + (partner.size if partner else 0)
                known = by_gain.get(gain, (0, 0))
                by_gain[gain] = Joiners(known[0] | tiles, known[1] | onward)
                every |= tiles
        return _Openings(dict(sorted(by_gain.items(), reverse=True)), every, room)

    def _task_worth(self, number: int, times: int, need: int, openings: _Openings) -> float:
        """Its points if there is time to finish it, less the price of the draws and tiles that it will take."""
        counted = 0
        odds, later = _LEAST_ODDS, _LEAST_ODDS * (need - 1)
        for gain, joiners in openings.by_gain.items():
            if gain <= need:
                helpful = joiners.tiles if gain == need else joiners.onward
                share = self._odds.share(helpful & ~counted)
                counted |= helpful
                odds += share
                later += share * (need - gain)
        wait = (1 + later * self._step) / odds + (need - 1) * self._step * self._weights.cramped / openings.room
        horizon = self._left + 6.7
        held = horizon * (1 - exp(-wait / horizon))
        finishes = _chance_within(2.9 * wait, self._left + 2, 1.35)
        return number * times * finishes - self._price * held - self._weights.tile * need

    def _head_start(self, number: int, times: int, size: int, openings: _Openings) -> float:
        """The tiles that a new task would be spared here, for the share of task tiles that could be laid so."""
        best = 0.0
        for gain, joiners in openings.by_gain.items():
            if size + gain <= number:
                at_once = size + gain == number
                tiles = (joiners.tiles if at_once else joiners.onward) & self._task_tiles
                spared = (number - 1) * ((size + gain - 1) / (number - 1)) ** 1.2 + self._weights.at_once * at_once
                best = max(best, tiles.bit_count() / self._coming * (spared + number * (times - 1)))
        return best

    def _chance_to_close(self, land: Map, territory: Territory) -> float:
        """Each exit takes a tile, and longer the fewer tiles fit it."""
        shares = sorted(self._odds.share(self._odds.fitting(land.places[cell].facing)) for cell in territory.exits)
        return _chance_within(sum(2.4 + 1.4 / (share + 0.02) for share in shares), self._closing_time, 1.8)

    def _link(self, openings: _Openings) -> float:
        """The most that a line can expect from being linked to another."""
        expected = {gain: self._odds.share(found.tiles) * self._left for gain, found in openings.by_gain.items()}
        return max((gain - 1) * tiles / (1 + tiles) for gain, tiles in expected.items())


def _availability(number: int, active: list[int]) -> float:
    if not active:
        return 1.0
    return _BEHIND_SMALLER_TASK if number > min(active) else _BEHIND_OTHER_TASK


def open_territories(land: Map, terrain: Terrain) -> list[Territory]:
    """The territories of a terrain that are not closed."""
    found = (
        land.territory(beyond, terrain)
        for place in land.places.values()
        for edge, beyond in zip(place.facing, neighbours(place.cell), strict=True)
        if edge == terrain
    )
    return list(dict.fromkeys(found))
