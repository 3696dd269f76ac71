"""The farm and the score as the map page shows them, with what each thing on them is. They hold nothing private."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from bot.panels.touch import Box, Pane, Polygon, Region
from engine.agropolis.cards import KINDS, Block
from engine.agropolis.farm import survey
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import STEPS, Cell
from engine.agropolis.scoring import lines
from engine.agropolis.view import View
from engine.wording import counted, listed
from render.agropolis import captions, ending, score_sheet
from render.agropolis import panes as art
from render.agropolis.panes import UNITS
from render.agropolis.scenery import PASTURE
from render.agropolis.score_sheet import BASE, BASE_LINES, GOAL, HEAD
from render.lettering import signed
from render.outlines import outline, rectangle

_GROUPS = {"cornfield": "Cornfield", "orchard": "Orchard", "vineyard": "Vineyard", "livestock": "Livestock"}
_VERGE = 12
"""How far to either side of a road's middle a tap is on the road, in the page's units."""


def panes(view: View) -> Sequence[Pane]:
    return _panes(replace(view, seat=None, hand=(), cards=()))


@lru_cache(maxsize=8)
def _panes(room: View) -> Sequence[Pane]:
    """Kept, because every seat asks again for each place that it tries."""
    rows, columns = art.surroundings(room.blocks)
    left, top, right, bottom = UNITS.box((rows[0], columns[0]), (rows[-1], columns[-1]))
    # Without what only the score shows, the farm's picture is the same before and after a card is shown.
    bare = replace(room, top=None, shown=None)
    box = Box(left, top, right - left, bottom - top)
    return (
        Pane("map", "Farm", partial(art.farm, bare), captions.map_twin(room), list(_on_farm(room)), box, PASTURE),
        Pane("score", "Goals", partial(art.score, room), captions.score_twin(room), list(_on_score(room))),
    )


def _on_farm(view: View) -> Iterator[Region]:
    """Each group, then over them each road."""
    blocks = view.blocks
    farm = survey(blocks)
    for kind, groups in zip(KINDS, farm.groups, strict=True):
        most = max(map(int.bit_count, groups), default=0)
        for cells in map(farm.frame.cells, groups):
            worth = f"No group of its kind is larger, so the kind scores {most}."
            worth = worth if len(cells) == most else f"Only the largest group of a kind scores, and that has {most}."
            shape = outline([rectangle(UNITS.box(cell)) for cell in cells])
            label = f"{_GROUPS[kind]}, {counted(len(cells), 'block')}"
            yield Region(shape, label, _pens([blocks[cell] for cell in cells]) + worth)
    cost = "Roads are free in easy mode." if view.mode == "easy" else "It costs 1, however long it is."
    for cells in map(farm.frame.cells, farm.roads):
        yield Region(_road(blocks, cells), f"Road, {counted(len(cells), 'section')}", cost)


def _pens(blocks: Sequence[Block]) -> str:
    animals = dict.fromkeys(block.animal for block in blocks if block.animal)
    pens = [counted(sum(it.pens for it in blocks if it.animal == animal), f"{animal} pen") for animal in animals]
    return f"{listed(pens)}. " if pens else ""


def _road(blocks: Mapping[Cell, Block], cells: Sequence[Cell]) -> list[Polygon]:
    """A square in the middle of each block, and an arm from it to each side that the road reaches."""
    parts = []
    for cell in cells:
        (left, top, right, bottom), (x, y) = UNITS.box(cell), UNITS.middle(cell)
        xs, ys = (left, x - _VERGE, x + _VERGE, right), (top, y - _VERGE, y + _VERGE, bottom)
        for down, across in ((0, 0), *(STEPS[side] for side in blocks[cell].road)):
            parts.append(rectangle((xs[across + 1], ys[down + 1], xs[across + 2], ys[down + 2])))
    return outline(parts)


def _on_score(view: View) -> Iterator[Region]:
    roles = (("Shown, and must be placed", view.shown), ("Top of the deck", view.top))
    cards = [(role, card) for role, card in roles if card]
    for index, (role, card) in enumerate(cards):
        shape = rectangle(score_sheet.card_box(index, len(cards)))
        yield Region([shape], f"{role}: card {card.number}", captions.card_words(card.blocks).capitalize() + ".")
    account = lines(view)
    for index, line in enumerate(account[:BASE_LINES]):
        shape = rectangle(score_sheet.base_box(HEAD, index))
        yield Region([shape], f"{line.label}: {signed(line.points)}", line.note.capitalize() + ".")
    for index, (goal, line) in enumerate(zip(view.goals, account[BASE_LINES:], strict=True)):
        box = ending.tile_box(HEAD + BASE, index) if view.finished else score_sheet.goal_box(HEAD + BASE + index * GOAL)
        yield Region([rectangle(box)], f"{line.label}: {signed(line.points)}", GOALS[goal].text)
