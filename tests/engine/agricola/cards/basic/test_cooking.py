"""Cards for cooking and feeding."""

import pytest

from tests.engine.agricola.cards.basic.tables import buying, owning, playable
from tests.engine.agricola.positions import covers

PENS = ("b1 c1", "d1 e1", "d2 e2")


def stocked(*cards, on="", round=1, **goods):  # noqa: A002
    return owning(*cards, on=on, round=round).farm(pastures=PENS, stables="b1").give(**goods)


@covers("simple-fireplace")
def test_the_simple_fireplace_cooks_and_bakes():
    table = stocked("simple-fireplace", round=3, vegetable=1, sheep=1, boar=1, cattle=1, grain=3)
    for cooked in ("1vegetable 2food", "1sheep 1food", "1boar 2food", "1cattle 3food"):
        table.play(f"trade {cooked} simple-fireplace")
    assert table.play("go sow", "bake 3").goods() == {"food": 8 + 6}


def test_the_simple_fireplace_is_no_oven_and_leaves_the_game_when_traded_for_a_hearth():
    table = buying("hearth-4", "simple-fireplace")
    assert (table.player().cards, table.state.gone) == (("hearth-4",), ("simple-fireplace",))
    assert not playable(owning("simple-fireplace"), "bakers-oven")


@covers("gypsys-crock")
def test_the_crock_adds_a_food_for_each_two_goods_of_any_kinds_in_a_batch():
    table = stocked("gypsys-crock", "fireplace-2", round=3, sheep=1, vegetable=1, grain=3)
    assert table.play("trade 1sheep 2food fireplace-2").goods()["food"] == 2
    assert table.play("trade 1vegetable 2food fireplace-2").goods()["food"] == 5
    assert table.play("go sow", "bake 3").goods() == {"food": 5 + 6 + 1}


def test_the_crocks_batch_ends_with_the_turn_and_leaves_out_ovens():
    table = stocked("gypsys-crock", "fireplace-2", "stone-oven", round=3, sheep=2, grain=2)
    table.play("trade 1sheep 2food fireplace-2", "go sow", "bake 2", "go wood", "trade 1sheep 2food fireplace-2")
    assert table.goods() == {"food": 2 + 8 + 2}


def test_the_crock_counts_animals_cooked_for_want_of_room():
    table = owning("gypsys-crock", "hearth-4", round=2).pile("sheep", sheep=6).play("go sheep", "accept")
    assert table.goods() == {"sheep": 1, "food": 5 * 2 + 2}


@covers("spices")
def test_spices_add_a_food_to_each_vegetable_cooked_and_none_to_a_raw_one():
    table = stocked("spices", "hearth-4", vegetable=2).play(*["trade 1vegetable 4food hearth-4"] * 2)
    assert (table.goods(), "(Spices)" in table.log) == ({"food": 8}, True)
    assert stocked("spices", vegetable=1).moves("trade") == ["trade 1vegetable 1food"]


def test_a_cookhouse_is_a_hearth_for_the_crock_but_not_for_spices():
    table = stocked("spices", "gypsys-crock", "cookhouse-a", on="moor", vegetable=2)
    assert table.play(*["trade 1vegetable 3food cookhouse-a"] * 2).goods() == {"food": 7}


@covers("meat-seller")
def test_the_meat_seller_needs_an_oven():
    def offered(*cards):
        return stocked("meat-seller", *cards, on="moor", sheep=1, boar=1, cattle=1, horse=1).moves("trade")

    assert offered("clay-oven") == [
        f"trade {it} meat-seller" for it in ("1sheep 2food", "1boar 3food", "1cattle 4food")
    ]
    assert offered("furnace", "heating-stove") == []


@covers("brush-maker")
def test_the_brush_maker_scores_for_boar_turned_into_food():
    table = stocked("brush-maker", "fireplace-2", boar=5, sheep=1).play("trade 1sheep 2food fireplace-2")
    assert [table.play("trade 1boar 2food fireplace-2").points("brush-maker") for _ in range(5)] == [0, 1, 2, 3, 3]


@covers("cook")
@pytest.mark.parametrize(("people", "food"), [(2, 4), (3, 5), (5, 7)])
def test_with_the_cook_only_two_people_eat_two_food(people, food):
    table = owning("cook", seats=4, round=4).family(people).give(food=9)
    assert table.finish_round().goods() == {"food": 9 - food}


def test_the_cook_saves_nothing_on_a_newborn():
    table = owning("cook", seats=4, round=7).farm("HH... H.... H....").family(3).play("go growth")
    assert table.view().farms[0].food_needed == 2 + 2 + 1 + 1


@covers("spindle")
@pytest.mark.parametrize(("sheep", "food"), [(2, 0), (3, 1), (4, 1), (5, 2), (8, 2)])
def test_the_spindle_pays_in_the_field_phase(sheep, food):
    assert stocked("spindle", round=4, sheep=sheep, food=4).finish_round().player().goods["food"] == food


@covers("butter-churn")
@pytest.mark.parametrize(("sheep", "cattle", "food"), [(2, 1, 0), (3, 2, 2), (7, 5, 4)])
def test_the_butter_churn_pays_for_each_three_sheep_and_two_cattle(sheep, cattle, food):
    table = stocked("butter-churn", round=4, sheep=sheep, cattle=cattle, food=4)
    assert table.finish_round().player().goods["food"] == food
