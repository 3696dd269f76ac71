"""The option that brings the Moor's minor improvements: hands, the board and the solo target."""

from collections import Counter

import pytest

from engine.agricola.core.card import CARDS
from engine.agricola.game import GAME
from engine.errors import BadInput
from engine.values import Setup
from tests.engine.agricola.positions import Table, moor


def start(seats, **options):
    return GAME.start(Setup(seats, {"moor-minors": "true", **options}, revision=GAME.revision))


@pytest.mark.parametrize("seats", [1, 5])
@pytest.mark.parametrize(
    ("options", "minors", "occupations"),
    [
        ({"cards": "false"}, {"moor": 7}, 0),
        ({"expansion": "false"}, {"moor": 4, "basic": 3}, 7),
        ({"disasters": "false"}, {"moor": 3, "expansion": 2, "basic": 2}, 7),
        ({}, {"moor": 3, "expansion": 2, "basic": 1}, 7),
    ],
)
def test_each_deck_has_its_share_of_a_hand(seats, options, minors, occupations):
    for hand in start(seats, **options).secrets.hands:
        assert Counter(CARDS[key].deck for key in hand if CARDS[key].kind == "minor") == minors
        assert sum(CARDS[key].kind == "occupation" for key in hand) == occupations


def test_it_is_off_unless_asked_for_and_needs_the_moor():
    assert GAME.resolve({})["moor-minors"] == "false"
    with pytest.raises(BadInput, match="need moor=true"):
        GAME.resolve({"moor": "false", "moor-minors": "true"})


def test_only_a_table_that_uses_them_keeps_their_figures():
    assert "nosebag" in GAME.in_play(GAME.components(), GAME.resolve({"moor-minors": "true"}))
    assert "nosebag" not in GAME.in_play(GAME.components(), GAME.resolve({}))


def test_the_solo_target_is_70_in_the_family_game_and_72_in_the_card_game():
    assert [moor(1, on=on).view().score.target for on in ("", "cards")] == [70, 72]


def test_the_family_game_has_hands_only_with_them():
    assert (moor(on="").view().hands, Table(on="moor").view().hands) == (True, False)


@pytest.mark.parametrize(
    "moves",
    [["go start"], ["go improvement"], ["go growth"], ["go renovate"], ["special s2 black-market"]],
    ids=" ".join,
)
def test_in_the_family_game_they_are_played_wherever_the_card_game_offers_a_minor(moves):
    table = moor(on="", round=7).farm("H.... H.... H....").deal("draughthorses").give(clay=3, reed=1, fuel=1)
    assert "occupation" not in table.state.spaces
    assert table.play(*moves, "play draughthorses").player().cards == ("draughthorses",)


def test_in_the_family_game_food_builds_up_on_starting_player_except_in_solo():
    assert [moor(seats, on="").play("go start").goods() for seats in (2, 1)] == [{"food": 1}, {}]
