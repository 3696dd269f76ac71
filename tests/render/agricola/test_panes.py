"""Each part's box lies over what it names: changing the thing changes pixels there, and nowhere else."""

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from engine.agricola.game import GAME
from engine.agricola.view import LastingView
from render.agricola import panes
from render.agricola.cards import Face
from render.agricola.layout import Part, cast_of
from render.agricola.yard import Marks
from tests.render.agricola.games import NAMES, late, start

SMEAR = 1
"""Shrinking a picture can carry a change into the next pixel."""


@pytest.fixture(autouse=True)
def true_colours(monkeypatch):
    """A palette is chosen from the whole picture, so any change would tint all of it a little."""
    monkeypatch.setattr(panes, "with_palette", lambda image, colours: image)


def check(draw, changes):
    """``changes`` has, for each part, what to draw from with only that part altered."""
    drawing = draw(None)
    plain = drawing.picture().image
    assert changes
    for part, changed in changes.items():
        left, top, right, bottom = ImageChops.difference(plain, draw(changed).picture().image).getbbox()
        box = drawing.boxes[part]
        assert box[0] - SMEAR <= left < right <= box[2] + SMEAR, part
        assert box[1] - SMEAR <= top < bottom <= box[3] + SMEAR, part


def each_altered(items, **changes):
    """Each item, with the whole sequence in which it alone is altered."""
    return [(it, (*items[:at], replace(it, **changes), *items[at + 1 :])) for at, it in enumerate(items)]


@pytest.mark.parametrize("seats", GAME.players)
def test_spaces_special_actions_and_disasters_lie_in_their_boxes(seats):
    view, cast = GAME.view(late(seats, {}), 0), cast_of(NAMES[:seats], seats)
    view = replace(view, lasting=tuple(LastingView(pile[0], 0, 14, ()) for pile in view.majors[-3:] if pile))
    changes = {Part("space", it.key): replace(view, spaces=all_) for it, all_ in each_altered(view.spaces, name="X")}
    for card in view.specials:
        for action, actions in each_altered(card.actions, name="X"):
            cards = tuple(replace(it, actions=actions) if it is card else it for it in view.specials)
            changes[Part("special", f"{card.key} {action.key}")] = replace(view, specials=cards)
    changes |= {
        Part("card", it.card.key): replace(view, lasting=all_) for it, all_ in each_altered(view.lasting, until=13)
    }
    assert set(changes) == set(panes.board(view, cast).boxes) - {Part("calendar")}
    check(lambda changed: panes.board(changed or view, cast), changes)


def test_a_pile_lies_in_its_space():
    view, cast = GAME.view(start(), 0), cast_of(NAMES[:2], 2)
    spaces = tuple(replace(it, pile={"wood": 9}) if it.key == "wood" else it for it in view.spaces)
    check(lambda changed: panes.board(changed or view, cast), {Part("space", "wood"): replace(view, spaces=spaces)})


@pytest.mark.parametrize("own", [True, False])
def test_cells_goods_and_played_cards_lie_in_their_boxes(own):
    view, cast = GAME.view(late(4, {}), 0), cast_of(NAMES[:4], 4)
    farm = view.farms[0]
    changes = {
        Part("cell", it.name): replace(farm, cells=all_)
        for it, all_ in each_altered(farm.cells, goods={"vegetable": 7})
    }
    changes |= {Part("card", it.key): replace(farm, cards=all_) for it, all_ in each_altered(farm.cards, name="X")}
    changes[Part("supply")] = replace(farm, goods=dict.fromkeys(farm.goods, 77))
    assert farm.cards
    check(lambda changed: panes.farm(view, changed or farm, cast, Marks(labelled=own), {}), changes)


def test_the_cards_of_a_hand_lie_in_their_boxes():
    hand, cast = GAME.view(start(2, {}), 0).hand[:7], cast_of(NAMES[:2], 2)
    changes = {Part("card", it.key): all_ for it, all_ in each_altered(hand, name="X")}
    check(lambda changed: panes.hand([Face(card) for card in changed or hand], cast), changes)


def test_major_improvements_lie_in_their_boxes_covered_or_not():
    view, cast = GAME.view(start(2, {}), 0), cast_of(NAMES[:2], 2)
    changes = {
        Part("card", card.key): replace(view, majors=tuple(altered if it is pile else it for it in view.majors))
        for pile in view.majors
        for card, altered in each_altered(pile, name="X")
    }
    check(lambda changed: panes.majors(changed or view, cast), changes)
