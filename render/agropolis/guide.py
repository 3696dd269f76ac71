"""The guide's pictures: rows of small farms, each with a caption."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image as Images
from PIL.Image import Image

from engine.agropolis.cards import Block, parse_block
from engine.agropolis.grid import Cell, Placement, extent
from render.agropolis.blocks import height
from render.agropolis.board import outline
from render.agropolis.land import EDGE, WIDTH, Grid, draw_farm, trace
from render.agropolis.scenery import PASTURE
from render.art import Picture
from render.canvas import plate
from render.lettering import write
from render.palette import BAD, GHOST, GOOD, INK, PAPER, WHITE, Colour

_HEADING, _CAPTION, _MARGIN = 84, 66, 22


class Scene(NamedTuple):
    caption: str
    farm: str
    """In the map notation, with a slash between rows and a dot for an empty cell."""
    ink: Colour = INK
    card: Cell | None = None
    """The top left block of a card that is being laid."""
    group: Sequence[Cell] = ()

    @property
    def blocks(self) -> dict[Cell, Block]:
        rows = [[parse_block(word) for word in row.split()] for row in self.farm.split("/")]
        return {(down, across): it for down, row in enumerate(rows) for across, it in enumerate(row) if it}


class Strip(NamedTuple):
    heading: str
    block_width: int
    scenes: Sequence[Scene]


PICTURES: Mapping[str, Sequence[Strip]] = {
    "turn": (
        Strip(
            "Every card has these four blocks",
            180,
            (Scene("Cornfield", "Cew"), Scene("Orchard", "Osw"), Scene("Vineyard", "Vns"), Scene("Livestock", "cow")),
        ),
        Strip(
            "On your turn, lay one card",
            65,
            (
                Scene("Beside: yes", "Oew Vew . . / Csw cow pig2 Oes / . . Cew Vnw", GOOD, (1, 2)),
                Scene("On top: yes", "Oew Vew . / Csw pig2 Oes / . Cew Vnw", GOOD, (1, 1)),
                Scene("At a corner: no", "Oew Vew / Csw cow / . . pig2 Oes / . . Cew Vnw", BAD, (2, 2)),
            ),
        ),
    ),
    "scoring": (
        Strip(
            "The largest group of each kind scores",
            120,
            (
                Scene(
                    "Three cornfields together earn 3, and the fourth earns nothing",
                    "Oew Cew Cew Vew Oew Cew / pig Ves Cew Osw hen2 Ves",
                    GOOD,
                    group=((0, 1), (0, 2), (1, 2)),
                ),
            ),
        ),
        Strip(
            "Each separate road costs 1",
            120,
            (Scene("Three roads cost 3", "Cew Ons Vew", BAD), Scene("One joined road costs 1", "Cew Oew Vew", GOOD)),
        ),
    ),
    "pens": (
        Strip(
            "A livestock block has one pen or two",
            180,
            (Scene("1 cow pen", "cow"), Scene("2 pig pens", "pig2"), Scene("2 chicken pens", "hen2")),
        ),
        Strip(
            "Any animals side by side are one group",
            120,
            (
                Scene(
                    "A group of 3 blocks, with 5 pens",
                    "Oes cow pig2 Vns / Cns Vns hen2 Ons",
                    group=((0, 1), (0, 2), (1, 2)),
                ),
            ),
        ),
    ),
}


def picture(key: str) -> Picture:
    """Raises KeyError for a key that is not one of ``PICTURES``."""
    strips = PICTURES[key]
    depths = [_depth(strip) for strip in strips]
    image = Images.new("RGB", (WIDTH, sum(_HEADING + depth + _CAPTION for depth in depths) + EDGE), PAPER)
    top = 0
    for strip, depth in zip(strips, depths, strict=True):
        write(image, strip.heading, WIDTH / 2, top + _HEADING / 2 + 2, 46, INK, "Bold", "centre")
        top += _HEADING
        pitch = (WIDTH - EDGE) // len(strip.scenes)
        for place, scene in enumerate(strip.scenes):
            left = EDGE + place * pitch
            _draw_scene(image, scene, strip.block_width, (left, top, left + pitch - EDGE, top + depth))
        top += depth + _CAPTION
    alt = " ".join(f"{strip.heading}. {'; '.join(scene.caption for scene in strip.scenes)}." for strip in strips)
    return Picture(image, alt)


def _depth(strip: Strip) -> int:
    return max(len(extent(scene.blocks)[0]) for scene in strip.scenes) * height(strip.block_width) + 2 * _MARGIN


def _draw_scene(image: Image, scene: Scene, width: int, box: tuple[int, int, int, int]) -> None:
    left, top, right, bottom = box
    rows, columns = extent(scene.blocks)
    x, y = (left + right - len(columns) * width) // 2, (top + bottom - len(rows) * height(width)) // 2
    grid = Grid(rows, columns, width, x, y)
    plate(image, box, PASTURE, 18)
    draw_farm(image, grid, scene.blocks)
    if scene.group:
        trace(image, grid, scene.group, WHITE, 11)
        trace(image, grid, scene.group, INK, 7)
    if scene.card:
        outline(image, grid, Placement(0, *scene.card), BAD if scene.ink == BAD else GHOST)
    write(image, scene.caption, (left + right) / 2, bottom + _CAPTION / 2, 36, scene.ink, "Bold", "centre")
