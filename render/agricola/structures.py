"""What stands on a farmyard's tiles, and is drawn as an icon too."""

from render.canvas import Canvas, arc
from render.palette import (
    CLAY,
    GOLD,
    INK,
    ROOF,
    SAND,
    SHADOW,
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

SLATE = rgb("#3a465c")
PLANK = rgb("#c48f55")
HOUSES = {"wood": (rgb("#b07a44"), WHEAT), "clay": (rgb("#fbdcb4"), rgb("#dd6a44")), "stone": (rgb("#b9b9b6"), SLATE)}
"""Walls and roofs."""


def cottage(canvas: Canvas, material: str) -> None:
    """Logs under thatch, timbered clay under tiles, or stone under slate. It stands on the origin, 88 units wide."""
    wall, roof = HOUSES[material]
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
    roof = HOUSES[material][1]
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


def urn(canvas: Canvas) -> None:
    """It stands on the origin, 44 units wide and 46 high."""
    for grow, colour in ((2, darker(CLAY, 0.6)), (0, lighter(CLAY, 0.15))):
        canvas.ellipse(0, -20, 19 + grow, 17 + grow, colour)
        canvas.rect(-8 - grow, -42, 8 + grow, -2 + grow, colour)
        canvas.rect(-13 - grow, -45 - grow, 13 + grow, -40 + grow, colour, 2)
    canvas.line([(-15 + 5 * step, -23 + step % 2 * 6) for step in range(7)], lighter(SAND, 0.4), 2.4)


def trough(canvas: Canvas) -> None:
    """A stone trough of water. It stands on the origin, 96 units wide."""
    canvas.ellipse(2, 0, 46, 6, SHADOW)
    for x in (-30, 30):
        canvas.rect(x - 7, -12, x + 7, 0, darker(STONE, 0.55), 2)
    canvas.rect(-47, -48, 47, -7, darker(STONE, 0.6), 9)
    canvas.rect(-44, -45, 44, -10, lighter(STONE, 0.15), 7)
    canvas.rect(-38, -41, 38, -27, WATER, 6)
    canvas.line([(-22, -34), (-6, -34)], WHITE, 3)
