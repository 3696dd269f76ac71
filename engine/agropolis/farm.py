"""A map as scoring sees it: where each thing is, and the groups and roads that they form.

:func:`survey` finds these from nothing. :meth:`Farm.cleared` and :meth:`Farm.plus` bring them up to date for one more
card, touching only the groups and roads that the card does.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from engine.agropolis.bitboard import Area, Frame
from engine.agropolis.cards import KINDS, Block
from engine.agropolis.grid import Cell


class Mark(NamedTuple):
    """Something on the map that scored or cost. A line of the score is the sum of its marks."""

    points: int
    cells: tuple[Cell, ...]
    """Empty when the points are for nothing in particular, such as a bonus or a missing thing."""
    shape: Literal["blocks", "road", "line"] = "blocks"
    """Whether it is these blocks, the road sections on them, or the row or column that they make up."""


class Farm(Struct, gc=False):
    """Never changed once it is made: farms share their lists."""

    frame: Frame
    blocks: Area
    cornfields: Area
    orchards: Area
    vineyards: Area
    cows: Area
    pigs: Area
    chickens: Area
    doubles: Area
    """The blocks with two pens."""
    north: Area
    """The blocks whose road section reaches their north side."""
    east: Area
    south: Area
    west: Area
    corn_groups: list[Area]
    orchard_groups: list[Area]
    vineyard_groups: list[Area]
    livestock_groups: list[Area]
    roads: list[Area]

    @property
    def livestock(self) -> Area:
        return self.cows | self.pigs | self.chickens

    @property
    def groups(self) -> tuple[list[Area], ...]:
        """For each of ``KINDS``, its sets of blocks joined side to side."""
        return self.corn_groups, self.orchard_groups, self.vineyard_groups, self.livestock_groups

    def pens(self, livestock: Area) -> int:
        """How many pens these livestock blocks have."""
        return livestock.bit_count() + (livestock & self.doubles).bit_count()

    def joins(self) -> tuple[Area, Area]:
        """The blocks whose section joins the next one east, and the next one south: both must reach that side."""
        return self.east & self.west >> 1, self.south & self.north >> self.frame.stride

    def cleared(self, area: Area) -> "Farm":
        """The farm without the blocks in this area, which can split groups and roads."""
        if not area & self.blocks:
            return self
        keep, stride = ~area, self.frame.stride
        return Farm(
            self.frame,
            self.blocks & keep,
            self.cornfields & keep,
            self.orchards & keep,
            self.vineyards & keep,
            self.cows & keep,
            self.pigs & keep,
            self.chickens & keep,
            self.doubles & keep,
            self.north & keep,
            self.east & keep,
            self.south & keep,
            self.west & keep,
            _split(self.corn_groups, area, stride) if area & self.cornfields else self.corn_groups,
            _split(self.orchard_groups, area, stride) if area & self.orchards else self.orchard_groups,
            _split(self.vineyard_groups, area, stride) if area & self.vineyards else self.vineyard_groups,
            _split(self.livestock_groups, area, stride) if area & self.livestock else self.livestock_groups,
            _split(self.roads, area, stride, self.joins()),
        )

    def plus(self, piece: "Piece") -> "Farm":
        """The farm with one more card, whose place must be clear."""
        card, by_corn, by_orchard, by_vineyard, by_livestock, exits = piece
        roads = self.roads
        for road, north, east, south, west in exits:
            meeting = north & self.south | east & self.west | south & self.north | west & self.east
            roads = _merged(roads, road, meeting)
        return Farm(
            self.frame,
            self.blocks | card.blocks,
            self.cornfields | card.cornfields,
            self.orchards | card.orchards,
            self.vineyards | card.vineyards,
            self.cows | card.cows,
            self.pigs | card.pigs,
            self.chickens | card.chickens,
            self.doubles | card.doubles,
            self.north | card.north,
            self.east | card.east,
            self.south | card.south,
            self.west | card.west,
            _merged(self.corn_groups, card.cornfields, by_corn & self.cornfields),
            _merged(self.orchard_groups, card.orchards, by_orchard & self.orchards),
            _merged(self.vineyard_groups, card.vineyards, by_vineyard & self.vineyards),
            _merged(self.livestock_groups, card.livestock_groups[0], by_livestock & self.blocks),
            roads,
        )


class Piece(NamedTuple):
    """A card in one place, with the cells where it could join a farm."""

    card: Farm
    by_corn: Area
    by_orchard: Area
    by_vineyard: Area
    by_livestock: Area
    exits: list[tuple[Area, ...]]
    """Each of its roads, and the cells that it leads to going north, east, south and west."""

    def moved(self, steps: int) -> "Piece":
        """The same card this many cells on in the frame, which is far quicker than surveying it there."""
        frame, *fields = astuple(self.card)
        moved: list[Any] = [
            field << steps if type(field) is int else [run << steps for run in field] for field in fields
        ]
        return Piece(
            Farm(frame, *moved),
            self.by_corn << steps,
            self.by_orchard << steps,
            self.by_vineyard << steps,
            self.by_livestock << steps,
            [tuple([area << steps for area in road]) for road in self.exits],
        )


def survey(blocks: Mapping[Cell, Block], frame: Frame | None = None) -> Farm:
    """The farm that these blocks make, in the given frame or else the smallest."""
    frame = frame or Frame(blocks)
    where: defaultdict[object, Area] = defaultdict(int)
    for cell, block in blocks.items():
        single = frame.area((cell,))
        for trait in (block.kind, block.animal, block.pens, *block.road):
            where[trait] |= single
    corn, orchards, vineyards, livestock = (where[kind] for kind in KINDS)
    farm = Farm(
        frame,
        corn | orchards | vineyards | livestock,
        corn,
        orchards,
        vineyards,
        where["cow"],
        where["pig"],
        where["chicken"],
        where[2],
        where["n"],
        where["e"],
        where["s"],
        where["w"],
        _runs(corn, frame.stride),
        _runs(orchards, frame.stride),
        _runs(vineyards, frame.stride),
        _runs(livestock, frame.stride),
        [],
    )
    farm.roads = _runs(corn | orchards | vineyards, frame.stride, farm.joins())
    return farm


def piece(blocks: Mapping[Cell, Block], frame: Frame) -> Piece:
    """The four blocks of a card as it lies, ready to add to any farm in this frame."""
    card, stride = survey(blocks, frame), frame.stride
    exits: list[tuple[Area, ...]] = [
        (
            road,
            (road & card.north) >> stride,
            (road & card.east) << 1,
            (road & card.south) << stride,
            (road & card.west) >> 1,
        )
        for road in card.roads
    ]
    by_corn, by_orchard, by_vineyard, by_livestock = (frame.beside(group) for (group,) in card.groups)
    return Piece(card, by_corn, by_orchard, by_vineyard, by_livestock, exits)


def _merged(runs: list[Area], new: Area, meeting: Area) -> list[Area]:
    """The runs with a new one, which absorbs those that have a cell where it meets them."""
    if not meeting:
        return [*runs, new]
    apart = []
    for run in runs:
        if run & meeting:
            new |= run
        else:
            apart.append(run)
    apart.append(new)
    return apart


def _split(runs: list[Area], area: Area, stride: int, joins: tuple[Area, Area] | None = None) -> list[Area]:
    """The runs that the area misses, and then the parts that are left of the others."""
    whole, broken = [], 0
    for run in runs:
        if run & area:
            broken |= run
        else:
            whole.append(run)
    broken &= ~area
    return whole + _runs(broken, stride, joins) if broken else whole


def _runs(area: Area, stride: int, joins: tuple[Area, Area] | None = None) -> list[Area]:
    """The connected parts of an area, in reading order. Neighbours connect where they join, or else everywhere."""
    eastward, southward = joins or (area, area)
    runs = []
    while area:
        run, grown = 0, area & -area
        while grown != run:
            run = grown
            across = (run & eastward) << 1 | run >> 1 & eastward
            down = (run & southward) << stride | run >> stride & southward
            grown = (run | across | down) & area
        runs.append(run)
        area ^= run
    return runs
