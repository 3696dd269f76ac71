"""What is written over the land: open places, task markers, outlines and points."""

import re
from collections.abc import Collection, Iterable

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.grid import Cell, neighbours
from engine.dorfromantik.map import Laid, Place
from engine.dorfromantik.view import Task, View
from render.cache import sprite
from render.canvas import Canvas, paste, plate, trimmed
from render.dorfromantik.colours import DEEP, HAZE, SKY, SLATE
from render.dorfromantik.hexes import RADII, Layout, hexagon, tile_canvas, towards
from render.dorfromantik.landmarks import figure
from render.lettering import Weight, measure, write
from render.palette import BAD, GOOD, INK, WHITE, Colour, mix

LEGIBLE = 31
"""The size of lettering that can still be read when the picture is a third as wide."""
_LEAST_LABELLED = 16
_UNFIT = mix(SKY, INK, 0.55)


@sprite
def _plot(radius: int, fits: bool) -> Image:
    canvas = tile_canvas(radius, 1)
    corners = hexagon(0.84)
    canvas.line([*corners, corners[0]], HAZE, 0.11)
    canvas.line([*corners, corners[0]], WHITE if fits else SKY, 0.04)
    canvas.polygon(corners, WHITE if fits else SKY)
    return trimmed(canvas.finish())


def draw_plots(picture: Image, layout: Layout, places: Iterable[Place], fitting: Collection[Cell]) -> None:
    """Open places, to go under the land: white where the tile fits, and hollow elsewhere."""
    if layout.size:
        for place in places:
            paste(picture, _plot(layout.size, place.cell in fitting), *layout.centre(place.cell), centred=True)


def draw_labels(picture: Image, layout: Layout, places: Iterable[Place], fitting: Collection[Cell]) -> None:
    radius = layout.size
    if radius < _LEAST_LABELLED:
        return
    size = min(round(radius * 1.12), max(38, round(radius * 0.62)))
    for place in places:
        x, y = layout.centre(place.cell)
        if place.cell in fitting:
            write(picture, place.label, x, y + radius // 16, size, INK, "Bold", "centre")
        else:
            write(picture, place.label, x, y + radius // 16, size, _UNFIT, "Semibold", "centre")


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
    lead = round(height * 0.85) if emblem else 0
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
    write(image, text, (lead + width) / 2, height / 2, size, ink, "Black", "centre")
    return image


@sprite
def _arrow(radius: int, side: int, colour: Colour) -> Image:
    canvas = tile_canvas(radius, 0.3).at(0, 0, turn=60 * side)
    corners = [(-0.17, -0.01), (0, -0.19), (0.17, -0.01), (0.07, -0.01), (0.07, 0.15), (-0.07, 0.15), (-0.07, -0.01)]
    canvas.line([*corners, corners[0]], WHITE, 0.08)
    canvas.polygon(corners, colour)
    return canvas.finish()


def draw_exits(picture: Image, layout: Layout, view: View) -> None:
    """An arrow on each open edge by which an active task can grow."""
    radius, land = layout.size, view.map
    for task in view.active if radius else ():
        for cell in sorted(land.territory(task.cell, task.terrain).cells):
            x, y = layout.centre(cell)
            for side, beyond in enumerate(neighbours(cell)):
                if land.at[cell].tile.edges[side] == task.terrain and beyond not in land.at:
                    across, down = towards(side, 0.98 * radius)
                    paste(picture, _arrow(radius, side, DEEP[task.terrain]), x + across, y + down, centred=True)


def badge_drop(laid: Laid) -> float:
    """How far below a tile's middle its badge goes, in radii, to be clear of whatever stands there."""
    return 0.56 if laid.tile.special or laid.heart else 0


def pin(picture: Image, layout: Layout, view: View, cell: Cell, badge: Image) -> None:
    x, y = layout.centre(cell)
    paste(picture, badge, x, y + badge_drop(view.map.at[cell]) * layout.radius, centred=True)


def draw_tasks(picture: Image, layout: Layout, view: View, *, settling: bool = False, size: int = 0) -> None:
    """Active tasks' progress. With ``settling``, the last tile's completed and failed tasks are shown too.

    Without a ``size`` the lettering is large enough for a picture that cannot be zoomed.
    """
    radius = layout.size
    if "hill" in view.unlocks and radius:
        # The hill scores for task tiles, which are otherwise like any other once their markers have gone.
        for task in (*view.completed, *view.failed):
            pin(picture, layout, view, task.cell, pill("T", max(12, radius * 2 // 5), SLATE))
    shown = [(task, DEEP[task.terrain]) for task in view.active]
    if settling and view.last:
        shown += [(task, GOOD) for task in view.last.completed] + [(task, BAD) for task in view.last.failed]
    for task, colour in shown:
        emblem = task.terrain if radius == RADII[0] else ""
        badge = pill(task.progress, size or (38 if radius > 64 else 33), colour, emblem)
        pin(picture, layout, view, task.cell, badge)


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
