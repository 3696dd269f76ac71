"""The map page's pictures: the land alone, a tile to move about on it, and the tasks or the final score."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.grid import ORIGIN, Cell, neighbours
from engine.dorfromantik.map import Heart, Laid, Map
from engine.dorfromantik.tiles import LINES, Tile
from engine.dorfromantik.view import View
from engine.wording import counted
from render.art import Picture
from render.cache import sprite
from render.canvas import Canvas, paste
from render.dorfromantik import captions, ending, marks
from render.dorfromantik.board import draw_hand
from render.dorfromantik.colours import DEEP, SKY
from render.dorfromantik.hexes import RADII, Layout, hexagon
from render.dorfromantik.land import draw_land, heartland
from render.dorfromantik.scene import Scene
from render.palette import WHITE

UNITS = Layout(RADII[0], 0, 0)
"""Where each cell lies on the page, however large the map is and at whatever size it is drawn."""

_RADII = RADII[1:]
_MOST_PIXELS = 1_700_000
"""A map is drawn as large as this allows, which keeps a late one to about 250 KB."""
_LONGEST_SIDE = 2500


class Window(NamedTuple):
    """What the land's picture shows, in columns and half rows, so that it is whole pixels at any size."""

    left: int
    top: int
    columns: int
    half_rows: int

    def scaled(self, radius: float) -> tuple[int, int, int, int]:
        """Its left, top, width and height where hexes have this radius."""
        across, down = Layout(radius, 0, 0).centre((1, 0))
        return self.left * across, self.top * down, self.columns * across, self.half_rows * down


def window(land: Map) -> Window:
    """Every open place, and so every tile, with a margin. An empty map has as much room as one of a tile."""
    cells = land.places if land.tiles else neighbours(ORIGIN)
    columns, rows = [q for q, _ in cells], [2 * r + q for q, r in cells]
    return Window(min(columns) - 1, min(rows) - 1, max(columns) - min(columns) + 2, max(rows) - min(rows) + 2)


def scene(view: View, task_tiles: Sequence[Cell] = ()) -> Scene:
    """The land at the largest size that is not too many pixels."""
    shown = window(view.map)
    for radius in _RADII:
        left, top, width, height = shown.scaled(radius)
        if width * height <= _MOST_PIXELS and max(width, height) < _LONGEST_SIDE:
            break
    return Scene(view, Layout(radius, -left, -top), (width, height), task_tiles=task_tiles, zoomable=True)


def land(view: View, task_tiles: Sequence[Cell] = ()) -> Picture:
    """The land with its tasks and its last tile outlined, or once the game is over, with what scored."""
    shown = scene(view, task_tiles)
    if view.over:
        picture = Images.new("RGB", shown.size, SKY)
        draw_land(picture, shown.layout, view.map, view.balloon)
        ending.draw_badges(picture, shown.layout, view)
    else:
        picture = shown.draw()
    return Picture(picture, f"A Dorfromantik landscape of {counted(len(view.map.tiles), 'hexagonal tile')}.")


@sprite
def _hexagon(radius: int, rim: float) -> Image:
    """A mask of a tile, or with a ``rim``, of only so much of its edge."""
    across, down = radius, Layout(radius, 0, 0).centre((1, 0))[1]
    canvas = Canvas(2 * across, 2 * down, radius, (0, 0, 0)).at(1, down / radius)
    canvas.polygon(hexagon(1.1 if rim else 1), (255, 255, 255))
    if rim:
        canvas.polygon(hexagon(1 - rim), (0, 0, 0))
    return canvas.finish().getchannel(0)


def tile(turned: Tile, marker: int, heart: Heart) -> Picture:
    """A tile as it would lie, cut out, with a pale edge to tell it from the land around it."""
    radius = _RADII[0]
    mask = _hexagon(radius, 0)
    picture, layout = Images.new("RGB", mask.size, SKY), Layout(radius, mask.width // 2, mask.height // 2)
    draw_land(picture, layout, Map((Laid(ORIGIN, turned, heart),)))
    if turned.task:
        # On the tile's largest stretch of plain ground, where it hides no edge, track or stream.
        ground = max((edge for edge in turned.edges if edge not in LINES), key=turned.edges.count, default=turned.task)
        x, y = (0, 0.55) if turned.special else heartland(turned.edges, ground)
        badge = marks.pill(str(marker), radius // 3, DEEP[turned.task], turned.task)
        paste(picture, badge, layout.x + x * radius, layout.y + y * radius, centred=True)
    picture.paste(WHITE, mask=_hexagon(radius, 0.03))
    picture.putalpha(mask)
    return Picture(picture, f"Clockwise from the top: {captions.edges(turned)}.")


def tasks(view: View, total: int) -> Picture:
    """The board without its map, which the view need not have, at this score."""
    return Picture(draw_hand(view, total), captions.hand_alt(view))


def account(view: View, names: Sequence[str]) -> Picture:
    return Picture(ending.draw_account(view, names), captions.alt(view))
