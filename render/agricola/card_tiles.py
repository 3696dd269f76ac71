"""The tiles that cards lay on a farmyard, each drawn to the size of those in ``terrain``."""

from random import Random

from render.agricola.goods import PEAT
from render.agricola.structures import PLANK, tombstone, urn
from render.agricola.terrain import GRIT, HEATH, Tile, ground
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
    STONE,
    WATER,
    WHEAT,
    WHITE,
    WOOD,
    darker,
    lighter,
)


def _burial_plot(canvas: Canvas, rng: Random) -> None:
    ground(canvas, GRASS)
    plants.pine(canvas.at(19, 58, 0.5), darker(FOREST, 0.15))
    canvas.ellipse(56, 70, 25, 8, darker(GRASS, 0.22))
    tombstone(canvas.at(56, 66, 0.95))
    for x, y, colour in ((36, 73, WHITE), (44, 76, PINK), (69, 76, GOLD), (77, 72, WHITE), (86, 62, PINK)):
        canvas.line([(x, y), (x, y - 6)], darker(LEAF, 0.2), 1.4)
        canvas.circle(x, y - 7, 3, colour)


def _dig(canvas: Canvas, rng: Random) -> None:
    """A trench in the peat with a find in it, behind the fence that marks it."""
    ground(canvas, HEATH)
    canvas.rect(12, 14, 88, 64, darker(PEAT, 0.45), 4)
    canvas.rect(15, 24, 85, 62, lighter(PEAT, 0.12), 3)
    urn(canvas.at(44, 55, 0.88, turn=-14))
    for x, y in ((69, 46), (76, 52), (24, 52)):
        canvas.circle(x, y, 3.6, darker(GOLD, 0.45))
        canvas.circle(x, y, 2.6, GOLD)
    buildings.fence(canvas, (14, 78), (86, 78), 17)


def _barn(canvas: Canvas, rng: Random) -> None:
    ground(canvas, lighter(WHEAT, 0.3))
    buildings.barn(canvas.at(50, 76, 0.78))


def _hedge_maze(canvas: Canvas, rng: Random) -> None:
    ground(canvas, SAND)
    walls = [
        [(42, 73), (12, 73), (12, 12), (88, 12), (88, 73), (60, 73)],
        [(58, 28), (29, 28), (29, 57), (71, 57), (71, 28)],
        [(50, 43), (50, 57)],
    ]
    for drop, colour in ((2.5, darker(FOREST, 0.3)), (0, LEAF)):
        for wall in walls:
            canvas.line([(x, y + drop - 1) for x, y in wall], colour, 7)


def _irrigation(canvas: Canvas, rng: Random) -> None:
    ground(canvas, GRASS)
    for width, colour in ((15, darker(CLAY, 0.15)), (9, WATER)):
        canvas.line([(3, 42), (97, 42)], colour, width, caps=False)
        canvas.line([(50, 2), (50, 83)], colour, width, caps=False)
    canvas.circle(50, 42, 24, WATER)
    canvas.line(arc(50, 42, 22, 22, steps=20), darker(WOOD, 0.3), 4.5)
    for x, y in arc(0, 0, 28, 28, 22, 157, 3):
        canvas.line([(50 - x, 42 - y), (50 + x, 42 + y)], darker(WOOD, 0.3), 3.5)
    canvas.circle(50, 42, 5, INK)


def _patio(canvas: Canvas, rng: Random) -> None:
    ground(canvas, darker(STONE, 0.1))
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
    ground(canvas, PLANK)
    for x in range(14, 95, 12):
        canvas.line([(x, 4), (x, 81)], darker(PLANK, 0.25), 1.2, caps=False)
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
    ground(canvas, lighter(WHEAT, 0.3))
    canvas.rect(14, 20, 72, 62, WOOD, 2)
    canvas.rect(19, 26, 67, 56, darker(WOOD, 0.7))
    for x in range(25, 66, 7):
        canvas.line([(x, 26), (x, 56)], GRIT, 1.2)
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
    ground(canvas, SAND)
    for x, y, radius in ((66, 21, 6), (75, 15, 8), (86, 14, 6)):
        canvas.circle(x, y, radius + 1, STONE)
        canvas.circle(x, y, radius, WHITE)
    canvas.rect(58, 22, 65, 40, darker(STONE, 0.5))
    canvas.circle(44, 51, 28, darker(WOOD, 0.55))
    canvas.circle(44, 51, 24.5, PLANK)
    for x, half in ((-16, 18), (-8, 23), (8, 23), (16, 18)):
        canvas.line([(44 + x, 51 - half), (44 + x, 51 + half)], darker(PLANK, 0.3), 1.2)
    canvas.rect(35, 38, 53, 75, darker(WOOD, 0.45), 3)
    canvas.circle(44, 49, 5, GOLD)


def _topiary(canvas: Canvas, rng: Random) -> None:
    ground(canvas, SAND)
    for x, balls in ((20, ((46, 11),)), (50, ((48, 14), (27, 10), (13, 6))), (80, ((46, 11),))):
        canvas.line([(x, 44), (x, 70)], darker(WOOD, 0.4), 3)
        canvas.polygon([(x - 10, 66), (x + 10, 66), (x + 7, 79), (x - 7, 79)], CLAY)
        for y, radius in balls:
            canvas.circle(x, y, radius, FOREST)
            canvas.circle(x - radius * 0.15, y - radius * 0.18, radius * 0.72, LEAF)


CARD_TILES: dict[str, Tile] = {
    "barn": _barn,
    "hedge-maze": _hedge_maze,
    "irrigation-system": _irrigation,
    "patio": _patio,
    "porch": _porch,
    "rabbit-hutch": _hutch,
    "sauna": _sauna,
    "topiary": _topiary,
    "family-burial-plot": _burial_plot,
    "moor-archaeology": _dig,
}
