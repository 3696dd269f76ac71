"""What lies flat: the turf on its slab of earth, and the floors of forests, fields and villages."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from math import floor
from random import Random
from typing import NamedTuple

from PIL import Image as Images
from PIL import ImageDraw
from PIL.Image import Image

from engine.dorfromantik.grid import Cell, neighbours
from engine.dorfromantik.map import Map
from engine.dorfromantik.tiles import FOREST, GRAIN, MEADOW, VILLAGE, Terrain
from render.cache import fleeting, sprite
from render.canvas import Canvas, Point, paste, rounded, stencil, trimmed
from render.dorfromantik.colours import GROUND, HAZE
from render.dorfromantik.hexes import APOTHEM, Layout, hexagon, tile_canvas, towards
from render.dorfromantik.outlines import area, trace
from render.palette import SOIL, darker, lighter, rgb

_EARTH = {2: darker(SOIL, 0.35), 4: lighter(SOIL, 0.12), 3: darker(SOIL, 0.12)}
_MOWN = rgb("#bfdc88")
_RIMS = {VILLAGE: rgb("#94694b"), GRAIN: rgb("#b08a2e")}
_CROPS = (
    (GROUND[GRAIN], rgb("#e0ad3c")),
    (rgb("#fbe48e"), rgb("#ebc355")),
    (rgb("#efbd47"), rgb("#fbe48e")),
    (GROUND[GRAIN], rgb("#e0ad3c")),
)
_QUILT, _PLOTS = 5, 7
"""The fields repeat after this many radii, which is out of step with the hexes, and this many plots."""


class Patch(NamedTuple):
    """One territory as painted: its tiles, and its shape as a mask whose corner is at ``left``, ``top``."""

    terrain: Terrain
    cells: frozenset[Cell]
    mask: Image
    left: int
    top: int


@sprite
def _shore(radius: int, side: int) -> Image:
    """An open side's smooth lip of turf, with earth and shadow under a lower one. Its middle is ``_drop`` below."""
    (ax, ay), (bx, by) = towards(side - 0.5, 1), towards(side + 0.5, 1)
    canvas = tile_canvas(radius, 0.7).at(-(ax + bx) / 2, -(ay + by) / 2 - _drop(side))
    if side in _EARTH:
        east, west = ax + 0.4 / radius, bx - 0.4 / radius
        for depth, colour in ((0.31, HAZE), (0.2, _EARTH[side]), (0.06, darker(GROUND[MEADOW], 0.35))):
            canvas.polygon([(east, ay), (west, by), (west, by + depth), (east, ay + depth)], colour)
    lip = [(-0.5, 0.6), (0.5, 0.6), (0.5, -2.5), (-0.5, -2.5)]
    canvas.polygon([towards(side + end, 1 + pixels / radius) for end, pixels in lip], GROUND[MEADOW])
    return trimmed(canvas.finish())


def _drop(side: int) -> float:
    return 0.14 if side in _EARTH else 0


@sprite
def _mown(radius: int) -> Image:
    """A tile's rim."""
    canvas = tile_canvas(radius, 1.04)
    corners = hexagon()
    canvas.line([*corners, corners[0]], _MOWN, max(0.03, 1.8 / radius))
    return trimmed(canvas.finish())


def draw_grid(picture: Image, layout: Layout, cells: Iterable[Cell]) -> None:
    """Faint lines in the turf, by which to count tiles. The other terrains are painted over them."""
    rim = _mown(layout.size)
    for x, y in map(layout.centre, cells):
        paste(picture, rim, x, y, centred=True)


def _draw_shores(picture: Image, layout: Layout, edges: Mapping[Cell, str], sides: Iterable[int]) -> None:
    radius = layout.size
    for side in sides:
        shore, (across, down) = _shore(radius, side), towards(side, APOTHEM * radius)
        for x, y in (layout.centre(cell) for cell in edges if neighbours(cell)[side] not in edges):
            paste(picture, shore, x + across, y + down + _drop(side) * radius, centred=True)


def draw_turf(picture: Image, layout: Layout, edges: Mapping[Cell, str]) -> None:
    """Plain hexagons, which are quick, smoothed only on their open sides. Cliffs go behind the tiles in front."""
    _draw_shores(picture, layout, edges, _EARTH)
    draw, corners = ImageDraw.Draw(picture), [(round(x), round(y)) for x, y in hexagon(layout.size)]
    for x, y in map(layout.centre, edges):
        draw.polygon([(x + across, y + down) for across, down in corners], GROUND[MEADOW])
    _draw_shores(picture, layout, edges, (5, 0, 1))


