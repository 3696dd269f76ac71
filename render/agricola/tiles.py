"""What lies on a farmyard's cells, each drawn 100 units wide and ``DEPTH`` deep."""

from collections.abc import Callable
from functools import partial
from random import Random

from PIL.Image import Image

from render.agricola import goods
from render.agricola.goods import PEAT
from render.cache import sprite
from render.canvas import Canvas, arc
from render.motifs import buildings, plants
from render.palette import (
    APPLE,
    CLAY,
    FOREST,
    GOLD,
    GRASS,
    INK,
    LEAF,
    PINK,
    ROOF,
    SAND,
    SHADOW,
    SOIL,
    STONE,
    STRAW,
    WATER,
    WHEAT,
    WHITE,
    WOOD,
    darker,
    lighter,
    rgb,
)

DEPTH = 86
VARIANTS = 3
LAWN = rgb("#cfe19b")
VERGE = rgb("#b3cc7c")
PASTURE = rgb("#8fc45a")

_HEATH = rgb("#9a7f72")
_HEATHER = rgb("#c590c4")
_GRIT = rgb("#c4c0b6")
_SLATE = rgb("#3a465c")
_PLANK = rgb("#c48f55")
_HOUSES = {"wood": (rgb("#b07a44"), WHEAT), "clay": (rgb("#fbdcb4"), rgb("#dd6a44")), "stone": (rgb("#b9b9b6"), _SLATE)}
"""Walls and roofs."""

Tile = Callable[[Canvas, Random], None]


def cottage(canvas: Canvas, material: str) -> None:
    """Logs under thatch, timbered clay under tiles, or stone under slate. It stands on the origin, 88 units wide."""
    wall, roof = _HOUSES[material]
    joint = darker(wall, 0.35)
    canvas.ellipse(2, 0, 44, 4, SHADOW)
    canvas.rect(-37, -40, 37, 0, darker(wall, 0.55), 1)
    canvas.rect(-35.5, -40, 35.5, -1.2, wall)
    if material == "wood":
        for y in (-8, -15, -22, -29):
            canvas.line([(-36, y), (36, y)], joint, 1.5, caps=False)
    elif material == "clay":
        canvas.line([(-35, -2), (-35, -36), (-11, -36), (-11, -2)], darker(WOOD, 0.3), 2.5)
        canvas.line([(35, -2), (35, -36), (11, -36), (11, -2)], darker(WOOD, 0.3), 2.5)
        canvas.line([(-35, -9), (35, -9)], darker(WOOD, 0.3), 2.5)
    else:
        for course, y in enumerate((-9, -18, -27, -36)):
            canvas.line([(-36, y), (36, y)], joint, 1.2, caps=False)
            for x in range(-28 + course % 2 * 7, 34, 14):
                canvas.line([(x, y), (x, y + 8)], joint, 1.2, caps=False)
    canvas.rect(-7, -26, 7, -1, darker(WOOD, 0.6), 3)
    for x in (-23, 23):
        canvas.rect(x - 7.5, -28, x + 7.5, -13, darker(wall, 0.7), 1)
        for across, down in ((-6, -26.5), (0.7, -26.5), (-6, -19.9), (0.7, -19.9)):
            canvas.rect(x + across, down, x + across + 5.3, down + 5.3, lighter(GOLD, 0.5))
    _roof(canvas, material)
    if material != "wood":
        canvas.rect(16, -77, 25, -62, darker(wall, 0.4), 1)
        canvas.rect(14.5, -78, 26.5, -74, darker(roof, 0.5), 1)


def _roof(canvas: Canvas, material: str) -> None:
    roof = _HOUSES[material][1]
    shade = darker(roof, 0.3)
    ridge = 39 if material == "stone" else 29
    rim = [(-43, -35), (-ridge, -70), (ridge, -70), (43, -35)]
    canvas.line([*rim, rim[0]], darker(roof, 0.55), 6 if material == "wood" else 3)
    canvas.polygon(rim, roof)
    if material == "wood":
        canvas.line([*rim, rim[0]], roof, 3)
        for step in range(-6, 7):
            low = -37 - step % 2 * 6
            canvas.line([(step * 4.8, -60 - step % 3 * 2), (step * 6.2, low)], STRAW, 1.5)
        canvas.line([(-29, -68), (29, -68)], darker(STRAW, 0.15), 6)
        return
    for course, y in enumerate((-64, -55, -46)):
        count = 6 + course if material == "clay" else 8 - course % 2
        for x in (9.6 * (place - (count - 1) / 2) for place in range(count)):
            if material == "clay":
                canvas.line(arc(x, y, 4.8, 5, 0, 180, 6), shade, 1.4)
            else:
                canvas.rect(x - 4, y - 2, x + 4, y + 5, lighter(roof, 0.16), 0.8)


