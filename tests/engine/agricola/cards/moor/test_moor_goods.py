"""The cards that give goods when played or in later rounds, and those that score at the end."""

import pytest

from tests.engine.agricola.cards.moor.tables import owning, promised
from tests.engine.agricola.positions import covers, moor

FUEL, FOOD, HORSE, WOOD = ({good: 1} for good in ("fuel", "food", "horse", "wood"))


@covers("barge", "flatboat", "fuel-storage")
@pytest.mark.parametrize(
    ("card", "played", "due"),
    [
        ("barge", 9, {10: FUEL, 11: FOOD, 12: FUEL, 13: FOOD, 14: FUEL}),
        ("flatboat", 2, {3: FUEL, 4: HORSE, 5: FUEL, 6: HORSE, 7: FUEL, 8: HORSE, 9: FUEL}),
        ("fuel-storage", 3, {4: WOOD, 6: FUEL, 8: WOOD, 10: FUEL, 12: WOOD, 14: FUEL}),
    ],
)
def test_a_card_promises_goods_in_turn(card, played, due):
    assert promised(moor(round=played).bring(card)) == due


@covers("peat-sled")
def test_the_peat_sled_brings_more_the_longer_you_wait():
    due = [promised(moor(round=4).bring("peat-sled").play(f"pick {fuel}-fuel")) for fuel in (3, 4, 5, 6)]
    assert due == [{6: {"fuel": 3}}, {8: {"fuel": 4}}, {11: {"fuel": 5}}, {14: {"fuel": 6}}]
    assert moor(round=8).bring("peat-sled").moves() == ["pick 3-fuel", "pick 4-fuel"]
    assert moor(round=13).bring("peat-sled").player().cards == ("peat-sled",)


@covers("workbench")
@pytest.mark.parametrize(("harvest", "times"), [(11, 0), (13, 1), (14, 1)])
def test_the_workbench_pays_at_the_last_two_harvests(harvest, times):
    goods = owning("workbench", round=harvest).end_round().player().goods
    assert [goods[good] for good in ("wood", "clay", "reed")] == [3 * times, 2 * times, times]


@covers("basic-supplies", "advance-payment")
def test_basic_supplies_top_up_and_the_advance_payment_adds():
    one_each = dict.fromkeys(("wood", "clay", "reed", "stone", "grain", "food", "fuel"), 1)
    assert moor().give(wood=3, food=1).bring("basic-supplies").goods() == one_each | {"wood": 3}
    table = moor().give(wood=3).bring("advance-payment")
    assert (table.goods(), table.points("advance-payment")) == (one_each | {"wood": 4, "sheep": 1}, -4)


@covers("pheromones")
def test_pheromones_feed_everyone_with_a_stable_or_pasture():
    table = moor(4).farm(stables="e1").farm(seat=1, pastures=["e1"]).farm(seat=3, stables="e1").bring("pheromones")
    assert [table.player(seat).goods["food"] for seat in range(4)] == [3, 2, 0, 2]


@covers("tinker", "out-on-the-wallaby")
@pytest.mark.parametrize(
    ("card", "crafts", "goods"),
    [
        ("tinker", ["well"], {}),
        ("tinker", ["pottery", "joinery"], {"wood": 1, "clay": 1, "reed": 1, "stone": 1}),
        ("out-on-the-wallaby", ["joinery"], {"wood": 3}),
        ("out-on-the-wallaby", ["pottery", "basketmakers-workshop"], {"clay": 3, "reed": 2}),
    ],
)
def test_a_craft_brings_building_resources(card, crafts, goods):
    assert owning(*crafts).bring(card).goods() == goods


def with_unused(spaces):
    cells = ("." * spaces).ljust(13, "P") + "HH"
    return moor().farm(" ".join(cells[at : at + 5] for at in (0, 5, 10)))


@covers("lawn-turf")
def test_lawn_turf_pays_for_three_to_seven_unused_spaces():
    fuel = [with_unused(spaces).bring("lawn-turf").player().goods["fuel"] for spaces in (2, 3, 5, 7, 8)]
    assert fuel == [0, 1, 3, 5, 0]


@covers("household-inventory")
def test_the_household_inventory_pays_for_five_to_ten_unused_spaces():
    goods = [set(with_unused(spaces).bring("household-inventory").goods()) for spaces in (4, 5, 7, 10, 11)]
    everything = {"reed", "grain", "cattle", "stone", "vegetable", "horse"}
    assert goods == [set(), {"reed"}, {"reed", "grain", "cattle"}, everything, set()]


@covers("large-livestock-market")
def test_the_large_livestock_market_swaps_two_sheep_once():
    table = moor().farm(pastures=["e1", "e2"], stables="e3").give(sheep=4)
    assert table.bring("large-livestock-market").play("pick yes").goods() == {"sheep": 2, "cattle": 1, "horse": 1}


@covers("chamber-of-commerce")
def test_the_chamber_of_commerce_scores_each_craft():
    table = owning("joinery", "pottery", "well").bring("chamber-of-commerce")
    assert (table.goods(), table.points("chamber-of-commerce")) == ({"wood": 1, "reed": 1}, 1 + 2)


@covers("stock-breeding-prize")
@pytest.mark.parametrize(
    ("seats", "each", "horses", "points"), [(4, 2, 2, 6), (3, 4, 4, 6), (3, 4, 0, 0), (1, 1, 1, 0)]
)
def test_the_stock_breeding_prize_scores_sets_times_opponents(seats, each, horses, points):
    table = owning("stock-breeding-prize", seats=seats).give(sheep=each, boar=each, cattle=each, horse=horses)
    assert table.points("stock-breeding-prize") == points