@sprite
def _quilt(radius: int) -> Image:
    """A patchwork of furrowed plots that repeats in both directions."""
    rng = Random(4)
    side = _QUILT * radius
    canvas = Canvas(side, side, side / _PLOTS, GROUND[GRAIN])
    plots = [(column, row) for column in range(_PLOTS) for row in range(_PLOTS)]
    shifts = {plot: (rng.uniform(-0.3, 0.3), rng.uniform(-0.3, 0.3)) for plot in plots}
    crops = {plot: rng.choice(_CROPS) for plot in plots}

    def corner(column: int, row: int) -> Point:
        across, down = shifts[column % _PLOTS, row % _PLOTS]
        return column + across, row + down

    def between(start: Point, end: Point, share: float) -> Point:
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    furrows = 5 if radius > 30 else 3
    for column in range(-1, _PLOTS + 1):
        for row in range(-1, _PLOTS + 1):
            plot = [corner(column, row), corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1)]
            crop, furrow = crops[column % _PLOTS, row % _PLOTS]
            canvas.polygon(plot, crop)
            a, b, c, d = plot if (column % _PLOTS + row % _PLOTS) % 2 else plot[1:] + plot[:1]
            for share in ((count + 0.5) / furrows for count in range(furrows)):
                start, end = between(a, b, share), between(d, c, share)
                canvas.line([between(start, end, 0.08), between(start, end, 0.92)], furrow, 0.34 / furrows)
    return canvas.finish()


def _fields(layout: Layout, patch: Patch) -> Image:
    """The quilt behind a patch. It is fixed to the map, so a field keeps its furrows as it grows."""
    quilt = _quilt(layout.size)
    fields = Images.new("RGB", patch.mask.size, None)
    for x in range((layout.x - patch.left) % quilt.width - quilt.width, fields.width, quilt.width):
        for y in range((layout.y - patch.top) % quilt.height - quilt.height, fields.height, quilt.height):
            fields.paste(quilt, (x, y))
    return fields


@fleeting
def _mask(loops: tuple[tuple[Point, ...], ...], left: int, top: int, size: tuple[int, int], passes: int) -> Image:
    """A territory's shape. Laying a tile leaves most of them as they were."""
    mask = Images.new("L", (2 * size[0], 2 * size[1]))
    draw = ImageDraw.Draw(mask)
    for enclosed, loop in sorted(((area(loop), loop) for loop in loops), key=lambda pair: -abs(pair[0])):
        draw.polygon(rounded([(2 * (x - left), 2 * (y - top)) for x, y in loop], passes), 255 if enclosed > 0 else 0)
    return mask.reduce(2)


def patches(layout: Layout, land: Map, edges: Mapping[Cell, str], shown: Collection[Cell]) -> Iterator[Patch]:
    """The territories that have a ``shown`` tile, as far as their tiles are in ``edges``."""
    for terrain in (VILLAGE, GRAIN, FOREST):
        outlines: dict[frozenset[Cell], list[tuple[Point, ...]]] = {}
        # Traced about the map's own origin, so that a shape is the same wherever the map lies in the picture.
        for cell, corners in trace(edges, terrain, Layout(layout.radius, 0, 0)):
            outlines.setdefault(land.territory(cell, terrain).cells, []).append(tuple(corners))
        for cells, loops in outlines.items():
            if cells.isdisjoint(shown):
                continue
            xs, ys = zip(*chain(*loops), strict=True)
            left, top = floor(min(xs)) - 1, floor(min(ys)) - 1
            size = floor(max(xs)) + 2 - left, floor(max(ys)) + 2 - top
            mask = _mask(tuple(loops), left, top, size, 3 if layout.radius > 64 else 2)
            yield Patch(terrain, cells, mask, layout.x + left, layout.y + top)


def draw_patch(picture: Image, layout: Layout, patch: Patch) -> None:
    if patch.terrain in _RIMS:
        stencil(picture, _RIMS[patch.terrain], patch.mask, patch.left, patch.top + max(1, layout.size // 22))
    if patch.terrain == GRAIN:
        picture.paste(_fields(layout, patch), (patch.left, patch.top), patch.mask)
    else:
        stencil(picture, GROUND[patch.terrain], patch.mask, patch.left, patch.top)
