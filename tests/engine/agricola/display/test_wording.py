"""What the log, the labels and the help say."""

import pytest

from engine.agricola.game import GAME
from tests.engine.agricola.positions import Table, everything

WOODS = "..FF. H.... H...."


def told(table, *moves):
    """The sentences that these moves add to the log."""
    before = len(table.events)
    return [event.text for event in table.play(*moves).events[before:]]


def test_the_holder_of_the_token_is_asked_only_about_a_minor():
    table = Table(on="cards").deal("spices").play("go start")
    assert table.moves() == ["play spices", "done"]
    assert table.play("done").state.starting == 0


def test_anyone_else_may_take_or_leave_the_token_with_a_short_label():
    offers = Table(on="cards").deal("spices", seat=1).turn(1).play("go start").prompt().offers
    assert [offer.move for offer in offers] == ["pick token", "pick minor"]
    assert all(len(offer.label) <= 44 for offer in offers)


@pytest.mark.parametrize(("crop", "eaten"), [("grain", "3 grain"), ("vegetable", "3 vegetables")])
def test_repeated_conversions_are_added_up(crop, eaten):
    table = Table(round=4).give(food=1, **{crop: 3}).give(1, food=4).finish_round()
    assert f"ann turned {eaten} into 3 food and ate 4 food." in table.log


def test_a_disaster_is_named_once_as_it_is_played():
    first, *_ = told(everything().deal("famine").play("go improvement"), "play famine")
    assert first.startswith("{0} unleashed Famine!")


def test_a_disaster_that_is_aimed_is_named_before_its_announcement():
    assert told(everything().deal("plague").play("go improvement"), "play plague")[0].startswith("{0} played Plague")


def test_ploughing_is_one_sentence():
    assert told(Table(), "go plough", "plough e1") == ["{0} ploughed e1."]


def test_clearing_land_is_one_sentence_after_any_fee():
    table = everything().farm(WOODS).farm(WOODS, seat=1).give(1, food=2)
    assert told(table, "special s1 fell-trees", "cell c1") == ["{0} used Fell Trees on c1 for 2 wood."]
    assert told(table, "special s1 slash-and-burn", "cell d1") == [
        "{1} took a special card for 2 food.",
        "{1} used Slash and Burn on d1 for a field.",
    ]


def test_an_action_on_two_special_cards_names_each_card_by_an_action_on_it():
    table = everything(3).farm("..GF. H.... H....")
    assert [table.offer(f"special {it}").label for it in ("s3 clear-gravel", "s4 clear-gravel", "s4 fell-trees")] == [
        "Clear Gravel (Slash and Burn card)",
        "Clear Gravel (Fell Trees card)",
        "Fell Trees",
    ]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_no_special_action_needs_a_key_to_tell_it_apart(seats):
    table = everything(seats).farm("..GFM H.... H....").give(food=5).bring("horse-salesman")
    assert [offer.label for offer in table.prompt().offers if "[" in offer.label] == []


def test_the_help_on_typing_names_the_command():
    assert "`/move`" in GAME.notation
