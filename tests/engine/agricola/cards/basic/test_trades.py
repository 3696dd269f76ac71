"""Cards that exchange goods."""

import pytest

from engine.agricola.game import GAME
from tests.engine.agricola.cards.basic.tables import owning
from tests.engine.agricola.positions import covers


def trades(table, card):
    return {" ".join(move.split()[1:3]) for move in table.moves("trade") if move.endswith(card)}


@covers("windmill", "turner", "quarryman", "dock-worker", "clay-firer", "clay-seller")
@pytest.mark.parametrize(
    ("card", "rates"),
    [
        ("windmill", "1grain 2food"),
        ("turner", "1wood 1food"),
        ("quarryman", "1stone 2food"),
        ("clay-firer", "2clay 1stone, 3clay 2stone"),
        ("clay-seller", "2clay 1sheep, 2clay 1reed, 3clay 1boar, 3clay 1stone, 4clay 1cattle"),
        (
            "dock-worker",
            "3wood 1clay, 3wood 1reed, 3wood 1stone, 2clay 1wood, 2clay 1reed, 2clay 1stone, "
            "2reed 1wood, 2reed 1clay, 2reed 1stone, 2stone 1wood, 2stone 1clay, 2stone 1reed",
        ),
    ],
)
def test_any_time_trades_are_at_the_printed_rates_and_without_limit(card, rates):
    table = owning(card).give(wood=9, clay=9, reed=9, stone=9, grain=9)
    move = f"trade {rates.split(', ')[0]} {card}"
    assert trades(table.play(move, move), card) == set(rates.split(", "))


def test_the_windmill_and_the_master_brewer_do_not_bake():
    table = owning("windmill", "master-brewer", "millstone", "bread-seller", round=4).give(grain=3).end_round()
    assert table.play("trade 1grain 3food master-brewer", "trade 1grain 2food windmill").goods() == {
        "grain": 1,
        "food": 5,
    }


@covers("master-brewer", "basketmaker", "potter")
@pytest.mark.parametrize(
    ("card", "good", "food"), [("master-brewer", "grain", 3), ("basketmaker", "reed", 3), ("potter", "clay", 2)]
)
def test_a_craft_works_once_a_harvest_and_never_outside_one(card, good, food):
    table = owning(card, round=4).give(vegetable=1, **{good: 2})
    assert trades(table, card) == set()
    table.end_round().play(f"trade 1{good} {food}food {card}")
    assert (table.goods(), trades(table, card)) == ({good: 1, "vegetable": 1, "food": food}, set())


@covers("plane")
@pytest.mark.parametrize(("wood", "food"), [(1, 3), (2, 4)])
def test_the_plane_adds_a_food_or_a_second_wood_to_the_joinerys_one_use(wood, food):
    table = owning("plane", "joinery", round=4).give(wood=4, grain=1).end_round()
    assert trades(table, "joinery") == {"1wood 3food", "2wood 4food"}
    table.play(f"trade {wood}wood {food}food joinery")
    assert (table.goods(), trades(table, "joinery")) == ({"wood": 4 - wood, "grain": 1, "food": food}, set())
    assert "(Plane)" in table.log


def test_the_plane_does_nothing_without_the_joinery():
    assert owning("plane", round=4).give(wood=4, grain=1).end_round().moves("trade 1wood") == []


@covers("grocer")
def test_the_grocer_sells_his_eight_goods_in_order():
    table = owning("grocer").give(food=9)
    assert table.points("vegetable") == -1
    for good in ("reed", "grain", "stone", "vegetable", "wood", "clay", "reed", "vegetable"):
        assert table.moves("trade 1food") == [f"trade 1food 1{good} grocer"]
        assert all(GAME.parse_move(move) == move for move in table.moves("trade"))
        table.play(f"trade 1food 1{good} grocer")
    assert (table.goods()["food"], trades(table, "grocer")) == (1, set())


def test_a_payment_can_count_on_a_good_further_down_the_grocers_pile():
    table = owning("grocer").deal("millstone").give(food=3).play("go improvement", "play millstone")
    assert table.goods() == {"reed": 1, "grain": 1}
    assert table.view().farms[0].cards[0].note == "Next: vegetable"
