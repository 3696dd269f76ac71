"""Trees and crops. Those that take a ``Random`` come out a little different each time."""

from random import Random

from render.canvas import Canvas, arc, bezier
from render.palette import CARROT, FOREST, GRAPE, LEAF, SHADOW, STRAW, WHEAT, WOOD, Colour, darker, lighter, rgb

_COB = rgb("#fff0a0")
_STALK = rgb("#7d9a33")


def tree(canvas: Canvas, rng: Random, leaves: Colour = LEAF, fruit: Colour | None = None) -> None:
    """A broad, round crown, lit from the upper left."""
    canvas.ellipse(5, -1, 32, 8, SHADOW)
    canvas.polygon([(-8, 0), (-5, -40), (5, -40), (8, 0)], darker(WOOD, 0.3))
    start = rng.uniform(0, 60)
    lobes = [(x, y, rng.uniform(17, 21)) for x, y in arc(0, -59, 23, 20, start, start + 300, 5)]
    for x, y, radius in lobes:
        canvas.circle(x, y, radius + 1, darker(leaves, 0.38))
    for x, y, radius in lobes:
        canvas.circle(x - 1.5, y - 3.5, radius - 3, leaves)
    canvas.circle(0, -60, 20, leaves)
    for x, y, radius in ((-15, -72, 11), (-2, -80, 8)):
        canvas.circle(x + rng.uniform(-3, 3), y + rng.uniform(-2, 2), radius, lighter(leaves, 0.22))
    if fruit:
        for x, y in arc(0, -59, 22, 20, start + 20, start + 308, 4):
            apple = canvas.at(x + rng.uniform(-4, 4), y + rng.uniform(-4, 4))
            apple.circle(0, 0, 6.8, fruit)
            apple.circle(-2, -2, 2, lighter(fruit, 0.6))


def pine(canvas: Canvas, needles: Colour = FOREST) -> None:
    canvas.ellipse(4, -1, 26, 7, SHADOW)
    canvas.rect(-5, -20, 5, 0, darker(WOOD, 0.3))
    for base, half, tip in ((-14, 33, -62), (-38, 26, -82), (-61, 18, -100)):
        canvas.polygon([(-half, base), (0, tip), (half, base), (0, base + 4)], needles)
        canvas.polygon([(0, base + 4), (0, tip), (half, base)], darker(needles, 0.3))


def corn(canvas: Canvas) -> None:
    """A maize stalk with one ripe cob."""
    for side, y in ((-1, -10), (1, -22), (-1, -44)):
        upper = bezier((0, y), (side * 14, y - 40), (side * 36, y - 16), steps=6)
        canvas.polygon(upper + bezier((side * 36, y - 16), (side * 14, y - 22), (0, y + 8), steps=6), _STALK)
    canvas.line([(0, 0), (0, -50)], _STALK, 6)
    canvas.ellipse(0, -70, 13, 29, darker(STRAW, 0.25))
    canvas.ellipse(0, -70, 9, 25, _COB)
    for side in (-1, 1):
        canvas.polygon([(0, -34), (side * 15, -46), (side * 17, -70), (side * 3, -52)], _STALK)


def grain(canvas: Canvas, ears: Colour = WHEAT) -> None:
    """An ear of wheat on its stalk."""
    edge = darker(ears, 0.4)
    canvas.line([(0, 0), (0, -70)], edge, 4)
    seeds = [(side * 8, y, side * 35) for y in (-38, -54, -70) for side in (-1, 1)]
    for x, y, turn in [(0, -86, 0), *reversed(seeds)]:
        seed = canvas.at(x, y, turn=turn)
        seed.ellipse(0, 0, 7.5, 13, edge)
        seed.ellipse(0, 0, 5.5, 11, ears)


def carrot(canvas: Canvas) -> None:
    for turn in (-30, 0, 30):
        canvas.at(0, -62, turn=turn).ellipse(0, -18, 7, 20, LEAF)
    canvas.blob([(-20, -72), (20, -72), (13, -34), (2, 2), (-2, 2), (-13, -34)], CARROT)
    for x, y in ((-11, -52), (2, -40), (-6, -26)):
        canvas.line([(x, y), (x + 8, y)], darker(CARROT, 0.3), 2.5)


def grapes(canvas: Canvas, fruit: Colour = GRAPE) -> None:
    """A bunch, whose tip is at the origin."""
    for y, xs in ((-14, (0,)), (-38, (-14, 14)), (-63, (-27, 27, 0))):
        for x in xs:
            canvas.circle(x, y, 16.5, darker(fruit, 0.45))
            canvas.circle(x, y - 1, 14, fruit)
            canvas.circle(x - 4, y - 6, 4.5, lighter(fruit, 0.45))


def tuft(canvas: Canvas, colour: Colour) -> None:
    """Three blades of grass."""
    for base, x, y in ((-18, -48, -62), (0, 0, -95), (18, 48, -62)):
        canvas.polygon([(base - 13, 0), (x, y), (base + 13, 0)], colour)
