"""Anti-aliased drawing. Shapes are slow, so they go into ``@sprite`` functions; a picture only pastes sprites.

::

    @sprite
    def paddock(size: int) -> Image:
        canvas = Canvas(size, size, unit=size / 100, ground=MEADOW)  # 100 units across, whatever the size
        canvas.line([(10, 90), (90, 90)], WOOD, 3)
        animals.cow(canvas.at(50, 70, 0.6, flip=True))
        return canvas.finish()
"""

import math
from collections.abc import Sequence
from copy import copy
from functools import partial
from itertools import pairwise
from typing import Self

from PIL import Image as Images
from PIL import ImageDraw
from PIL.Image import Image

from render.cache import sprite
from render.palette import Colour, Paint

Point = tuple[float, float]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom in pixels; the last two are just outside."""

OVERSAMPLE = 4
_LARGE_CANVAS = 140_000
"""Pixels. A larger one is smoothed half as finely, or it would take over 9 MB while it is drawn."""
_SMALL_PLATE = 100
_SMALL_MASK = 1500


def arc(x: float, y: float, rx: float, ry: float, start: float = 0, end: float = 360, steps: int = 32) -> list[Point]:
    """Points along an ellipse. Angles are degrees clockwise from east."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def bezier(*controls: Point, steps: int = 16) -> list[Point]:
    """Points along a curve from the first control to the last, pulled towards those between."""
    last = len(controls) - 1
    points = []
    for step in range(steps + 1):
        t = step / steps
        weights = [math.comb(last, i) * t**i * (1 - t) ** (last - i) for i in range(last + 1)]
        pulls = list(zip(weights, controls, strict=True))
        points.append((sum(w * x for w, (x, _) in pulls), sum(w * y for w, (_, y) in pulls)))
    return points


def rounded(corners: Sequence[Point], passes: int = 3) -> list[Point]:
    """A closed outline with its corners cut until it is a smooth blob."""
    points = [complex(x, y) for x, y in corners]
    for _ in range(passes):
        sides = list(zip(points, points[1:] + points[:1], strict=True))
        points *= 2
        points[::2], points[1::2] = [a + (b - a) * 0.25 for a, b in sides], [a + (b - a) * 0.75 for a, b in sides]
    return [(point.real, point.imag) for point in points]


