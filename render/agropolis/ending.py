"""A finished map's account: what scored and what cost, marked where it lies."""

from collections.abc import Iterator, Sequence

from PIL import Image as Images
from PIL.Image import Image

from engine.agropolis.cards import Kind
from engine.agropolis.farm import Mark
from engine.agropolis.grid import Cell, extent
from engine.agropolis.scoring import Reckoning
from engine.agropolis.view import View
from render.agropolis.blocks import GROUND, course, height
from render.agropolis.land import EDGE, SMALL, WIDTH, Grid, trace
from render.agropolis.score_sheet import draw_goal_number, ink_for
from render.cache import sprite
from render.canvas import Box, Canvas, paste, plate
from render.lettering import fit, measure, signed, wrap, write
from render.palette import CARD, GOOD, INK, MUTED, WHITE, Colour, darker, mix

ACROSS = 3
"""The goals' small maps in a row."""
TILE = 448
MOST_TILES = 6
"""With more goals than this they are listed instead, to keep the picture's size bounded."""

_PITCH = (WIDTH - 2 * EDGE + 10) // ACROSS
_INSET = (_PITCH - 30, 232)


def _badge(picture: Image, points: int, x: int, y: int, size: int) -> None:
    """A gain is dark on light and a cost light on dark, so that they differ without colour."""
    text, colour = signed(points), ink_for(points)
    ground, ink = (WHITE, colour) if points > 0 else (colour, WHITE)
    across, down = measure(text, size, "Bold") // 2 + size // 5, size * 11 // 20
    plate(picture, (x - across - 3, y - down - 3, x + across + 3, y + down + 3), ink, down + 3)
    plate(picture, (x - across, y - down, x + across, y + down), ground, down)
    write(picture, text, x, y, size, ink, "Bold", "centre")


def _heart(cells: Sequence[Cell]) -> Cell:
    """The cell nearest to the middle of them all."""
    row, column = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
    return min(cells, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - column) ** 2)


