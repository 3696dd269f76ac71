"""Farm animals in profile. Each has its own outline and tone, so that it is known without its colour."""

from render.canvas import Canvas, arc, bezier
from render.palette import APPLE, GOLD, INK, PINK, SHADOW, WHITE, Colour, darker, lighter, rgb

_HIDE = rgb("#33292a")
_BAY = rgb("#9c5a30")
_RUSSET = rgb("#c8622a")
_BRISTLE = rgb("#5f4638")


def _legs(canvas: Canvas, xs: tuple[float, ...], top: float, width: float, colour: Colour, hoof: Colour) -> None:
    for x in xs:
        canvas.rect(x - width / 2, top, x + width / 2, 0, colour, 2)
        canvas.rect(x - width / 2, -5, x + width / 2, 0.5, hoof, 1.5)


def cow(canvas: Canvas) -> None:
    """White with black patches, looking at the viewer."""
    edge = darker(WHITE, 0.75)
    canvas.ellipse(-4, 0, 44, 6, SHADOW)
    canvas.line(bezier((-40, -52), (-51, -48), (-48, -28), steps=6), _HIDE, 3)
    canvas.ellipse(-48, -25, 3.5, 6, _HIDE)
    _legs(canvas, (-23, 8), -24, 8, darker(WHITE, 0.45), _HIDE)
    canvas.ellipse(-14, -19, 8, 7, PINK)
    _legs(canvas, (-34, 19), -26, 12, edge, _HIDE)
    canvas.rect(-44, -62, 29, -17, edge, 17)
    canvas.rect(-42, -60, 27, -19, WHITE, 15)
    for x in (-34, 19):
        canvas.rect(x - 4, -32, x + 4, -5, WHITE)
    canvas.blob([(-36, -62), (-10, -63), (-8, -44), (-22, -34), (-38, -43)], _HIDE)
    canvas.blob([(-6, -34), (4, -48), (18, -40), (16, -20), (-6, -19)], _HIDE)
    head = canvas.at(31, -52)
    for side in (-1, 1):
        head.line([(side * 8, -16), (side * 13, -20), (side * 13, -25)], rgb("#b98f55"), 4)
        head.at(side * 17, -10, turn=side * 15).ellipse(0, 0, 8, 4.6, _HIDE)
    head.rect(-15, -20, 15, 16, edge, 13)
    head.rect(-13, -18, 13, 14, WHITE, 11)
    head.blob([(2, -20), (15, -19), (15, 2), (2, 0)], _HIDE)
    head.ellipse(0, 11, 15.5, 10.5, darker(PINK, 0.4))
    head.ellipse(0, 10.5, 14, 9, PINK)
    head.circle(-6, -5, 2.4, INK)
    head.circle(7, -5, 1.6, WHITE)
    for side in (-1, 1):
        head.circle(side * 5, 10, 2, darker(PINK, 0.6))


def pig(canvas: Canvas, skin: Colour = PINK) -> None:
    """Round, with a snout and a curly tail."""
    edge, shade = darker(skin, 0.5), darker(skin, 0.18)
    canvas.ellipse(-2, 0, 40, 6, SHADOW)
    canvas.line([(-38, -38), *arc(-46, -45, 5, 5, 70, 400, 10)], edge, 3)
    _legs(canvas, (-14, 10), -18, 8, shade, edge)
    _legs(canvas, (-25, 21), -20, 12, edge, edge)
    canvas.ellipse(-2, -34, 41, 27, edge)
    canvas.rect(32, -42, 51, -22, edge, 6)
    canvas.ellipse(-2, -34, 39, 25, skin)
    for x in (-25, 21):
        canvas.rect(x - 4, -24, x + 4, -5, skin)
    canvas.ellipse(-10, -47, 19, 6, lighter(skin, 0.35))
    canvas.rect(30, -40, 49, -24, skin, 4)
    canvas.rect(41, -40, 49, -24, shade, 4)
    canvas.circle(45.5, -32, 1.8, edge)
    canvas.polygon([(9, -51), (18, -70), (29, -49)], edge)
    canvas.polygon([(12, -49), (18.2, -65), (26, -48)], shade)
    canvas.circle(27, -39, 3, INK)


