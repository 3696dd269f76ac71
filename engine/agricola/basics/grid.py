"""The farmyard's geometry. A set of cells is a 15-bit mask; ``a1`` is the top left cell and ``e3`` the bottom right."""

from collections.abc import Iterable
from functools import cache

ROWS, COLUMNS = 3, 5
YARD = (1 << ROWS * COLUMNS) - 1
NAME = {1 << row * COLUMNS + col: f"{'abcde'[col]}{row + 1}" for row in range(ROWS) for col in range(COLUMNS)}
CELL = {name: cell for cell, name in NAME.items()}

TOP = 0b11111
BOTTOM = TOP << 2 * COLUMNS
LEFT = 0b00001_00001_00001
RIGHT = LEFT << COLUMNS - 1
SIDES = (TOP, RIGHT, BOTTOM, LEFT)
BORDER = TOP | RIGHT | BOTTOM | LEFT

_UPRIGHT = (ROWS + 1) * COLUMNS  # an edge mask has the 20 level edges first, then the 18 upright ones


def mask(names: str) -> int:
    """The cells of ``"a1 b1"``."""
    return union(CELL[name] for name in names.split())


def union(masks: Iterable[int]) -> int:
    total = 0
    for cells in masks:
        total |= cells
    return total


def each(cells: int) -> list[int]:
    """The single cells, in reading order."""
    singles = []
    while cells:
        singles.append(cells & -cells)
        cells &= cells - 1
    return singles


def names(cells: int) -> tuple[str, ...]:
    return tuple(NAME[cell] for cell in each(cells))


def beside(cells: int) -> int:
    """The other cells that share an edge with these."""
    near = cells << COLUMNS | cells >> COLUMNS | (cells & ~RIGHT) << 1 | (cells & ~LEFT) >> 1
    return near & YARD & ~cells


def parts(cells: int) -> list[int]:
    """The connected pieces."""
    pieces = []
    while cells:
        piece = cells & -cells
        while more := beside(piece) & cells:
            piece |= more
        pieces.append(piece)
        cells &= ~piece
    return pieces


@cache
def outline(cells: int) -> int:
    """The edges that enclose these cells, as a 38-bit mask."""
    edges = cells ^ cells << COLUMNS
    for row in range(ROWS):
        line = cells >> row * COLUMNS & TOP
        edges |= (line ^ line << 1) << _UPRIGHT + row * (COLUMNS + 1)
    return edges


def segments(edges: int) -> tuple[tuple[int, int, int, int], ...]:
    """Each edge as (row, column, row, column) of its two ends, on the 4 by 6 corners of the cells."""
    found = []
    for bit in range(edges.bit_length()):
        if edges >> bit & 1 and bit < _UPRIGHT:
            row, column = divmod(bit, COLUMNS)
            found.append((row, column, row, column + 1))
        elif edges >> bit & 1:
            row, column = divmod(bit - _UPRIGHT, COLUMNS + 1)
            found.append((row, column, row + 1, column))
    return tuple(found)


@cache
def shapes(size: int) -> tuple[int, ...]:
    """Every connected set of this many cells."""
    if size == 1:
        return tuple(NAME)
    return tuple(sorted({shape | cell for shape in shapes(size - 1) for cell in each(beside(shape))}))
