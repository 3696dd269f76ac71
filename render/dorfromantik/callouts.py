"""Badges that stand clear of the tiles that they speak of, each with a line to its tile."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image as Images
from PIL import ImageDraw
from PIL.Image import Image, Resampling

from engine.dorfromantik.grid import Cell
from render.canvas import Box, Canvas, Point, paste
from render.dorfromantik.hexes import APOTHEM, Layout
from render.palette import WHITE, Colour

LAND, LANDMARK, LETTERING = 90, 170, 255
"""What it costs to hide something, in the pixels of extra line that are worth drawing to avoid that."""
_GRAIN = 6
"""The pixels to one of those in which costs are reckoned."""
_GAP, _STEP, _STEPS, _DIRECTIONS = 5, 14, 18, 24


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


def _trials(tile: Box, badge: Image) -> Iterator[tuple[int, Box]]:
    """Boxes round a tile, the nearest first, each with how far out it is."""
    left, top, right, bottom = tile
    wide, tall = (right - left + badge.width) / 2 + _GAP, (bottom - top + badge.height) / 2 + _GAP
    for out in range(0, _STEP * _STEPS, _STEP):
        for turn in range(_DIRECTIONS):
            across, down = math.sin(turn * math.tau / _DIRECTIONS), -math.cos(turn * math.tau / _DIRECTIONS)
            reach = 1 / max(abs(across) / wide, abs(down) / tall) + out
            yield out, _box(((left + right) / 2 + across * reach, (top + bottom) / 2 + down * reach), *badge.size)


def _middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _cost(costs: Image, dot: Point, box: Box) -> float:
    """Of what the badge would hide, and of its line's length and the worst thing that it would cross."""
    left, top, right, bottom = (edge / _GRAIN for edge in box)
    hidden = costs.resize((1, 1), Resampling.BOX, (left, top, right, bottom)).tobytes()[0]
    (x, y), (to_x, to_y) = dot, _middle(box)
    along = [
        (int(x + (to_x - x) * part / 9) // _GRAIN, int(y + (to_y - y) * part / 9) // _GRAIN) for part in range(2, 8)
    ]
    crossed = any(costs.getpixel(point) == LETTERING for point in along)
    return 1.5 * hidden + 0.5 * math.dist((x, y), (to_x, to_y)) + (40 if crossed else 0)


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
        dot = callout.dot(layout)
        for out, box in _trials(tile, callout.badge):
            if 0.5 * (out + layout.radius / 2) > least:
                break
            inside = min(box[:2]) >= 2 and box[2] <= size[0] - 2 and box[3] <= size[1] - 2
            if inside and (cost := _cost(costs, dot, box)) < least and all(_apart(box, it) for it in tiles + boxes):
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
        canvas = Canvas(wide, tall).at(-left, -top)
        for colour, rim in ((WHITE, 2), (callout.colour, 0)):
            canvas.line([dot, end], colour, width + 2 * rim)
            canvas.circle(*dot, 1.7 * width + rim, colour)
        paste(picture, canvas.finish(), left, top)


def draw_badges(picture: Image, callouts: Sequence[Callout], boxes: Sequence[Box]) -> None:
    for callout, box in zip(callouts, boxes, strict=True):
        paste(picture, callout.badge, *box[:2])
