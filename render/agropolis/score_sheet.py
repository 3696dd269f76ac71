"""The figures around the map: the total and the cards above it, and the lines of the score below."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from engine.agropolis.cards import KINDS, Block
from engine.values import Line
from render.agropolis.blocks import block_image, emblem, height
from render.agropolis.land import EDGE, SMALL, WIDTH, ring
from render.canvas import Box, paste, plate
from render.lettering import fit, measure, number, shorten, signed, write
from render.palette import BAD, CARD, GHOST, GOLD, GOOD, INK, MUTED, RULE, WHITE, Colour

HEAD = 226
"""The height of what is above the map."""
BASE_LINES = len(KINDS) + 1
"""The lines that every game has: a group of each kind, and the roads."""
BASE = 100
GOAL = 68

_CARD_BLOCK = 85
_CARD_PITCH = 2 * _CARD_BLOCK + 24


class Exhibit(NamedTuple):
    """A card above the map."""

    caption: str
    blocks: Sequence[Block]
    outline: Colour | None = None


def ink_for(points: int) -> Colour:
    return GOOD if points > 0 else BAD if points < 0 else MUTED


def card_box(index: int, cards: int) -> Box:
    """Where one of so many cards lies above the map."""
    left = WIDTH - EDGE + 14 - (cards - index) * _CARD_PITCH
    return left, 68, left + 2 * _CARD_BLOCK, 68 + 2 * height(_CARD_BLOCK)


def base_box(top: int, index: int) -> Box:
    pitch = (WIDTH - 2 * EDGE + 10) // BASE_LINES
    return EDGE + index * pitch, top + 16, EDGE + (index + 1) * pitch - 10, top + 92


def goal_box(top: int) -> Box:
    return EDGE, top, WIDTH - EDGE, top + GOAL - 8


def draw_cards(picture: Image, exhibits: Sequence[Exhibit]) -> int:
    """Range cards along the top right, and return where they start."""
    tall = height(_CARD_BLOCK)
    for index, (caption, blocks, outline) in enumerate(exhibits):
        left, top, right, bottom = card_box(index, len(exhibits))
        plate(picture, (left - 4, top - 2, right + 7, bottom + 10), RULE, 10)
        plate(picture, (left - 5, top - 5, right + 5, bottom + 5), CARD, 9)
        for corner, block in enumerate(blocks):
            x, y = left + corner % 2 * _CARD_BLOCK, top + corner // 2 * tall
            paste(picture, block_image(block, corner, _CARD_BLOCK), x, y)
        if outline:
            ring(picture, (left - 2, top - 2, right + 2, bottom + 2), outline, 7)
        write(picture, caption, (left + right) / 2, 33, SMALL, outline or MUTED, "Bold", "centre")
    return card_box(0, len(exhibits))[0]


def draw_total(picture: Image, right: int, total: int, target: int, caption: str, colour: Colour = INK) -> None:
    """The total against the target, as figures and as a bar, under a caption."""
    left = EDGE + 6
    room = right - 28 - left
    caption, size = fit(caption, room, 42, SMALL, "Bold")
    write(picture, caption, left, 40, size, colour, "Bold")
    figure, goal = number(total), f" of {target}"
    size = 96 if measure(figure, 96, "Black") + measure(goal, 48) <= room else 64
    used = write(picture, figure, left, 118, size, INK, "Black")
    write(picture, goal, left + used, 118 + size // 6, size // 2, MUTED)
    plate(picture, (left, 178, left + room, 204), RULE, 13)
    share = 1 if total >= target else max(0, total) / max(1, target)
    if share:
        plate(picture, (left, 178, left + max(26, round(room * share)), 204), GOOD if share == 1 else GOLD, 13)


def _change(picture: Image, change: int, right: int, y: int) -> None:
    """What a ghost would do to a line, as a tag that ends at ``right``."""
    if change:
        text = f"{'▲' if change > 0 else '▼'}{abs(change)}"
        width = measure(text, SMALL, "Bold") + 16
        plate(picture, (right - width, y - 20, right, y + 20), GHOST if change > 0 else BAD, 12)
        write(picture, text, right - 8, y, SMALL, WHITE, "Bold", "right")


def draw_base(picture: Image, top: int, lines: Sequence[Line], changes: Sequence[int]) -> None:
    """The largest groups and the roads, each by its emblem."""
    y = top + 54
    for index, (line, change) in enumerate(zip(lines, changes, strict=True)):
        left, _, right, _ = box = base_box(top, index)
        plate(picture, box, CARD, 16)
        paste(picture, emblem(line.key, 60), left + 8, y - 30)
        text, size = fit(signed(line.points), 62 if change else 112, 46, 32, "Bold")
        write(picture, text, left + 74, y, size, ink_for(line.points), "Bold")
        _change(picture, change, right + 4, y - 24)


def draw_goal_number(picture: Image, goal: int, x: int, y: int) -> None:
    plate(picture, (x - 24, y - 24, x + 24, y + 24), INK, 24)
    write(picture, str(goal), x, y, SMALL, WHITE, "Bold", "centre")


def draw_goal(picture: Image, top: int, goal: int, line: Line, change: int) -> None:
    """A goal's number, name, gist and points, in a row."""
    y, right = top + GOAL // 2 - 4, WIDTH - EDGE
    plate(picture, goal_box(top), CARD, 16)
    draw_goal_number(picture, goal, EDGE + 34, y)
    left = EDGE + 70
    left += write(picture, line.label, left, y, 33, INK, "Bold") + 16
    end = right - 18 - write(picture, signed(line.points), right - 18, y, 46, ink_for(line.points), "Bold", "right")
    _change(picture, change, end - 10, y)
    write(picture, shorten(line.note, end - left - (84 if change else 10), SMALL), left, y, SMALL, MUTED)
