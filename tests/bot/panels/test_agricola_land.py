"""A farm of more than 15 spaces, in the chat's five rows and on the map page."""

import pytest

from bot.panels.screen import step
from engine.agricola.basics import grid
from tests.bot.panels.test_agricola import find, inputs, look, reached
from tests.bot.panels.test_agricola_page import moves_of, offered, page, region
from tests.engine.agricola.positions import moor

USUAL = [[f"{column}{row}" for column in "abcde"] for row in (1, 2, 3)]


def enlarged(added):
    table = moor(round=4).give(wood=20, reed=2, grain=2, vegetable=1).own("no-till-farming", "fireplace-2")
    table.player().farm.added = grid.mask(added)
    return table.state


@pytest.mark.parametrize(
    ("added", "rows"),
    [
        ("b0 c0", [["·", "b0", "c0"], *USUAL]),
        ("a4 b4 d4 e4", [*USUAL, ["a4", "b4", "·", "d4", "e4"]]),
        ("z1 z2 f2 f3", [*USUAL, ["z1", "z2", "f2", "f3"]]),
        ("d0 e0 a4 b4", [*USUAL, ["d0", "e0", "a4", "b4"]]),
    ],
)
def test_added_spaces_have_a_row_of_buttons(added, rows):
    screen = look(inputs(enlarged(added), draft=["go plough"]))
    assert [[button.label for button in row] for row in screen.rows[:4]] == rows


@pytest.mark.parametrize("space", ["build", "sow", "fences"])
def test_every_move_on_the_largest_farm_is_reached_in_the_chat_and_on_the_page(space):
    at = inputs(enlarged("z2 z3 d4 e4"), draft=[f"go {space}"])
    assert any(move.endswith(" z3") for move in at.preview.moves)
    assert reached(at) == moves_of(offered(at)) == set(at.preview.moves)


def test_two_corners_choose_a_pasture_that_runs_onto_added_spaces():
    at = inputs(enlarged("f1 f2"), draft=["go fences", "cell e1"])
    assert find(look(at), "f2").act == region(page(at), "farm-1", "Take the rectangle to f2").act
    assert find(look(at), "f2").act == step("cell f1", "cell e2", "cell f2")


def test_each_side_that_can_be_extended_is_offered():
    at = inputs(moor().deal("farm-extension").give(clay=1).state, draft=["go start", "play farm-extension"])
    assert len(reached(at)) == len(moves_of(offered(at))) == 12


@pytest.mark.parametrize(("added", "told"), [("z2 z3", True), ("b0 c0", False)])
def test_the_hint_says_where_added_spaces_are_if_their_buttons_are_out_of_place(added, told):
    assert ("use the row beneath the cells" in look(inputs(enlarged(added), draft=["go plough"])).text) == told
