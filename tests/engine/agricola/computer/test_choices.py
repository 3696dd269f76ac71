"""Positions in which the rules make one choice clearly right."""

from random import Random

import pytest

from engine.agricola.computer.player import COMPUTER
from engine.agricola.game import GAME
from tests.engine.agricola.positions import Table

either = pytest.mark.parametrize("strength", ["easy", "strong"])


def act(table, strength="strong", seat=0):
    draft = COMPUTER.choose(table.view(seat), Random(0), strength)
    assert GAME.preview(table.state, seat, draft).complete
    table.play(*draft, seat=seat)
    return draft


def last_person(round, on=""):  # noqa: A002
    """Ann has one placement left in the round, and Bob has none."""
    table = Table(round=round, on=on).family(1, seat=1).play("go reed", "go clay").give(reed=-1)
    return table.give(seat=1, food=4, fuel=2 * ("moor" in on))


@either
def test_the_last_person_before_a_harvest_fetches_the_missing_food(strength):
    table = last_person(4).pile("fishing", food=4).pile("wood", wood=6)
    assert act(table, strength) == ("go fishing",)


@either
@pytest.mark.parametrize("seats", [1, 2, 4])
def test_no_prize_is_worth_begging_at_the_first_harvest_while_day_labourer_would_do(seats, strength):
    table = Table(seats, on="cards", round=4).play("go reed").turn().pile("fishing").pile("wood", wood=12)
    table.give(grain=1, food=(6 if seats == 1 else 4) - 3)
    act(table, strength)
    assert table.player().goods["food"] + table.player().goods["grain"] >= (6 if seats == 1 else 4)


@pytest.mark.parametrize("harvest", [7, 9])
def test_nor_is_a_renovation_or_a_great_pile_at_the_next_two(harvest):
    table = last_person(harvest, on="cards").pile("fishing").pile("wood", wood=30)
    act(table.give(grain=1, food=1, clay=2, reed=1))
    assert table.player().goods["food"] + table.player().goods["grain"] >= 4


def test_a_spare_room_is_filled_early_in_the_game():
    table = Table(round=6).farm("H.... H.... H....").give(food=10)
    assert act(table) == ("go growth",)


def test_a_room_is_built_when_a_child_could_follow():
    table = last_person(5).give(wood=5, reed=2, food=10)
    act(table)
    assert table.player().farm.rooms.bit_count() == 3


def test_a_big_flock_is_taken_and_cooked_not_released():
    table = last_person(4).own("fireplace-2").pile("sheep", sheep=5)
    assert act(table)[0] == "go sheep"
    assert "let " not in table.log


def test_the_last_fences_score_all_that_they_can():
    table = last_person(14).give(wood=15, food=4).farm("PPP.. HP... HP...")
    assert act(table)[0] == "go fences"
    assert table.points("pastures") + table.points("unused") >= 4 - 2


def test_the_last_placement_takes_points_not_goods():
    table = last_person(14).give(wood=1, stone=3, food=4).pile("wood", wood=12)
    act(table)
    assert table.points("well") == 4


def test_every_empty_field_is_sown_at_the_end():
    table = last_person(14).farm("PPPPP H.... H....").give(grain=2, vegetable=2, food=4)
    act(table)
    assert (table.points("grain"), table.points("vegetable")) == (3, 4)


@either
def test_grain_is_eaten_rather_than_begging(strength):
    table = Table(round=4).give(grain=3, food=2).end_round()
    act(table, strength)
    assert (table.player().begging, table.goods()) == (0, {"grain": 1})


def test_the_last_feeding_spends_what_scores_nothing():
    table = Table(round=14).own("fireplace-2").give(grain=1, vegetable=6).end_round()
    act(table)
    assert table.goods() == {"grain": 1, "vegetable": 4}


def test_wood_is_burnt_so_that_nobody_ends_the_game_sick():
    table = Table(round=14, on="moor").give(food=4, wood=2).end_round()
    act(table)
    assert table.points("people") == 6


def test_a_free_special_action_is_taken_before_the_last_person_goes():
    table = last_person(13, on="moor").farm("FFF.. HP... H....").give(food=8, fuel=4)
    assert act(table)[0].startswith("special ")


def test_an_overflow_keeps_one_of_each_kind_at_the_end():
    table = last_person(14).farm(stables="e3").give(sheep=2, food=4).pile("boar", boar=2).play("go boar")
    act(table)
    assert (table.points("sheep"), table.points("boar")) == (1, 1)


def test_a_victim_spares_the_sown_fields():
    table = Table(round=8, on="cards moor expansion disasters")
    table.farm("PP..M H.... H....", seat=1, crops={"a1": ("vegetable", 2), "b1": ("grain", 3)}).bring("earthquake")
    act(table, seat=1)
    assert table.player(1).crops.keys() == {"a1", "b1"}


def test_the_card_that_scores_most_is_played():
    table = last_person(14, on="cards").farm("HH... HH... H....", house="stone").give(food=10)
    table.deal("chief", "woodcutter", "clay-mixer")
    assert act(table)[:2] == ("go occupation", "play chief")


def test_a_disaster_that_hurts_only_the_other_is_played():
    table = last_person(14, on="cards expansion disasters").give(food=4).give(seat=1, grain=8, vegetable=4)
    assert "play vermin" in act(table.deal("vermin"))


def test_an_open_batch_of_cooking_is_answered_when_every_animal_fits():
    table = Table(on="cards", round=2).own("fireplace-2", "gypsys-crock", "animal-yard").give(horse=1)
    table.pile("sheep", sheep=3).play("go sheep", "trade 1sheep 2food fireplace-2")
    assert not [move for move in table.moves() if move.startswith("release")]
    assert GAME.preview(table.state, 0, COMPUTER.choose(table.view(), Random(0), "strong")).complete
