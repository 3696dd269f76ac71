"""Flat-topped hexes. Sides count from 0, clockwise from the top."""

from functools import lru_cache

Cell = tuple[int, int]
"""(Q, R). Q grows to the right and R downwards: a centre lies at x = 1.5 Q, y = sqrt(3) (R + Q / 2)."""

ORIGIN: Cell = (0, 0)
STEPS: tuple[Cell, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
SIDES = ("top", "upper right", "lower right", "bottom", "lower left", "upper left")


def opposite(side: int) -> int:
    return (side + 3) % 6


@lru_cache(maxsize=2048)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The cell beyond each side."""
    q, r = cell
    return tuple((q + across, r + down) for across, down in STEPS)


@lru_cache(maxsize=64)
def two_away(cell: Cell) -> frozenset[Cell]:
    """The twelve cells at a distance of exactly 2."""
    near = neighbours(cell)
    return frozenset(far for between in near for far in neighbours(between)) - {cell, *near}


def distance(first: Cell, second: Cell) -> int:
    """The fewest steps from one cell to the other."""
    across, down = first[0] - second[0], first[1] - second[1]
    return max(abs(across), abs(down), abs(across + down))
