"""The special tiles and the pieces. Each is drawn as a motif is: on the origin, about 100 units high or wide."""

from collections.abc import Callable
from functools import partial
from random import Random

from PIL.Image import Image

from engine.dorfromantik.tiles import AREAS, CLOUD, FOREST, GRAIN, STREAM, TRACK, VILLAGE, Terrain
from render.cache import sprite
from render.canvas import Canvas, arc, bezier, trimmed
from render.dorfromantik.colours import DEEP, GROUND, HEARTS, SLATE
from render.dorfromantik.props import haystack
from render.motifs import animals, buildings, plants
from render.palette import (
    APPLE,
    CARROT,
    GOLD,
    GRASS,
    INK,
    LEAF,
    PINK,
    ROOF,
    SAND,
    SHADOW,
    STONE,
    STRAW,
    WALL,
    WATER,
    WHITE,
    WOOD,
    Colour,
    darker,
    lighter,
    rgb,
)

_SKIN, _NAVY, _FAWN = rgb("#f3c39a"), rgb("#2d4a7c"), rgb("#b06a34")
_TIMBER = darker(WOOD, 0.4)


def heart(canvas: Canvas, colour: Colour) -> None:
    half = bezier((0, -2), (-34, -28), (-72, -72), (-26, -116), (0, -72), steps=20)
    shape = half + [(-x, y) for x, y in reversed(half)]
    canvas.line(shape, darker(colour, 0.5), 17)
    canvas.line(shape, WHITE, 11)
    canvas.polygon(shape, colour)
    canvas.at(-22, -68, turn=-35).ellipse(0, 0, 9, 5, lighter(colour, 0.6))


def _pennant(canvas: Canvas, x: float, y: float, colour: Colour) -> None:
    canvas.line([(x, y), (x, y - 20)], INK, 2.5)
    canvas.polygon([(x, y - 21), (x + 18, y - 15), (x, y - 9)], colour)


def _flag(terrain: Terrain, canvas: Canvas) -> None:
    cloth = [(-22, -94), (46, -94), (32, -70), (46, -46), (-22, -46), (-22, -94)]
    canvas.ellipse(-20, 0, 14, 5, SHADOW)
    canvas.line([(-24, 0), (-24, -98)], WHITE, 11)
    canvas.line(cloth, WHITE, 11)
    canvas.polygon(cloth, {FOREST: LEAF, GRAIN: GOLD, VILLAGE: APPLE}[terrain])
    canvas.line([(-24, 0), (-24, -98)], INK, 5)
    emblem = {FOREST: [(-9, -56), (6, -87), (21, -56)], GRAIN: [(6, -88), (17, -70), (6, -52), (-5, -70)]}
    canvas.polygon(emblem.get(terrain, [(-7, -56), (-7, -73), (6, -86), (19, -73), (19, -56)]), WHITE)


def _person(canvas: Canvas, clothes: Colour, hat: Colour) -> None:
    canvas.ellipse(0, 0, 22, 5, SHADOW)
    for x in (-7, 7):
        canvas.line([(x, -24), (x, -3)], INK, 8)
    canvas.polygon([(-21, -20), (-12, -62), (12, -62), (21, -20)], clothes)
    canvas.line([(9, -56), (28, -45)], clothes, 9)
    canvas.circle(30, -44, 5, _SKIN)
    canvas.circle(0, -73, 13, _SKIN)
    for x in (-2, 7):
        canvas.circle(x, -72, 1.7, INK)
    canvas.polygon(arc(0, -79, 13, 14, 180, 360, 8), hat)
    canvas.line([(-17, -79), (19, -79)], hat, 5)


def _hiker(canvas: Canvas) -> None:
    canvas.rect(-31, -64, -8, -30, WOOD, 7)
    canvas.line([(33, 0), (30, -66)], _TIMBER, 4)
    _person(canvas, APPLE, DEEP[FOREST])


def _signalman(canvas: Canvas) -> None:
    canvas.line([(24, 0), (24, -96)], INK, 5)
    arm = canvas.at(24, -84, turn=-25)
    arm.rect(-6, -7, 32, 7, APPLE)
    arm.rect(15, -7, 23, 7, WHITE)
    canvas.circle(24, -62, 7, GOLD)
    _person(canvas.at(-8, 0, 0.95), _NAVY, APPLE)


