"""A farmyard at any size: its ground, fences, animals and people, and the marks on its cells."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from PIL.Image import Image

from engine.agricola.basics.goods import CROPS, ordered
from engine.agricola.basics.grid import COLUMNS
from engine.agricola.view import Cell, FarmView, PenView
from render.agricola.icons import icon, lying_horse
from render.agricola.layout import Cast, Part, tag
from render.agricola.terrain import VERGE
from render.agricola.tiles import (
    FIXTURES,
    VARIANTS,
    VARIED,
    depth,
    fence_image,
    fixture_image,
    glade_image,
    marker_image,
    stable_image,
    tile,
)
from render.canvas import Box, frame, paste, plate
from render.palette import FOREST, GHOST, GOLD, INK, MARK, WHITE, Colour, darker

WHOLE, MOST, HALF, THIRD = 198, 140, 96, 62
"""The width of a cell in a yard that takes this much of a picture. They are few, so that their sprites stay cached.

A yard with added columns takes no more of the picture: its cells are narrower.
"""
RIM = 10

_LYING = "lying horse"
_HERD = {
    1: ((0.5, 0.55),),
    2: ((0.36, 0.38), (0.6, 0.68)),
    3: ((0.32, 0.33), (0.7, 0.47), (0.38, 0.72)),
    4: ((0.3, 0.32), (0.7, 0.36), (0.29, 0.69), (0.68, 0.73)),
}
_SOWN = ("field", "empty")
"""The grounds whose goods are crops that grow there."""
_BESIDE_STABLE = ((0.32, 0.72), (0.3, 0.36), (0.7, 0.74))


class Marks(NamedTuple):
    """What to point out on a farm, by the names of cells."""

    changed: Collection[str] = ()
    colour: Colour = MARK
    selected: Collection[str] = ()
    offered: Collection[str] = ()
    labelled: bool = False


class _Plot(NamedTuple):
    """Where the cell ``a1`` starts, and its width."""

    left: int
    top: int
    width: int

    @classmethod
    def inside(cls, farm: FarmView, left: int, top: int, width: int) -> Self:
        """That of a yard whose rim starts here."""
        rows, columns = _span(farm)
        narrowed = width * COLUMNS // len(columns)
        left += RIM + (COLUMNS * width - len(columns) * narrowed) // 2
        return cls(left - columns.start * narrowed, top + RIM - rows.start * depth(narrowed), narrowed)

    def point(self, cell: Cell, across: float, down: float) -> tuple[float, float]:
        return self.left + (cell.column + across) * self.width, self.top + (cell.row + down) * depth(self.width)

    def box(self, cell: Cell, inset: int = 0) -> Box:
        (left, top), (right, bottom) = self.point(cell, 0, 0), self.point(cell, 1, 1)
        return round(left) + inset, round(top) + inset, round(right) - inset, round(bottom) - inset


def _span(farm: FarmView) -> tuple[range, range]:
    """The rows and the columns that have any of its cells."""
    columns = [cell.column for cell in farm.cells]
    return range(farm.cells[0].row, farm.cells[-1].row + 1), range(min(columns), max(columns) + 1)


def yard_size(farm: FarmView, width: int) -> tuple[int, int]:
    """Every yard is equally wide."""
    rows, columns = _span(farm)
    return COLUMNS * width + 2 * RIM, len(rows) * depth(width * COLUMNS // len(columns)) + 2 * RIM


def cell_boxes(farm: FarmView, left: int, top: int, width: int) -> dict[Part, Box]:
    """Where ``draw_yard`` puts each cell."""
    plot = _Plot.inside(farm, left, top, width)
    return {Part("cell", cell.name): plot.box(cell) for cell in farm.cells}


def draw_yard(picture: Image, farm: FarmView, cast: Cast, left: int, top: int, width: int, marks: Marks) -> None:
    plot = _Plot.inside(farm, left, top, width)
    width = plot.width
    cells = {cell.name: cell for cell in farm.cells}
    frame(picture, (*plot.box(cells["a1"], -RIM)[:2], *plot.box(cells["e3"], -RIM)[2:]), VERGE, RIM + 6, RIM + 6)
    for cell in farm.cells:
        if cell.added:
            plate(picture, plot.box(cell, -RIM), VERGE, RIM)
    for cell in farm.cells:
        paste(picture, _ground(cell, farm.house, width), *plot.point(cell, 0, 0))
        if cell.stable:
            paste(picture, stable_image(round(width * 0.5)), *plot.point(cell, 0.68, 0.34), centred=True)
    for row, column, last_row, last_column in farm.fences:
        x, y = plot.left + (column + last_column) / 2 * width, plot.top + (row + last_row) / 2 * depth(width)
        paste(picture, fence_image(width, column == last_column), x, y, centred=True)
    _draw_people(picture, farm, cast, plot)
    lying = farm.lying
    for pen in farm.pens:
        if pen.card in FIXTURES:
            image = fixture_image(pen.card, round(width * 0.46))
            paste(picture, image, *plot.point(cells[pen.cells[0]], 0.72, 0.24), centred=True)
        if pen.cells and pen.animals:
            _draw_pen(picture, pen, [cells[name] for name in pen.cells], plot, lying)
            lying = max(0, lying - pen.animals.get("horse", 0))
    for cell in farm.cells:
        _draw_goods(picture, cell, plot)
        _draw_deposit(picture, cell, plot)
        if cell.marked_by:
            paste(picture, marker_image(round(width * 0.42)), *plot.point(cell, 0.75, 0.74), centred=True)
        _draw_marks(picture, cell, plot, marks)


def _ground(cell: Cell, house: str, width: int) -> Image:
    kind: str = cell.tile or cell.ground
    if kind == "room":
        kind = f"{house} room"
    elif cell.buried_field:
        kind = "buried field"
    elif cell.beneath:
        kind = f"forest on {cell.beneath}"
    elif kind == "empty" and cell.pasture is not None:
        kind = "pasture"
    elif kind in _SOWN:
        for crop in CROPS:
            if count := cell.goods.get(crop):
                return tile(kind, 0, width, crop, min(count, 3))
    return tile(kind, (cell.row * 2 + cell.column) % VARIANTS if kind in VARIED else 0, width)


def _draw_people(picture: Image, farm: FarmView, cast: Cast, plot: _Plot) -> None:
    """Those who are at home stand before its doors."""
    rooms = [cell for cell in farm.cells if cell.ground == "room"]
    for index, person in enumerate(person for person in farm.people + farm.guests if not person.place):
        rank, room = divmod(index, len(rooms))
        image = cast.pawn(farm.seat, round(plot.width * 0.42), person.sick, person.guest)
        paste(picture, image, *plot.point(rooms[room], 0.2 + 0.16 * rank, 0.73), centred=True)


def _animal(kind: str, size: int, flip: bool) -> Image:
    return lying_horse(size, flip) if kind == _LYING else icon(kind, size, flip)


def _draw_pen(picture: Image, pen: PenView, cells: Sequence[Cell], plot: _Plot, lying: int) -> None:
    """As many of the animals as there is room to draw, and their number if there are several."""
    herd = [kind for kind, count in ordered(pen.animals) for _ in range(count)]
    if lying := min(lying, herd.count("horse")):
        herd = [_LYING] * lying + herd[:-lying]
    size = round(plot.width * 0.44)
    if pen.kind == "house":
        for kind, cell in zip(herd, reversed(cells), strict=False):
            paste(picture, _animal(kind, size, True), *plot.point(cell, 0.76, 0.76), centred=True)
        return
    for index, cell in enumerate(cells):
        if cell.ground == "forest":  # dark animals would be lost among the trees
            paste(picture, glade_image(plot.width), *plot.point(cell, 0.5, 0.58), centred=True)
        built_on = cell.stable or pen.card in FIXTURES
        share = herd[index :: len(cells)][: len(_BESIDE_STABLE) if built_on else len(_HERD)]
        spots = _BESIDE_STABLE[: len(share)] if built_on else _HERD.get(len(share), ())
        for kind, spot in sorted(zip(share, spots, strict=True), key=lambda placed: placed[1][1]):
            paste(picture, _animal(kind, size, spot[0] > 0.55), *plot.point(cell, *spot), centred=True)
    if len(herd) > 1 and pen.card not in FIXTURES:  # crops may need that corner for their own count
        _count(picture, len(herd), cells[-1], plot)


def _count(picture: Image, count: int, cell: Cell, plot: _Plot) -> None:
    _, _, right, bottom = plot.box(cell, 20 + plot.width // 28)
    if plot.width > THIRD:
        tag(picture, str(count), right, bottom, WHITE, INK)


def _draw_goods(picture: Image, cell: Cell, plot: _Plot) -> None:
    """Growing crops are part of the ground; any other goods lie on the cell."""
    goods = ordered(cell.goods)
    if cell.ground not in _SOWN:
        for index, (good, _) in enumerate(goods):
            _token(picture, good, *plot.point(cell, (index + 1) / (len(goods) + 1), 0.48), round(plot.width * 0.44))
    if goods:
        _count(picture, sum(cell.goods.values()), cell, plot)
    elif cell.beneath == "forest" and plot.width > HALF:  # green, so that it is not read as a count of animals
        _, top, right, _ = plot.box(cell, 20 + plot.width // 28)
        tag(picture, "×2", right - 8, top, darker(FOREST, 0.45), WHITE)


def _draw_deposit(picture: Image, cell: Cell, plot: _Plot) -> None:
    """One token for each good, along the near side, where they leave crops and animals in sight."""
    goods = [good for good, count in ordered(cell.deposit) for _ in range(count)]
    for index, good in enumerate(goods):
        x, y = plot.point(cell, 0.2 + min(0.27, 0.38 / max(1, len(goods) - 1)) * index, 0.76)
        _token(picture, good, x, y, round(plot.width * 0.3), GOLD)


def _token(picture: Image, good: str, x: float, y: float, size: int, rim: Colour | None = None) -> None:
    half = size // 2 + 2
    box = (round(x) - half, round(y) - half, round(x) + half, round(y) + half)
    plate(picture, box, WHITE, half)
    if rim:
        frame(picture, box, rim, max(2, size // 14), half)
    paste(picture, icon(good, size * 5 // 6), x, y, centred=True)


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
