"""The small things that stand on the land, and the spots in a tile where they may."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from struct import pack

from PIL.Image import Image

from engine.dorfromantik.tiles import FOREST, GRAIN, MEADOW, VILLAGE, Terrain
from render.cache import sprite
from render.canvas import Canvas, arc, trimmed
from render.dorfromantik.colours import GROUND, SLATE
from render.dorfromantik.hexes import APOTHEM, tile_canvas
from render.motifs import buildings, plants
from render.palette import GOLD, INK, PINK, ROOF, SHADOW, STONE, STRAW, WALL, WHITE, WOOD, darker, lighter, rgb

KINDS = 24
"""How many different props each terrain has."""
SCATTERS = 61

_LEAVES = tuple(map(rgb, ("#4f9a48", "#3f8a4a", "#67a845", "#3f8a4a")))
_AUTUMN = rgb("#d98f35")
_NEEDLES = tuple(map(rgb, ("#2f7d55", "#3c8f5c")))
_ROOFS = (ROOF, rgb("#e0703c"), ROOF, rgb("#a63c35"), ROOF, rgb("#e0703c"), SLATE)
_WALLS = (WHITE, WALL, WHITE, rgb("#f6dc9c"), WHITE)
_RINGS = {FOREST: 3, VILLAGE: 2, GRAIN: 2, MEADOW: 2}


@lru_cache(maxsize=4096)
def scatter(terrain: Terrain, variant: int, radius: int) -> bytes:
    """One tile's spots as three signed bytes each: pixels across and down, and the kind of prop that would stand there.

    They are a shaken honeycomb, turned so that it carries on evenly into every neighbour.
    """
    rng, rings = Random(f"{terrain}{variant}"), _RINGS[terrain]
    sixth = complex(0.5, APOTHEM)
    step = 2j * APOTHEM / (rings + 1 + rings * sixth)
    span = range(-rings, rings + 1)
    spots = [step * (a + b * sixth) for a in span for b in span if abs(a + b) <= rings]
    shake = abs(step) * {VILLAGE: 0.13, FOREST: 0.24}.get(terrain, 0.4)
    kept = rng.sample(spots, {GRAIN: 2, MEADOW: 8}.get(terrain, len(spots)))
    shaken = [radius * (spot + complex(rng.uniform(-shake, shake), rng.uniform(-shake, shake))) for spot in kept]
    return b"".join(pack("bbb", round(spot.real), round(spot.imag), rng.randrange(KINDS)) for spot in shaken)


def _tree(canvas: Canvas, kind: int, rng: Random) -> None:
    stand = canvas.at(0, 0.2, rng.uniform(0.0038, 0.0049))
    if kind % 5 < 2:
        plants.pine(stand.at(0, 0, 1.1), _NEEDLES[kind % 2])
        return
    leaves = _AUTUMN if kind == 7 else _LEAVES[kind % 4]
    stand.rect(-5, -30, 5, 0, darker(WOOD, 0.4))
    lobes = [(x, y, rng.uniform(20, 25)) for x, y in arc(0, -52, 16, 15, kind * 25, kind * 25 + 288, 4)]
    for x, y, size in lobes:
        stand.circle(x, y, size, darker(leaves, 0.36))
    for x, y, size in lobes:
        stand.circle(x - 3, y - 5, size - 5, leaves)
    stand.circle(-10, -66, 12, lighter(leaves, 0.22))


def _house(canvas: Canvas, kind: int, rng: Random) -> None:
    roof, wall = _ROOFS[kind % 7], _WALLS[kind % 5]
    stand = canvas.at(0, 0.15, rng.uniform(0.0036, 0.0043), flip=kind % 2 == 1)
    if kind == 0:
        buildings.house(stand.at(10, 0, 0.85))
        stand.rect(-42, -78, -12, 0, WHITE)
        stand.polygon([(-47, -76), (-27, -128), (-7, -76)], SLATE)
        stand.circle(-27, -60, 6, INK)
        stand.rect(-33, -24, -21, 0, darker(WOOD), 4)
    elif kind % 4 == 3:
        stand.ellipse(4, -1, 40, 8, SHADOW)
        stand.rect(0, -58, 32, 0, darker(wall, 0.2))
        stand.polygon([(-34, 0), (-34, -58), (-14, -86), (6, -58), (6, 0)], wall)
        stand.polygon([(-14, -91), (18, -91), (39, -54), (8, -54)], roof)
        stand.line([(-37, -56), (-14, -89), (8, -56)], darker(roof, 0.35), 6)
        for x, y in ((-27, -50), (-10, -50), (-27, -26), (14, -42)):
            stand.rect(x, y, x + 10, y + 13, SLATE)
        stand.rect(-11, -25, 1, 0, darker(WOOD))
    else:
        buildings.house(stand, roof, wall)


def windmill(canvas: Canvas, turn: float = 20) -> None:
    canvas.ellipse(4, 0, 28, 7, SHADOW)
    canvas.polygon([(-19, 0), (-11, -58), (11, -58), (19, 0)], WHITE)
    canvas.polygon([(5, 0), (4, -58), (11, -58), (19, 0)], darker(WHITE, 0.22))
    canvas.polygon([(-16, -56), (0, -76), (16, -56)], ROOF)
    canvas.rect(-8, -17, 2, 0, darker(WOOD), 3)
    for quarter in range(4):
        sail = canvas.at(0, -58, turn=turn + 90 * quarter)
        sail.rect(10, 0, 44, 13, WOOD)
        sail.line([(0, 0), (44, 0)], darker(WOOD, 0.5), 3.5)


def haystack(canvas: Canvas) -> None:
    canvas.ellipse(6, -2, 52, 14, SHADOW)
    canvas.polygon(arc(0, 0, 44, 82, 180, 360, 12), darker(STRAW, 0.28))
    canvas.polygon(arc(-7, -3, 33, 74, 180, 360, 12), STRAW)
    canvas.line([(0, -76), (2, -98)], darker(WOOD), 7)


def _harvest(canvas: Canvas, kind: int, rng: Random) -> None:
    if kind < 6:
        windmill(canvas.at(0, 0.24, 0.0056), rng.uniform(10, 80))
        return
    for x, y in ((0.06, 0.02), (-0.07, 0.09))[: 1 + kind % 2]:
        haystack(canvas.at(x, y, 0.0019))


def _verdure(canvas: Canvas, kind: int, rng: Random) -> None:
    grass = darker(GROUND[MEADOW], 0.2)
    if kind < 13:
        for x, y in ((0, 0.03), (0.09, 0.07))[: 1 + kind % 2]:
            plants.tuft(canvas.at(x, y, rng.uniform(0.0008, 0.0011)), grass)
    elif kind < 21:
        for x, y in arc(0, 0, 0.08, 0.06, kind * 50, kind * 50 + 270, 2 + kind % 2):
            canvas.circle(x + rng.uniform(-0.02, 0.02), y, 0.024, (WHITE, PINK, WHITE, lighter(GOLD, 0.4))[kind % 4])
    elif kind < 23:
        for x, y, size in ((-0.05, 0.02, 0.055), (0.05, 0.02, 0.05), (0, -0.02, 0.06)):
            canvas.circle(x, y + 0.015, size, darker(grass, 0.2))
            canvas.circle(x, y, size, _LEAVES[2])
    else:
        canvas.ellipse(0, 0.01, 0.075, 0.05, darker(STONE, 0.2))
        canvas.ellipse(-0.01, -0.005, 0.058, 0.038, lighter(STONE, 0.35))


_PAINTERS: dict[Terrain, tuple[Callable[[Canvas, int, Random], None], float]] = {
    FOREST: (_tree, 0.35),
    VILLAGE: (_house, 0.26),
    GRAIN: (_harvest, 0.36),
    MEADOW: (_verdure, 0.15),
}
"""With how far each terrain's props reach from their spot."""


@sprite
def prop(terrain: Terrain, kind: int, radius: int) -> Image:
    """To be centred on its spot."""
    paint, reach = _PAINTERS[terrain]
    canvas = tile_canvas(radius, 0.42 if (terrain, kind) == (VILLAGE, 0) else reach)
    paint(canvas, kind, Random(kind))
    return trimmed(canvas.finish())
