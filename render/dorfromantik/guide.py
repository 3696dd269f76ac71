"""The guide's pictures: rows of small landscapes, each with a caption. The rules themselves work out what they show."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.numbering import numbered
from engine.dorfromantik.tile_log import read_log
from engine.dorfromantik.tiles import Tile
from render.art import Picture
from render.canvas import frame
from render.dorfromantik.board import WIDTH
from render.dorfromantik.hexes import fitted
from render.dorfromantik.scene import Scene
from render.lettering import wrap, write
from render.palette import BAD, GOOD, INK, PAPER, Colour

_EDGE, _HEADING, _LINE = 12, 76, 38


class Example(NamedTuple):
    caption: str
    log: str
    """A tile log, with a slash between its lines."""
    ink: Colour = INK
    trying: bool = False
    """Its last tile is outlined in blue."""
    in_hand: str = ""
    """The edges of a tile whose places are numbered."""


class Strip(NamedTuple):
    heading: str
    radius: int
    height: int
    examples: Sequence[Example]


_WOOD = "0 0 MFFMMM task forest 3 / 1 0 MFFMMF"
_FIELD = "0 0 MMGMMM flag grain / 1 0 MGGMMG"
_RAILS = "0 0 VMTMMT / 1 0 MTMFFT"

PICTURES: Mapping[str, Sequence[Strip]] = {
    "turn": (
        Strip(
            "The pieces",
            72,
            236,
            (
                Example("A tile: forest, grain and village", "0 0 FFGGVV"),
                Example("A task: grow this forest to 5 tiles", "0 0 FFFMMM task forest 5"),
                Example("A flag: close its field to score it", "0 0 MGGGMM flag grain"),
            ),
        ),
        Strip(
            "One turn",
            48,
            356,
            (
                Example("Pick a place where your tile fits", _RAILS, in_hand="TGGTMM"),
                Example("Turn it so that track meets track", f"{_RAILS} / 2 -1 MTGGTM", trying=True),
                Example("Confirm: a joined track of 3", f"{_RAILS} / 2 -1 MTGGTM", GOOD),
            ),
        ),
    ),
    "tasks": (
        Strip(
            "This forest has 2 tiles, and wants exactly 3",
            58,
            270,
            (Example("The arrows show where it can grow", _WOOD),),
        ),
        Strip(
            "What the next tile can do",
            44,
            300,
            (
                Example("Exactly 3: it scores 3", f"{_WOOD} / 2 -1 MMMMFM", GOOD, trying=True),
                Example("Jumps to 4: it fails", f"{_WOOD} / 1 1 MFMMMM / 2 0 MMMMFF", BAD, trying=True),
                Example("Closed at 2: it fails", "0 0 MMFMMM task forest 3 / 1 0 MGGMMF", BAD, trying=True),
            ),
        ),
    ),
    "scoring": (
        Strip(
            "A flag scores its territory, once that is closed",
            58,
            290,
            (
                Example("Still open: no points", _FIELD, BAD),
                Example("Closed, with 4 tiles: 4 points", f"{_FIELD} / 2 -1 MMMMGM / 2 0 MMMMMG", GOOD),
            ),
        ),
        Strip(
            "The longest track and stream score 1 a tile",
            58,
            290,
            (
                Example("A track of 3: 3 points", f"{_RAILS} / 2 -1 MTGGTM", GOOD),
                Example("A stream of 2: 2 points", "0 0 FFSMMM / 1 0 MSVVMS", GOOD),
            ),
        ),
    ),
    "map": (
        Strip(
            "The map on your panel",
            58,
            480,
            (
                Example(
                    "The first places touch the forest task or the flag",
                    f"{_WOOD} / -1 0 VVMMMM / -2 1 MMMMGM flag grain",
                    in_hand="FFMMMM",
                ),
            ),
        ),
    ),
}


def scene(example: Example, strip: Strip, width: int) -> Scene:
    view = read_log(example.log.replace("/", "\n"))
    if example.in_hand:
        view = replace(view, phase="place", drawn=Tile(example.in_hand))
    if not example.trying:
        view = replace(view, last=None)
    places = list(numbered(view).values())
    cells = [*view.map.at, *(it.place.cell for it in places)]
    layout, height = fitted(cells, width, range(strip.height, strip.height), strip.radius, 2)
    return Scene(view, layout, (width, height), places, example.trying)


def picture(key: str) -> Picture:
    """Raises KeyError for a key that is not one of ``PICTURES``."""
    strips = [_strip(strip) for strip in PICTURES[key]]
    image, top = Images.new("RGB", (WIDTH, sum(strip.height for strip in strips) + _EDGE), PAPER), 0
    for strip in strips:
        image.paste(strip, (0, top))
        top += strip.height
    alt = " ".join(f"{it.heading}. {'. '.join(example.caption for example in it.examples)}." for it in PICTURES[key])
    return Picture(image, alt)


def _strip(strip: Strip) -> Image:
    pitch = (WIDTH - _EDGE) // len(strip.examples)
    width, foot = pitch - _EDGE, _HEADING + strip.height
    captions = [wrap(example.caption, width, 34, "Bold") for example in strip.examples]
    image = Images.new("RGB", (WIDTH, foot + 16 + _LINE * max(map(len, captions))), PAPER)
    write(image, strip.heading, WIDTH / 2, _HEADING / 2 + 2, 46, INK, "Bold", "centre")
    for index, (example, lines) in enumerate(zip(strip.examples, captions, strict=True)):
        left = _EDGE + index * pitch
        image.paste(scene(example, strip, width).draw(), (left, _HEADING))
        frame(image, (left - 6, _HEADING - 6, left + width + 6, foot + 6), PAPER, 6, 22)
        for row, line in enumerate(lines):
            write(image, line, left + width / 2, foot + 28 + row * _LINE, 34, example.ink, "Bold", "centre")
    return image
