"""Tracks and streams. Each leaves its tile square to the edge, at its middle and at one width, so that any two meet."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PIL.Image import Image

from engine.dorfromantik.tiles import STREAM, TRACK, Terrain
from render.cache import sprite
from render.canvas import Canvas, Point, bezier
from render.dorfromantik.colours import GROUND
from render.dorfromantik.hexes import APOTHEM, tile_canvas, towards
from render.palette import APPLE, INK, LEAF, PINK, SAND, STONE, WHITE, WOOD, darker, lighter, rgb

STEPS = 24
MEANDERS = 3
_PULLS = {1: 0.5, 2: 0.33, 3: 0.3}
"""By how many sides apart the ends are: how near the centre a bend is pulled, to be close to a circle's arc."""
_BALLAST, _RAIL, _BANK = rgb("#dccdb0"), rgb("#3d3330"), rgb("#d9e8b4")
_WATER = GROUND[STREAM]


class Course(NamedTuple):
    """A track's or stream's way across one tile."""

    terrain: Terrain
    sides: tuple[int, ...]
    meander: int = 0


class Pose(NamedTuple):
    """A point on a course, and the unit vector along it."""

    x: float
    y: float
    across: float
    down: float

    def aside(self, length: float) -> Point:
        return self.x - self.down * length, self.y + self.across * length

    @property
    def angle(self) -> float:
        return math.degrees(math.atan2(self.down, self.across))


def course(edges: str, terrain: Terrain, chance: int) -> Course:
    sides = tuple(side for side, edge in enumerate(edges) if edge == terrain)
    return Course(terrain, sides, chance % MEANDERS if terrain == STREAM else 0)


@lru_cache(maxsize=128)
def poses(way: Course) -> tuple[Pose, ...]:
    """``STEPS`` + 1 points, from the first side to the second or to a dead end."""
    first, last = way.sides[0], way.sides[-1]
    apart = min(last - first, 6 - last + first)
    if apart:
        ends = [towards(first, APOTHEM), towards(first, _PULLS[apart]), towards(last, _PULLS[apart])]
        points = bezier(*ends, towards(last, APOTHEM), steps=STEPS)
    else:
        points = bezier(towards(first, APOTHEM), towards(first, 0.02), steps=STEPS)
    if way.terrain == STREAM:
        swing = (0.025, 0.04, 0.075, 0.12)[apart] * (1, -1, 0.9)[way.meander]
        waves = 3 if way.meander == 2 and apart > 1 else 2
        points = [
            pose.aside(swing * math.sin(waves * math.pi * step / STEPS) * math.sin(math.pi * step / STEPS) ** 2)
            for step, pose in enumerate(_posed(points))
        ]
    found = _posed(points)
    found[0] = Pose(*points[0], *towards(first, -1))
    if apart:
        found[-1] = Pose(*points[-1], *towards(last, 1))
    return tuple(found)


def _posed(points: Sequence[Point]) -> list[Pose]:
    found = []
    for index, (x, y) in enumerate(points):
        (ax, ay), (bx, by) = points[max(0, index - 1)], points[min(STEPS, index + 1)]
        length = math.hypot(bx - ax, by - ay)
        found.append(Pose(x, y, (bx - ax) / length, (by - ay) / length))
    return found


def _band(path: Sequence[Pose], lefts: Sequence[float], rights: Sequence[float]) -> list[Point]:
    one = [pose.aside(-left) for pose, left in zip(path, lefts, strict=True)]
    return one + [pose.aside(right) for pose, right in zip(path, rights, strict=True)][::-1]


def _strip(path: Sequence[Pose], offset: float, width: float) -> list[Point]:
    return _band(path, [width / 2 - offset] * len(path), [width / 2 + offset] * len(path))


def _overrun(way: Course, extra: float) -> list[Pose]:
    """The course, a pixel or so longer at each end, so that no gap shows at a joint."""
    first, *middle, last = poses(way)
    first = first._replace(x=first.x - first.across * extra, y=first.y - first.down * extra)
    return [first, *middle, last._replace(x=last.x + last.across * extra, y=last.y + last.down * extra)]


def _draw_stream(canvas: Canvas, way: Course, radius: int) -> None:
    path, rng = poses(way), Random(repr(way))
    swell = [math.sin(math.pi * step / STEPS) ** 2 for step in range(STEPS + 1)]
    left, right = rng.uniform(-0.02, 0.06), rng.uniform(-0.02, 0.06)
    pond = canvas.at(path[-1].x, path[-1].y, turn=path[-1].angle)
    for half, extra, colour in ((0.185, 0.6, _BANK), (0.145, 1, darker(_WATER, 0.22)), (0.115, 1.5, _WATER)):
        banks = [half + left * share for share in swell], [half + right * share for share in swell]
        canvas.polygon(_band(_overrun(way, extra / radius), *banks), colour)
        if len(way.sides) == 1:
            pond.ellipse(0, 0.03, half + 0.17, half + 0.25, colour)
            pond.circle(0.13, -0.12, half + 0.1, colour)
    for step in (2, 10, 18):
        canvas.polygon(_strip(path[step : step + 4], rng.uniform(-0.06, 0.06), 0.028), lighter(_WATER, 0.55))
    if len(way.sides) == 1:
        for x, y in ((0.14, -0.16), (0.02, 0.2), (0.12, 0.1)):
            pond.circle(x, y, 0.05, LEAF)
        pond.circle(0.14, -0.16, 0.028, PINK)