def boar(canvas: Canvas) -> None:
    """A dark pig with bristles and a tusk."""
    for x in range(-30, 14, 8):
        rise = abs(x + 6) * 0.28
        canvas.polygon([(x - 6, -54 + rise), (x - 3, -70 + rise), (x + 7, -54 + rise)], INK)
    pig(canvas, _BRISTLE)
    canvas.circle(27, -39, 3.2, WHITE)
    canvas.circle(28, -39, 1.8, INK)
    canvas.polygon([(31, -23), (39, -22), (43, -38), (37, -28)], WHITE)


def hen(canvas: Canvas, feathers: Colour = _RUSSET) -> None:
    """Upright, with a fan of a tail and a red comb."""
    edge, shank = darker(feathers, 0.55), darker(GOLD, 0.35)
    canvas.ellipse(0, 0, 30, 6, SHADOW)
    for x in (-7, 8):
        canvas.line([(x, -20), (x, -1), (x + 8, -1)], shank, 4)
    for x, y in ((15, -85), (23, -89), (31, -85)):
        canvas.circle(x, y, 6.5, APPLE)
    for turn, length in ((-62, 22), (-38, 26), (-14, 22)):
        canvas.at(-18, -42, turn=turn).ellipse(0, -length / 2 - 4, 9, length, edge)
    canvas.polygon([(35, -76), (50, -69), (35, -63)], GOLD)
    for grow, colour in ((2.2, edge), (0, feathers)):
        canvas.ellipse(0, -38, 31 + grow, 23 + grow, colour)
        canvas.line([(17, -42), (23, -70)], colour, 27 + 2 * grow)
    canvas.ellipse(35, -58, 4.5, 7, APPLE)
    canvas.blob([(-26, -48), (12, -52), (14, -26), (-10, -24)], darker(feathers, 0.28))
    canvas.circle(27, -72, 3.2, INK)


def sheep(canvas: Canvas) -> None:
    """A cloud of wool with a dark face."""
    canvas.ellipse(-3, 0, 38, 6, SHADOW)
    _legs(canvas, (-25, -13, 7, 18), -24, 6, _HIDE, _HIDE)
    for grow, colour in ((2, darker(WHITE, 0.5)), (0, WHITE)):
        for x, y in arc(-5, -41, 28, 15, steps=9):
            canvas.circle(x, y, 12.5 + grow, colour)
    canvas.ellipse(-5, -41, 28, 16, WHITE)
    for x, y in ((-22, -42), (-4, -34), (0, -51)):
        canvas.line(arc(x, y, 5, 4, 10, 170, 6), darker(WHITE, 0.22), 2)
    canvas.at(24, -54, turn=-25).ellipse(0, 0, 9, 4, _HIDE)
    canvas.at(37, -48, turn=-28).ellipse(0, 0, 11, 15, _HIDE)
    canvas.circle(32, -62, 7.5, WHITE)
    canvas.circle(39, -51, 2.2, WHITE)


def horse(canvas: Canvas, coat: Colour = _BAY) -> None:
    """Long in the leg and neck, with a dark mane."""
    mane = darker(coat, 0.8)
    canvas.ellipse(-6, 0, 40, 5, SHADOW)
    canvas.blob([(-34, -64), (-52, -62), (-52, -20), (-40, -28)], mane)
    _legs(canvas, (-21, 6), -42, 6, darker(coat, 0.35), mane)
    _legs(canvas, (-32, 16), -44, 7.5, coat, mane)
    canvas.line(bezier((6, -62), (14, -80), (26, -87), steps=6), mane, 10)
    canvas.rect(-40, -64, 23, -33, coat, 15)
    canvas.polygon([(3, -58), (24, -88), (35, -76), (22, -42)], coat)
    canvas.polygon([(23, -85), (27, -99), (33, -85)], coat)
    canvas.line([(30, -81), (38, -74)], coat, 17)
    canvas.line([(38, -74), (45, -66)], coat, 13)
    canvas.line([(37, -85), (48, -71)], WHITE, 3)
    canvas.circle(46, -65, 5.6, darker(coat, 0.45))
    canvas.circle(33, -80, 2.2, INK)
