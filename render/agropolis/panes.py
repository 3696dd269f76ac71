"""The map page's pictures: the farm alone, a card to move about on it, and the score."""

from collections.abc import Collection, Sequence

from PIL import Image as Images

from engine.agropolis.cards import Block
from engine.agropolis.grid import Cell, extent
from engine.agropolis.scoring import explain, lines
from engine.agropolis.view import View
from render.agropolis import board, captions
from render.agropolis.blocks import block_image, height
from render.agropolis.land import LONGEST_SIDE, WIDTHS, Grid, draw_farm
from render.agropolis.scenery import PASTURE
from render.agropolis.score_sheet import GOAL, HEAD, draw_cards, draw_total
from render.art import Picture
from render.canvas import frame, paste
from render.palette import MARK, WHITE

UNITS = Grid(range(0), range(0), 100, 0, 0)
"""Where each cell lies on the page, however large the farm is and at whatever size it is drawn."""

_CARD_BLOCK = 120
_MOST_PIXELS = 1_500_000


def surroundings(cells: Collection[Cell]) -> tuple[range, range]:
    """The rows and columns of the farm's picture: two more on each side hold any card that could join it."""
    rows, columns = extent(cells)
    return range(rows.start - 2, rows.stop + 2), range(columns.start - 2, columns.stop + 2)


def farm(view: View) -> Picture:
    """The farm with its last card outlined, and once it is finished, what scored on it."""
    blocks = view.blocks
    rows, columns = surroundings(blocks)
    sizes = {width: (len(columns) * width, len(rows) * height(width)) for width in WIDTHS}
    fitting = (width for width, (x, y) in sizes.items() if x * y <= _MOST_PIXELS and max(x, y) <= LONGEST_SIDE)
    grid = Grid(rows, columns, min(_CARD_BLOCK, next(fitting, WIDTHS[-1])), 0, 0)
    picture = Images.new("RGB", (grid.right, grid.bottom), PASTURE)
    draw_farm(picture, grid, blocks)
    if view.finished:
        board.mark_ending(picture, grid, view, explain(view))
    else:
        board.outline(picture, grid, view.last, MARK)
    return Picture(picture, captions.farm_alt(view))


def card(blocks: Sequence[Block]) -> Picture:
    """A card as it would lie, with a pale edge to tell it from the farm beneath."""
    tall = height(_CARD_BLOCK)
    picture = Images.new("RGB", (2 * _CARD_BLOCK, 2 * tall))
    for corner, block in enumerate(blocks):
        paste(picture, block_image(block, corner, _CARD_BLOCK), corner % 2 * _CARD_BLOCK, corner // 2 * tall)
    frame(picture, (0, 0, *picture.size), WHITE, 3)
    return Picture(picture, captions.card_words(blocks))


def score(view: View) -> Picture:
    """The board without its map."""
    if view.finished:
        return Picture(board.draw_account(view, explain(view), HEAD), captions.alt(view, "The final score."))
    account, picture = lines(view), board.blank(HEAD, GOAL * len(view.goals))
    right = draw_cards(picture, board.public_cards(view))
    draw_total(picture, right, sum(line.points for line in account), view.target, captions.cards_left(view))
    board.draw_lines(picture, HEAD, view, account, account)
    return Picture(picture, captions.alt(view, "The score and the goals."))
