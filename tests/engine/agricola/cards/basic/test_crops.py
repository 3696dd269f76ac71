"""Cards for ploughing and sowing."""

import pytest

from tests.engine.agricola.cards.basic.tables import buying, owning, playable
from tests.engine.agricola.positions import covers


def fields(table):
    return table.player().farm.fields.bit_count()


@covers("field")
def test_the_field_card_ploughs_one_field_without_plough_cards():
    table = buying("field", "riding-plough", "plough-maker", food=2).play("plough e1")
    assert (fields(table), table.goods(), table.waiting) == (1, {"food": 1}, (1,))


def test_the_field_card_is_unplayable_with_nowhere_to_plough():
    assert not playable(owning().farm("PPPPP HPPPP HPPPP").give(food=1), "field")


def test_a_price_of_one_food_can_be_paid_with_a_grain():
    assert buying("field", grain=1).play("plough e1").goods() == {}


@covers("riding-plough", "turnwrest-plough")
@pytest.mark.parametrize(("card", "uses"), [("riding-plough", 2), ("turnwrest-plough", 1)])
def test_a_plough_makes_three_fields_until_it_is_used_up(card, uses):
    table = owning(card).play("go plough", "plough b1", "done").finish_round()
    for column in "cd"[:uses]:
        table.play(
            "go plough", f"plough {column}1", "pick yes", f"plough {column}2", f"plough {column}3"
        ).finish_round()
    assert (fields(table.play("go plough", "plough b2")), table.waiting) == (2 + 3 * uses, (1,))


def test_only_one_plough_is_used_in_an_action_and_its_fields_can_be_sown():
    table = owning("riding-plough", "turnwrest-plough", round=13).give(grain=1)
    table.play("go plough-sow", "plough e1", "pick yes", "plough e2", "done")
    assert table.moves() == ["sow grain e1", "sow grain e2", "done"]


def test_slash_and_burn_takes_no_plough_card():
    table = owning("riding-plough", "plough-maker", on="moor").farm("....F H.... H....").give(food=1)
    assert table.play("special s1 slash-and-burn").waiting == (1,)


@covers("plough-maker")
def test_the_plough_maker_sells_one_more_field_on_top_of_a_plough():
    table = owning("plough-maker", "turnwrest-plough").give(food=2)
    table.play("go plough", "plough e1", "pick yes", "plough e2", "pick yes", "plough e3", "plough d1")
    assert (fields(table), table.goods(), table.waiting) == (4, {"food": 1}, (1,))


@covers("plough-driver")
def test_the_plough_driver_sells_a_field_each_round_to_a_stone_house_after_promised_goods():
    table = owning("plough-driver", "riding-plough").farm(house="stone").bring("well").end_round()
    table.play("always pick yes", "plough e1").end_round().play("plough e2")
    assert (fields(table), table.goods(), table.prompt().kind) == (2, {}, "turn")
    assert owning("plough-driver").farm(house="clay").give(food=1).end_round().prompt().kind == "turn"


@covers("bean-field")
def test_the_bean_field_grows_only_vegetables_that_score_and_is_no_field():
    table = owning("bean-field", round=4).give(grain=1, vegetable=1, food=4).play("go sow")
    assert table.player().crops == {"bean-field": ("vegetable", 2)}
    assert table.farm("P.... H.... H....", crops=table.player().crops).points("fields") == -1
    assert (table.points("vegetable"), table.finish_round().goods()) == (2, {"grain": 1, "vegetable": 1})


@covers("lettuce-patch")
def test_only_a_vegetable_fresh_from_the_lettuce_patch_is_worth_four_food():
    table = owning("lettuce-patch", "spices", round=4).farm("P.... H.... H....").give(vegetable=2)
    table.play("go sow", "sow vegetable lettuce-patch", "sow vegetable a1").end_round().play("pick yes")
    assert (table.goods(), table.moves("trade")) == ({"vegetable": 1, "food": 4}, ["trade 1vegetable 1food"])


@covers("potato-dibber")
def test_the_potato_dibber_adds_one_to_each_vegetable_sowing():
    table = owning("potato-dibber", "bean-field", round=3).farm("PP... H.... H....").give(grain=1, vegetable=2)
    table.play("go sow", "sow grain a1", "sow vegetable b1", "sow vegetable bean-field")
    assert table.player().crops == {"a1": ("grain", 3), "b1": ("vegetable", 3), "bean-field": ("vegetable", 3)}


@covers("hobby-farmer")
def test_the_hobby_farmer_gets_a_vegetable_and_may_sow_only_that():
    table = owning("bean-field").farm("P.... H.... H....").give(grain=1, vegetable=1).bring("hobby-farmer")
    assert table.moves() == ["sow vegetable a1", "sow vegetable bean-field", "done"]
    assert (table.play("sow vegetable a1").goods(), table.prompt().kind) == ({"grain": 1, "vegetable": 1}, "turn")
    assert owning().bring("hobby-farmer").goods() == {"vegetable": 1}
