"""A farmyard at any size: its ground, fences, animals and people, and the marks on its cells."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from PIL.Image import Image

from engine.agricola.basics.goods import CROPS, ordered
from engine.agricola.basics.grid import COLUMNS, ROWS
from engine.agricola.view import Cell, FarmView, PenView
from render.agricola.icons import icon
from render.agricola.layout import Cast, Part, tag
from render.agricola.tiles import VARIANTS, VARIED, VERGE, depth, fence_image, stable_image, tile
from render.canvas import Box, frame, paste, plate
from render.palette import GHOST, INK, MARK, WHITE, Colour

WHOLE, MOST, HALF, THIRD = 198, 140, 96, 62
"""The width of a cell in a yard that takes this much of a picture. They are few, so that their sprites stay cached."""
RIM = 10

_HERD = {
    1: ((0.5, 0.55),),
    2: ((0.36, 0.38), (0.6, 0.68)),
    3: ((0.32, 0.33), (0.7, 0.47), (0.38, 0.72)),
    4: ((0.3, 0.32), (0.7, 0.36), (0.29, 0.69), (0.68, 0.73)),
}
_BESIDE_STABLE = ((0.32, 0.72), (0.3, 0.36), (0.7, 0.74))


class Marks(NamedTuple):
    """What to point out on a farm, by the names of cells."""

    changed: Collection[str] = ()
    colour: Colour = MARK
    selected: Collection[str] = ()
    offered: Collection[str] = ()
    labelled: bool = False


class _Plot(NamedTuple):
    """Where a farmyard's first cell starts, and its width."""

    left: int
    top: int
    width: int

    @classmethod
    def inside(cls, left: int, top: int, width: int) -> Self:
        """That of a yard whose rim starts here."""
        return cls(left + RIM, top + RIM, width)

    def point(self, cell: Cell, across: float, down: float) -> tuple[float, float]:
        return self.left + (cell.column + across) * self.width, self.top + (cell.row + down) * depth(self.width)

    def box(self, cell: Cell, inset: int = 0) -> Box:
        (left, top), (right, bottom) = self.point(cell, 0, 0), self.point(cell, 1, 1)
        return round(left) + inset, round(top) + inset, round(right) - inset, round(bottom) - inset


def yard_size(width: int) -> tuple[int, int]:
    return COLUMNS * width + 2 * RIM, ROWS * depth(width) + 2 * RIM


def cell_boxes(farm: FarmView, left: int, top: int, width: int) -> dict[Part, Box]:
    """Where ``draw_yard`` puts each cell."""
    plot = _Plot.inside(left, top, width)
    return {Part("cell", cell.name): plot.box(cell) for cell in farm.cells}


def draw_yard(picture: Image, farm: FarmView, cast: Cast, left: int, top: int, width: int, marks: Marks) -> None:
    across, down = yard_size(width)
    frame(picture, (left, top, left + across, top + down), VERGE, RIM + 6, RIM + 6)
    plot = _Plot.inside(left, top, width)
    cells = {cell.name: cell for cell in farm.cells}
    for cell in farm.cells:
        paste(picture, _ground(cell, farm.house, width), *plot.point(cell, 0, 0))
        if cell.stable:
            paste(picture, stable_image(round(width * 0.5)), *plot.point(cell, 0.68, 0.34), centred=True)
    for row, column, last_row, last_column in farm.fences:
        x, y = plot.left + (column + last_column) / 2 * width, plot.top + (row + last_row) / 2 * depth(width)
        paste(picture, fence_image(width, column == last_column), x, y, centred=True)
    _draw_people(picture, farm, cast, plot)
    for pen in farm.pens:
        if pen.cells and pen.animals:
            _draw_pen(picture, pen, [cells[name] for name in pen.cells], plot)
    for cell in farm.cells:
        _draw_goods(picture, cell, plot)
        _draw_marks(picture, cell, plot, marks)


def _ground(cell: Cell, house: str, width: int) -> Image:
    kind: str = cell.tile or cell.ground
    if kind == "room":
        kind = f"{house} room"
    elif cell.buried_field:
        kind = "buried field"
    elif kind == "empty" and cell.pasture is not None:
        kind = "pasture"
    elif kind == "field":
        for crop in CROPS:
            if count := cell.goods.get(crop):
                return tile(kind, 0, width, crop, min(count, 3))
    return tile(kind, (cell.row * 2 + cell.column) % VARIANTS if kind in VARIED else 0, width)


def _draw_people(picture: Image, farm: FarmView, cast: Cast, plot: _Plot) -> None:
    """Those who are at home stand before its doors."""
    rooms = [cell for cell in farm.cells if cell.ground == "room"]
    for index, person in enumerate(person for person in farm.people if not person.place):
        rank, room = divmod(index, len(rooms))
        image = cast.pawn(farm.seat, round(plot.width * 0.42), person.sick)
        paste(picture, image, *plot.point(rooms[room], 0.2 + 0.16 * rank, 0.73), centred=True)


def _draw_pen(picture: Image, pen: PenView, cells: Sequence[Cell], plot: _Plot) -> None:
    """As many of the animals as there is room to draw, and their number if there are several."""
    herd = [kind for kind, count in ordered(pen.animals) for _ in range(count)]
    size = round(plot.width * 0.44)
    if pen.kind == "house":
        paste(picture, icon(herd[0], size, True), *plot.point(cells[-1], 0.76, 0.76), centred=True)
        return
    for index, cell in enumerate(cells):
        share = herd[index :: len(cells)][: len(_BESIDE_STABLE) if cell.stable else len(_HERD)]
        spots = _BESIDE_STABLE[: len(share)] if cell.stable else _HERD.get(len(share), ())
        for kind, spot in sorted(zip(share, spots, strict=True), key=lambda placed: placed[1][1]):
            paste(picture, icon(kind, size, spot[0] > 0.55), *plot.point(cell, *spot), centred=True)
    if len(herd) > 1:
        _count(picture, len(herd), cells[-1], plot)


def _count(picture: Image, count: int, cell: Cell, plot: _Plot) -> None:
    _, _, right, bottom = plot.box(cell, 20 + plot.width // 28)
    if plot.width > THIRD:
        tag(picture, str(count), right, bottom, WHITE, INK)


def _draw_goods(picture: Image, cell: Cell, plot: _Plot) -> None:
    """A field's crops are part of its ground; any other goods lie on the cell."""
    goods = ordered(cell.goods)
    if cell.ground != "field":
        size = round(plot.width * 0.44)
        for index, (good, _) in enumerate(goods):
            x, y = plot.point(cell, (index + 1) / (len(goods) + 1), 0.48)
            half = size // 2 + 2
            plate(picture, (round(x) - half, round(y) - half, round(x) + half, round(y) + half), WHITE, half)
            paste(picture, icon(good, size * 5 // 6), x, y, centred=True)
    if goods:
        _count(picture, sum(cell.goods.values()), cell, plot)


def _draw_marks(picture: Image, cell: Cell, plot: _Plot, marks: Marks) -> None:
    selected = cell.name in marks.selected
    if selected or cell.name in marks.changed:
        thick = 4 + plot.width // 36
        frame(picture, plot.box(cell, -2), WHITE, thick + 5, 16)
        frame(picture, plot.box(cell), GHOST if selected else marks.colour, thick, 14)
    if marks.labelled:
        left, top, _, _ = plot.box(cell)
        lit = selected or cell.name in marks.offered
        label = f"{cell.name} ✓" if selected else cell.name
        tag(picture, label, left + (52 if selected else 38), top + 30, *((GHOST, WHITE) if lit else (WHITE, INK)))
