"""The outline of a shape on a map, as polygons that a finger can be tested against."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import dist

from render.canvas import Box

Corner = tuple[int, int]
Loop = Sequence[Corner]


def rectangle(box: Box) -> Loop:
    left, top, right, bottom = box
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _sides(loop: Loop) -> Iterable[tuple[Corner, Corner]]:
    return zip(loop, [*loop[1:], loop[0]], strict=True)


def outline(parts: Iterable[Loop]) -> list[Loop]:
    """The outline of clockwise polygons that join up along whole sides."""
    sides = dict.fromkeys(side for part in parts for side in _sides(part))
    onward: dict[Corner, list[Corner]] = {}
    for start, end in sides:
        if (end, start) not in sides:
            onward.setdefault(start, []).append(end)
    loops = []
    for start, ends in onward.items():
        while ends:
            loop = [start]
            while (corner := onward[loop[-1]].pop()) != start:
                loop.append(corner)
            loops.append(_without_straights(loop))
    return with_holes(loops)


def _without_straights(loop: Loop) -> Loop:
    return [
        (x, y)
        for (ax, ay), (x, y), (bx, by) in zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False)
        if (x - ax) * (by - y) != (y - ay) * (bx - x)
    ]


def with_holes(loops: Sequence[Loop]) -> list[Loop]:
    """One shape's clockwise loops, with each anticlockwise one cut out of the largest through a slit of no width."""
    if len(loops) == 1:
        return [*loops]
    areas = [sum(ax * by - ay * bx for (ax, ay), (bx, by) in _sides(loop)) for loop in loops]
    outer, *others = (loop for area, loop in sorted(zip(areas, loops, strict=True), reverse=True) if area > 0)
    for hole in (loop for area, loop in zip(areas, loops, strict=True) if area < 0):
        start, end = min(product(outer, hole), key=lambda pair: dist(*pair))
        out, into = outer.index(start), hole.index(end)
        outer = [*outer[: out + 1], *hole[into:], *hole[: into + 1], *outer[out:]]
    return [outer, *others]
