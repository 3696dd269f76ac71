"""A tile or a row of markers from the deck file, on its own."""

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.deck import BASE, Line, read_line
from engine.dorfromantik.map import Laid, Map
from engine.dorfromantik.tiles import NAMES, Tile
from engine.dorfromantik.unlocks import UNLOCKS
from engine.wording import listed
from render.art import PIECE_WIDTH, Caption
from render.canvas import frame, paste
from render.dorfromantik import marks
from render.dorfromantik.colours import DEEP, SKY
from render.dorfromantik.hexes import fitted
from render.dorfromantik.land import draw_land
from render.lettering import wrap, write
from render.palette import INK, PAPER

_RADIUS, _TILE, _LINE = 104, 244, 42
_PLINTH = 20
_ORIGIN = (0, 0)


def _features(tile: Tile) -> list[str]:
    found = [f"{NAMES[tile.task]} task"] if tile.task else []
    found += [f"{NAMES[flag]} flag" for flag in tile.flags]
    found += [f"{tile.sheep} sheep"] if tile.sheep else []
    return found + (["level crossing"] if tile.crossings else [])


def _numbers(line: Line) -> list[str]:
    return [str(number) for _, number in line.listed.markers]


def caption(text: str) -> Caption:
    line = read_line(text.split())
    where = "Starting game" if line.key == BASE else UNLOCKS[line.key].name
    if not line.listed.tiles:
        return Caption(f"{where}: {NAMES[line.listed.markers[0][0]]} markers", [listed(_numbers(line))])
    (tile,) = line.listed.tiles
    edges = ", ".join(NAMES.get(edge, "cloud") for edge in tile.edges)
    words = ["; ".join([f"clockwise from the top {edges}", *_features(tile)])]  # a tile has no name, so it takes all
    return Caption(where if tile.special else f"{where}: a {'task' if tile.task else 'landscape'} tile", words)


def _tile(tile: Tile) -> Image:
    """Its edges and features are also written, since a task's marker is no part of the tile."""
    lines = wrap(", ".join([tile.edges, *_features(tile)]), PIECE_WIDTH - 24, 36, "Bold")
    image = Images.new("RGB", (PIECE_WIDTH, _TILE + _LINE * len(lines) + 12), SKY)
    layout, _ = fitted([_ORIGIN], PIECE_WIDTH, range(_TILE - _PLINTH, _TILE - _PLINTH), _RADIUS, 2)
    draw_land(image, layout, Map((Laid(_ORIGIN, tile),)), grid=True, bold_flags=True)
    for row, words in enumerate(lines):
        write(image, words, PIECE_WIDTH / 2, _TILE + _LINE * (row + 0.4), 36, INK, "Bold", "centre")
    return image


def _markers(line: Line) -> Image:
    numbers, terrain = _numbers(line), line.listed.markers[0][0]
    rows = [numbers[start : start + 5] for start in range(0, len(numbers), 5)]
    image = Images.new("RGB", (PIECE_WIDTH, 40 + 80 * len(rows)), SKY)
    for down, row in enumerate(rows):
        for across, number in enumerate(row):
            x = PIECE_WIDTH / 2 + 92 * (across - (len(row) - 1) / 2)
            paste(image, marks.pill(number, 52, DEEP[terrain]), x, 60 + 80 * down, centred=True)
    return image


def draw(text: str) -> Image:
    line = read_line(text.split())
    image = _tile(line.listed.tiles[0]) if line.listed.tiles else _markers(line)
    frame(image, (-8, -8, image.width + 8, image.height + 8), PAPER, 8, 28)
    return image
