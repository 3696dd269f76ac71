"""The tiles on the table, with the open places and territories that follow from them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.dorfromantik.grid import ORIGIN, Cell, distance, neighbours, opposite
from engine.dorfromantik.tiles import CLOUD, EMPTY, NAMES, Terrain, Tile

Heart = Literal["", "red", "golden"]

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would read as digits
_ALONE = EMPTY * 6


class Laid(Struct, frozen=True, omit_defaults=True):
    """A tile on the map, with its edges as they lie."""

    cell: Cell
    tile: Tile
    heart: Heart = ""


class Place(Struct, frozen=True):
    """An empty cell beside the map. It keeps its label, of one or two capitals, until a tile fills it."""

    label: str
    cell: Cell
    facing: str
    """The edge that each of its sides would meet, or ``EMPTY``."""


class Territory(Struct, frozen=True):
    """Tiles joined by edges of one terrain. Tracks, streams and meadows are territories too."""

    terrain: Terrain
    cells: frozenset[Cell]
    exits: frozenset[Cell]
    """The empty cells that its own edges face."""

    @property
    def size(self) -> int:
        return len(self.cells)

    @property
    def closed(self) -> bool:
        return not self.exits

    @property
    def middle(self) -> Cell:
        """The tile that is nearest to all the others."""
        return min(sorted(self.cells), key=lambda cell: sum(distance(cell, other) for other in self.cells))


class _Survey(NamedTuple):
    """All that follows from a map's tiles. It is never stored, and never changed once made."""

    at: dict[Cell, Laid]
    places: dict[Cell, Place]
    labelled: dict[str, Cell]
    spare_labels: tuple[str, ...]
    territories: dict[Terrain, dict[Cell, Territory]]
    largest: dict[Terrain, Territory]
    landmarks: tuple[Laid, ...]


class Map(Struct, frozen=True, dict=True):
    """The tiles in the order laid. :meth:`with_tile` touches only what the new tile touches."""

    tiles: tuple[Laid, ...] = ()

    @cached_property
    def _survey(self) -> _Survey:
        start = self.tiles[0].cell if self.tiles else ORIGIN
        first = Place(_label(0), start, _ALONE)
        survey = _Survey({}, {start: first}, {first.label: start}, (), {terrain: {} for terrain in NAMES}, {}, ())
        for laid in self.tiles:
            survey = _extended(survey, laid)
        return survey

    @property
    def at(self) -> Mapping[Cell, Laid]:
        return self._survey.at

    @property
    def places(self) -> Mapping[Cell, Place]:
        """Every open place, oldest first, whether or not anything fits it. An empty map has one."""
        return self._survey.places

    @property
    def landmarks(self) -> tuple[Laid, ...]:
        """The tiles that have a flag or a heart or are special."""
        return self._survey.landmarks

    def place(self, label: str) -> Place | None:
        cell = self._survey.labelled.get(label)
        return None if cell is None else self._survey.places[cell]

    def territory(self, cell: Cell, terrain: Terrain) -> Territory:
        """The territory of a tile's piece of this terrain. Raises KeyError if it has none."""
        return self._survey.territories[terrain][cell]

    def territories(self, terrain: Terrain) -> list[Territory]:
        """The largest first."""
        found = set(self._survey.territories[terrain].values())
        return sorted(found, key=lambda territory: (-territory.size, min(territory.cells)))

    def largest(self, terrain: Terrain) -> Territory | None:
        """The territory of this terrain with the most tiles; of equals, the first to grow so large."""
        found = self._survey.largest.get(terrain)
        return found and self.territory(next(iter(found.cells)), terrain)

    def facing(self, cell: Cell) -> str:
        """The edge that each side of any cell meets, or ``EMPTY``."""
        around = map(self._survey.at.get, neighbours(cell))
        return "".join([laid.tile.edges[opposite(side)] if laid else EMPTY for side, laid in enumerate(around)])

    def after(self, place: Place, edges: str, terrain: Terrain) -> list[Territory]:
        """What becomes of this terrain's territories at a place if these edges are laid there; the tile's own first."""
        return _after(self._survey, place, edges, terrain)

    def with_tile(self, laid: Laid) -> "Map":
        """The map with one more tile: on an open place, or anywhere if it is the first."""
        grown = Map((*self.tiles, laid))
        if self.tiles:
            grown.__dict__["_survey"] = _extended(self._survey, laid)
        return grown


def _label(number: int) -> str:
    """A to Z, then AA, AB and so on."""
    rest, last = divmod(number, len(_LETTERS))
    return (_label(rest - 1) if rest else "") + _LETTERS[last]


def _after(survey: _Survey, place: Place, edges: str, terrain: Terrain) -> list[Territory]:
    known = survey.territories[terrain]
    here = frozenset((place.cell,))
    cells = here
    exits: frozenset[Cell] = frozenset()
    blocked = []
    for own, other, beyond in zip(edges, place.facing, neighbours(place.cell), strict=True):
        if own == terrain and other == EMPTY:
            exits |= {beyond}
        elif own == terrain == other:
            cells |= known[beyond].cells
            exits |= known[beyond].exits
        elif other == terrain:
            blocked.append(beyond)
    changed = [Territory(terrain, cells, exits - here)] if terrain in edges else []
    for beyond in blocked:
        # One territory can meet the place on several sides, and be joined on one while blocked on another.
        if not any(beyond in territory.cells for territory in changed):
            changed.append(Territory(terrain, known[beyond].cells, known[beyond].exits - here))
    return changed


def _extended(survey: _Survey, laid: Laid) -> _Survey:
    places, labelled = survey.places.copy(), survey.labelled.copy()
    place = places.pop(laid.cell)
    del labelled[place.label]
    edges = laid.tile.edges

    # Records name places by label, so this order of handing labels out must never change.
    spare = list(survey.spare_labels)
    for side, beyond in enumerate(neighbours(laid.cell)):
        if place.facing[side] != EMPTY:
            continue
        if beyond in places:
            label, facing = places[beyond].label, places[beyond].facing
        else:
            label, facing = spare.pop(0) if spare else _label(len(labelled) + 1), _ALONE
            labelled[label] = beyond
        back = opposite(side)
        places[beyond] = Place(label, beyond, facing[:back] + edges[side] + facing[back + 1 :])

    territories, largest = survey.territories.copy(), survey.largest.copy()
    for terrain in set(edges + place.facing) - {EMPTY, CLOUD}:
        known = territories[terrain] = territories[terrain].copy()
        for territory in _after(survey, place, edges, terrain):
            known.update(dict.fromkeys(territory.cells, territory))
            if terrain not in largest or territory.size > largest[terrain].size:
                largest[terrain] = territory

    notable = laid.heart or laid.tile.flags or laid.tile.special
    landmarks = (*survey.landmarks, laid) if notable else survey.landmarks
    at = survey.at | {laid.cell: laid}
    return _Survey(at, places, labelled, (*spare, place.label), territories, largest, landmarks)
