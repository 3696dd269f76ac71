"""What the computer expects of a card in play, from trying it."""

import pytest

from engine.agricola.computer.abilities import roughly
from engine.agricola.computer.evaluation import Evaluator
from engine.agricola.computer.prospects import prospects, typical_visits
from engine.agricola.computer.reactions import reaction_worth
from engine.agricola.core.card import Me
from engine.agricola.core.triggers import for_seat
from engine.agricola.steps.menus import offer
from engine.agricola.steps.supply import Take, gain, pay
from engine.agricola.steps.transfers import Transfer
from tests.engine.agricola.positions import Table

DECKS = "cards interactive complex"


def worth(table):
    return Evaluator().worth(table.state, 0)


def expected(card, table):
    return prospects(table.own(card).state, 0, card, typical_visits(table.state))[1]


@pytest.mark.parametrize(
    ("step", "points"),
    [
        (for_seat(1, gain(wood=2)), 0),
        (for_seat(1, Transfer(1, 0, {"food": 2})), roughly({"food": 2})),
        (Transfer(0, 1, {"food": 2}), -roughly({"food": 2})),
        (offer("A bad bargain", pay(cattle=2), gain(food=1)), 0),
    ],
)
def test_a_reaction_counts_for_what_the_owner_ends_up_with(step, points):
    assert reaction_worth(step, Me(Table().state, 0, "", 0), 0) == points


def test_a_step_that_it_cannot_read_is_run_on_a_copy():
    table = Table().pile("wood", wood=6)
    assert reaction_worth(Take("wood"), Me(table.state, 0, "", 0), 0) == pytest.approx(roughly({"wood": 6}))
    assert (table.goods(), table.state.piles["wood"]) == ({}, {"wood": 6})


def test_a_card_that_lives_off_the_others_is_worth_more_at_a_larger_table():
    assert expected("fencer", Table(5, on=DECKS)) > expected("fencer", Table(3, on=DECKS)) > 0


def test_a_card_that_keeps_the_family_home_costs_their_placements():
    small, large = (expected("holiday-house", Table(on=DECKS, round=12).family(people)) for people in (2, 5))
    assert large < small < 0


def test_sitting_out_a_harvest_saves_one_meal_and_not_all_of_them():
    idle = worth(Table(on=DECKS, round=4).bring("layabout"))
    assert worth(Table(on=DECKS, round=4)) < idle < worth(Table(on=DECKS, round=4).give(food=8))
