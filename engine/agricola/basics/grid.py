"""The farmyard's geometry. A set of cells is a mask; ``a1`` is the top left cell and ``e3`` the bottom right.

Those 15 are the low bits. The 16 after them are the cells that a card can add along the sides: row 0 above, row 4
below, column ``z`` to the left and column ``f`` to the right. A *yard* is the mask of the cells that one farm has.
"""

from collections.abc import Iterable
from functools import lru_cache

ROWS, COLUMNS = 3, 5
YARD = (1 << ROWS * COLUMNS) - 1
"""The cells that every farm has."""

_PLACES = [(row, column) for row in range(ROWS) for column in range(COLUMNS)]
_PLACES += [(row, column) for row in (-1, ROWS) for column in range(COLUMNS)]
_PLACES += [(row, column) for column in (-1, COLUMNS) for row in range(ROWS)]
PLACE = {1 << bit: place for bit, place in enumerate(_PLACES)}
"""Each cell's row and column, counted from ``a1``."""
ANYWHERE = sum(PLACE)
NAME = {cell: f"{'abcdefz'[column]}{row + 1}" for cell, (row, column) in PLACE.items()}
CELL = {name: cell for cell, name in NAME.items()}

_AT = {place: cell for cell, place in PLACE.items()}
_NEIGHBOURS = {
    cell: [_AT.get((row + down, column + across), 0) for down, across in ((-1, 0), (0, 1), (1, 0), (0, -1))]
    for cell, (row, column) in PLACE.items()
}
"""Clockwise from the top, with 0 where no cell can be."""

Segment = tuple[int, int, int, int]


def _around(row: int, column: int) -> list[Segment]:
    level = [(it, column, it, column + 1) for it in (row, row + 1)]
    return level + [(row, it, row + 1, it) for it in (column, column + 1)]


def _segments_of(places: Iterable[tuple[int, int]]) -> list[Segment]:
    return sorted({it for place in places for it in _around(*place)}, key=lambda it: (it[1] == it[3], it))


# The usual farmyard's edges come first, so that its edge masks stay small.
_SEGMENTS = list(dict.fromkeys(_segments_of(_PLACES[: ROWS * COLUMNS]) + _segments_of(_PLACES)))
_EDGES = {cell: sum(1 << _SEGMENTS.index(it) for it in _around(*place)) for cell, place in PLACE.items()}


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
    rest = cells
    while rest:
        singles.append(rest & -rest)
        rest &= rest - 1
    return singles if cells <= YARD else sorted(singles, key=PLACE.__getitem__)


@lru_cache(maxsize=512)
def names(cells: int) -> tuple[str, ...]:
    return tuple(NAME[cell] for cell in each(cells))


@lru_cache(maxsize=2048)
def beside(cells: int) -> int:
    """The other cells that share an edge with these, whether or not a farm has them."""
    return union(sum(_NEIGHBOURS[cell]) for cell in each(cells)) & ~cells


def shared_edges(cells: int, others: int) -> int:
    """How many edges lie between one of these cells and one of the others."""
    return sum((beside(cell) & others).bit_count() for cell in each(cells))


def sides(yard: int) -> tuple[int, ...]:
    """The cells that have no neighbour above, to the right, below and to the left."""
    return tuple(union(cell for cell in each(yard) if not _NEIGHBOURS[cell][way] & yard) for way in range(4))


def border(yard: int) -> int:
    """The cells that have a side with no neighbour."""
    return union(sides(yard))


def rectangle(corner: int, opposite: int) -> int:
    """The cells from one corner to the other, or none if a farm could not have them all."""
    rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(PLACE[corner], PLACE[opposite], strict=True))
    cells = [_AT.get((row, column), 0) for row in rows for column in columns]
    return sum(cells) if all(cells) else 0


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


@lru_cache(maxsize=1024)
def outline(cells: int) -> int:
    """The edges that enclose these cells, as a mask."""
    first = cells & -cells
    return _EDGES[first] ^ outline(cells ^ first) if cells else 0


def segments(edges: int) -> tuple[Segment, ...]:
    """Each edge as (row, column, row, column) of its two ends. The top left corner of ``a1`` is (0, 0)."""
    return tuple(it for bit, it in enumerate(_SEGMENTS) if edges >> bit & 1)


@lru_cache(maxsize=64)
def shapes(size: int, yard: int = YARD) -> tuple[int, ...]:
    """Every connected set of this many of the yard's cells."""
    if size == 1:
        return tuple(sorted(each(yard)))
    return tuple(sorted({shape | cell for shape in shapes(size - 1, yard) for cell in each(beside(shape) & yard)}))


@lru_cache(maxsize=2)
def enclosable(fences: int, yard: int) -> list[tuple[int, int]]:
    """Every connected set of the yard's cells that so many fences can enclose, with its outline, the smallest first."""
    # Every shape has a cell that it can lose without growing its outline, so none is missed by growing only these.
    found: list[tuple[int, int]] = []
    layer = [(cell, _EDGES[cell]) for cell in sorted(each(yard))]
    while layer:
        found += layer
        grown = {shape | cell: edges ^ _EDGES[cell] for shape, edges in layer for cell in each(beside(shape) & yard)}
        layer = sorted(it for it in grown.items() if it[1].bit_count() <= fences)
    return found


def reach(cells: int) -> int:
    """The usual yard if it holds these cells, or else every cell. Tables of shapes are kept for just those two."""
    return YARD if cells <= YARD else ANYWHERE


def extent(cells: int) -> tuple[int, int]:
    """The rows and columns of the rectangle around a connected shape."""
    rows, columns = zip(*map(PLACE.__getitem__, each(cells)), strict=True)
    return len(set(rows)), len(set(columns))
