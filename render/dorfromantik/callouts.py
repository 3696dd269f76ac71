"""Badges that stand clear of the tiles that they speak of, each with a line to its tile."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image as Images
from PIL import ImageDraw, ImageFilter
from PIL.Image import Image

from engine.dorfromantik.grid import Cell
from render.canvas import OVERSAMPLE, Box, Point, paste, stencil
from render.dorfromantik.hexes import APOTHEM, Layout, towards
from render.palette import WHITE, Colour

LAND, LANDMARK, LETTERING = 90, 170, 255
"""What it costs to hide something, in the pixels of extra line that are worth drawing to avoid that."""
_GRAIN = 6
"""The pixels to one of those in which costs are reckoned."""
_GAP = 5
_DISTANCES = (0, 16, 36, 60, 90, 130, 180, 240)
_DIRECTIONS = [towards(third / 3, 1) for third in range(18)]
_SAMPLES = [eighth / 8 for eighth in range(1, 8)]


class Callout(NamedTuple):
    cell: Cell
    badge: Image
    colour: Colour
    aim: Point = (0, 0)
    """Where its line ends, in radii from the middle of the tile."""

    def dot(self, layout: Layout) -> Point:
        x, y = layout.centre(self.cell)
        return x + self.aim[0] * layout.radius, y + self.aim[1] * layout.radius


class Obstacle(NamedTuple):
    """A disc that is better left in sight."""

    middle: Point
    radius: float
    cost: int


def _box(middle: Point, width: float, height: float) -> Box:
    left, top = round(middle[0] - width / 2), round(middle[1] - height / 2)
    return left, top, left + round(width), top + round(height)


def _apart(first: Box, second: Box) -> bool:
    return first[2] < second[0] or second[2] < first[0] or first[3] < second[1] or second[3] < first[1]


def _trials(tile: Box, size: tuple[int, int]) -> Iterator[tuple[int, Box]]:
    """Boxes of this size round a tile, the nearest first, each with how far out it is."""
    (left, top, right, bottom), (width, height) = tile, size
    wide, tall = (right - left + width) / 2 + _GAP, (bottom - top + height) / 2 + _GAP
    x, y = (left + right - width) / 2, (top + bottom - height) / 2
    rays = [(across, down, 1 / max(abs(across) / wide, abs(down) / tall)) for across, down in _DIRECTIONS]
    for out in _DISTANCES:
        for across, down, reach in rays:
            left, top = round(x + across * (reach + out)), round(y + down * (reach + out))
            yield out, (left, top, left + width, top + height)


def _middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


class _Survey:
    """What a badge of one size would cost in each place."""

    def __init__(self, costs: Image, badge: tuple[int, int]) -> None:
        across, down = (max(0, (side / _GRAIN - 1) / 2) for side in badge)
        self._width, self._costs = costs.width, costs.tobytes()
        self._hidden = costs.filter(ImageFilter.BoxBlur((across, down))).tobytes()

    def cost(self, dot: Point, box: Box, limit: float) -> float:
        """Of what the badge would hide, and of its line, which is worse over land and worse still through lettering.

        The box is inside the picture. The reckoning stops once it reaches the ``limit``.
        """
        (x, y), (to_x, to_y), width = dot, _middle(box), self._width
        length = math.hypot(to_x - x, to_y - y)
        cost = 0.5 * length + 1.5 * self._hidden[int(to_y) // _GRAIN * width + int(to_x) // _GRAIN]
        if cost < limit:
            along = [(int(x + (to_x - x) * at) // _GRAIN, int(y + (to_y - y) * at) // _GRAIN) for at in _SAMPLES]
            found = [down * width + across for across, down in along if 0 <= across < width]
            crossed = [self._costs[at] for at in found if 0 <= at < len(self._costs)]
            cost += 0.5 * length * (1 - crossed.count(0) / len(along)) + (80 if LETTERING in crossed else 0)
        return cost


def arrange(
    size: tuple[int, int],
    layout: Layout,
    callouts: Sequence[Callout],
    obstacles: Iterable[Obstacle],
    spared: Collection[Cell] = (),
) -> list[Box]:
    """Where each badge goes in a picture of this size, which has to hold the middle of its tile.

    None touches another, or the tile of any, or a ``spared`` one. Within that, each hides as little as it can.
    """
    costs = Images.new("L", (size[0] // _GRAIN + 1, size[1] // _GRAIN + 1))
    draw = ImageDraw.Draw(costs)
    for (x, y), radius, weight in sorted(obstacles, key=lambda obstacle: obstacle.cost):
        draw.circle((x / _GRAIN, y / _GRAIN), radius / _GRAIN, weight)
    tiles = [
        _box(layout.centre(cell), 2 * layout.radius, 2 * APOTHEM * layout.radius)
        for cell in (*(callout.cell for callout in callouts), *spared)
    ]
    boxes: list[Box] = []
    for callout, tile in zip(callouts, tiles, strict=False):
        best, least = _box(_middle(tile), *callout.badge.size), math.inf
        dot, survey = callout.dot(layout), _Survey(costs, callout.badge.size)
        for out, box in _trials(tile, callout.badge.size):
            if 0.5 * (out + layout.radius / 2) > least:
                break
            inside = box[0] >= 2 and box[1] >= 2 and box[2] <= size[0] - 2 and box[3] <= size[1] - 2
            if (
                inside
                and (cost := survey.cost(dot, box, least)) < least
                and all(_apart(box, it) for it in tiles + boxes)
            ):
                best, least = box, cost
        boxes.append(best)
        draw.rectangle([edge / _GRAIN for edge in best], LETTERING)
    return boxes


def draw_lines(picture: Image, layout: Layout, callouts: Sequence[Callout], boxes: Sequence[Box]) -> None:
    """From each badge to a dot on its tile. They go under any lettering, and so are drawn apart from the badges."""
    width = 4 if layout.radius < 60 else 6
    for callout, box in zip(callouts, boxes, strict=True):
        dot, end = callout.dot(layout), _middle(box)
        left, top = (int(min(pair)) - 3 * width for pair in zip(dot, end, strict=True))
        wide, tall = (int(abs(first - second)) + 6 * width for first, second in zip(dot, end, strict=True))
        ends = [((x - left) * OVERSAMPLE, (y - top) * OVERSAMPLE) for x, y in (dot, end)]
        for colour, rim in ((WHITE, 2), (callout.colour, 0)):
            # No line recurs, so none is a sprite; and a mask is several times quicker to smooth than a canvas.
            mask = Images.new("L", (wide * OVERSAMPLE, tall * OVERSAMPLE))
            draw = ImageDraw.Draw(mask)
            draw.line(ends, 255, (width + 2 * rim) * OVERSAMPLE)
            draw.circle(ends[0], (1.7 * width + rim) * OVERSAMPLE, 255)
            stencil(picture, colour, mask.reduce(OVERSAMPLE), left, top)


def draw_badges(picture: Image, callouts: Sequence[Callout], boxes: Sequence[Box]) -> None:
    for callout, box in zip(callouts, boxes, strict=True):
        paste(picture, callout.badge, *box[:2])
