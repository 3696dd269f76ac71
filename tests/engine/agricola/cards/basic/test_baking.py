"""Ovens, and the cards that reward baking."""

import pytest

from tests.engine.agricola.cards.basic.tables import buying, owning, playable
from tests.engine.agricola.positions import covers


@covers("bakers-oven")
def test_the_bakers_oven_replaces_an_oven_and_bakes_two_grain_at_five():
    table = buying("bakers-oven", "clay-oven", grain=3)
    assert table.moves("bake") == ["bake 1", "bake 2"]
    assert table.play("bake 2").goods() == {"grain": 1, "food": 10}
    assert (table.player().cards, table.state.stacks[4]) == (("bakers-oven",), ("clay-oven",))


def test_a_fireplace_furnace_or_heating_stove_is_not_an_oven():
    for card in ("bakers-oven", "ceramics"):
        assert not playable(owning("fireplace-2", "furnace", "heating-stove", on="moor").give(clay=1), card)
        assert playable(owning("wood-fired-oven").give(clay=1), card)


@covers("wood-fired-oven")
def test_the_wood_fired_oven_bakes_any_grain_at_three_beside_other_ovens():
    assert buying("wood-fired-oven", "clay-oven", wood=3, stone=1, grain=4).play("bake 4").goods() == {"food": 5 + 9}


@covers("millstone")
def test_the_millstone_adds_two_food_to_a_whole_bake():
    table = owning("millstone", "clay-oven", "fireplace-2", round=3).give(grain=3)
    assert table.play("go sow", "bake 3").goods() == {"food": 5 + 4 + 2}
    assert buying("clay-oven", "millstone", clay=3, stone=1, grain=1).play("done").goods() == {"grain": 1}


@covers("baker")
def test_the_baker_may_bake_when_played_and_once_before_each_feeding():
    table = owning("clay-oven", round=4).give(grain=3).bring("baker").play("bake 1").end_round().play("bake 1")
    assert (table.goods(), table.prompt().kind, table.moves("bake")) == ({"grain": 1, "food": 10}, "feed", [])
    assert owning("clay-oven", round=4).give(grain=3).end_round().moves("bake") == []


@covers("bread-seller")
def test_the_bread_seller_gets_a_food_for_each_grain_that_anyone_bakes():
    table = owning("bread-seller", round=3).own("fireplace-2", seat=1).give(1, grain=3).turn(1).play("go sow", "bake 3")
    assert (table.goods(), table.goods(1)) == ({"food": 3}, {"food": 6})
    assert owning("bread-seller", "clay-oven", round=3).give(grain=1).play("go sow").goods() == {"food": 6}


@covers("charcoal-burner")
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("card", "paid"), [("hearth-4", 1), ("simple-fireplace", 1), ("cookhouse-a", 1), ("furnace", 0), ("millstone", 0)]
)
def test_the_charcoal_burner_is_paid_for_anyones_baking_improvement(seat, card, paid):
    goods = owning("charcoal-burner", on="moor").bring(card, seat).player().goods
    assert (goods["wood"], goods["food"]) == (paid, paid)


def test_the_charcoal_burner_is_paid_for_an_upgrade():
    assert buying("hearth-4", "charcoal-burner", "fireplace-2").goods() == {"wood": 1, "food": 1}


def two_bakers():
    table = owning("fireplace-2", seats=4, round=2).own("master-baker", "stone-oven", seat=2)
    return table.give(grain=1).give(2, grain=3).finish_round()


@covers("master-baker")
def test_the_master_baker_may_bake_after_an_opponent_without_his_extra_food():
    table = two_bakers().play("go sow")
    assert (table.waiting, table.prompt().proposal) == ((2,), "done")
    assert (table.play("pick 2").goods(2), table.waiting) == ({"grain": 1, "food": 8}, (1,))


def test_the_master_bakers_own_bake_gives_one_more_food():
    assert two_bakers().turn(2).play("go sow", "bake 2").goods(2) == {"grain": 1, "food": 9}


@pytest.mark.parametrize(("answer", "goods"), [("pick all", {"food": 12}), ("done", {"grain": 3})])
def test_the_master_baker_is_not_waited_for_after_a_standing_answer(answer, goods):
    table = two_bakers().play("go sow", f"always {answer}").finish_round().give(grain=1).play("go sow")
    assert (table.waiting, table.goods(2)) == ((1,), goods)


def test_a_master_baker_who_cannot_bake_is_not_asked():
    assert (
        owning("fireplace-2", round=3).own("master-baker", seat=1).give(grain=1).play("go sow").prompt().kind == "turn"
    )


def test_a_bakers_harvest_bake_lets_the_master_baker_bake_before_anyone_feeds():
    table = owning("master-baker", "stone-oven", round=4).own("baker", "clay-oven", seat=1)
    table.give(grain=1).give(1, grain=1).end_round()
    assert table.waiting == (1,)
    table.play("bake 1").play("pick 1", seat=0)
    assert (table.state.round, table.player().begging, table.goods(1)) == (5, 0, {"food": 1})
