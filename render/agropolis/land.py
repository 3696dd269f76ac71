"""The map: where each cell falls in the picture, the blocks, their labels and outlines."""

from collections.abc import Collection, Mapping
from itertools import product
from typing import NamedTuple

from PIL.Image import Image

from engine.agropolis.cards import Block
from engine.agropolis.grid import Cell, column_label, extent, row_label
from engine.agropolis.view import View
from render.agropolis.blocks import VARIANTS, block_image, height
from render.agropolis.scenery import HEDGE, PASTURE, PATCHES, grass
from render.canvas import Box, frame, paste, plate
from render.lettering import measure, write
from render.palette import SOIL, WHITE, Colour, rgb

WIDTH = 1050
"""Three times the width at which a phone shows it."""
EDGE = 20
SMALL = 31
"""The least type size for anything that a player needs."""

_LABEL = rgb("#535c2e")
_LEFT, _TOP, _RIM = 72, 58, 24
_ROOM = WIDTH - _LEFT - _RIM
WIDTHS = (180, 150, 120, 105, 95, 85, 75, 65, 55, 45, 35, 30, 20, 15)
"""Few enough that the sprites of all of them stay cached."""
_USUAL_DEPTH, _GREATEST_DEPTH = 780, 1120
_CRAMPED = 85
LONGEST_SIDE = 2499
"""Of a whole picture."""


class Grid(NamedTuple):
    """The rows and columns in a picture, a block's width, and the pixel at which the first cell starts."""

    rows: range
    columns: range
    width: int
    left: int
    top: int

    @property
    def bottom(self) -> int:
        return self.top + len(self.rows) * height(self.width)

    @property
    def right(self) -> int:
        return self.left + len(self.columns) * self.width

    def box(self, first: Cell, last: Cell | None = None, grow: int = 0) -> Box:
        """The pixels of a cell, or of the rectangle from one cell to another."""
        (top, left), (bottom, right) = first, last or first
        tall = height(self.width)
        return (
            self.left + (left - self.columns.start) * self.width - grow,
            self.top + (top - self.rows.start) * tall - grow,
            self.left + (right + 1 - self.columns.start) * self.width + grow,
            self.top + (bottom + 1 - self.rows.start) * tall + grow,
        )

    def middle(self, cell: Cell) -> tuple[int, int]:
        left, top, right, bottom = self.box(cell)
        return (left + right) // 2, (top + bottom) // 2


