"""Places on the map, and their labels.

A label means the same place for the whole game. The first card lies on M30, so that 14 cards in a line stay within
rows 2 to 59. Columns run A to Z, on to the right as AA, AB, ... and back to the left as ZZ, ZY, ...
"""

from collections.abc import Collection
from string import ascii_uppercase

from msgspec import Struct

Cell = tuple[int, int]
"""A block's (row, column). Rows count downwards and are their own labels; column 1 is A."""

START: Cell = (30, 13)
MAX_EXTENT = 60
"""The most rows or columns that a map may span; twice what 15 cards can."""
STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}

_PAIRS = [first + second for first in ascii_uppercase for second in ascii_uppercase]
_LABELS = dict(enumerate([*_PAIRS[-26:], *ascii_uppercase, *_PAIRS[:52]], -25))
_COLUMNS = {label: column for column, label in _LABELS.items()}
# Where a card's top left block can be, relative to a block that the card covers or shares a side with.
_REACH = [(down, right) for down in range(-2, 2) for right in range(-2, 2) if down in (-1, 0) or right in (-1, 0)]


class Placement(Struct, frozen=True, array_like=True):
    """A card on the map, by its number and the cell of its top left block as it lies."""

    card: int
    row: int
    column: int
    turned: bool = False

    @property
    def cells(self) -> tuple[Cell, Cell, Cell, Cell]:
        """Top left, top right, bottom left, bottom right."""
        row, column = self.row, self.column
        return (row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)

    def __str__(self) -> str:
        """The move that makes this placement: ``place 7 M32 turned``."""
        return f"place {self.card} {cell_label((self.row, self.column))}{' turned' if self.turned else ''}"


def row_label(row: int) -> str:
    return str(row)


def column_label(column: int) -> str:
    """One letter, or two far from the first card. Raises KeyError beyond any map's reach."""
    return _LABELS[column]


def cell_label(cell: Cell) -> str:
    """``M30``."""
    return column_label(cell[1]) + row_label(cell[0])


def parse_column(label: str) -> int | None:
    """The column with this label, in any letter case; None if there is none."""
    return _COLUMNS.get(label.upper())


def beside(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The cells to the north, east, south and west."""
    row, column = cell
    return (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)


def spots(taken: Collection[Cell]) -> list[Cell]:
    """Where the top left block of a new card may go, in reading order: it must cover or touch a block's side."""
    return sorted({(row + down, column + right) for row, column in taken for down, right in _REACH})


def is_spot(taken: Collection[Cell], cell: Cell) -> bool:
    """Whether the cell is one of :func:`spots`."""
    return any((cell[0] - down, cell[1] - right) in taken for down, right in _REACH)


def extent(cells: Collection[Cell]) -> tuple[range, range]:
    """The rows and the columns that one or more cells span."""
    rows, columns = zip(*cells, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)