def _draw_track(canvas: Canvas, way: Course, radius: int, tunnel: bool) -> None:
    path = _overrun(way, 0.8 / radius)
    length = sum(math.dist(path[step][:2], path[step + 1][:2]) for step in range(STEPS))
    count = round(length / (0.15 if radius > 30 else 0.24))
    stretches = [(0, 8), (STEPS - 8, STEPS)] if tunnel else [(0, STEPS)]
    for start, end in stretches:
        canvas.polygon(_strip(path[start : end + 1], 0, 0.32), _BALLAST)
        for along in ((sleeper + 0.5) * STEPS / count for sleeper in range(count)):
            if start <= along <= end:
                step, share = int(along), along % 1
                pose = Pose(*(a + (b - a) * share for a, b in zip(path[step], path[step + 1], strict=True)))
                canvas.line([pose.aside(-0.135), pose.aside(0.135)], WOOD, 0.42 * length / count, caps=False)
        for offset in (-0.07, 0.07):
            canvas.polygon(_strip(path[start : end + 1], offset, 0.036), _RAIL)
    if tunnel:
        for pose, about in ((path[8], 90), (path[STEPS - 8], -90)):
            portal = canvas.at(pose.x, pose.y, turn=pose.angle + about)
            portal.rect(-0.27, -0.1, 0.27, 0.17, darker(STONE, 0.45), 0.12)
            portal.rect(-0.24, -0.07, 0.24, 0.14, lighter(STONE, 0.35), 0.1)
            portal.rect(-0.14, 0.01, 0.14, 0.2, INK, 0.09)
    elif len(way.sides) == 1:
        buffers = canvas.at(path[-1].x, path[-1].y, turn=path[-1].angle)
        buffers.rect(-0.02, -0.2, 0.2, 0.2, darker(STONE, 0.25), 0.07)
        buffers.rect(-0.06, -0.2, 0.06, 0.2, APPLE, 0.02)
        for y in (-0.11, 0.05):
            buffers.rect(-0.06, y, 0.06, y + 0.06, WHITE)


@lru_cache(maxsize=2048)
def corner(way: Course, radius: int) -> tuple[int, int, int, int]:
    """The left and top of a course's sprite from its tile's centre, then its width and height."""
    margin = 0.2 if way.terrain == TRACK and way.sides[-1] - way.sides[0] in (1, 2, 4, 5) else 0.3
    margin = 0.5 if len(way.sides) == 1 else margin
    xs, ys = [pose.x for pose in poses(way)], [pose.y for pose in poses(way)]
    left, top = math.floor((min(xs) - margin) * radius), math.floor((min(ys) - margin) * radius)
    return left, top, math.ceil((max(xs) + margin) * radius) - left, math.ceil((max(ys) + margin) * radius) - top


@sprite
def line(way: Course, radius: int, tunnel: bool) -> Image:
    """To be pasted at its :func:`corner`."""
    left, top, width, height = corner(way, radius)
    canvas = Canvas(width, height, radius).at(-left / radius, -top / radius)
    if way.terrain == STREAM:
        _draw_stream(canvas, way, radius)
    else:
        _draw_track(canvas, way, radius, tunnel)
    return canvas.finish()


@lru_cache(maxsize=256)
def bridge_step(track: Course, stream: Course) -> int | None:
    """The step of the track at which it passes over the stream, if it does."""
    gap, step = min(
        (math.dist(pose[:2], other[:2]), step) for step, pose in enumerate(poses(track)) for other in poses(stream)
    )
    return step if gap < 0.15 else None


def facing(pose: Pose) -> int:
    """A heading for a sprite that looks the same turned half round, in steps of ten degrees."""
    return round(pose.angle / 10) % 18 * 10


@sprite
def bridge(radius: int, angle: int) -> Image:
    """A stone deck with parapets, to go under the track."""
    canvas = tile_canvas(radius, 0.5)
    canvas.at(0.02, 0.06, turn=angle).rect(-0.3, -0.25, 0.3, 0.25, darker(_WATER, 0.5), 0.04)
    deck = canvas.at(0, 0, turn=angle)
    deck.rect(-0.32, -0.22, 0.32, 0.22, STONE)
    for side in (-1, 1):
        wall = bezier((-0.36, side * 0.26), (0, side * 0.17), (0.36, side * 0.26), steps=6)
        deck.line(wall, darker(STONE, 0.55), 0.1)
        deck.line(wall, lighter(STONE, 0.65), 0.055)
    return canvas.finish()


@sprite
def crossing(radius: int, angle: int) -> Image:
    """A lane over the track, between striped barriers."""
    canvas = tile_canvas(radius, 0.45)
    lane = canvas.at(0, 0, turn=angle)
    lane.rect(-0.1, -0.38, 0.1, 0.38, SAND, 0.08)
    for side in (-1, 1):
        lane.rect(-0.11, side * 0.07 - 0.018, 0.11, side * 0.07 + 0.018, _RAIL)
        y = side * 0.22
        lane.rect(-0.2, y - 0.05, 0.2, y + 0.05, darker(APPLE, 0.1), 0.03)
        for x in (-0.12, 0.04):
            lane.rect(x, y - 0.035, x + 0.08, y + 0.035, WHITE)
    return canvas.finish()
