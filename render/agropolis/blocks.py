"""The blocks' art. Each is painted once, large, and shrunk to whatever size a map needs."""

import math
from collections.abc import Callable, Iterator
from random import Random

from PIL.Image import Image, Resampling

from engine.agropolis.cards import Animal, Block, Kind
from render.cache import sprite
from render.canvas import Canvas, Point, arc
from render.motifs import animals, plants
from render.motifs.buildings import fence
from render.palette import APPLE, LEAF, WOOD, Colour, darker, lighter, mix, rgb

VARIANTS = 5
"""The ways in which each block is painted, so that neighbours never look stamped."""
GROUND: dict[Kind, Colour] = {
    "cornfield": rgb("#f6cf4f"),
    "orchard": rgb("#9ecd60"),
    "vineyard": rgb("#8e5fa9"),
    "livestock": rgb("#dd7f4e"),
}
ROAD = rgb("#fdf3da")
VERGE = rgb("#5d4430")

_W, _H = 120, 96
_MASTER = 180
_ROAD_WIDTH = 13
_BEND = 30
_FLOOR = rgb("#eebb88")
_MUD = rgb("#94593a")
_DASH = rgb("#cfa86c")
_RAIL = rgb("#7a4526")
_VINE = rgb("#4f8f4a")
_ANIMALS: dict[Animal, Callable[[Canvas], None]] = {"cow": animals.cow, "pig": animals.pig, "chicken": animals.hen}
_BUILD = {"cow": 1.0, "pig": 0.96, "chicken": 0.92}


def height(width: int) -> int:
    """A block is five wide by four high, as on a real card. Widths are multiples of five."""
    return width * 4 // 5


def course(road: str) -> list[Point]:
    """The middle of a road section. It leaves square to the middle of each side, so sections always meet."""
    x, y = _W / 2, _H / 2
    if road in ("ns", "ew"):
        return [(x, -9), (x, _H + 9)] if road == "ns" else [(-9, y), (_W + 9, y)]
    east, south = (1 if "e" in road else -1), (1 if "s" in road else -1)
    bend = [(_BEND + 40, 0), *arc(_BEND, _BEND, _BEND, _BEND, 270, 180, 12), (0, _BEND + 30)]
    return [(x + east * across, y + south * down) for across, down in bend]


def _clearance(road: str, x: float, y: float) -> float:
    """How far a point is from the middle of the road."""
    if road in ("ns", "ew"):
        return abs(x - _W / 2) if road == "ns" else abs(y - _H / 2)
    across = (x - _W / 2) * (1 if "e" in road else -1)
    down = (y - _H / 2) * (1 if "s" in road else -1)
    if across < _BEND and down < _BEND:
        return abs(math.hypot(across - _BEND, down - _BEND) - _BEND)
    return abs(min(across, down))


def _dashes(road: str) -> list[tuple[float, float, float]]:
    """Where the centre line's dashes lie, and their angles. They are spaced to run on evenly into the next block."""
    x, y = _W / 2, _H / 2
    if road == "ew":
        return [(across, y, 0) for across in range(10, _W, 20)]
    if road == "ns":
        return [(x, down + 9.6, 90) for down in (0, 19.2, 38.4, 57.6, 76.8)]
    east, south = (1 if "e" in road else -1), (1 if "s" in road else -1)
    bend = [(50, 0, 0), (30, 0, 0), (12, 6, -37), (1.3, 21, -73), (0, 39, 90)]
    return [(x + east * across, y + south * down, east * south * turn) for across, down, turn in bend]


def _road(canvas: Canvas, road: str) -> None:
    points = course(road)
    canvas.line(points, VERGE, _ROAD_WIDTH + 5.5)
    canvas.line(points, ROAD, _ROAD_WIDTH)
    for x, y, turn in _dashes(road):
        canvas.at(x, y, turn=turn).line([(-3.5, 0), (3.5, 0)], _DASH, 2)


def _rows(road: str, ys: tuple[int, ...], xs: tuple[int, ...], room: float) -> Iterator[Point]:
    """The places on a grid that are clear of the road, from back to front."""
    return ((x, y) for y in ys for x in xs if _clearance(road, x, y) >= room)


def _cornfield(canvas: Canvas, block: Block, rng: Random) -> None:
    ground = GROUND["cornfield"]
    rows = (19, 77) if block.road == "ew" else (16, 46, 77)
    for row in rows:
        canvas.rect(3, row + 8, _W - 3, row + 16, mix(ground, rgb("#c98a26"), 0.55), 4)
    _road(canvas, block.road)
    for x, y in _rows(block.road, rows, (11, 26, 41, 60, 79, 94, 109), 17):
        size = rng.uniform(0.25, 0.3)
        plants.corn(canvas.at(x + rng.uniform(-1, 1), y + 14, size, flip=rng.random() < 0.5, turn=rng.uniform(-7, 7)))


