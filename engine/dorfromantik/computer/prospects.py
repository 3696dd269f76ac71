"""What one open territory promises: for its tasks and flags, for those to come, and as the longest track or stream.

Both networks read these measures. Their weights were fitted to exactly these, in this order and at this scale.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from engine.dorfromantik.computer.odds import Joiners, Odds, TileSet
from engine.dorfromantik.tiles import EMPTY, LINES, Terrain
from engine.dorfromantik.view import View
from engine.network import Layer, Packed, read_layers

_LEAST_ODDS = 0.011
"""Keeps the wait finite for a task that no landscape tile can help."""


class Way(NamedTuple):
    """One way in which a tile could join a territory at an exit."""

    asked: str
    """What each side of the tile must do, as :meth:`Odds.joiners` takes it."""
    gain: int = 1
    """The tiles gained, which is more than one if it links to another territory."""
    leads_on: bool = False
    """Whether that other territory has an exit elsewhere."""


class Exit(NamedTuple):
    """An empty cell that a territory faces."""

    facing: str
    ways: tuple[Way, ...]


class Sketch(NamedTuple):
    """All that matters about an open territory. Many placements lead to the same sketch, which is valued once."""

    size: int
    flags: int
    doubles: bool
    numbers: tuple[int, ...]
    """Of its active tasks."""
    exits: tuple[Exit, ...]


class Prospect(NamedTuple):
    """What a sketch promises."""

    units: Packed
    """The outputs of the first look's first layer."""
    reach: float
    """The length that it may grow to."""
    helpful: TileSet
    """The tiles that would bring one of its tasks nearer."""
    finishing: TileSet
    promise: float
    """Roughly, in points, how well its tasks stand. Only the reasons use it."""
    head_start: float
    """The tiles that it would spare the next task of its terrain, on average."""


class Reading(NamedTuple):
    """A sketch in full, as the close look needs it. It is too large to keep for every sketch."""

    prospect: Prospect
    measures: list[float]
    joining: TileSet
    linking: TileSet
    """The tiles that would link it to another territory."""
    starts: list[TileSet]
    """For each ``band`` of markers, the task tiles that would start here 0, 1, or more tiles short."""


class _Hopes(NamedTuple):
    measures: list[float]
    helpful: TileSet
    finishing: TileSet
    promise: float


@cache
def layer(name: str, terrain: Terrain = "") -> Layer:
    """A layer of either network. The three areas share their weights, and so do the two lines."""
    kind = "line " if terrain in LINES else "area " if terrain else ""
    return read_layers("engine.dorfromantik.computer")[kind + name]


def band(number: int) -> int:
    """0 for a marker of 4 or less, 1 for a 5, and 2 for the rest."""
    return min(max(number, 4), 6) - 4


def clock(view: View) -> list[float]:
    """A constant, and measures of the time left. The last is near 1 when the tasks cannot all be drawn."""
    left, tasks = view.landscapes_left, view.tasks_left
    crowding = (5.8 * tasks / (left + 1)) ** 3
    return [1, left / 30, 4 / (left + 4), tasks / 15, crowding / (1 + crowding)]


def time_for_tasks(view: View, draws: float) -> float:
    """The share of the task pile that will be drawn, if each task takes so many landscape tiles."""
    return min(1, (view.landscapes_left + 1) / draws / max(view.tasks_left, 1))