def stable(canvas: Canvas) -> None:
    """An open shed with hay. It stands on the origin, 100 units wide."""
    eaves = [(-45, -42), (0, -74), (45, -42)]
    canvas.ellipse(2, 0, 46, 6, SHADOW)
    canvas.polygon([(-38, 0), (-38, -46), (0, -72), (38, -46), (38, 0)], darker(ROOF, 0.15))
    canvas.rect(-22, -40, 22, 0, WHITE, 3)
    canvas.rect(-17, -35, 17, 0, INK, 2)
    canvas.polygon(arc(0, 0, 17, 16, 180, 360, 10), WHEAT)
    canvas.line(eaves, darker(WOOD, 0.65), 11)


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


def _ground(canvas: Canvas, colour: tuple[int, int, int]) -> None:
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
    _ground(canvas, SAND)
    cottage(canvas.at(50, 79, 0.98), material)


def _field(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, lighter(SOIL, 0.08))
    for y in range(13, DEPTH - 8, 12):
        canvas.line([(10, y), (90, y)], darker(SOIL, 0.35), 4.5)
        canvas.line([(10, y - 3.5), (90, y - 3.5)], lighter(SOIL, 0.24), 1.8)


def _forest(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, darker(GRASS, 0.2))
    for x, y in ((21, 47), (50, 44), (79, 47), (34, 66), (67, 65), (17, 80), (50, 81), (83, 80)):
        spot = canvas.at(x + rng.uniform(-2, 2), y, rng.uniform(0.37, 0.43))
        if rng.random() < 0.25:
            plants.tree(spot.at(0, 0, 0.85), rng)
        else:
            plants.pine(spot, lighter(FOREST, rng.choice((0, 0.12))))


def _moor(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, _HEATH)
    for x, y, width in ((34, 26, 22), (64, 62, 25)):
        pool = canvas.at(x + rng.uniform(-6, 6), y)
        pool.ellipse(0, 0, width, 10, PEAT)
        pool.ellipse(0, 1.5, width - 4, 6.5, darker(WATER, 0.62))
        pool.line([(-8, 1), (2, 1)], lighter(_SLATE, 0.35), 1.5)
    for x, y in ((14, 54), (26, 74), (48, 48), (86, 48), (70, 18)):
        plants.tuft(canvas.at(x, y, 0.13), darker(STRAW, 0.1))
        for across, down in ((-6, -8), (0, -12), (6, -8)):
            canvas.circle(x + across, y + down, 2.6, _HEATHER)
    for x, y in ((70, 30), (81, 30), (75, 24)):
        canvas.rect(x - 5, y, x + 5, y + 5.4, darker(PEAT, 0.6), 1)


def _water(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, SAND)
    canvas.rect(5, 4.5, 95, DEPTH - 6, darker(WATER, 0.15), 16)
    canvas.rect(5, 8, 95, DEPTH - 6, WATER, 16)
    for x, y in _scatter(rng, 2, 3):
        canvas.line(arc(x - 5, y, 5, 3, 10, 170, 5)[::-1] + arc(x + 5, y, 5, 3, 10, 170, 5)[::-1], WHITE, 1.6)
    goods.reed(canvas.at(16, 66, 0.26))


def _gravel(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, _GRIT)
    for x, y in _scatter(rng, 6, 5):
        canvas.circle(x, y, rng.uniform(1, 2), darker(_GRIT, 0.35))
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


def tombstone(canvas: Canvas) -> None:
    """It stands on the origin, 44 units wide and 58 high."""
    canvas.ellipse(3, 0, 26, 4.5, SHADOW)
    for grow, colour in ((2, darker(STONE, 0.6)), (0, lighter(STONE, 0.35))):
        canvas.circle(0, -38, 17 + grow, colour)
        canvas.rect(-17 - grow, -38, 17 + grow, -4, colour)
    canvas.rect(-23, -7, 23, 1, darker(STONE, 0.6), 2)
    canvas.rect(-21.5, -5.6, 21.5, -0.6, STONE, 1)
    canvas.line([(0, -46), (0, -26)], darker(STONE, 0.55), 3.6)
    canvas.line([(-7, -39), (7, -39)], darker(STONE, 0.55), 3.6)
    for y, half in ((-18, 9), (-13, 6)):
        canvas.line([(-half, y), (half, y)], darker(STONE, 0.3), 1.6)


