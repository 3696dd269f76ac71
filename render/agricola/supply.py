"""A player's goods. Each has a plate of its own, so that a count plainly belongs to one sign."""

from math import ceil

from PIL.Image import Image

from engine.agricola.basics.goods import Goods
from render.agricola.icons import icon
from render.agricola.layout import SMALL
from render.canvas import Box, frame, paste, plate
from render.lettering import fit, measure, signed, write
from render.palette import BAD, CARD, GHOST, GOOD, INK, PAPER, RULE, WHITE, Colour, darker

_GAP = 8
_NONE = darker(RULE, 0.28)
_BARE = darker(PAPER, 0.04)
_SIGN, _FIGURES, _CHIP = 38, 32, 46


def _colour(change: int) -> Colour:
    return GOOD if change > 0 else BAD


def _badge_width(change: int) -> int:
    return measure(signed(change), SMALL, "Bold") + 14 if change else 0


def _draw_badge(picture: Image, change: int, right: int, top: int, bottom: int) -> None:
    plate(picture, (right - _badge_width(change), top, right, bottom), _colour(change), 12)
    write(picture, signed(change), right - 7, (top + bottom) / 2, SMALL, WHITE, "Bold", "right")


def draw_grid(picture: Image, goods: Goods, change: Goods, box: Box, across: int) -> None:
    """Every good, each always in the same place. What has changed bears a badge above its count."""
    left, top, right, bottom = box
    wide, tall = (right - left + _GAP) // across, (bottom - top + _GAP) // ceil(len(goods) / across)
    size = min(tall - 20, wide // 2 - 12) // 2 * 2
    for index, (good, count) in enumerate(goods.items()):
        x, y = left + index % across * wide, top + index // across * tall
        tile = (x, y, x + wide - _GAP, y + tall - _GAP)
        middle = y + (tall - _GAP) // 2
        plate(picture, tile, CARD if count or change.get(good) else _BARE, 14)
        text, figures = fit(str(count), wide - size - 24, size * 7 // 8, 24, "Black")
        x += (wide - _GAP - size - 4 - measure(text, figures, "Black")) // 2
        paste(picture, icon(good, size), x, middle - size // 2)
        write(picture, text, x + size + 4, middle, figures, INK if count else _NONE, "Black")
        if change.get(good):
            frame(picture, tile, GHOST, 4, 14)
            _draw_badge(picture, change[good], tile[2] + 2, y - 15, y + 15)


def chips(goods: Goods, change: Goods, width: int) -> dict[str, Box]:
    """Where each good that is held or has changed goes, in rows of this width that start at the origin."""
    boxes, x, y = {}, 0, _GAP
    for good, count in goods.items():
        if count or change.get(good):
            wide = _SIGN + measure(str(count), _FIGURES, "Black") + 14 + _badge_width(change.get(good, 0))
            if x + wide > width:
                x, y = 0, y + _CHIP + 6
            boxes[good] = (x, y, x + wide, y + _CHIP)
            x += wide + _GAP
    return boxes


def chips_height(goods: Goods, change: Goods, width: int) -> int:
    return max((box[3] for box in chips(goods, change, width).values()), default=0)


def draw_chips(picture: Image, goods: Goods, change: Goods, x: int, y: int, width: int) -> None:
    """A supply in little room. What has changed bears a badge after its count."""
    for good, (left, top, right, bottom) in chips(goods, change, width).items():
        middle = y + (top + bottom) // 2
        box = (x + left, y + top, x + right, y + bottom)
        plate(picture, box, CARD, 12)
        paste(picture, icon(good, _SIGN), x + left + 4, middle - _SIGN // 2)
        write(picture, str(goods[good]), x + left + _SIGN + 6, middle, _FIGURES, INK, "Black")
        if change.get(good):
            frame(picture, box, _colour(change[good]), 3, 12)
            _draw_badge(picture, change[good], x + right, y + top, y + bottom)
