"""The shapes that scoring looks for in a map: groups, roads, rows and columns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from engine.agropolis.cards import KINDS, OPPOSITE, ROADS, Animal, Block, Kind
from engine.agropolis.grid import STEPS, Cell, beside

Cells = tuple[Cell, ...]

# For each road section: the step to each side that it reaches, and the side that must reach back.
_ENDS = {road: [(*STEPS[side], OPPOSITE[side]) for side in road] for road in ("", *ROADS)}


class Mark(NamedTuple):
    """Something on the map that scored or cost. A line of the score is the sum of its marks."""

    points: int
    cells: Cells
    """Empty when the points are for nothing in particular, such as a bonus or a missing thing."""
    shape: Literal["blocks", "road", "line"] = "blocks"
    """Whether it is these blocks, the road sections on them, or the row or column that they make up."""


class Farm:
    """A map, with each of its shapes found once, when first asked for."""

    def __init__(self, blocks: Mapping[Cell, Block]) -> None:
        self.blocks = blocks

    @cached_property
    def groups(self) -> dict[Kind, list[Cells]]:
        """For each kind, its sets of blocks joined side to side."""
        cells: dict[Kind, list[Cell]] = {kind: [] for kind in KINDS}
        for cell, block in self.blocks.items():
            cells[block.kind].append(cell)
        return {kind: _runs(cells[kind], beside) for kind in KINDS}

    @cached_property
    def roads(self) -> list[Cells]:
        """The runs of joined road sections."""
        return _runs([cell for cell, block in self.blocks.items() if block.road], self.joined)

    @cached_property
    def loops(self) -> list[Cells]:
        """The roads that have no end."""
        return [road for road in self.roads if len(road) > 3 and all(len(self.joined(cell)) == 2 for cell in road)]

    @cached_property
    def rows(self) -> list[Cells]:
        """The blocks of each row that has any."""
        return self._lines(0)

    @cached_property
    def columns(self) -> list[Cells]:
        """The blocks of each column that has any."""
        return self._lines(1)

    def joined(self, cell: Cell) -> list[Cell]:
        """The cells whose road sections join this one's: both must reach the side that they share."""
        joins = []
        for down, right, back in _ENDS[self.blocks[cell].road]:
            other = (cell[0] + down, cell[1] + right)
            if other in self.blocks and back in self.blocks[other].road:
                joins.append(other)
        return joins

    def neighbours(self, cell: Cell) -> list[Block]:
        """The blocks that share a side with the cell."""
        return [self.blocks[other] for other in beside(cell) if other in self.blocks]

    def pens(self, animal: Animal) -> list[tuple[Cell, int]]:
        """Each block of an animal, and how many pens it has."""
        return [(cell, block.pens) for cell, block in self.blocks.items() if block.animal == animal]

    def kinds(self, cells: Iterable[Cell]) -> list[Kind]:
        """The kind of each of these blocks."""
        return [self.blocks[cell].kind for cell in cells]

    def _lines(self, axis: int) -> list[Cells]:
        lines: dict[int, list[Cell]] = {}
        for cell in self.blocks:
            lines.setdefault(cell[axis], []).append(cell)
        return [tuple(line) for line in lines.values()]


def largest(shapes: Sequence[Cells]) -> list[Cells]:
    """The shapes that tie for most blocks. With none to choose from, one empty shape."""
    size = max(map(len, shapes), default=0)
    return [shape for shape in shapes if len(shape) == size] or [()]


def points(marks: Iterable[Mark]) -> int:
    return sum(mark.points for mark in marks)


def _runs(cells: Sequence[Cell], touching: Callable[[Cell], Iterable[Cell]]) -> list[Cells]:
    """The connected parts of the cells, in the order of their first cells."""
    unseen = set(cells)
    runs = []
    for first in cells:
        if first not in unseen:
            continue
        unseen.remove(first)
        run = [first]
        for cell in run:
            for other in touching(cell):
                if other in unseen:
                    unseen.remove(other)
                    run.append(other)
        runs.append(tuple(run))
    return runs