def _shepherdess(canvas: Canvas) -> None:
    canvas.line([(22, 0), *arc(31, -86, 9, 10, 180, 400, 8)], _TIMBER, 4.5)
    _person(canvas.at(-8, 0), rgb("#8a55b0"), GOLD)
    canvas.polygon([(-19, -22), (-14, -48), (-2, -48), (3, -22)], WHITE)


def _circus(canvas: Canvas) -> None:
    canvas.ellipse(3, 0, 52, 9, SHADOW)
    for stripe in range(7):
        left, colour = -49 + 14 * stripe, WHITE if stripe % 2 else APPLE
        canvas.rect(left * 0.88, -34, (left + 14) * 0.88, 0, darker(colour, 0.12))
        canvas.polygon([(left, -34), (left * 0.4, -54), (0, -78), (left * 0.4 + 5.6, -54), (left + 14, -34)], colour)
        canvas.circle(left + 7, -34, 7, colour)
    canvas.polygon([(-12, 0), (0, -27), (12, 0)], INK)
    _pennant(canvas, 0, -77, GOLD)


def _hill(canvas: Canvas) -> None:
    slope = bezier((-54, -4), (-28, -20), (-24, -110), (24, -90), (26, -20), (54, -4))
    canvas.line(slope, DEEP[FOREST], 5)
    canvas.polygon([*slope, *arc(0, -4, 54, 9, 0, 180, 8)], darker(LEAF, 0.25))
    canvas.polygon([(x * 0.84 - 6, y * 0.97 - 1) for x, y in slope], LEAF)
    canvas.line(bezier((-8, 0), (46, -22), (-52, -34), (0, -62)), SAND, 5)
    canvas.ellipse(0, -68, 9, 6, STONE)
    _pennant(canvas, 0, -72, WHITE)
    plants.pine(canvas.at(-32, -8, 0.34))
    plants.pine(canvas.at(33, -3, 0.28))


def _deer(canvas: Canvas) -> None:
    canvas.ellipse(0, -4, 44, 13, lighter(GRASS, 0.3))
    for x in (-26, -17, 8, 16):
        canvas.line([(x, -36), (x, -3)], darker(_FAWN, 0.35), 4.5)
    canvas.circle(-32, -48, 6, WHITE)
    canvas.ellipse(-5, -42, 28, 13, _FAWN)
    canvas.line([(14, -46), (23, -66)], _FAWN, 13)
    canvas.line([(24, -68), (37, -63)], _FAWN, 10)
    for x in (-18, -7, 4):
        canvas.circle(x, -46, 2.4, WHITE)
    for side in (-1, 1):
        canvas.line([(22, -73), (22 + side * 12, -85), (22 + side * 15, -98)], STRAW, 3.5)
        canvas.line([(22 + side * 9, -82), (22 + side * 4, -95)], STRAW, 3.5)
    canvas.circle(28, -69, 2, INK)


def _farm(canvas: Canvas) -> None:
    canvas.rect(22, -66, 48, 0, lighter(STONE, 0.4))
    canvas.polygon(arc(35, -66, 14, 14, 180, 360, 8), SLATE)
    buildings.barn(canvas.at(-10, 0, 0.85))
    animals.hen(canvas.at(32, 6, 0.3, flip=True), WHITE)


def _tower(canvas: Canvas, half: float, height: float, roof: Colour) -> None:
    canvas.rect(-half, -height, half, 0, lighter(STONE, 0.55))
    canvas.rect(half * 0.35, -height, half, 0, STONE)
    canvas.polygon([(-half - 4, -height), (0, -height - 2.2 * half), (half + 4, -height)], roof)
    canvas.rect(-3.5, 7 - height, 3.5, 19 - height, INK, 3)


def _castle(canvas: Canvas) -> None:
    canvas.ellipse(3, 0, 54, 9, SHADOW)
    _tower(canvas, 13, 66, _NAVY)
    canvas.rect(-34, -32, 34, 0, lighter(STONE, 0.2))
    for x in (-21, -5, 11):
        canvas.rect(x, -39, x + 10, -31, lighter(STONE, 0.2))
    for x in (-36, 36):
        _tower(canvas.at(x, 1), 11, 48, _NAVY)
    canvas.rect(-9, -23, 9, 0, _TIMBER, 7)
    _pennant(canvas.at(0, -90, 0.7), 0, 0, APPLE)


