"""Hints, reviews and whole games."""

from random import Random

import pytest

from engine.agricola.computer.evaluation import Evaluator
from engine.agricola.computer.player import COMPUTER
from engine.agricola.core.card import CARDS
from engine.agricola.game import GAME
from engine.values import Setup
from tests.engine.agricola.computer.test_choices import last_person
from tests.engine.agricola.positions import Table


def review(table, *played):
    advice = COMPUTER.advise(table.view(), Random(0), 1, played)
    return advice[0], next(it for it in advice if it.moves == played)


@pytest.mark.parametrize(
    ("played", "reason"),
    [
        (("go wood",), "3 wood towards a third room"),
        (("go fishing",), "1 food; covers the next harvest"),
        (("go plough", "plough b1"), "adds 1 field; scores 1 point now"),
    ],
)
def test_a_reason_says_what_the_move_is_for(played, reason):
    assert review(last_person(3).give(food=3), *played)[1].reason == reason


@pytest.mark.parametrize(("food", "reason"), [(0, "1 food towards the next harvest"), (4, "1 food to spare")])
def test_a_reason_for_taking_food_does_more_than_repeat_the_move(food, reason):
    assert review(last_person(3).give(food=food), "go fishing")[1].reason == reason


def test_a_review_prices_needless_begging_at_about_its_points():
    best, played = review(Table(round=14).give(grain=12).end_round(), "beg")
    assert best.value - played.value == 4 * 3
    assert played.reason.startswith("takes 4 begging cards")


def test_the_computers_own_move_loses_nothing_in_a_review():
    table = Table(round=9).give(wood=9, food=6, sheep=1)
    best, played = review(table, *COMPUTER.choose(table.view(), Random(0), "strong"))
    assert best == played


def test_a_hint_can_finish_a_pasture_that_is_half_chosen():
    table = last_person(12).give(wood=12).play("go fences", "cell b1", "cell b2")
    for advice in COMPUTER.advise(table.view(), Random(0), 3):
        assert GAME.preview(table.state, 0, advice.moves).complete


def test_any_card_in_play_can_be_valued():
    for key in [key for key, card in CARDS.items() if card.kind != "disaster"]:
        table = Table(round=8, on="cards moor expansion disasters").own(key)
        assert -60 < Evaluator().worth(table.state, 0) < 100, key


def test_the_easy_player_feeds_its_family_and_ends_at_the_worth_it_sees():
    state, rng = GAME.start(Setup(1, {"cards": "false", "moor": "false"}, 7)), Random(0)
    while GAME.waiting(state):
        for move in COMPUTER.choose(GAME.view(state, 0), rng, "easy"):
            state = GAME.apply(state, 0, move).state
    (score,) = GAME.score(GAME.view(state, 0)).totals
    assert state.players[0].begging == 0
    assert Evaluator().worth(state, 0) == score > 20