class Surveyor:
    """Values one terrain's territories, in a view and in those that laying its tile could lead to."""

    def __init__(self, view: View, odds: Odds, terrain: Terrain) -> None:
        self._terrain = terrain
        self._odds = odds
        self._left = view.landscapes_left
        self.task_tiles = odds.those(lambda tile: tile.task == terrain)
        self.flag_tiles = odds.those(lambda tile: terrain in tile.flags)
        self.showing = odds.those(lambda tile: terrain in tile.edges)
        markers = view.unseen.markers.get(terrain, ())
        self._markers, self._coming = Counter(markers), len(markers)
        self._closing_time = self._left + 0.56 * min(view.tasks_left, self._left) + 0.63
        common = odds.share(self.showing)
        self._step = 1 / (common + 0.03)
        flags = min(self.flag_tiles.bit_count(), 4)
        self.supply = [*clock(view), sum(markers) / 15, bool(markers), flags / 2, 2 * common, time_for_tasks(view, 2)]
        """Measures of what the piles still hold for this terrain."""
        self._layer = layer("territory", terrain)
        self._bias = layer("territory supply", terrain).weigh_floats(self.supply)
        self._known: dict[Sketch, Prospect] = {}

    def prospect(self, sketch: Sketch) -> Prospect:
        if sketch not in self._known:
            self._known[sketch] = self.read(sketch).prospect
        return self._known[sketch]

    def read(self, sketch: Sketch) -> Reading:
        share, size, exits, flags = self._odds.share, sketch.size, len(sketch.exits), sketch.flags
        openings = self._openings(sketch)
        joining = onward = linking = 0
        link = 0.0
        for gain, joiners in openings:
            joining |= joiners.tiles
            onward |= joiners.onward
            if gain > 1:
                linking |= joiners.tiles
                expected = share(joiners.tiles) * self._left
                link = max(link, (gain - 1) * expected / (1 + expected))
        growth = share(joining)
        room = sum([way_out.facing.count(EMPTY) for way_out in sketch.exits])
        fitting = [self._odds.fitting(way_out.facing) for way_out in sketch.exits]
        fits = list(map(share, fitting))
        # Each exit takes a tile to close, and longer the fewer tiles fit it.
        closing = sum([2.4 + 1.4 / (fit + 0.02) for fit in fits]) / self._closing_time
        closes = 1 / (1 + closing * closing) if all(fitting) else 0.0
        new_flags = min(2, (joining & self.flag_tiles).bit_count())
        reach = size + 0.23 * self._left * growth + link
        hopes = self._hopes(sketch, openings, room)
        head_starts, head_start, starts = self._head_starts(sketch, openings)

        measures = [0.0] * 7
        measures[min(size, 7) - 1] = 1
        measures += size / 6, exits == 1, exits == 2, exits / 3, 2 * room / (room + 4)
        measures += 2 * growth, 2 * share(onward), 3 * share(linking), link / 3, closes, min(fits)
        measures += self._odds.tasks_among(joining) / 5, sketch.doubles
        measures += flags, flags * size / 5, flags * size * closes / 4, flags * exits / 3
        measures += flags * closes * growth * self._left / 8, new_flags, new_flags * closes * size / 4
        measures += *hopes.measures, len(sketch.numbers) > 1, *head_starts, reach / 10
        units = self._layer.fire(self._bias + self._layer.weigh_floats(measures))
        prospect = Prospect(units, reach, hopes.helpful, hopes.finishing, hopes.promise, head_start)
        return Reading(prospect, measures, joining, linking, starts)

    def _openings(self, sketch: Sketch) -> list[tuple[int, Joiners]]:
        """The tiles that could add to a territory, by the tiles gained, largest first."""
        by_gain: dict[int, Joiners] = {}
        for facing, ways in sketch.exits:
            for asked, gain, leads_on in ways:
                tiles, onward = self._odds.joiners(self._terrain, facing, asked)
                if leads_on or len(sketch.exits) > 1:
                    onward = tiles
                known = by_gain.get(gain, (0, 0))
                by_gain[gain] = Joiners(known[0] | tiles, known[1] | onward)
        return sorted(by_gain.items(), reverse=True)

    def _hopes(self, sketch: Sketch, openings: list[tuple[int, Joiners]], room: int) -> _Hopes:
        """How the active tasks stand: what each needs, which tiles would help, and how long those should take."""
        needs = [0.0] * 5
        helping = ending = waiting = likely = stakes = task_tiles = 0.0
        helpful = finishing = 0
        for number in sketch.numbers:
            need, counted = number - sketch.size, 0
            odds, later = 0.0, _LEAST_ODDS * (need - 1)
            for gain, joiners in openings:
                if gain <= need:
                    tiles = joiners.tiles if gain == need else joiners.onward
                    share = self._odds.share(tiles & ~counted)
                    counted |= tiles
                    odds += share
                    later += share * (need - gain)
                    if gain == need:
                        ending += share
                        finishing |= tiles
            wait = (1 + later * self._step) / (odds + _LEAST_ODDS) + (need - 1) * self._step / (room + 1)
            lateness, points = 2 * wait / (self._left + 2), number * (1 + sketch.doubles)
            needs[min(need, 5) - 1] += 1
            helping += odds
            waiting += wait / (wait + 10)
            likely += points / (1 + lateness * lateness)
            stakes += points
            task_tiles += self._odds.tasks_among(counted)
            helpful |= counted
        measures = [*needs, 2 * helping, 3 * ending, 2 * waiting, likely / 4, stakes / 5, task_tiles / 5]
        return _Hopes(measures, helpful, finishing, likely - 4 * waiting)

    def _head_starts(
        self, sketch: Sketch, openings: list[tuple[int, Joiners]]
    ) -> tuple[list[float], float, list[TileSet]]:
        """Measures of how a new task would start here, the tiles that it would be spared, and ``Reading.starts``."""
        at_once, spared, starts = [0.0] * 3, [0.0] * 3, [0] * 9
        one_short = more_short = larger = same = 0.0
        for number, count in self._markers.items():
            chance, best = count / self._coming, 0
            by_shortfall = [0, 0, 0]
            for gain, joiners in openings:
                short = number - sketch.size - gain
                if short >= 0:
                    tiles = (joiners.onward if short else joiners.tiles) & self.task_tiles
                    by_shortfall[min(short, 2)] |= tiles
                    best = max(best, tiles.bit_count() * (sketch.size + gain - 1))
            exact, near, far = by_shortfall
            kind, each = band(number), chance / self._coming
            starts[3 * kind] |= exact
            starts[3 * kind + 1] |= near
            starts[3 * kind + 2] |= far
            at_once[kind] += 2 * each * exact.bit_count()
            spared[kind] += each * best / 2
            one_short += 2 * each * (near & ~exact).bit_count()
            more_short += 2 * each * (far & ~near & ~exact).bit_count()
            larger += chance * (number > sketch.size)
            same += chance * (sketch.numbers[:1] == (number,))
        return [*at_once, *spared, one_short, more_short, larger, same], 2 * sum(spared), starts