def _watchtower(canvas: Canvas) -> None:
    canvas.ellipse(3, 0, 28, 7, SHADOW)
    canvas.polygon([(-19, 0), (-14, -62), (14, -62), (19, 0)], darker(STONE, 0.2))
    canvas.polygon([(-17, 0), (-12, -62), (5, -62), (6, 0)], lighter(STONE, 0.45))
    canvas.rect(-23, -80, 23, -58, _TIMBER)
    for x in (-17, 3):
        canvas.rect(x, -76, x + 14, -66, GOLD)
    canvas.polygon([(-30, -79), (0, -106), (30, -79)], _NAVY)
    canvas.rect(-7, -20, 5, 0, INK, 5)
    canvas.rect(-4, -46, 2, -34, INK, 3)


def _cabin(canvas: Canvas) -> None:
    canvas.ellipse(0, -6, 52, 17, lighter(GRASS, 0.3))
    canvas.rect(16, -74, 27, -46, STONE)
    canvas.polygon([(-32, -4), (-32, -40), (0, -66), (32, -40), (32, -4)], lighter(WOOD, 0.15))
    for y in range(-38, -4, 9):
        canvas.line([(-35, y), (35, y)], _TIMBER, 2.5)
    canvas.line([(-41, -36), (0, -69), (41, -36)], darker(ROOF, 0.25), 10)
    canvas.rect(-20, -32, -4, -4, INK)
    canvas.rect(7, -32, 22, -18, GOLD)
    for x, y, size in ((23, -82, 5), (31, -92, 7)):
        canvas.circle(x, y, size, WHITE)


def _harvest_festival(canvas: Canvas) -> None:
    canvas.ellipse(0, -6, 52, 15, GRASS)
    for x, colour in ((-44, APPLE), (-22, _NAVY), (22, APPLE), (44, _NAVY)):
        canvas.line(bezier((0, -84), (x * 0.4, -44), (x, -18), steps=8), colour, 4.5)
    canvas.line([(0, -6), (0, -96)], WHITE, 6)
    canvas.line(arc(0, -78, 19, 7, steps=14), DEEP[FOREST], 7)
    haystack(canvas.at(-30, -2, 0.34))
    for x, size in ((14, 13), (36, 10)):
        canvas.ellipse(x, -size * 0.7, size, size * 0.8, darker(CARROT, 0.25))
        canvas.ellipse(x, -size * 0.7, size * 0.55, size * 0.8, CARROT)
        canvas.line([(x, -size * 1.4), (x + 2, -size * 1.9)], DEEP[FOREST], 3)


def _locomotive(canvas: Canvas) -> None:
    for x, y, size in ((27, -76, 8), (14, -86, 10), (-3, -90, 8)):
        canvas.circle(x, y, size, WHITE)
    canvas.polygon([(25, -44), (21, -67), (39, -67), (35, -44)], INK)
    canvas.circle(6, -49, 7, GOLD)
    canvas.rect(-18, -48, 44, -18, DEEP[FOREST], 10)
    canvas.rect(-44, -62, -12, -18, APPLE)
    canvas.rect(-49, -68, -7, -60, INK, 3)
    canvas.rect(-36, -54, -20, -40, WALL, 2)
    canvas.polygon([(-46, -22), (44, -22), (54, -6), (-46, -14)], INK)
    for x, size in ((-27, 15), (5, 11), (29, 11)):
        canvas.circle(x, -size, size, INK)
        canvas.circle(x, -size, size - 4, APPLE)


def _ship(canvas: Canvas) -> None:
    canvas.ellipse(0, -4, 50, 9, lighter(WATER, 0.55))
    canvas.line([(0, -24), (0, -92)], _TIMBER, 4)
    for sail, colour in (([(4, -90), (44, -31), (4, -31)], WHITE), ([(-4, -80), (-38, -31), (-4, -31)], APPLE)):
        canvas.line([*sail, sail[0]], _TIMBER, 3)
        canvas.polygon(sail, colour)
    canvas.polygon([(-46, -26), (50, -26), (32, -3), (-34, -3)], _TIMBER)
    canvas.line([(-41, -20), (43, -20)], GOLD, 3)