def outline_groups(picture: Image, grid: Grid, groups: Sequence[Reckoning]) -> None:
    for group in groups:
        for mark in group.marks:
            trace(picture, grid, mark.cells, darker(GOOD, 0.25), max(2, grid.width // 13))


def draw_badges(picture: Image, grid: Grid, view: View, base: Sequence[Reckoning]) -> None:
    """Put its points on each largest group, and its cost on each road."""
    *groups, roads = base
    if grid.width < 45:  # Badges would hide the blocks that they are about.
        return
    blocks, taken = view.blocks, set[Cell]()
    for mark in roads.marks:
        cell = _heart(mark.cells)
        taken.add(cell)
        x, y = grid.middle(cell)
        if blocks[cell].is_bent:
            x += grid.width // 14 * (1 if "e" in blocks[cell].road else -1)
            y += grid.width // 14 * (1 if "s" in blocks[cell].road else -1)
        _badge(picture, mark.points, x, y, SMALL if grid.width > 80 else 25)
    for mark in (mark for group in groups for mark in group.marks):
        cell = _heart([cell for cell in mark.cells if cell not in taken] or mark.cells)
        x, y = grid.middle(cell)
        # An animal, or a road's badge, keeps the middle of its block.
        shift = 38 if cell in taken else grid.width // 4 if blocks[cell].pens else 0
        _badge(picture, mark.points, x - shift, y - shift, 35 if grid.width > 60 else SMALL)


@sprite
def _section(road: str, width: int, colour: Colour, thickness: int) -> Image:
    canvas = Canvas(width, height(width), width / 120)
    canvas.line(course(road), colour, thickness)
    return canvas.finish()


@sprite
def _plain_block(kind: Kind, road: str, width: int) -> Image:
    image = Images.new("RGB", (width, height(width)), mix(GROUND[kind], CARD, 0.35))
    if road:
        paste(image, _section(road, width, WHITE, 16), 0, 0)
    return image


def _inset(picture: Image, view: View, marks: Sequence[Mark], x: int, y: int) -> None:
    """A plain small map, centred here, with one goal's marks. The signs of whole lines stand in its margins."""
    blocks = view.blocks
    rows, columns = extent(blocks)
    lines = [mark for mark in marks if mark.shape == "line"]
    if lines:
        rows, columns = range(rows.start - 1, rows.stop), range(columns.start - 1, columns.stop)
    width = max(3, min(50, _INSET[0] // len(columns), _INSET[1] * 5 // 4 // len(rows)))
    width -= width % 5 if width > 20 else 0  # Fewer sizes to cache.
    grid = Grid(rows, columns, width, x - len(columns) * width // 2, y - len(rows) * height(width) // 2)
    for cell, block in blocks.items():
        paste(picture, _plain_block(block.kind, block.road, width), *grid.box(cell)[:2])
    placed = [mark for mark in marks if mark.cells]
    for mark in placed:
        colour = ink_for(mark.points)
        if mark.shape == "road":
            for cell in mark.cells:
                paste(picture, _section(blocks[cell].road, width, colour, 26), *grid.box(cell)[:2])
        elif mark.shape == "blocks" or len(lines) <= 2:  # Outlining every line would be a mesh.
            trace(picture, grid, mark.cells, colour, max(1, width // 8))
    signs = [(_heart(mark.cells), mark) for mark in placed if mark.shape != "line"]
    for cell, mark in [*signs, *_in_margins(lines, grid)]:
        paste(picture, _sign(mark.points > 0, max(6, min(26, height(width) - 1))), *grid.middle(cell), centred=True)


def _in_margins(lines: Sequence[Mark], grid: Grid) -> Iterator[tuple[Cell, Mark]]:
    """A row's sign goes on its left and a column's above it."""
    signed_rows = set()
    for mark in lines:
        (row, column), last = mark.cells[0], mark.cells[-1]
        # A single block could be either. Rows are listed first, so it is a column once a column or its row is seen.
        if row == last[0] and row not in signed_rows:
            signed_rows.add(row)
            yield (row, grid.columns.start), mark
        else:
            signed_rows.update(grid.rows)
            yield (grid.rows.start, column), mark


@sprite
def _sign(gain: bool, size: int) -> Image:
    canvas = Canvas(size, size, size / 100).at(50, 50)
    canvas.circle(0, 0, 49, ink_for(1 if gain else -1))
    for turn in (0, 90) if gain else (0,):
        canvas.at(0, 0, turn=turn).rect(-31, -9, 31, 9, WHITE)
    return canvas.finish()


def tile_box(top: int, index: int) -> Box:
    left, top = EDGE + index % ACROSS * _PITCH, top + index // ACROSS * TILE
    return left, top, left + _PITCH - 10, top + TILE - 8


def draw_goal_tile(picture: Image, top: int, index: int, view: View, reckoning: Reckoning) -> None:
    """The view's goal of this index: its small map, and what it earned and lost."""
    line, marks = reckoning
    left, top, right, _ = box = tile_box(top, index)
    middle = (left + right) // 2
    plate(picture, box, CARD, 16)
    name, size = fit(line.label, right - left - 20, 35, SMALL, "Bold")
    write(picture, name, middle, top + 30, size, INK, "Bold", "centre")
    for row, text in enumerate(wrap(line.note, right - left - 20, SMALL, most=2)):
        write(picture, text, middle, top + 68 + 33 * row, SMALL, MUTED, align="centre")
    _inset(picture, view, marks, middle, top + 128 + _INSET[1] // 2)
    y = top + TILE - 42
    draw_goal_number(picture, view.goals[index], left + 36, y)
    used = write(picture, signed(line.points), right - 14, y, 50, ink_for(line.points), "Black", "right")
    earned = sum(mark.points for mark in marks if mark.points > 0)
    if earned and earned != line.points:
        sums = f"{signed(earned)} {signed(line.points - earned)} ="
        text, size = fit(sums, right - left - used - 88, SMALL, 21)
        write(picture, text, right - 24 - used, y, size, MUTED, align="right")