class Canvas:
    """A sprite being drawn, ``width`` by ``height`` pixels, in coordinates of ``unit`` pixels each.

    With a ``ground`` it finishes as RGB, which pastes fastest; without, as RGBA. A tint blends with what is under it.
    """

    def __init__(self, width: int, height: int, unit: float = 1, ground: Colour | None = None) -> None:
        self._oversample = OVERSAMPLE if width * height <= _LARGE_CANVAS else OVERSAMPLE // 2
        size = (width * self._oversample, height * self._oversample)
        self._image = Images.new("RGBA", size) if ground is None else Images.new("RGB", size, ground)
        self._draw = ImageDraw.Draw(self._image, "RGBA")
        self._scale = unit * self._oversample
        self._across: Point = (self._scale, 0)
        self._down: Point = (0, self._scale)
        self._origin: Point = (0, 0)

    def at(self, x: float, y: float, scale: float = 1, *, flip: bool = False, turn: float = 0) -> Self:
        """The same sprite with its origin moved, then scaled, turned clockwise in degrees and mirrored."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        (ax, ay), (dx, dy) = self._across, self._down
        side = -1 if flip else 1
        moved = copy(self)
        moved._origin = self._place([(x, y)])[0]
        moved._across = (side * (ax * cos + dx * sin), side * (ay * cos + dy * sin))
        moved._down = (dx * cos - ax * sin, dy * cos - ay * sin)
        moved._scale = self._scale * scale
        return moved

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        placed = self._place(points)
        if len(paint) == 3 or self._image.mode == "RGB":
            self._draw.polygon(placed, paint)
            return
        # On a transparent image Pillow replaces pixels instead of blending, so a tint goes through a layer.
        xs, ys = zip(*placed, strict=True)
        left, top = max(0, int(min(xs))), max(0, int(min(ys)))
        layer = Images.new("RGBA", (max(1, int(max(xs)) - left + 2), max(1, int(max(ys)) - top + 2)))
        ImageDraw.Draw(layer).polygon([(x - left, y - top) for x, y in placed], paint)
        self._image.alpha_composite(layer, (left, top))

    def ellipse(self, x: float, y: float, rx: float, ry: float, paint: Paint) -> None:
        steps = 4 * max(3, round(math.sqrt(max(rx, ry) * self._scale)))
        self.polygon(arc(x, y, rx, ry, steps=steps), paint)

    def circle(self, x: float, y: float, radius: float, paint: Paint) -> None:
        if len(paint) == 3:
            self._draw.circle(self._place([(x, y)])[0], radius * self._scale, paint)
        else:
            self.ellipse(x, y, radius, radius, paint)

    def rect(self, left: float, top: float, right: float, bottom: float, paint: Paint, radius: float = 0) -> None:
        radius = min(radius, (right - left) / 2, (bottom - top) / 2)
        x0, y0, x1, y1 = left + radius, top + radius, right - radius, bottom - radius
        corner = partial(arc, rx=radius, ry=radius, steps=8 if radius else 1)
        centres = enumerate([(x1, y1), (x0, y1), (x0, y0), (x1, y0)])
        self.polygon([p for i, (x, y) in centres for p in corner(x, y, start=90 * i, end=90 * i + 90)], paint)

    def blob(self, corners: Sequence[Point], paint: Paint) -> None:
        """A smooth shape inside these corners."""
        self.polygon(rounded(corners), paint)

    def line(self, points: Sequence[Point], colour: Colour, width: float, *, caps: bool = True) -> None:
        """A stroke with round joints. Without ``caps`` its ends are cut square."""
        half = width / 2
        for (ax, ay), (bx, by) in pairwise(points):
            if length := math.hypot(bx - ax, by - ay):
                nx, ny = (ay - by) * half / length, (bx - ax) * half / length
                self.polygon([(ax + nx, ay + ny), (bx + nx, by + ny), (bx - nx, by - ny), (ax - nx, ay - ny)], colour)
        for x, y in points if caps else points[1:-1]:
            if caps or min(math.dist((x, y), points[0]), math.dist((x, y), points[-1])) >= half:
                self.circle(x, y, half, colour)

    def finish(self) -> Image:
        return self._image.reduce(self._oversample)

    def _place(self, points: Sequence[Point]) -> list[Point]:
        (ox, oy), (ax, ay), (dx, dy) = self._origin, self._across, self._down
        return [(ox + x * ax + y * dx, oy + x * ay + y * dy) for x, y in points]


def trimmed(image: Image) -> Image:
    """A sprite with the same middle and less empty margin, which costs as much to paste as paint."""
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    across, down = min(left, image.width - right), min(top, image.height - bottom)
    return image.crop((across, down, image.width - across, image.height - down))


def paste(picture: Image, image: Image, x: float, y: float, *, centred: bool = False) -> None:
    """Lay a sprite over a picture, or over another sprite, by its top left corner or its middle."""
    width, height = image.size
    left, top = (round(x - width / 2), round(y - height / 2)) if centred else (round(x), round(y))
    match picture.mode, image.mode:
        case "RGB", "RGBa" | "RGBA":
            picture.paste(image, (left, top), image)
        case "RGBA", "RGBa" | "RGBA":
            picture.alpha_composite(image.convert("RGBA"), (left, top))
        case _:
            picture.paste(image, (left, top))


def stencil(picture: Image, colour: Colour, mask: Image, left: int, top: int) -> None:
    """Paint through a mask. Through a large one, a sheet of the colour goes twice as fast as the colour itself."""
    if picture.mode != "RGB" or mask.width * mask.height <= _SMALL_MASK:
        picture.paste(colour, (left, top), mask)
        return
    picture.paste(Images.new("RGB", mask.size, colour), (left, top), mask)


@sprite
def _corner(colour: Colour, radius: int, width: int, across: int, down: int) -> Image:
    """The quarter of a ring that starts so many pixels across and down."""
    side = 2 * radius * OVERSAMPLE
    mask = Images.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), outline=255, width=width * OVERSAMPLE)
    corner = Images.new("RGB", (radius, radius), colour)
    corner.putalpha(mask.reduce(OVERSAMPLE).crop((across, down, across + radius, down + radius)))
    return corner


def _corners(picture: Image, box: Box, colour: Colour, width: int, radius: int) -> None:
    left, top, right, bottom = box
    for x, across in ((left, 0), (right - radius, radius)):
        for y, down in ((top, 0), (bottom - radius, radius)):
            paste(picture, _corner(colour, radius, width, across, down), x, y)


def frame(picture: Image, box: Box, colour: Colour, width: int, radius: int = 0) -> None:
    """Outline a box of any size, inside its edge, with smooth corners. It is cheap enough to call on a picture."""
    left, top, right, bottom = box
    r = min(max(radius, width), (right - left) // 2, (bottom - top) // 2)
    if r < 1:
        return
    width = min(width, r)
    _corners(picture, box, colour, width, r)
    for y in (top, bottom - width):
        picture.paste(colour, (left + r, y, right - r, y + width))
    for x in (left, right - width):
        picture.paste(colour, (x, top + r, x + width, bottom - r))


def plate(picture: Image, box: Box, colour: Colour, radius: int = 0) -> None:
    """Fill a box of any size, with smooth corners. It is cheap enough to call on a picture."""
    left, top, right, bottom = box
    width, height = right - left, bottom - top
    if 0 < width <= _SMALL_PLATE and 0 < height <= _SMALL_PLATE:
        stencil(picture, colour, _plate_mask(width, height, radius), left, top)
    else:
        _fill(picture, box, colour, radius)


@sprite
def _plate_mask(width: int, height: int, radius: int) -> Image:
    """A small plate in one paste instead of nine, since a paste's overhead is then most of its cost."""
    mask = Images.new("RGB", (width, height))
    _fill(mask, (0, 0, width, height), (255, 255, 255), radius)
    return mask.getchannel(0)


def _fill(picture: Image, box: Box, colour: Colour, radius: int) -> None:
    left, top, right, bottom = box
    r = min(radius, (right - left) // 2, (bottom - top) // 2)
    if r > 0:
        _corners(picture, box, colour, r, r)
        for y in (top, bottom - r):
            picture.paste(colour, (left + r, y, right - r, y + r))
    picture.paste(colour, (left, top + r, right, bottom - r))