def _burial_plot(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, GRASS)
    plants.pine(canvas.at(19, 58, 0.5), darker(FOREST, 0.15))
    canvas.ellipse(56, 70, 25, 8, darker(GRASS, 0.22))
    tombstone(canvas.at(56, 66, 0.95))
    for x, y, colour in ((36, 73, WHITE), (44, 76, PINK), (69, 76, GOLD), (77, 72, WHITE), (86, 62, PINK)):
        canvas.line([(x, y), (x, y - 6)], darker(LEAF, 0.2), 1.4)
        canvas.circle(x, y - 7, 3, colour)


def urn(canvas: Canvas) -> None:
    """It stands on the origin, 44 units wide and 46 high."""
    for grow, colour in ((2, darker(CLAY, 0.6)), (0, lighter(CLAY, 0.15))):
        canvas.ellipse(0, -20, 19 + grow, 17 + grow, colour)
        canvas.rect(-8 - grow, -42, 8 + grow, -2 + grow, colour)
        canvas.rect(-13 - grow, -45 - grow, 13 + grow, -40 + grow, colour, 2)
    canvas.line([(-15 + 5 * step, -23 + step % 2 * 6) for step in range(7)], lighter(SAND, 0.4), 2.4)


def _dig(canvas: Canvas, rng: Random) -> None:
    """A trench in the peat with a find in it, behind the fence that marks it."""
    _ground(canvas, _HEATH)
    canvas.rect(12, 14, 88, 64, darker(PEAT, 0.45), 4)
    canvas.rect(15, 24, 85, 62, lighter(PEAT, 0.12), 3)
    urn(canvas.at(44, 55, 0.88, turn=-14))
    for x, y in ((69, 46), (76, 52), (24, 52)):
        canvas.circle(x, y, 3.6, darker(GOLD, 0.45))
        canvas.circle(x, y, 2.6, GOLD)
    buildings.fence(canvas, (14, 78), (86, 78), 17)


def trough(canvas: Canvas) -> None:
    """A stone trough of water. It stands on the origin, 96 units wide."""
    canvas.ellipse(2, 0, 46, 6, SHADOW)
    for x in (-30, 30):
        canvas.rect(x - 7, -12, x + 7, 0, darker(STONE, 0.55), 2)
    canvas.rect(-47, -48, 47, -7, darker(STONE, 0.6), 9)
    canvas.rect(-44, -45, 44, -10, lighter(STONE, 0.15), 7)
    canvas.rect(-38, -41, 38, -27, WATER, 6)
    canvas.line([(-22, -34), (-6, -34)], WHITE, 3)


def _barn(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, lighter(WHEAT, 0.3))
    buildings.barn(canvas.at(50, 76, 0.78))


def _hedge_maze(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, SAND)
    walls = [
        [(42, 73), (12, 73), (12, 12), (88, 12), (88, 73), (60, 73)],
        [(58, 28), (29, 28), (29, 57), (71, 57), (71, 28)],
        [(50, 43), (50, 57)],
    ]
    for drop, colour in ((2.5, darker(FOREST, 0.3)), (0, LEAF)):
        for wall in walls:
            canvas.line([(x, y + drop - 1) for x, y in wall], colour, 7)


def _irrigation(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, GRASS)
    for width, colour in ((15, darker(CLAY, 0.15)), (9, WATER)):
        canvas.line([(3, 42), (97, 42)], colour, width, caps=False)
        canvas.line([(50, 2), (50, 83)], colour, width, caps=False)
    canvas.circle(50, 42, 24, WATER)
    canvas.line(arc(50, 42, 22, 22, steps=20), darker(WOOD, 0.3), 4.5)
    for x, y in arc(0, 0, 28, 28, 22, 157, 3):
        canvas.line([(50 - x, 42 - y), (50 + x, 42 + y)], darker(WOOD, 0.3), 3.5)
    canvas.circle(50, 42, 5, INK)


def _patio(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, darker(STONE, 0.1))
    for row in range(4):
        for column in range(5):
            x, y = 6 + column * 17.8, 5.5 + row * 18.7
            canvas.rect(x, y, x + 16.3, y + 17, lighter(STONE if (row + column) % 2 else CLAY, 0.55), 2)
    canvas.line([(50, 30), (50, 70)], darker(WOOD, 0.4), 3)
    canvas.ellipse(50, 60, 20, 6, WOOD)
    canvas.polygon(arc(50, 38, 32, 26, 180, 360), APPLE)
    canvas.polygon(arc(50, 38, 19, 26, 180, 360), WHITE)
    canvas.polygon(arc(50, 38, 7, 26, 180, 360), APPLE)