def _station(canvas: Canvas) -> None:
    canvas.rect(-52, -7, 52, 3, STONE, 3)
    canvas.rect(-44, -38, 44, -6, rgb("#b9573d"))
    canvas.polygon([(-52, -35), (-42, -54), (42, -54), (52, -35)], SLATE)
    canvas.rect(-16, -72, 16, -6, WALL)
    canvas.polygon([(-22, -71), (0, -93), (22, -71)], SLATE)
    canvas.circle(0, -55, 12, INK)
    canvas.circle(0, -55, 9.5, WHITE)
    canvas.line([(0, -62), (0, -55), (5, -53)], INK, 2.2)
    for x in (-30, 0, 30):
        canvas.rect(x - 6, -30, x + 6, -8, GOLD if x else INK, 5)


def _harbour(canvas: Canvas) -> None:
    canvas.rect(-40, -12, 24, -2, WOOD, 2)
    canvas.polygon([(-42, -8), (-36, -68), (-18, -68), (-12, -8)], WHITE)
    for y, half in ((-26, 13.5), (-52, 11)):
        canvas.rect(-27 - half, y - 6, -27 + half, y + 6, APPLE)
    canvas.rect(-35, -82, -19, -68, GOLD)
    canvas.line([(-39, -68), (-15, -68)], INK, 4)
    canvas.polygon([(-39, -81), (-27, -96), (-15, -81)], APPLE)
    _ship(canvas.at(24, -10, 0.55))


def _construction_site(canvas: Canvas) -> None:
    canvas.ellipse(0, -5, 52, 14, SAND)
    for x, y in ((0, 0), (15, 0), (30, 0), (7, -10), (22, -10), (7, -20)):
        canvas.rect(x, y - 13, x + 13.5, y - 4.5, ROOF)
    canvas.line([(-31, -4), (-31, -94), (-19, -94), (-19, -4)], INK, 3.5)
    canvas.line([(-31 + 12 * (rung % 2), -6 - 12 * rung) for rung in range(8)], CARROT, 4)
    canvas.line([(-48, -82), (46, -82)], INK, 10)
    canvas.line([(-48, -82), (46, -82)], GOLD, 6)
    canvas.rect(-50, -80, -37, -66, SLATE)
    canvas.line([(32, -80), (32, -54)], INK, 2.5)
    canvas.rect(16, -55, 48, -46, WOOD)


def _launch_site(canvas: Canvas) -> None:
    for size, colour in ((48, _TIMBER), (44, WHITE), (33, APPLE), (22, WHITE), (11, APPLE)):
        canvas.ellipse(0, -30, size, size * 0.62, colour)
    canvas.line([(38, -44), (38, -86)], INK, 3.5)
    canvas.polygon([(38, -88), (8, -82), (8, -76), (38, -72)], CARROT)


def _balloon(canvas: Canvas) -> None:
    for x in (-7, 7):
        canvas.line([(x, -12), (x * 1.6, -30)], INK, 2)
    canvas.rect(-9, -14, 9, 0, _TIMBER, 3)
    for half, colour in ((35, WHITE), (32, APPLE), (23, GOLD), (11, _NAVY)):
        top = 34 if colour == WHITE else 32
        canvas.polygon([(-half * 0.33, -26), *arc(0, -68, half, top, 148, 392, 20), (half * 0.33, -26)], colour)


def _flag_festival(canvas: Canvas) -> None:
    canvas.ellipse(0, -8, 44, 16, SAND)
    for post in (-38, 38):
        canvas.line([(post, -6), (post, -66)], _TIMBER, 5)
    for sag, start in ((-44, 0), (-6, 1)):
        cord = bezier((-38, -64), (0, sag), (38, -64), steps=6)
        canvas.line(cord, INK, 2)
        for index, (x, y) in enumerate(cord[1:-1], start):
            canvas.polygon([(x - 6, y), (x + 6, y), (x, y + 14)], (APPLE, WHITE, _NAVY, PINK)[index % 4])


def cloud(canvas: Canvas, shade: Colour = GROUND[CLOUD]) -> None:
    for lift, colour in ((0, darker(shade, 0.1)), (4, WHITE)):
        for x, y, size in ((-32, -16, 16), (-12, -31, 22), (14, -26, 19), (33, -15, 15)):
            canvas.circle(x, y - lift, size, colour)
        canvas.rect(-32, -20 - lift, 33, -lift, colour)


