"""The card draft's screens."""

import pytest

from bot.panels.agricola import panel
from bot.panels.screen import PanelInput
from engine.agricola.game import GAME
from tests.bot.panels.test_agricola import inputs, look
from tests.render.agricola.games import start


def on_page(at):
    return panel(PanelInput(**vars(at) | {"on_page": True}))


def in_chat(at):
    """What can be tapped on the first screen, and on those that its buttons lead to."""
    first = look(at)
    further = [look(at, act.argument) for act in first.acts if act.verb == "go" and act.argument.startswith("pack")]
    return {act for screen in (first, *further) for act in screen.acts if act.verb in ("step", "confirm")}


@pytest.mark.parametrize(("seats", "draft", "taps"), [(2, "7of10", [1, 2, 2, 2, 2, 2, 2, 1]), (1, "keep7", [1, 6])])
def test_each_card_is_one_tap_in_the_chat_and_on_the_page_and_the_last_of_a_pick_confirms_it(seats, draft, taps):
    state, counted = start(seats, {"moor-minors": "true", "draft": draft}), []
    while state.phase == "packs":
        seat, moves = GAME.waiting(state)[0], []
        while not (at := inputs(state, seat, moves)).preview.complete:
            offered = in_chat(at)
            assert sorted(act.argument for act in offered) == sorted(at.preview.moves)
            assert {it.act for pane in on_page(at).touch.panes for it in pane.regions if it.act} == offered
            moves.append((act := max(offered)).argument)
            assert (act.verb == "confirm") == GAME.preview(state, seat, moves).complete
        counted += [] if seat else [len(moves)]
        for move in moves:
            state = GAME.apply(state, seat, move).state
    assert counted == taps


def test_a_seat_is_told_to_whom_its_pack_goes_and_for_whose_it_waits():
    state = start(3, {"expansion": "false", "draft": "7of7"})
    first, *_, last = GAME.moves(state, 0)
    assert "Pick 1 of 7" in look(inputs(state, 0), "hand").text
    assert "passes the pack to {1}" in look(inputs(state, 0, [first])).text
    assert "Press Confirm" in look(inputs(state, 0, [first, last])).text
    state = GAME.apply(GAME.apply(state, 0, first).state, 0, last).state
    assert "Waiting for a pack from {2}" in look(inputs(state, 0)).text
    assert on_page(inputs(state, 0)).touch.focus == "hand"
