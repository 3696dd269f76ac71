"""The goods. Each is drawn about the origin, 100 units across, and has an outline of its own."""

from collections.abc import Callable

from render.canvas import Canvas, arc, bezier
from render.motifs import animals, plants
from render.palette import APPLE, CARROT, CLAY, GOLD, LEAF, STONE, WHITE, WOOD, darker, lighter, rgb

Drawing = Callable[[Canvas], None]

PEAT = rgb("#4d362b")
_GRAIN_END = rgb("#efcb8d")
_RUSH = rgb("#6f9c55")
_CRUST = rgb("#dd9a43")


def wood(canvas: Canvas) -> None:
    """Three logs, end on."""
    for x, y in ((10, 24), (-28, 24), (-9, -9)):
        canvas.line([(x, y), (x + 20, y - 14)], darker(WOOD, 0.55), 42)
        canvas.line([(x, y), (x + 20, y - 14)], WOOD, 36)
        canvas.circle(x, y, 20, darker(WOOD, 0.55))
        canvas.circle(x, y, 16.5, _GRAIN_END)
        canvas.line(arc(x, y, 8, 8, steps=12), darker(_GRAIN_END, 0.35), 3)


def clay(canvas: Canvas) -> None:
    """A stack of bricks."""
    for x, y in ((-24, 26), (24, 26), (-24, -1), (24, -1), (0, -28)):
        shift = 0 if y != -1 else -x / 12
        canvas.rect(x - 25 + shift, y - 15, x + 25 + shift, y + 15, darker(CLAY, 0.55), 5)
        canvas.rect(x - 22 + shift, y - 12, x + 22 + shift, y + 12, rgb("#d9683a"), 3)
        canvas.rect(x - 22 + shift, y - 12, x + 22 + shift, y - 5, lighter(CLAY, 0.3), 3)


def reed(canvas: Canvas) -> None:
    """Bulrushes."""
    for side in (-1, 1):
        tip = (side * 48, -2)
        blade = bezier((side * 2, 48), (side * 14, 0), tip, steps=6) + bezier(tip, (side * 24, 16), (side * 16, 48))
        canvas.polygon(blade, darker(_RUSH, 0.15))
    for turn, length in ((-17, 88), (17, 88), (0, 98)):
        stem = canvas.at(turn / 5, 47, turn=turn)
        stem.line([(0, 0), (0, -length)], darker(_RUSH, 0.35), 5.5)
        stem.line([(0, 16 - length), (0, 42 - length)], darker(WOOD, 0.5), 17)
        stem.line([(-2, 17 - length), (-2, 36 - length)], WOOD, 6)


def stone(canvas: Canvas) -> None:
    """A boulder with flat faces."""
    rim = [(-47, 20), (-36, -18), (-8, -38), (28, -30), (47, 4), (40, 34), (-28, 37)]
    canvas.line([*rim, rim[0]], darker(STONE, 0.6), 6)
    canvas.polygon(rim, STONE)
    canvas.polygon([(-36, -18), (-8, -38), (28, -30), (14, -4), (-18, 0)], lighter(STONE, 0.5))
    canvas.polygon([(28, -30), (47, 4), (40, 34), (10, 35), (14, -4)], darker(STONE, 0.25))


def grain(canvas: Canvas) -> None:
    """A tied sheaf."""
    for turn in (-27, 27, 0):
        plants.grain(canvas.at(0, 30, turn=turn).at(0, 18, 0.98))
    canvas.rect(-10, 26, 10, 35, APPLE, 3)


def vegetable(canvas: Canvas) -> None:
    root = canvas.at(-36, 42, 1.15, turn=40)
    root.blob([(-24, -76), (24, -76), (16, -34), (4, 5), (-4, 5), (-16, -34)], darker(CARROT, 0.5))
    for turn in (-30, 0, 30):
        root.at(0, -62, turn=turn).ellipse(0, -18, 9, 22, darker(LEAF, 0.4))
    plants.carrot(root)


def food(canvas: Canvas) -> None:
    """A loaf."""
    loaf = canvas.at(0, 4, 0.92, turn=-14)
    loaf.blob([(-60, 34), (-54, -36), (54, -36), (60, 34)], darker(_CRUST, 0.55))
    loaf.blob([(-55, 30), (-50, -32), (50, -32), (55, 30)], darker(_CRUST, 0.15))
    loaf.blob([(-52, 18), (-48, -32), (48, -32), (52, 18)], _CRUST)
    for x in (-24, -1, 22):
        loaf.line([(x + 5, -20), (x - 4, 1)], lighter(GOLD, 0.7), 8)


def flame(canvas: Canvas) -> None:
    for scale, colour in ((1, APPLE), (0.62, GOLD)):
        fire = canvas.at(0, 40, scale)
        left = bezier((0, 0), (-46, 0), (-42, -40), (-20, -60)) + bezier((-16, -44), (-14, -72), (6, -90))
        fire.polygon(left + bezier((6, -90), (8, -60), (64, -26), (26, 0), (0, 0)), colour)


def fuel(canvas: Canvas) -> None:
    """Peat, burning."""
    flame(canvas.at(0, -10, 0.82))
    for x in (-21, 21):
        canvas.rect(x - 20, 20, x + 20, 46, PEAT, 5)
        canvas.line([(x - 12, 28), (x + 8, 28)], lighter(PEAT, 0.25), 4)


def sheep(canvas: Canvas) -> None:
    animals.sheep(canvas.at(0, 37, 1.02))


def boar(canvas: Canvas) -> None:
    animals.boar(canvas.at(0, 34, 0.96))


def cattle(canvas: Canvas) -> None:
    animals.cow(canvas.at(-2, 37, 0.92))


def horse(canvas: Canvas) -> None:
    animals.horse(canvas.at(0, 45, 0.94))


def begging(canvas: Canvas) -> None:
    """An empty, cracked bowl."""
    canvas.polygon(arc(0, -12, 46, 48, 0, 180), darker(WOOD, 0.35))
    canvas.rect(-20, 30, 20, 40, darker(WOOD, 0.35), 3)
    canvas.ellipse(0, -12, 46, 15, darker(WOOD, 0.6))
    canvas.ellipse(0, -12, 40, 10, lighter(WOOD, 0.5))
    canvas.line([(14, 2), (6, 12), (16, 18), (10, 28)], WHITE, 4)


GOODS: dict[str, Drawing] = {
    draw.__name__: draw
    for draw in (wood, clay, reed, stone, grain, vegetable, food, fuel, sheep, boar, cattle, horse, begging)
}
