"""A card of the deck file, on its own."""

from PIL import Image as Images
from PIL.Image import Image

from engine.agropolis.cards import Card
from engine.agropolis.deck import read_cards
from render.agropolis.blocks import block_image, height
from render.agropolis.captions import corner_words
from render.art import PIECE_WIDTH, Caption
from render.canvas import frame, plate
from render.palette import GHOST, INK, PAPER, WHITE

_BLOCK = 220


def _card(line: str) -> Card:
    (card,) = read_cards(line).values()
    return card


def caption(line: str) -> Caption:
    card = _card(line)
    return Caption(f"Card {card.number}", corner_words(card.blocks))


def draw(line: str, was: str) -> Image:
    deep, left, rim = height(_BLOCK), PIECE_WIDTH // 2 - _BLOCK, 6
    image = Images.new("RGB", (PIECE_WIDTH, 2 * (deep + rim)), PAPER)
    plate(image, (left - rim, 0, left + 2 * _BLOCK + rim, image.height), INK, rim)
    for corner, (block, old) in enumerate(zip(_card(line).blocks, _card(was or line).blocks, strict=True)):
        x, y = left + corner % 2 * _BLOCK, rim + corner // 2 * deep
        image.paste(block_image(block, 0, _BLOCK), (x, y))
        if block != old:
            frame(image, (x, y, x + _BLOCK, y + deep), WHITE, 14)
            frame(image, (x, y, x + _BLOCK, y + deep), GHOST, 10)
    return image
