"""The tiles that any farmyard may have, each drawn 100 units wide and ``DEPTH`` deep."""

from collections.abc import Callable
from functools import partial
from random import Random

from render.agricola import goods
from render.agricola.goods import PEAT
from render.agricola.structures import HOUSES, SLATE, cottage
from render.canvas import Canvas, arc
from render.motifs import plants
from render.palette import FOREST, GOLD, GRASS, LEAF, SAND, SHADOW, SOIL, STRAW, WATER, WHITE, darker, lighter, rgb

DEPTH = 86
LAWN = rgb("#cfe19b")
VERGE = rgb("#b3cc7c")
PASTURE = rgb("#8fc45a")

HEATH = rgb("#9a7f72")
_HEATHER = rgb("#c590c4")
GRIT = rgb("#c4c0b6")

Tile = Callable[[Canvas, Random], None]


def _scatter(rng: Random, columns: int, rows: int, shake: float = 5) -> list[tuple[float, float]]:
    """Points spread over a cell, from back to front."""
    return [
        (
            10 + 80 * (column + 0.5) / columns + rng.uniform(-shake, shake),
            10 + (DEPTH - 16) * (row + 0.5) / rows + rng.uniform(-shake, shake),
        )
        for row in range(rows)
        for column in range(columns)
    ]


def ground(canvas: Canvas, colour: tuple[int, int, int]) -> None:
    canvas.rect(2.5, 3.5, 97.5, DEPTH - 1.5, darker(colour, 0.3), 7)
    canvas.rect(2.5, 2, 97.5, DEPTH - 3.5, colour, 7)


def _empty(canvas: Canvas, rng: Random) -> None:
    canvas.rect(1.2, 1.2, 98.8, DEPTH - 1.2, LAWN, 6)
    for x, y in rng.sample(_scatter(rng, 3, 3, 8), 3):
        plants.tuft(canvas.at(x, y, 0.07), darker(VERGE, 0.08))


def _pasture(canvas: Canvas, rng: Random) -> None:
    canvas.rect(-1, -1, 101, DEPTH + 1, PASTURE)
    for index, (x, y) in enumerate(_scatter(rng, 3, 3, 9)):
        if index % 3 == 1:
            canvas.circle(x, y, 2.2, WHITE)
            canvas.circle(x, y, 0.9, GOLD)
        else:
            plants.tuft(canvas.at(x, y, 0.08), darker(LEAF, 0.05))


def _room(material: str, canvas: Canvas, rng: Random) -> None:
    ground(canvas, SAND)
    cottage(canvas.at(50, 79, 0.98), material)


def _field(canvas: Canvas, rng: Random) -> None:
    ground(canvas, lighter(SOIL, 0.08))
    for y in range(13, DEPTH - 8, 12):
        canvas.line([(10, y), (90, y)], darker(SOIL, 0.35), 4.5)
        canvas.line([(10, y - 3.5), (90, y - 3.5)], lighter(SOIL, 0.24), 1.8)


def _forest(canvas: Canvas, rng: Random) -> None:
    ground(canvas, darker(GRASS, 0.2))
    for x, y in ((21, 47), (50, 44), (79, 47), (34, 66), (67, 65), (17, 80), (50, 81), (83, 80)):
        spot = canvas.at(x + rng.uniform(-2, 2), y, rng.uniform(0.37, 0.43))
        if rng.random() < 0.25:
            plants.tree(spot.at(0, 0, 0.85), rng)
        else:
            plants.pine(spot, lighter(FOREST, rng.choice((0, 0.12))))


def _moor(canvas: Canvas, rng: Random) -> None:
    ground(canvas, HEATH)
    for x, y, width in ((34, 26, 22), (64, 62, 25)):
        pool = canvas.at(x + rng.uniform(-6, 6), y)
        pool.ellipse(0, 0, width, 10, PEAT)
        pool.ellipse(0, 1.5, width - 4, 6.5, darker(WATER, 0.62))
        pool.line([(-8, 1), (2, 1)], lighter(SLATE, 0.35), 1.5)
    for x, y in ((14, 54), (26, 74), (48, 48), (86, 48), (70, 18)):
        plants.tuft(canvas.at(x, y, 0.13), darker(STRAW, 0.1))
        for across, down in ((-6, -8), (0, -12), (6, -8)):
            canvas.circle(x + across, y + down, 2.6, _HEATHER)
    for x, y in ((70, 30), (81, 30), (75, 24)):
        canvas.rect(x - 5, y, x + 5, y + 5.4, darker(PEAT, 0.6), 1)


def _water(canvas: Canvas, rng: Random) -> None:
    ground(canvas, SAND)
    canvas.rect(5, 4.5, 95, DEPTH - 6, darker(WATER, 0.15), 16)
    canvas.rect(5, 8, 95, DEPTH - 6, WATER, 16)
    for x, y in _scatter(rng, 2, 3):
        canvas.line(arc(x - 5, y, 5, 3, 10, 170, 5)[::-1] + arc(x + 5, y, 5, 3, 10, 170, 5)[::-1], WHITE, 1.6)
    goods.reed(canvas.at(16, 66, 0.26))


def _gravel(canvas: Canvas, rng: Random) -> None:
    ground(canvas, GRIT)
    for x, y in _scatter(rng, 6, 5):
        canvas.circle(x, y, rng.uniform(1, 2), darker(GRIT, 0.35))
    for x, y in _scatter(rng, 4, 3):
        goods.stone(canvas.at(x, y - 2, rng.uniform(0.1, 0.2), flip=rng.random() < 0.5))


def _buried(canvas: Canvas, rng: Random) -> None:
    """Gravel, with the furrows showing round it."""
    _field(canvas, rng)
    _gravel(canvas.at(11, 9.5, 0.78), rng)


def _stacked(beneath: Tile, canvas: Canvas, rng: Random) -> None:
    """A smaller forest tile, raised off the one beneath so that this shows to its left and below."""
    beneath(canvas, rng)
    canvas.rect(21, 6, 97, 70, SHADOW, 7)
    canvas.rect(25, 1, 98.5, 66, darker(SAND, 0.55), 8)
    canvas.rect(26, 1.8, 97.7, 63, lighter(SAND, 0.6), 7.5)
    _forest(canvas.at(28.3, 3.6, 0.672), rng)


TERRAIN: dict[str, Tile] = {
    "empty": _empty,
    "pasture": _pasture,
    **{f"{material} room": partial(_room, material) for material in HOUSES},
    "field": _field,
    "forest": _forest,
    "moor": _moor,
    "water": _water,
    "gravel": _gravel,
    "buried field": _buried,
    "forest on forest": partial(_stacked, _forest),
    "forest on moor": partial(_stacked, _moor),
}
