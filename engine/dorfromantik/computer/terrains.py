"""How one terrain stands, and how it would after a placement, revaluing only the territories that the tile touches."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.dorfromantik.computer.odds import AVOID, FREE, JOIN, PARTNER, TileSet
from engine.dorfromantik.computer.prospects import Exit, Prospect, Sketch, Surveyor, Way, layer
from engine.dorfromantik.grid import Cell, neighbours
from engine.dorfromantik.map import Laid, Map, Place, Territory
from engine.dorfromantik.placing import doubles
from engine.dorfromantik.scoring import flags, longest
from engine.dorfromantik.tiles import AREAS, LINES, MEADOW, TASK_TERRAINS, Terrain, Tile
from engine.dorfromantik.view import Task, View
from engine.network import Packed

# To one terrain the other areas look like meadow, so many turns of a tile are worth the same.
_ALIKE = {terrain: str.maketrans({area: MEADOW for area in AREAS if area != terrain}) for terrain in TASK_TERRAINS}
_NOWHERE = frozenset[Cell]()


class Standing(NamedTuple):
    """One terrain's part in the worth of a position."""

    points: int
    """What it has scored."""
    sums: Packed
    """What it adds to the first look's last layer."""
    measures: list[float]
    tasks: int
    """How many are active."""
    task_exits: frozenset[Cell]
    flag_exits: frozenset[Cell]
    helpful: TileSet
    finishing: TileSet


class Open(NamedTuple):
    """An open territory."""

    territory: Territory
    sketch: Sketch
    prospect: Prospect


