"""What the close look reads beyond the first look's measures: each territory's surroundings, and how pairs of them lie.

Its weights were fitted to exactly these measures, in this order and at this scale.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from engine.dorfromantik.computer.evaluation import Outlook
from engine.dorfromantik.computer.odds import AVOID, FREE, JOIN, TileSet, Turned
from engine.dorfromantik.computer.prospects import Reading, Sketch, band
from engine.dorfromantik.computer.terrains import main_territories
from engine.dorfromantik.grid import Cell, neighbours
from engine.dorfromantik.map import Territory
from engine.dorfromantik.tiles import EMPTY, GRAIN, LINES, STREAM, VILLAGE, Terrain
from engine.dorfromantik.turns import ACTIVE_TASKS

Measures = tuple[float, ...]
Readings = dict[tuple[Terrain, Sketch], Reading]


class Site(NamedTuple):
    """An open territory, and what lies round it."""

    terrain: Terrain
    sketch: Sketch
    reading: Reading
    rings: tuple[frozenset[Cell], ...]
    """Its exits, and the empty cells within one step of them and within two."""
    joining: dict[Cell, Turned]
    """The tiles that would join it at each exit."""
    sealing: TileSet
    main: bool
    surroundings: Measures


class Survey:
    """The measures of one position. ``readings`` may be shared by all that have the same piles."""

    def __init__(self, outlook: Outlook, readings: Readings) -> None:
        self._outlook, self._view, self._odds = outlook, outlook.view, outlook.odds
        self._readings = readings
        self._needs = sum(task.number - task.size for task in self._view.active)
        self.sites: list[Site] = []
        for terrain in outlook.terrains.values():
            mains = [each.territory for each in main_territories(list(terrain.open.values()))]
            largest = max([terrain.longest, *(territory.size for territory in terrain.open)])
            for territory, sketch, _ in terrain.open.values():
                self.sites.append(self._site(territory, sketch, largest, territory in mains))

    def pressure(self) -> Measures:
        """How much the tasks need, and how little time is left."""
        needs, left = self._needs, self._view.landscapes_left
        numbers = sum(map(sum, self._view.unseen.markers.values()))
        return min(needs, 12) / 6, needs / (needs + left + 1), 1 / (left + 1), numbers / 60

    def supply(self, terrain: Terrain) -> Measures:
        """What the piles still hold for a terrain, and which terrain it is."""
        surveyor, left = self._outlook.terrains[terrain].surveyor, self._view.landscapes_left
        bands = list(map(band, self._view.unseen.markers.get(terrain, ())))
        return (
            *surveyor.supply,
            *(bands.count(0), bands.count(1) / 2, bands.count(2) / 2),
            self._odds.share(surveyor.showing) * left / 10,
            self._odds.tasks_among(surveyor.showing & ~surveyor.task_tiles) / 3,
            *(1 / (left + 1), terrain in (GRAIN, STREAM), terrain == VILLAGE),
        )

    def chances(self, terrain: Terrain) -> Measures:
        """How likely the next tile is to serve any of a terrain's territories, in each way."""
        outlook = self._outlook.terrains[terrain]
        joining = sealing = linking = 0
        starts = [0] * 9
        for site in self.sites:
            if site.terrain == terrain:
                linking |= site.reading.linking
                starts = [known | more for known, more in zip(starts, site.reading.starts, strict=True)]
                if site.main:
                    joining |= site.reading.joining
                    sealing |= site.sealing
        helpful, coming = outlook.standing.helpful, max(len(self._view.unseen.markers.get(terrain, ())), 1)
        wanted = helpful, outlook.standing.finishing, joining, sealing, linking
        measures = [2 * self._odds.share(tiles) for tiles in wanted]
        measures += min(2, (joining & outlook.surveyor.flag_tiles).bit_count()), self._odds.tasks_among(helpful) / 5
        for exact, near, far in (starts[:3], starts[3:6], starts[6:]):
            measures += [tiles.bit_count() / coming for tiles in (exact, exact | near, exact | near | far)]
        due = min(ACTIVE_TASKS - len(self._view.active), self._view.tasks_left)
        return *measures, due > 0, due > 1, min(self._needs, 12) / 6

    def pairs(self) -> Iterator[tuple[int, int, Measures]]:
        """The indexes of two sites that are near each other, and how the second lies to the first. Both ways round."""
        for (first, one), (second, other) in combinations(enumerate(self.sites), 2):
            kin = one.terrain == other.terrain
            if kin:
                farthest = 3 if one.sketch.size > 1 and other.sketch.size > 1 else 2
            else:
                farthest = 1 if one.terrain in LINES and other.terrain in LINES else 0
            for steps in range(farthest + 1):
                if not one.rings[(steps + 1) // 2].isdisjoint(other.rings[steps // 2]):
                    yield first, second, self._link(one, other, steps) if kin else self._rivalry(one, other)
                    yield second, first, self._link(other, one, steps) if kin else self._rivalry(other, one)
                    break

    def _site(self, territory: Territory, sketch: Sketch, largest: int, main: bool) -> Site:
        terrain, exits, odds, left = territory.terrain, territory.exits, self._odds, self._view.landscapes_left
        surveyor, places = self._outlook.terrains[terrain].surveyor, self._view.map.places
        if (terrain, sketch) not in self._readings:
            self._readings[terrain, sketch] = surveyor.read(sketch)
        reading = self._readings[terrain, sketch]

        # How it could be closed, or grown without opening it further.
        joining, beyond, closers = {}, set(), []
        sealing = narrow = pockets = 0
        for cell in sorted(exits):
            facing, asked = places[cell].facing, ""
            for edge, other in zip(facing, neighbours(cell), strict=True):
                if edge == EMPTY and other not in exits:
                    beyond.add(other)
                    asked += AVOID
                else:
                    asked += JOIN if edge == terrain and other in territory.cells else FREE
            entry = odds.entry(terrain, facing, asked)
            joining[cell] = entry.joining
            sealing |= entry.sealing
            narrow |= entry.narrow
            pockets += AVOID not in asked
            closers.append(odds.share(entry.closing))
        closing = sum([1 / (share + 0.05) for share in closers])

        # What room it has.
        near = exits | beyond
        far = near.union(*map(neighbours, beyond)).difference(self._view.map.at)
        facings = [places[cell].facing for cell in beyond if cell in places]
        crossed = sum([any(line in facing for line in LINES if line != terrain) for facing in facings])
        surroundings = (
            *(2 * odds.share(sealing), 2 * odds.share(narrow), min(closers), 2 * closing / (closing + left + 1)),
            min(2, (narrow & surveyor.flag_tiles).bit_count()),
            *(odds.tasks_among(narrow) / 5, odds.tasks_among(sealing) / 5),
            *(pockets / 2, len(beyond) / 6, crossed / 2, (len(beyond) - len(facings)) / 4),
            *(odds.share(reading.joining) * left / 10, min(largest - sketch.size, 6) / 4, main),
        )
        return Site(terrain, sketch, reading, (exits, near, far), joining, sealing, main, surroundings)

    def _shared(self, site: Site, other: Site) -> tuple[int, TileSet]:
        """How many exits two sites share, and the tiles that would join both at one of those."""
        cells, both = site.rings[0] & other.rings[0], 0
        for cell in cells:
            both |= site.joining[cell] & other.joining[cell]
        return len(cells), self._odds.at_any_turn(both)

    def _link(self, site: Site, partner: Site, steps: int) -> Measures:
        """What would come of linking two territories of one terrain, whose exits are so many steps apart."""
        own, other, outlook = site.sketch, partner.sketch, self._outlook.terrains[site.terrain]
        shared, linking = self._shared(site, partner)
        size, numbers = own.size + other.size + steps + 1, own.numbers + other.numbers
        markers = self._view.unseen.markers.get(site.terrain, ())
        return (
            *(steps == 0, steps == 1, steps == 2, steps == 3, shared > 1),
            *(3 * self._odds.share(linking), self._odds.tasks_among(linking) / 3),
            bool(linking & outlook.surveyor.flag_tiles),
            *(size / 10, size in numbers, size > min(numbers, default=size)),
            markers.count(size) / max(len(markers), 1),
            max(0, size - outlook.longest) / 5 if site.terrain in LINES else 0,
            *(other.size / 5, other.size / 5 if own.flags else 0),
            (len(own.exits) + len(other.exits) - 2 * shared) / 5,
        )

    def _rivalry(self, site: Site, rival: Site) -> Measures:
        """How a territory of another terrain stands in a site's way."""
        odds = self._odds
        shared, both = self._shared(site, rival)
        own = theirs = 0
        for cell in site.rings[0] & rival.rings[0]:
            own |= site.joining[cell]
            theirs |= rival.joining[cell]
        return (
            *(1, not shared, rival.terrain in LINES, shared / len(site.joining), shared / len(rival.joining)),
            *(2 * odds.share(odds.at_any_turn(own)), 2 * odds.share(odds.at_any_turn(theirs))),
            *(4 * odds.share(both), odds.tasks_among(both) / 3),
            *(4 * odds.share(both & each.reading.prospect.helpful) for each in (site, rival)),
        )
