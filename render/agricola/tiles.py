"""The sprites that a farmyard is put together from: its tiles, stables, fences and markers."""

from collections.abc import Callable
from random import Random

from PIL.Image import Image

from render.agricola.card_tiles import CARD_TILES
from render.agricola.structures import PLANK, cottage, stable, trough
from render.agricola.terrain import DEPTH, LAWN, TERRAIN, VERGE
from render.cache import sprite
from render.canvas import Canvas
from render.motifs import plants
from render.palette import FOREST, WOOD, darker, lighter

VARIANTS = 3

TILES = TERRAIN | CARD_TILES
VARIED = ("empty", "pasture", "forest", "moor", "water", "gravel")
"""The tiles that come in ``VARIANTS`` versions, so that a stretch of them doesn't look stamped."""


def depth(width: int) -> int:
    return round(width * DEPTH / 100)


@sprite
def tile(kind: str, variant: int, width: int, crop: str = "", count: int = 0) -> Image:
    """A cell's ground, with a row of plants for each of up to three crops that are left on it."""
    canvas = Canvas(width, depth(width), width / 100, VERGE)
    TILES[kind](canvas, Random(f"{kind} {variant}"))
    for y in (76, 55, 34)[:count][::-1]:
        if crop == "grain":
            for x in range(14, 87, 12):
                plants.grain(canvas.at(x, y + 1, 0.32))
        else:
            for x in (19, 40, 60, 81):
                plants.carrot(canvas.at(x, y + 2, 0.32))
    return canvas.finish()


@sprite
def stable_image(width: int) -> Image:
    canvas = Canvas(width, round(width * 0.9), width / 104)
    stable(canvas.at(52, 84))
    return canvas.finish()


FIXTURES: dict[str, Callable[[Canvas], None]] = {"horse-trough": trough}
"""By card, what stands on a cell that it houses animals on without a tile."""


@sprite
def fixture_image(card: str, width: int) -> Image:
    canvas = Canvas(width, round(width * 0.6), width / 100)
    FIXTURES[card](canvas.at(50, 52))
    return canvas.finish()


@sprite
def marker_image(width: int) -> Image:
    """A hut in a clearing, for a card's marker on a cell."""
    canvas = Canvas(width, round(width * 0.9), width / 116)
    canvas.ellipse(58, 86, 56, 16, LAWN)
    cottage(canvas.at(58, 90, 1.15), "wood")
    return canvas.finish()


@sprite
def glade_image(width: int) -> Image:
    canvas = Canvas(round(width * 0.6), round(width * 0.52), width / 100)
    canvas.ellipse(30, 26, 28, 24, darker(FOREST, 0.2))
    canvas.ellipse(30, 26, 26, 22, LAWN)
    return canvas.finish()


@sprite
def fence_image(width: int, upright: bool) -> Image:
    """One fence with a post at each end, centred in its sprite, for cells of this width."""
    length = DEPTH if upright else 100
    size = (round(width * 0.2), round(width * (length + 20) / 100))
    canvas = Canvas(*(size if upright else size[::-1]), width / 100)
    rail = canvas.at(10, 10, turn=90 if upright else 0)
    rail.line([(0, 0), (length, 0)], darker(WOOD, 0.7), 7.5)
    rail.line([(0, 0), (length, 0)], lighter(PLANK, 0.45), 4)
    for post in range(5):
        radius = 4 if post % 4 else 5.6
        rail.circle(length * post / 4, 0, radius + 0.6, darker(WOOD, 0.7))
        rail.circle(length * post / 4, 0, radius - 1.2, PLANK)
    return canvas.finish()