def _orchard(canvas: Canvas, block: Block, rng: Random) -> None:
    for _ in range(14):
        tuft = canvas.at(rng.uniform(6, _W - 6), rng.uniform(10, _H - 4), 0.06)
        plants.tuft(tuft, rng.choice((LEAF, lighter(GROUND["orchard"], 0.4))))
    _road(canvas, block.road)
    if block.road == "ew":
        places = [(x, y) for y in (20, 75) for x in (21, 60, 99)]
    elif block.road == "ns":
        places = [(21, 22), (97, 20), (33, 48), (89, 50), (19, 74), (101, 75)]
    else:
        # Laid out for a bend between east and south: one tree inside it, and four around it.
        around = [(20, 21), (57, 20), (97, 20), (33, 50), (20, 75), (95, 75)]
        places = [(x if "e" in block.road else _W - x, y if "s" in block.road else _H - y) for x, y in around]
    for x, y in sorted(places, key=lambda place: place[1]):
        leaves = rng.choice((rgb("#3f8a42"), rgb("#3f8a42"), rgb("#2f7a48")))
        size = rng.uniform(0.35, 0.4)
        plants.tree(canvas.at(x + rng.uniform(-3, 3), y + 18, size), rng, leaves, APPLE)


def _vineyard(canvas: Canvas, block: Block, rng: Random) -> None:
    ground = GROUND["vineyard"]
    rows = (19, 76) if block.road == "ew" else (17, 47, 77)
    for row in rows:
        canvas.rect(3, row - 5, _W - 3, row + 13, lighter(ground, 0.22), 6)
        canvas.line([(5, row - 7), (_W - 5, row - 7)], darker(WOOD, 0.5), 1.6)
    _road(canvas, block.road)
    for x, y in _rows(block.road, rows, (15, 37, 60, 83, 105), 19):
        vine = canvas.at(x + rng.uniform(-1.5, 1.5), y)
        plants.grapes(vine.at(0, 13, rng.uniform(0.2, 0.24), turn=rng.uniform(-8, 8)), rgb("#55226f"))
        for side in (-1, 1):
            leaf = vine.at(side * 5, -7, turn=side * rng.uniform(-30, 10))
            leaf.ellipse(0, 0, 6, 3.6, rng.choice((_VINE, lighter(_VINE, 0.25))))


def _livestock(canvas: Canvas, block: Block, rng: Random) -> None:
    assert block.animal is not None
    single = block.pens == 1
    for left, right in [(9, 111)] if single else [(5, 55), (65, 115)]:
        top, bottom = 17, 89
        canvas.rect(left, top - 2, right, bottom, _FLOOR, 3)
        for _ in range(10 // block.pens):
            straw = canvas.at(rng.uniform(left + 7, right - 7), rng.uniform(top + 6, bottom - 9))
            straw.at(0, 0, turn=rng.uniform(-40, 40)).line([(-2.5, 0), (2.5, 0)], lighter(_FLOOR, 0.55), 1.5)
        fence(canvas, (left, top), (right, top), 11, _RAIL)
        for side in (left, right):
            canvas.line([(side, top - 8), (side, bottom - 4)], darker(_RAIL, 0.15), 3)
        if block.animal == "pig":  # Pink on straw is faint, and vanishes without colour.
            mud = [(left + 1, top + 4), (right - 1, top + 4), (right - 1, bottom - 3), (left + 1, bottom - 3)]
            sides = zip(mud, mud[1:] + mud[:1], strict=True)
            shore = [p for a, b in sides for p in (a, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2 + rng.uniform(-3, 3)))]
            canvas.blob(shore, _MUD)
        size = _BUILD[block.animal] * (0.76 if single else 0.53)
        x = (left + right) / 2 + (rng.uniform(-8, 8) if single else 0)
        y = 77 if single else rng.uniform(62, 74)
        fence(canvas, (left, bottom), (right, bottom), 11, _RAIL)
        _ANIMALS[block.animal](canvas.at(x, y, size, flip=rng.random() < 0.5))


_PAINTERS = {"cornfield": _cornfield, "orchard": _orchard, "vineyard": _vineyard, "livestock": _livestock}


@sprite
def _master(block: Block, variant: int) -> Image:
    ground = GROUND[block.kind]
    canvas = Canvas(_MASTER, height(_MASTER), _MASTER / _W, darker(ground, 0.25))
    canvas.rect(0.8, 0.8, _W - 0.8, _H - 0.8, ground, 2)
    _PAINTERS[block.kind](canvas, block, Random(f"{block} {variant}"))
    return canvas.finish()


@sprite
def block_image(block: Block, variant: int, width: int) -> Image:
    return _master(block, variant).resize((width, height(width)), Resampling.HAMMING)


@sprite
def emblem(key: str, size: int) -> Image:
    """The small square sign of a kind of block, or of ``roads``."""
    canvas = Canvas(size, size, size / 100)
    ground = next((colour for kind, colour in GROUND.items() if kind == key), rgb("#cdbb96"))
    canvas.rect(0, 0, 100, 100, lighter(ground, 0.3) if key == "vineyard" else ground, 20)
    if key == "cornfield":
        for x in (30, 70):
            plants.corn(canvas.at(x, 90, 0.78))
    elif key == "orchard":
        plants.tree(canvas.at(50, 91, 0.85), Random(0), rgb("#3f8a42"), APPLE)
    elif key == "vineyard":
        plants.grapes(canvas.at(50, 86, 0.85), rgb("#55226f"))
    elif key == "livestock":
        animals.cow(canvas.at(49, 84, 0.86))
    else:
        bend = [(32, 100), *arc(72, 72, 40, 40, 180, 270, 10), (100, 32)]
        canvas.line(bend, VERGE, 30, caps=False)
        canvas.line(bend, ROAD, 20, caps=False)
    return canvas.finish()