def _porch(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, _PLANK)
    for x in range(14, 95, 12):
        canvas.line([(x, 4), (x, 81)], darker(_PLANK, 0.25), 1.2, caps=False)
    for x in range(12, 89, 11):
        canvas.line([(x, 56), (x, 74)], WHITE, 2.6)
    canvas.line([(10, 56), (90, 56)], WHITE, 3.5)
    for x in (10, 90):
        canvas.line([(x, 24), (x, 75)], WHITE, 5)
    for stripe in range(7):
        x, colour = 11 + stripe * 13, WHITE if stripe % 2 else FOREST
        canvas.rect(x - 6.5, 7, x + 6.5, 28, colour)
        canvas.circle(x, 28, 6.5, colour)


def _hutch(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, lighter(WHEAT, 0.3))
    canvas.rect(14, 20, 72, 62, WOOD, 2)
    canvas.rect(19, 26, 67, 56, darker(WOOD, 0.7))
    for x in range(25, 66, 7):
        canvas.line([(x, 26), (x, 56)], _GRIT, 1.2)
    canvas.line([(10, 21), (76, 15)], darker(ROOF, 0.2), 7)
    for grow, colour in ((1.4, INK), (0, WHITE)):
        canvas.circle(46, 68, 4.5 + grow, colour)
        canvas.ellipse(62, 66, 15 + grow, 11 + grow, colour)
        canvas.circle(78, 56, 8.5 + grow, colour)
        for x in (73, 81):
            canvas.ellipse(x, 40, 3.2 + grow, 11 + grow, colour)
    canvas.ellipse(81, 40, 1.4, 7, PINK)
    canvas.circle(81, 55, 1.6, INK)


def _sauna(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, SAND)
    for x, y, radius in ((66, 21, 6), (75, 15, 8), (86, 14, 6)):
        canvas.circle(x, y, radius + 1, STONE)
        canvas.circle(x, y, radius, WHITE)
    canvas.rect(58, 22, 65, 40, darker(STONE, 0.5))
    canvas.circle(44, 51, 28, darker(WOOD, 0.55))
    canvas.circle(44, 51, 24.5, _PLANK)
    for x, half in ((-16, 18), (-8, 23), (8, 23), (16, 18)):
        canvas.line([(44 + x, 51 - half), (44 + x, 51 + half)], darker(_PLANK, 0.3), 1.2)
    canvas.rect(35, 38, 53, 75, darker(WOOD, 0.45), 3)
    canvas.circle(44, 49, 5, GOLD)


def _topiary(canvas: Canvas, rng: Random) -> None:
    _ground(canvas, SAND)
    for x, balls in ((20, ((46, 11),)), (50, ((48, 14), (27, 10), (13, 6))), (80, ((46, 11),))):
        canvas.line([(x, 44), (x, 70)], darker(WOOD, 0.4), 3)
        canvas.polygon([(x - 10, 66), (x + 10, 66), (x + 7, 79), (x - 7, 79)], CLAY)
        for y, radius in balls:
            canvas.circle(x, y, radius, FOREST)
            canvas.circle(x - radius * 0.15, y - radius * 0.18, radius * 0.72, LEAF)


TILES: dict[str, Tile] = {
    "empty": _empty,
    "pasture": _pasture,
    **{f"{material} room": partial(_room, material) for material in _HOUSES},
    "field": _field,
    "forest": _forest,
    "moor": _moor,
    "water": _water,
    "gravel": _gravel,
    "buried field": _buried,
    "barn": _barn,
    "hedge-maze": _hedge_maze,
    "irrigation-system": _irrigation,
    "patio": _patio,
    "porch": _porch,
    "rabbit-hutch": _hutch,
    "sauna": _sauna,
    "topiary": _topiary,
    "forest on forest": partial(_stacked, _forest),
    "forest on moor": partial(_stacked, _moor),
    "family-burial-plot": _burial_plot,
    "moor-archaeology": _dig,
}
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
    rail.line([(0, 0), (length, 0)], lighter(_PLANK, 0.45), 4)
    for post in range(5):
        radius = 4 if post % 4 else 5.6
        rail.circle(length * post / 4, 0, radius + 0.6, darker(WOOD, 0.7))
        rail.circle(length * post / 4, 0, radius - 1.2, _PLANK)
    return canvas.finish()