class TerrainOutlook:
    """One terrain of a view."""

    def __init__(self, view: View, surveyor: Surveyor, terrain: Terrain) -> None:
        self._view = view
        self._terrain = terrain
        self.surveyor = surveyor
        self._layers = [layer(name, terrain) for name in ("pooled", "terrain", "share")]
        self._bias = layer("terrain supply", terrain).weigh_floats(self.surveyor.supply)
        self._tasks = [(task.cell, task.number) for task in view.active if task.terrain == terrain]
        flown = [flag for flag in flags(view.map) if flag.territory.terrain == terrain]
        self._flags = [flag.cell for flag in flown]
        self.longest = longest(view.map, terrain) if terrain in LINES else 0
        self._points = sum(task.number * (1 + task.doubled) for task in view.completed if task.terrain == terrain)
        self._points += sum(flag.points for flag in flown)

        self.open: dict[Territory, Open] = {}
        for territory in _open_territories(view.map, terrain):
            numbers = tuple(sorted(number for cell, number in self._tasks if cell in territory.cells))
            count = sum(cell in territory.cells for cell in self._flags)
            contents = Sketch(territory.size, count, doubles(territory, view.map.landmarks), numbers, ())
            self.open[territory] = self._valued(territory, contents, (), {})
        self._near = _NOWHERE.union(*(_rings(territory.exits)[1] for territory in self.open))
        self._standings: dict[tuple[Cell, str], Standing] = {}
        self.standing = self._standing(list(self.open.values()), self._points, self.longest)
        self.readiness = max((found.prospect.head_start for found in self.open.values()), default=0.0)

    def promise(self, task: Task) -> float:
        """Roughly how well the tasks stand in an active task's territory, in points."""
        return self.open[self._view.map.territory(task.cell, self._terrain)].prospect.promise

    def after(self, place: Place, tile: Tile, facing: Mapping[Cell, str]) -> Standing:
        """With the view's tile laid like this, so that the empty cells beside it have this ``facing``."""
        if self._terrain not in tile.edges and place.cell not in self._near:
            return self.standing
        key = place.cell, tile.edges.translate(_ALIKE[self._terrain])
        if key not in self._standings:
            self._standings[key] = self._after(place, tile, facing)
        return self._standings[key]

    def _after(self, place: Place, tile: Tile, facing: Mapping[Cell, str]) -> Standing:
        terrain, points, length = self._terrain, self._points, self.longest
        changed = self._view.map.after(place, tile.edges, terrain)
        tasks = [*self._tasks, (place.cell, self._view.marker)] if tile.task == terrain else self._tasks
        flown = [*self._flags, place.cell] if terrain in tile.flags else self._flags
        landmarks = (*self._view.map.landmarks, Laid(place.cell, tile))
        found = []
        for territory in changed:
            size, cells = territory.size, territory.cells
            numbers = sorted([number for cell, number in tasks if cell in cells])
            count, twice = sum([cell in cells for cell in flown]), doubles(territory, landmarks)
            points += size * numbers.count(size) * (1 + twice)
            if terrain in LINES:
                length = max(length, size)
            if territory.closed:
                points += size * count
            else:
                contents = Sketch(size, count, twice, tuple([number for number in numbers if number > size]), ())
                found.append(self._valued(territory, contents, changed, facing))
        # A territory that shares an exit with a changed one may gain more, or less, by linking to it.
        disturbed = set(facing).union(*[territory.exits for territory in changed])
        for territory, known in self.open.items():
            if place.cell not in territory.exits:
                same = disturbed.isdisjoint(territory.exits)
                found.append(known if same else self._valued(territory, known.sketch, changed, facing))
        return self._standing(found, points, length)

    def _valued(
        self, territory: Territory, contents: Sketch, changed: Sequence[Territory], facing: Mapping[Cell, str]
    ) -> Open:
        """The territory with its exits as they are once these territories and facings have changed."""
        terrain, places = self._terrain, self._view.map.places
        exits = []
        for cell in territory.exits:
            edges = facing.get(cell) or places[cell].facing
            alone = edges.count(terrain) == 1
            exits.append(_lone_exit(terrain, edges) if alone else self._shared_exit(territory, cell, edges, changed))
        sketch = Sketch(contents.size, contents.flags, contents.doubles, contents.numbers, tuple(sorted(exits)))
        return Open(territory, sketch, self.surveyor.prospect(sketch))

    def _shared_exit(self, territory: Territory, cell: Cell, facing: str, changed: Sequence[Territory]) -> Exit:
        """An exit that the terrain faces on several sides."""
        roles, partners = [FREE] * 6, dict[Territory, list[int]]()
        for side, beyond in enumerate(neighbours(cell)):
            if beyond in territory.cells and facing[side] == self._terrain:
                roles[side] = JOIN
            elif facing[side] == self._terrain:
                roles[side] = AVOID
                owner = next((other for other in changed if beyond in other.cells), None)
                partners.setdefault(owner or self._view.map.territory(beyond, self._terrain), []).append(side)
        ways = [Way("".join(roles))]
        for partner, sides in partners.items():
            asked = "".join([PARTNER if side in sides else role for side, role in enumerate(roles)])
            ways.append(Way(asked, 1 + partner.size, len(partner.exits) > 1))
        return Exit(facing.translate(_ALIKE[self._terrain]), tuple(ways))

    def _standing(self, found: list[Open], points: int, length: int) -> Standing:
        """The network sees the territories through the sum and the largest of their units, so any number will do."""
        pooled, whole, share = self._layers
        total = most = tasks = helpful = finishing = largest = 0
        reach, task_exits, flag_exits = 0.0, _NOWHERE, _NOWHERE
        for territory, sketch, prospect in found:
            total += prospect.units
            most = pooled.larger(most, prospect.units)
            if sketch.size > largest:
                largest = sketch.size
            if prospect.reach > reach:
                reach = prospect.reach
            if sketch.numbers:
                tasks += len(sketch.numbers)
                task_exits |= territory.exits
                helpful |= prospect.helpful
                finishing |= prospect.finishing
            if sketch.flags:
                flag_exits |= territory.exits
        measures = [length / 8, max(0, reach - length) / 3, min(length - largest, 6) / 3] if length else [0.0] * 3
        measures += tasks, tasks > 0, len(found) / 6, *self._links(found, bool(flag_exits))
        sums = self._bias + whole.weigh_floats(measures) + pooled.weigh(pooled.unpack(total) + pooled.unpack(most))
        part = share.weigh(whole.unpack(whole.fire(sums)))
        return Standing(points + length, part, measures, tasks, task_exits, flag_exits, helpful, finishing)

    def _links(self, found: list[Open], flagged: bool) -> list[float]:
        """Measures of the main territory and of those near it."""
        mains = main_territories(found)
        size = mains[0].sketch.size if mains else 0
        within = [0, 0, 0]
        for main in mains if flagged or size > 2 else ():
            for steps, ring in enumerate(_rings(main.territory.exits)):
                for other in found:
                    larger = other.sketch.size > within[steps]
                    if larger and other is not main and not ring.isdisjoint(other.territory.exits):
                        within[steps] = other.sketch.size
        time = self._view.landscapes_left / (self._view.landscapes_left + 10) / 3
        return [time * within[0], time * within[1], time * within[2], flagged, size / 6, flagged * time * within[1]]


def main_territories(found: list[Open]) -> list[Open]:
    """The largest that have a flag, or else the largest."""
    rivals = [each for each in found if each.sketch.flags] or found
    size = max([each.sketch.size for each in rivals], default=0)
    return [each for each in rivals if each.sketch.size == size]


@lru_cache(maxsize=4096)
def _lone_exit(terrain: Terrain, facing: str) -> Exit:
    """An exit that the terrain faces on one side. That side is put first, so that more sketches are alike."""
    side = facing.index(terrain)
    return Exit((facing[side:] + facing[:side]).translate(_ALIKE[terrain]), (Way(JOIN + FREE * 5),))


@lru_cache(maxsize=128)
def _rings(cells: frozenset[Cell]) -> tuple[frozenset[Cell], ...]:
    """These cells, those within one step of them, and those within two."""
    near = cells.union(*map(neighbours, cells))
    return cells, near, near.union(*map(neighbours, near))


def _open_territories(land: Map, terrain: Terrain) -> list[Territory]:
    found = (
        land.territory(beyond, terrain)
        for place in land.places.values()
        if terrain in place.facing
        for edge, beyond in zip(place.facing, neighbours(place.cell), strict=True)
        if edge == terrain
    )
    return list(dict.fromkeys(found))
