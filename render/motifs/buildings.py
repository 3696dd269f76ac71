"""What people put up."""

import math

from render.canvas import Canvas, Point
from render.palette import ROOF, SHADOW, WALL, WATER, WHITE, WOOD, Colour, darker, lighter


def house(canvas: Canvas, roof: Colour = ROOF, wall: Colour = WALL) -> None:
    """A cottage, with its gable to the left and its long side in shade."""
    canvas.ellipse(4, -1, 52, 8, SHADOW)
    canvas.rect(-2, -42, 44, 0, darker(wall, 0.2))
    canvas.polygon([(-44, 0), (-44, -40), (-22, -70), (0, -40), (0, 0)], wall)
    canvas.rect(16, -86, 27, -66, darker(wall, 0.45))
    canvas.polygon([(-22, -75), (29, -75), (51, -36), (2, -36)], roof)
    canvas.line([(-47, -38), (-22, -73), (2, -38)], darker(roof, 0.35), 5.5)
    canvas.rect(-29, -27, -15, 0, darker(WOOD, 0.3), 2)
    canvas.circle(-22, -44, 4.5, darker(WATER, 0.5))
    for x in (8, 26):
        canvas.rect(x, -27, x + 11, -13, darker(WATER, 0.5), 1.5)


def barn(canvas: Canvas, wall: Colour = ROOF) -> None:
    """Seen from its gable, with braced doors."""
    eaves = [(-46, -42), (-32, -72), (0, -88), (32, -72), (46, -42)]
    canvas.ellipse(3, -1, 50, 8, SHADOW)
    canvas.polygon([(-41, 0), (-41, -50), *eaves[1:4], (41, -50), (41, 0)], wall)
    canvas.line(eaves, darker(wall, 0.65), 8)
    canvas.rect(-19, -38, 19, 0, darker(wall, 0.3))
    canvas.line([(-19, -2), (-19, -38), (19, -38), (19, -2), (-19, -38)], WHITE, 4)
    canvas.line([(-19, -2), (19, -38)], WHITE, 4)
    canvas.circle(0, -60, 7, WHITE)


def fence(canvas: Canvas, start: Point, end: Point, height: float, wood: Colour = WOOD) -> None:
    """Posts and two rails along the ground between two points, in the canvas's own units."""
    (ax, ay), (bx, by) = start, end
    for rail in (0.32, 0.74):
        canvas.line([(ax, ay - height * rail), (bx, by - height * rail)], wood, height * 0.2)
    gaps = max(1, round(math.dist(start, end) / (height * 1.5)))
    for post in range(gaps + 1):
        x, y = ax + (bx - ax) * post / gaps, ay + (by - ay) * post / gaps
        canvas.line([(x, y), (x, y - height)], darker(wood, 0.3), height * 0.28)
        canvas.circle(x, y - height, height * 0.14, lighter(wood, 0.3))
