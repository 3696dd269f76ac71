"""What is written over the land: places, arrows, badges and outlines."""

import re
from collections.abc import Iterable

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.grid import Cell
from engine.dorfromantik.map import Laid
from engine.dorfromantik.numbering import Numbered
from engine.dorfromantik.view import Task, View
from render.cache import sprite
from render.canvas import Canvas, paste, plate, trimmed
from render.dorfromantik.colours import DEEP, SKY, SLATE
from render.dorfromantik.hexes import Layout, hexagon, tile_canvas
from render.dorfromantik.landmarks import figure
from render.lettering import Weight, measure, write
from render.palette import INK, WHITE, Colour, mix

LEGIBLE = 31
"""The size of lettering that can still be read when the picture is a third as wide."""
_LEAST_LABELLED = 16
_QUIET = mix(SKY, INK, 0.72)
_PLAIN_PLOT = mix(SKY, WHITE, 0.55)


def plot_colour(numbered: Numbered) -> Colour | None:
    """That of the task or flag that a place touches."""
    terrains = [*(task.terrain for task in numbered.tasks), *(flag.territory.terrain for flag in numbered.flags)]
    return DEEP[terrains[0]] if terrains else None


@sprite
def _plot(radius: int, colour: Colour | None) -> Image:
    canvas = tile_canvas(radius, 1)
    corners = hexagon(0.86)
    if colour:
        canvas.line([*corners, corners[0]], colour, max(0.06, 5 / radius))
    canvas.polygon(corners, WHITE if colour else _PLAIN_PLOT)
    return trimmed(canvas.finish())


def draw_plots(picture: Image, layout: Layout, places: Iterable[Numbered]) -> None:
    """Places where the tile fits, to go under the land. Only those at a task or a flag draw the eye."""
    for numbered in places if layout.size else ():
        paste(picture, _plot(layout.size, plot_colour(numbered)), *layout.centre(numbered.place.cell), centred=True)


def number_size(radius: int) -> int:
    return min(round(radius * 1.25), max(LEGIBLE, round(radius * 0.62)))


def draw_numbers(picture: Image, layout: Layout, places: Iterable[Numbered]) -> None:
    size = number_size(layout.size)
    for numbered in places if layout.size >= _LEAST_LABELLED else ():
        (x, y), colour = layout.centre(numbered.place.cell), plot_colour(numbered)
        ink, halo = (colour, WHITE) if colour else (_QUIET, _PLAIN_PLOT)
        write(picture, str(numbered.number), x, y + 1, size, ink, "Black" if colour else "Semibold", "centre", halo)


@sprite
def _ring(radius: int, colour: Colour) -> Image:
    canvas = tile_canvas(radius, 1.1 + 9 / radius)
    corners = hexagon(1 + 3 / radius)
    width = max(5, radius / 12) / radius
    canvas.line([*corners, corners[0]], WHITE, width + 4 / radius)
    canvas.line([*corners, corners[0]], colour, width)
    return canvas.finish()


def ring(picture: Image, layout: Layout, cell: Cell, colour: Colour) -> None:
    paste(picture, _ring(layout.size or 8, colour), *layout.centre(cell), centred=True)


@sprite
def pill(text: str, size: int, colour: Colour, emblem: str = "", ink: Colour = WHITE) -> Image:
    """Lettering on a lozenge with a rim of the same colour, after one of the ``FIGURES`` if given."""
    height = round(size * 1.2) // 2 * 2
    lead = round(height * 0.95) if emblem else 0
    width = max(height, lead + measure(text, size, "Black") + (size if " " in text or len(text) > 3 else size // 2))
    image = Images.new("RGBA", (width, height))
    canvas, rim = Canvas(width, height), max(2, size // 14)
    canvas.rect(0, 0, width, height, ink, height / 2)
    canvas.rect(rim, rim, width - rim, height - rim, colour, height / 2)
    if emblem:
        canvas.circle(height / 2, height / 2, height / 2 - 0.5, WHITE)
    paste(image, canvas.finish(), 0, 0)
    if emblem:
        paste(image, figure(emblem, round(height * 0.68)), height / 2, height / 2, centred=True)
    write(image, text, (0.9 * lead + width) / 2, height / 2, size, ink, "Black", "centre")
    return image


@sprite
def arrow(size: int, side: int, colour: Colour) -> Image:
    """``size`` pixels long and wide, pointing out through a side."""
    canvas = tile_canvas(size, 0.7).at(0, 0, turn=60 * side)
    corners = [(-0.45, 0.03), (0, -0.45), (0.45, 0.03), (0.17, 0.03), (0.17, 0.42), (-0.17, 0.42), (-0.17, 0.03)]
    canvas.line([*corners, corners[0]], WHITE, 0.16)
    canvas.polygon(corners, colour)
    return trimmed(canvas.finish())


def task_tile_mark(radius: int) -> Image:
    return pill("T", min(radius, max(24, radius * 2 // 5)), SLATE)


def badge_drop(laid: Laid) -> float:
    """How far below a tile's middle its badge goes, in radii, to be clear of whatever stands there."""
    return 0.56 if laid.tile.special or laid.heart else 0


def pin(picture: Image, layout: Layout, view: View, cell: Cell, badge: Image) -> None:
    x, y = layout.centre(cell)
    paste(picture, badge, x, y + badge_drop(view.map.at[cell]) * layout.radius, centred=True)


def spell(picture: Image, text: str, x: int, y: int, size: int, colour: Colour, weight: Weight = "Semibold") -> int:
    """As ``write``, but a word or digit at a time, so that a line which changes every turn leaves no sprite behind."""
    width = 0
    for part in re.findall(r"\d|[^\d ]+ *| +", text):
        width += write(picture, part, x + width, y, size, colour, weight)
    return width


def draw_pips(picture: Image, left: int, right: int, y: int, task: Task, colour: Colour, blank: Colour) -> None:
    """A bar with a part for each tile that a task needs."""
    step = (right - left + 5) / task.number
    for index in range(task.number):
        box = (round(left + index * step), y - 7, round(left + (index + 1) * step) - 5, y + 7)
        plate(picture, box, colour if index < task.size else blank, 6)
