"""The outlines of forests, fields and villages, traced round whole territories so that they have no seams.

An outline runs exactly along an edge that faces an empty cell, keeps a verge from an edge that does not match, and
wanders through a tile from the end of one stretch of its edges to the start of the next.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from engine.dorfromantik.grid import Cell, neighbours, opposite
from engine.dorfromantik.tiles import Terrain
from render.canvas import Point
from render.dorfromantik.hexes import APOTHEM, Layout, hexagon, luck, towards

_CORNERS = hexagon()
_BAYS = {1: (0.3, 0.2), 2: (0.08, 0.3), 3: (-0.02, 0.3), 4: (-0.08, 0.36), 5: (-0.2, 0.3)}
"""By the number of other edges in a row: how far towards them from the centre the outline passes, and how widely."""
_NECK = 0.2
"""Half the least width of a piece that joins edges which are not side by side."""


def _wobble(cell: Cell, salt: int) -> tuple[float, float]:
    """Two numbers from -1 to 1."""
    bits = luck(cell, salt)
    return (bits & 255) / 127.5 - 1, (bits >> 8 & 255) / 127.5 - 1


@lru_cache(maxsize=1024)
def _verge(cell: Cell, side: int) -> tuple[Point, ...]:
    first, second = _wobble(cell, side)
    inset = APOTHEM - 0.045
    return towards(side, inset + 0.04 * first, -0.33), towards(side, inset + 0.04 * second, 0.33)


def _bay(cell: Cell, after: int, gap: int, split: bool) -> list[Point]:
    depth, width = _BAYS[gap]
    depth = max(depth, _NECK) if split else depth
    first, second = _wobble(cell, 6 + after)
    middle = after + (gap + 1) / 2
    return [
        towards(after + 0.5, 0.76, 0.05 * second),
        towards(middle, depth + 0.12 * first, -width),
        towards(middle, depth + 0.12 * second, width),
        towards(after + gap + 0.5, 0.76, 0.05 * first),
    ]


def trace(edges: Mapping[Cell, str], terrain: Terrain, layout: Layout) -> Iterator[tuple[Cell, list[Point]]]:
    """Each outline's corners in pixels, to be rounded, with one of its tiles. A hole's run anticlockwise."""
    radius = layout.radius
    seen: set[tuple[Cell, int]] = set()
    for start in [(cell, side) for cell, own in edges.items() for side in range(6) if own[side] == terrain]:
        cell, side = start
        corners: list[Point] = []
        while (cell, side) not in seen:
            seen.add((cell, side))
            beyond, points = neighbours(cell)[side], []
            if beyond not in edges:
                # A doubled corner stays sharp.
                points = [_CORNERS[side]] * 2 + [_CORNERS[(side + 1) % 6]] * 2
            elif edges[beyond][opposite(side)] == terrain:
                cell, side = beyond, opposite(side)
            else:
                points = [*_verge(cell, side)]
            onward = edges[cell][side + 1 :] + edges[cell][: side + 1]
            if gap := onward.index(terrain):
                points += _bay(cell, side, gap, split=gap + onward.count(terrain) < 6)
            if points:
                x, y = layout.centre(cell)
                corners += [(x + radius * across, y + radius * down) for across, down in points]
            side = (side + gap + 1) % 6
        if corners:
            yield start[0], corners


def area(corners: tuple[Point, ...]) -> float:
    """Negative for a hole."""
    return sum(ax * by - ay * bx for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True)) / 2
