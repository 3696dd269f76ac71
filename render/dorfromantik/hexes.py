"""Where hexes lie in a picture. Within a tile, lengths are in radii from its centre, with y downwards."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from engine.dorfromantik.grid import Cell
from render.canvas import Canvas, Point

APOTHEM = math.sqrt(3) / 2
RADII = (104, 72, 58, 52, 48, 44, 40, 36, 32, 28, 24, 20, 16, 12, 8)
"""The only sizes at which land is drawn, in pixels, so that sprites are few. Even, so that centres are whole."""
_STEPS: dict[float, tuple[int, int]] = {radius: (3 * radius // 2, round(radius * APOTHEM)) for radius in RADII}
"""The pixels from one column to the next, and half of those from one row to the next."""


@lru_cache(maxsize=1024)
def towards(side: float, length: float, aside: float = 0) -> Point:
    """The point this far towards the middle of a side (a half is a corner), then ``aside`` in the clockwise sense."""
    sin, cos = math.sin(side * math.pi / 3), math.cos(side * math.pi / 3)
    return length * sin + aside * cos, aside * sin - length * cos


def hexagon(radius: float = 1) -> list[Point]:
    """Corner ``n`` is where side ``n`` begins, going clockwise."""
    return [towards(side - 0.5, radius) for side in range(6)]


@lru_cache(maxsize=3072)
def luck(cell: Cell, salt: int = 0) -> int:
    """A 32-bit number that looks random and belongs to the cell, so that a tile looks the same in every picture."""
    mixed = (cell[0] * 0x9E3779B1 + cell[1] * 0x85EBCA77 + salt * 0xC2B2AE3D + 0x27D4EB2F) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 0x297A2D39 & 0xFFFFFFFF
    return mixed ^ mixed >> 16


def tile_canvas(radius: int, reach: float = 1.1) -> Canvas:
    """A square sprite with its origin in the middle, ``reach`` radii from each edge, and a radius as its unit."""
    half = math.ceil(radius * reach)
    return Canvas(2 * half, 2 * half, radius).at(half / radius, half / radius)


class Layout(NamedTuple):
    """A hex's radius, and where the centre of cell (0, 0) falls, in pixels."""

    radius: float
    x: int
    y: int

    @property
    def size(self) -> int:
        """The radius of its sprites; 0 when hexes are too small for any."""
        return int(self.radius) if self.radius >= RADII[-1] else 0

    def centre(self, cell: Cell) -> tuple[int, int]:
        (radius, x, y), (q, r) = self, cell
        if steps := _STEPS.get(radius):
            return x + steps[0] * q, y + steps[1] * (2 * r + q)
        return x + round(1.5 * radius * q), y + round(radius * APOTHEM * (2 * r + q))

    def within(self, cell: Cell, size: tuple[int, int], reach: float) -> bool:
        """Whether a cell's centre is in a picture of this size, or within ``reach`` of it."""
        x, y = self.centre(cell)
        return -reach <= x < size[0] + reach and -reach <= y < size[1] + reach


def centred_on(cell: Cell, radius: int, x: int, y: int) -> Layout:
    across, down = Layout(radius, 0, 0).centre(cell)
    return Layout(radius, x - across, y - down)


def fitted(cells: Collection[Cell], width: int, heights: range, largest: float, margin: int) -> tuple[Layout, int]:
    """The largest layout that shows these cells whole, and its height, which is between the ends of ``heights``."""
    columns, rows = [q for q, _ in cells], [2 * r + q for q, r in cells]
    wide, tall = 1.5 * (max(columns) - min(columns)) + 2, APOTHEM * (max(rows) - min(rows) + 2)
    most = min(largest, (width - 2 * margin) / wide, (heights.stop - 2 * margin) / tall)
    # Rows are a whole number of pixels apart, which can make a map a little taller than its radius implies.
    room = (heights.stop - 2 * margin) * APOTHEM / tall
    radius = next((size for size in RADII if size <= most and round(size * APOTHEM) <= room), min(most, RADII[-1] - 1))
    xs, ys = zip(*map(Layout(radius, 0, 0).centre, cells), strict=True)
    height = min(heights.stop, max(heights.start, max(ys) - min(ys) + round(2 * APOTHEM * radius) + 2 * margin))
    return Layout(radius, (width - min(xs) - max(xs)) // 2, (height - min(ys) - max(ys)) // 2), height