def _clouds(canvas: Canvas) -> None:
    for x, y, scale in ((-6, -58, 0.5), (22, -34, 0.55), (-22, -24, 0.58), (6, -2, 0.56)):
        cloud(canvas.at(x, y, scale, flip=x > 0))


def _warehouse(canvas: Canvas) -> None:
    buildings.barn(canvas, WOOD)


def _box(canvas: Canvas) -> None:
    canvas.rect(-38, -58, 38, -4, WOOD, 4)
    canvas.rect(-44, -76, 44, -52, lighter(WOOD, 0.25), 7)
    for x in (-26, 26):
        canvas.rect(x - 4, -76, x + 4, -4, _TIMBER)
    canvas.rect(-8, -60, 8, -40, GOLD, 4)


def _tunnel(terrain: Terrain, canvas: Canvas) -> None:
    canvas.polygon(arc(0, -4, 52, 76, 180, 360), GROUND[terrain])
    canvas.polygon(arc(0, -4, 30, 48, 180, 360), lighter(STONE, 0.4))
    canvas.polygon(arc(0, -4, 20, 38, 180, 360), INK)
    _EMBLEMS[terrain](canvas.at(0, -58, 0.45))


def _forest(canvas: Canvas) -> None:
    plants.tree(canvas.at(20, -6, 0.75), Random(1))
    plants.pine(canvas.at(-16, 0, 0.95))


def _grain(canvas: Canvas) -> None:
    for turn in (-26, 26, 0):
        plants.grain(canvas.at(0, 0, 0.95, turn=turn))


def _track(canvas: Canvas) -> None:
    for y, half in ((-78, 24), (-58, 30), (-36, 36), (-13, 42)):
        canvas.rect(-half, y - 6, half, y + 6, WOOD, 2)
    for side in (-1, 1):
        canvas.line([(side * 12, -90), (side * 28, -3)], INK, 7)


def _stream(canvas: Canvas) -> None:
    for y in (-72, -46, -20):
        canvas.line(bezier((-40, y), (-12, y - 30), (12, y + 30), (40, y)), GROUND[STREAM], 14)


_EMBLEMS: dict[Terrain, Callable[[Canvas], None]] = {
    FOREST: _forest,
    GRAIN: _grain,
    VILLAGE: lambda canvas: buildings.house(canvas.at(0, -5), wall=SAND),
    TRACK: _track,
    STREAM: _stream,
}
TUNNELS = {"forest-tunnel": FOREST, "grain-tunnel": GRAIN, "village-tunnel": VILLAGE}
FIGURES: dict[str, Callable[[Canvas], None]] = {
    **_EMBLEMS,
    **{key: partial(_tunnel, terrain) for key, terrain in TUNNELS.items()},
    **{f"flag {terrain}": partial(_flag, terrain) for terrain in AREAS},
    **{f"{kind} heart": partial(heart, colour=colour) for kind, colour in HEARTS.items()},
    "sheep": animals.sheep,
    "sheep left": lambda canvas: animals.sheep(canvas.at(0, 0, flip=True)),
    "balloon": _balloon,
    "cloud": cloud,
    "hiker": _hiker,
    "box": _box,
    "warehouse": _warehouse,
    "circus": _circus,
    "signalman": _signalman,
    "shepherdess": _shepherdess,
    "hill": _hill,
    "deer": _deer,
    "farm": _farm,
    "castle": _castle,
    "clouds": _clouds,
    "forest-cabin": _cabin,
    "harvest-festival": _harvest_festival,
    "watchtower": _watchtower,
    "locomotive": _locomotive,
    "ship": _ship,
    "train-station": _station,
    "harbour": _harbour,
    "construction-site": _construction_site,
    "balloon-launch-site": _launch_site,
    "flag-festival": _flag_festival,
}
"""By an unlock's key, a terrain's letter or a piece's name."""


@sprite
def figure(name: str, size: int) -> Image:
    """One of ``FIGURES``, ``size`` pixels to its 100 units, to be centred on its place."""
    half = round(size * 0.6) + 1
    canvas = Canvas(2 * half, 2 * half, size / 100)
    FIGURES[name](canvas.at(half * 100 / size, half * 100 / size + 46))
    return trimmed(canvas.finish())