def survey(cells: Collection[Cell], top: int, *, growing: bool = True, widest: int = WIDTHS[0], below: int = 0) -> Grid:
    """The largest grid that holds these cells, for a map whose panel starts at ``top`` and has so much ``below`` it.

    A tall map makes the picture taller, up to a limit, only once its blocks would otherwise be cramped.
    """
    rows, columns = extent(cells)

    def fits(width: int) -> bool:
        depth = _USUAL_DEPTH if width > _CRAMPED else _GREATEST_DEPTH
        depth = min(depth, LONGEST_SIDE - top - _TOP - _RIM - below)
        return width <= widest and len(columns) * width <= _ROOM and len(rows) * height(width) <= depth

    width = next(filter(fits, WIDTHS), WIDTHS[-1])
    if growing:
        # Spare width becomes empty columns, as far as their labels are sure to reach.
        spare = min(_ROOM // width - len(columns), 12)
        columns = range(columns.start - spare // 2, columns.stop + (spare + 1) // 2)
        rows = range(rows.start - 1, rows.stop + 1) if len(rows) < 4 else rows
    return Grid(rows, columns, width, _LEFT + (_ROOM - len(columns) * width) // 2, top + _TOP)


def foot(grid: Grid) -> int:
    """Where the map's panel ends."""
    return grid.bottom + _RIM


def draw_land(picture: Image, grid: Grid, view: View, lit: Collection[Cell], colour: Colour) -> None:
    """The labelled grid and the map on it. The labels of the ``lit`` cells stand out in this colour."""
    picture.paste(PASTURE, (0, grid.top - _TOP, WIDTH, foot(grid)))
    blocks = {cell: block for cell, block in view.blocks.items() if cell[0] in grid.rows and cell[1] in grid.columns}
    draw_farm(picture, grid, blocks)
    _label(picture, grid, lit, colour)


def draw_farm(picture: Image, grid: Grid, blocks: Mapping[Cell, Block]) -> None:
    """The grid's lines and grass, and these blocks, on a ground of ``PASTURE``."""
    for row, column in product(grid.rows, grid.columns):
        if (row, column) not in blocks:
            variant = hash((row, column)) % (2 * PATCHES)
            if variant < PATCHES:
                paste(picture, grass(variant, grid.width), *grid.box((row, column))[:2])
    for x in range(grid.left, grid.right + 1, grid.width):
        picture.paste(HEDGE, (x - 1, grid.top, x + 1, grid.bottom))
    for y in range(grid.top, grid.bottom + 1, height(grid.width)):
        picture.paste(HEDGE, (grid.left, y - 1, grid.right, y + 1))
    # The farm stands on a slab of earth. Its rim is dark, so that the only pale lines on the map are roads.
    rim, depth = max(1, grid.width // 45), max(2, grid.width // 14)
    for left, top, right, bottom in (grid.box(cell, grow=rim) for cell in blocks):
        picture.paste(SOIL, (left, top, right, bottom + depth))
    for (row, column), block in blocks.items():
        # A block's look follows from its place, and differs from that of the eight around it.
        variant = (row * 2 + column) % VARIANTS
        paste(picture, block_image(block, variant, grid.width), *grid.box((row, column))[:2])


def _label(picture: Image, grid: Grid, lit: Collection[Cell], colour: Colour) -> None:
    """Label every line, or where they are too close for legible type, every second or third."""
    widest = max(measure(column_label(column), SMALL, "Bold") for column in grid.columns)
    for axis, lines, pitch, need in ((0, grid.rows, height(grid.width), 28), (1, grid.columns, grid.width, widest + 4)):
        every = -(-need // pitch)
        marked = {cell[axis] for cell in lit}
        for line in lines:
            if (line - min(marked, default=0)) % every:
                continue
            x, y = grid.middle((line, line))
            x, y = (x, grid.top - 30) if axis else (grid.left - 38, y)
            text = column_label(line) if axis else row_label(line)
            if line in marked:
                across, down = max(measure(text, SMALL, "Bold") // 2 + 4, min(24, pitch * every // 2)), 19
                down = down if axis else min(down, pitch * every // 2)
                plate(picture, (x - across, y - down, x + across, y + down), colour, 10)
            write(picture, text, x, y, SMALL, WHITE if line in marked else _LABEL, "Bold", "centre")


def ring(picture: Image, box: Box, colour: Colour, width: int) -> None:
    """An outline astride a box's edge, lined with white so that it shows on any block and without colour."""
    left, top, right, bottom = box
    for grow, paint, thick in ((width // 2 + 4, WHITE, width + 6), (width // 2 + 1, colour, width)):
        frame(picture, (left - grow, top - grow, right + grow, bottom + grow), paint, thick, grow + 8)


def trace(picture: Image, grid: Grid, cells: Collection[Cell], colour: Colour, width: int) -> None:
    """Outline any set of cells, just inside its edge."""
    inside = set(cells)
    for row, column in inside:
        left, top, right, bottom = grid.box((row, column))
        xs = {-1: (left, left + width), 0: (left, right), 1: (right - width, right)}
        ys = {-1: (top, top + width), 0: (top, bottom), 1: (bottom - width, bottom)}
        for down, (y0, y1) in ys.items():
            for across, (x0, x1) in xs.items():
                # A corner needs its own square only where neither of its sides has been drawn.
                sides = down == 0 or across == 0 or {(row + down, column), (row, column + across)} <= inside
                if sides and (row + down, column + across) not in inside:
                    picture.paste(colour, (x0, y0, x1, y1))
