"""The cards that give goods when played or in later rounds, and those that score at the end."""

import pytest

from engine.agricola.basics import grid
from engine.agricola.steps.hand import Discard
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


@covers("peat-pellets")
def test_peat_pellets_give_a_fuel_for_each_moor():
    assert owning().bring("peat-pellets").goods() == {"fuel": 3}


@covers("fire-brigade")
@pytest.mark.parametrize(("row", "points"), [("F....", 0), ("FF...", 1), ("FFFF.", 3), ("FFFFF", 4)])
def test_the_fire_brigade_earns_points_for_the_forest_spaces_of_the_moment(row, points):
    table = owning(layout=f"{row} H.... H....").bring("fire-brigade").farm()
    assert (table.goods(), table.points("fire-brigade")) == ({"food": 2}, points)


@covers("ecological-niche", "M23")
def test_the_ecological_niche_pays_for_what_nobody_else_has():
    def niche():
        table = owning("bean-field", "animal-yard").give(sheep=1, boar=1)
        return table.farm("FFPMM H.... H....", crops={"c1": ("grain", 1), "bean-field": ("vegetable", 2)})

    assert niche().bring("ecological-niche").goods() == {"sheep": 1, "boar": 1, "food": 2 + 2, "fuel": 2}
    table = niche().farm("FFPM. H.... H....", seat=1, stables="e3", crops={"c1": ("grain", 3)}).give(1, sheep=1, boar=1)
    assert table.bring("ecological-niche").goods() == {"sheep": 1, "boar": 1, "food": 1, "fuel": 1}
    assert moor(1).bring("ecological-niche").goods() == {}


@covers("forest-path", "M13")
def test_the_forest_path_costs_a_point_to_whoever_was_passed_it_last_even_if_they_discard_it():
    table = owning(seats=3).farm("F.... H.... H....", seat=1).give(1, clay=1).bring("forest-path")
    assert (table.goods(), [table.points("forest-path", seat) for seat in range(3)]) == ({"wood": 3}, [0, -1, 0])
    table.turn(1).play("go start", "pick token", "play forest-path").do(Discard("minor"), seat=2)
    assert (table.player(2).held, [table.points("forest-path", seat) for seat in range(3)]) == ({}, [0, 0, -1])
    assert owning(seats=1).bring("forest-path").points("forest-path") == 0


@covers("M28")
def test_the_yeoman_farmer_refunds_these_cards_minus_points():
    plain = owning("yeoman-farmer").points()
    assert owning("yeoman-farmer", "built-in-oven", "advance-payment").bring("forest-path", seat=1).points() == plain


@covers("oven-damper", "M27")
def test_the_oven_damper_scores_ovens_and_heaters_but_not_the_bakers_oven():
    cards = ("clay-oven", "stone-oven", "furnace", "heating-stove", "built-in-oven", "bakers-oven", "wood-fired-oven")
    table = owning(*cards).bring("oven-damper")
    assert (table.goods(), table.points("oven-damper")) == ({"fuel": 3}, 5)


@covers("bog-body")
def test_the_bog_body_scores_for_whoever_owns_a_museum():
    table = owning("bog-body", "living-history-museum", seats=3).own("museum-of-the-moors", seat=2)
    assert [table.points("bog-body", seat) for seat in range(3)] == [1, 0, 1]


@covers("administration")
@pytest.mark.parametrize(("food", "points"), [(3, 0), (4, 1), (9, 2)])
def test_administration_scores_the_food_left_after_the_last_feeding_once_for_each_major(food, points):
    table = owning("well", "clay-oven", round=14).give(food=food - 1, fuel=2).bring("administration").finish_round()
    assert (table.state.phase, table.points("administration")) == ("over", points)


def test_a_double_forest_is_two_forests_but_one_forest_space_and_a_covered_moor_is_nothing():
    def stacked(*cards, **table):
        table = owning(*cards, layout="FF... H.... H....", **table).farm("FF... H.... H....", seat=1)
        table.player().farm.covered_forests, table.player().farm.covered_moors = grid.CELL["a1"], grid.CELL["b1"]
        return table

    assert stacked().bring("ecological-niche").bring("peat-pellets").goods() == {"fuel": 1}
    assert stacked("riverside-woods").play("go fishing").goods() == {"food": 1, "wood": 2}
    assert stacked().bring("fire-brigade").points("fire-brigade") == 1
    assert "needing at most 3" in stacked("wild-harvest", round=4).end_round().log
