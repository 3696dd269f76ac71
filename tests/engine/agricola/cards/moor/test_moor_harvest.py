"""The cards for heating, health, cooking and the harvest."""

import pytest
from msgspec.structs import replace

from engine.agricola.core.card import CARDS
from engine.agricola.steps.hand import give_back
from tests.engine.agricola.cards.moor.tables import obstacle, owning, promised
from tests.engine.agricola.positions import covers

ALL = "cards expansion disasters"
FIVE_ROOMS = "HHH.. H.... H...."


def fuel_needed(table):
    return table.view().farms[0].fuel_needed


def sick(table):
    return sum(person.sick for person in table.player().people)


def trades(table):
    return {move.removeprefix("trade ") for move in table.moves("trade", seat=0)}


# Heating


@covers("built-in-oven")
def test_the_built_in_oven_puts_the_furnace_under_its_stack_and_heats_for_nothing():
    table = owning("furnace", layout=FIVE_ROOMS).deal("built-in-oven").play("go start", "play built-in-oven")
    assert table.state.stacks[CARDS["furnace"].stack] == ("clay-oven", "furnace")
    assert (fuel_needed(table), fuel_needed(table.own("heating-stove")), table.points("built-in-oven")) == (0, 0, -1)


@covers("M1")
@pytest.mark.parametrize(
    ("cards", "sheep", "blizzard", "fuel"),
    [
        ("peat-hut", 0, False, 6),
        ("heating-stove peat-hut", 0, False, 1),
        ("heating-stove spinning-mill", 2, False, 0),
        ("spinning-mill", 5, False, 3),
        ("built-in-oven", 0, True, 2),
        ("built-in-oven spinning-mill", 2, True, 1),
        ("heating-stove spinning-mill", 8, True, 0),
    ],
)
def test_heating_is_worked_out_in_order(cards, sheep, blizzard, fuel):
    table = owning(*cards.split(), layout=FIVE_ROOMS, on=ALL)
    assert fuel_needed((table.bring("blizzard") if blizzard else table).give(sheep=sheep)) == fuel


@covers("spinning-mill")
def test_the_spinning_mill_counts_the_sheep_of_the_field_phase_even_if_they_are_then_eaten():
    table = owning("spinning-mill", "fireplace-2", "animal-yard", round=4).give(sheep=2, fuel=2).finish_round()
    assert (table.goods(), sick(table), table.player().begging) == ({"fuel": 1}, 0, 0)


@covers("firewood")
@pytest.mark.parametrize(
    ("had", "left", "cold"),
    [
        ({"wood": 5}, {"wood": 1}, 0),
        ({"wood": 1, "fuel": 5}, {"fuel": 2}, 0),
        ({"wood": 1, "fuel": 2}, {}, 1),
        ({"fuel": 5}, {}, 0),
    ],
)
def test_the_first_firewood_counts_double(had, left, cold):
    table = owning("firewood", layout=FIVE_ROOMS, round=4).give(food=4, **had).finish_round()
    assert (table.goods(), sick(table)) == (left, cold)


def test_firewood_may_be_kept_and_is_worth_only_one_fuel_elsewhere():
    table = owning("firewood", round=4).give(food=4, wood=1, fuel=2).end_round().play("heat 2fuel", "accept", seat=0)
    assert (table.goods(), sick(table)) == ({"wood": 1}, 0)
    assert obstacle(owning("firewood").give(reed=2, wood=4), "peat-hut") == "It costs 2 reed and 5 fuel."
    assert owning().bring("firewood").goods() == {"fuel": 1}


@covers("peat-iron")
@pytest.mark.parametrize(("layout", "fuel"), [("MM... K.... K....", 1), ("M.... K.... K....", 0)])
def test_the_peat_iron_needs_two_moors(layout, fuel):
    assert owning("peat-iron", layout=layout, round=4).give(grain=1).end_round().player().goods["fuel"] == fuel


# The Infirmary


@covers("healing-clay")
@pytest.mark.parametrize(("ill", "food"), [(1, 1 + 2), (0, 1 + 1)])
def test_healing_clay_feeds_a_sick_visitor(ill, food):
    assert owning().family(2, sick=ill).bring("healing-clay").play("go infirmary").goods() == {"food": food}


@covers("peat-bath")
def test_the_peat_bath_promises_a_food_for_each_moor():
    assert promised(owning("peat-bath", round=2).play("go infirmary")) == {it: {"food": 1} for it in (3, 4, 5)}


@covers("M19")
def test_the_fogged_infirmary_only_cures_and_so_does_the_witch_woman():
    table = owning("healing-clay", "peat-bath", on=ALL).family(2, sick=1).fog("infirmary").play("go infirmary")
    assert (table.goods(), promised(table), sick(table)) == ({}, {}, 0)
    table = owning("healing-clay", "peat-bath", "witch-woman", on=ALL).family(2, sick=1).give(food=1)
    assert (table.end_round().play("pick all").goods(), promised(table)) == ({}, {})


@covers("M19")
def test_the_nurse_gets_the_day_labourers_bonuses_and_the_fog_stops_no_action_that_a_card_grants():
    table = owning("nurse", "coal-seam", "stone-wagon", on=ALL).play("go infirmary")
    assert table.goods() == {"food": 2, "fuel": 2, "stone": 1}
    assert "pick rooms" in owning("hay-wagon", on=ALL).give(wood=2, reed=2).fog("build").play("go wood").moves()


# Lots


def drawing(table, card, number):
    table.state.secrets = replace(table.state.secrets, fixed={**table.state.secrets.fixed, card: (str(number),)})
    return table.give(grain=1).end_round()


@covers("wild-harvest")
@pytest.mark.parametrize(("number", "food"), [(3, 1 + 1), (4, 1)])
def test_the_wild_harvest_feeds_on_a_draw_of_at_most_the_forests(number, food):
    table = drawing(owning(round=4).bring("wild-harvest"), "wild-harvest", number)
    assert (table.player().goods["food"], f"drew {number}, needing at most 3" in table.log) == (food, True)


def test_the_draws_are_from_one_to_nine():
    drawn = {owning("wild-harvest", round=4, seed=seed).end_round().state.drawn["wild-harvest"] for seed in range(30)}
    assert drawn == {(str(number),) for number in range(1, 10)}


@covers("loan")
def test_the_loan_pays_two_food_or_six_and_is_passed_on():
    def due(number, seats=2):
        return drawing(owning("loan", round=4, seats=seats).give(clay=5), "loan", number)

    assert due(6).moves("pick", seat=0) == []
    assert (due(5).play("pick keep").player().goods["food"], due(5).play("pick keep").points("loan")) == (2, 1)
    table = due(5).own("farmhands-quarters", seat=1).give(1, grain=1).play("pick pass")
    assert (table.player().goods["food"], table.player().cards, table.state.secrets.hands[1]) == (6, (), ("loan",))
    assert table.goods(1) == {"food": 1, "grain": 1}
    assert due(1, seats=1).play("pick pass").state.gone == ("loan",)


@covers("M13")
def test_a_replayed_card_starts_afresh_and_fire_can_return_the_loan():
    table = owning("winter-storehouse").play("use winter-storehouse").do(give_back("minor"))
    table.give(wood=1, clay=2).play("go start", "play winter-storehouse")
    assert table.view().farms[0].cards[0].note == "3 uses left"
    assert "discard loan" in owning("loan", on=ALL).deal("axe", "raft").bring("fire").moves()


# Cooking


@covers("open-grill", "M24")
def test_the_open_grill_replaces_a_fireplace_bakes_and_is_no_fireplace():
    table = owning("simple-fireplace", round=3).own("charcoal-burner", seat=1).deal("open-grill")
    table.play("go start", "play open-grill")
    assert (table.state.gone, table.goods(1)) == (("simple-fireplace",), {"wood": 1, "food": 1})
    assert table.turn(0).give(grain=3).play("go sow", "bake 3").goods() == {"food": 6}
    table = owning("open-grill").give(vegetable=1, sheep=1, boar=1, cattle=1, horse=1)
    rates = ("1vegetable 2food", "1sheep 2food", "1boar 3food", "1cattle 3food", "1horse 2food")
    assert trades(table) == {f"{rate} open-grill" for rate in rates}
    assert table.view().majors[2][0].obstacle == "It costs 4 clay."


@covers("horse-butcher")
def test_the_horse_butcher_takes_a_slaughterhouse_out_of_the_game():
    table = owning("horse-slaughterhouse-b").deal("horse-butcher").play("go start", "play horse-butcher").turn(0)
    rates = ("1sheep 1food", "1boar 2food", "1cattle 3food", "1horse 2food", "2horse 5food")
    assert trades(table.give(sheep=1, boar=1, cattle=1, horse=2)) == {f"{rate} horse-butcher" for rate in rates}
    assert table.state.gone == ("horse-slaughterhouse-b",)


@covers("pot-roast-recipe", "M24")
def test_the_pot_roast_recipe_cooks_horses_on_a_fireplace_and_the_crock_counts_them():
    assert trades(owning("pot-roast-recipe").give(horse=1)) == set()
    table = owning("pot-roast-recipe", "simple-fireplace", "gypsys-crock").give(horse=2)
    assert table.play(*["trade 1horse 2food simple-fireplace"] * 2).goods() == {"food": 5}


@covers("chimney-hood", "M24")
@pytest.mark.parametrize(("cards", "goods"), [((), {}), (("fireplace-2", "clay-oven", "millstone"), {"food": 5})])
def test_the_chimney_hood_gives_the_best_rate_without_baking(cards, goods):
    assert owning(*cards).bring("chimney-hood").goods() == goods


@covers("butchers-block")
def test_the_butchers_block_makes_each_opponent_slaughter_one_animal():
    table = owning("animal-yard", seats=4).give(cattle=1, horse=1).give(1, boar=1).farm(seat=2, stables="e1")
    table.give(2, sheep=1, horse=1).bring("butchers-block").play("pick cattle")
    assert table.moves(seat=2) == ["pick sheep", "pick horse"]
    table.play("pick sheep", seat=2)
    assert [table.goods(seat) for seat in range(4)] == [
        {"food": 3, "horse": 1},
        {"food": 2},
        {"food": 1, "horse": 1},
        {},
    ]
    assert obstacle(owning(round=4).give(wood=1), "butchers-block") == "It needs a round with no harvest."


@covers("leather-saddle")
@pytest.mark.parametrize(("horses", "points"), [(3, 1 + 1), (2, 1)])
def test_the_leather_saddle_earns_a_point_for_cooked_cattle_with_three_horses(horses, points):
    table = owning("leather-saddle", "fireplace-2").farm(pastures=["d1 e1"]).give(horse=horses, cattle=1)
    assert table.play("trade 1cattle 3food fireplace-2").points("leather-saddle") == points


@covers("oak-bark")
@pytest.mark.parametrize(("trade", "wood"), [("1sheep 2", 2), ("1boar 3", 3), ("1cattle 4", 3), ("1horse 2", 3)])
def test_oak_bark_gives_wood_for_any_animal_cooked_but_a_sheep(trade, wood):
    table = owning("cookhouse-a").bring("oak-bark").give(**{trade.split()[0][1:]: 1})
    assert table.play(f"trade {trade}food cookhouse-a").goods()["wood"] == wood


@covers("M25")
def test_any_way_of_turning_an_animal_into_food_counts():
    table = owning("oak-bark", "brush-maker").give(boar=1).bring("butchers-block", seat=1)
    assert (table.goods(), table.player().counts["brush-maker"]) == ({"food": 2, "wood": 1}, 1)
    table = owning("leather-saddle", "meat-seller", "clay-oven").farm(pastures=["d1 e1"]).give(horse=3, cattle=1)
    assert table.play("trade 1cattle 4food meat-seller").points("leather-saddle") == 2


@covers("routine-work")
def test_routine_work_lets_each_craft_give_a_food_or_a_fuel_in_place_of_converting():
    table = owning("routine-work", "joinery", "pottery", "plane", round=4).give(food=3, fuel=1).finish_round()
    assert (table.goods(), table.player().begging, sick(table), "extra" in table.log) == ({}, 0, 0, False)
    table = owning("routine-work", "joinery", round=4).give(wood=1, food=2, fuel=2).end_round()
    assert trades(table.play("trade 1wood 2food joinery", seat=0)) == set()
    assert owning("routine-work", "joinery").moves("trade") == []


def test_routine_work_pays_a_craft_that_the_feeding_did_not_need():
    table = owning("routine-work", "joinery", round=4).give(food=4, fuel=2).end_round()
    assert table.play("accept", "pick fuel", seat=0).goods() == {"fuel": 1}


# At any time


@covers("hardware-store", "winter-storehouse")
@pytest.mark.parametrize(
    ("card", "after"),
    [
        ("hardware-store", {"wood": 2, "clay": 1, "reed": 1, "stone": 1, "food": 1}),
        ("winter-storehouse", {"wood": 2, "food": 2, "fuel": 2}),
    ],
)
def test_a_store_tops_up_three_times(card, after):
    table = owning(card)
    for _ in range(3):
        assert table.give(wood=2, food=1).play(f"use {card}").goods() == after
        assert table.moves("use") == []
        table.give(**{good: -count for good, count in after.items()})
    assert table.moves("use") == []


@covers("co-operative-store")
def test_the_co_operative_store_swaps_four_times_and_never_for_stone():
    table = owning("co-operative-store").give(stone=5)
    assert trades(table) == {f"1stone 1{good} co-operative-store" for good in ("wood", "clay", "reed")}
    assert table.view().majors[2][0].obstacle == ""
    assert table.view().majors[3][0].obstacle == "It costs 5 clay."
    assert trades(table.play(*["trade 1stone 1reed co-operative-store"] * 4)) == set()


@covers("peat-boat")
def test_the_peat_boat_sells_goods_for_fuel_and_wood_may_stand_in():
    rates = ("3fuel 2wood", "3fuel 2clay", "4fuel 2reed", "4fuel 2stone", "2fuel 1grain", "3fuel 1vegetable")
    assert trades(owning("peat-boat").give(fuel=4)) == {f"{rate} peat-boat" for rate in rates}
    assert trades(owning("peat-boat").give(fuel=1, wood=1)) == {"1wood+1fuel 1grain peat-boat"}


@covers("M21")
def test_empty_fishing_fires_the_fishing_cards_and_card_made_spaces_are_piles():
    table = owning("peat-barge", "river-clay", "riverside-woods", on=ALL, layout="F...W H.... H....")
    assert table.pile("fishing").play("go fishing").goods() == {"food": 1, "fuel": 2, "clay": 2, "wood": 1}
    table = owning("farm-cart", on=ALL).bring("resource-store").give(food=1).pile("resource-store", stone=2)
    assert table.play("go resource-store").goods() == {"stone": 2, "grain": 1}


@covers("M21")
def test_the_fuel_trader_draws_from_these_cards_too_and_a_disaster_is_no_minor():
    assert "peat-hut" in owning(on=ALL).state.secrets.undealt
    table = owning(on=ALL).give(wood=1, clay=2).deal("axe", "raft", "famine")
    assert obstacle(table, "administration") == "It needs 4 minor improvements in hand, this included."
    assert obstacle(table.deal("clogs"), "administration") == ""


@covers("grain-distillery", "M24")
@pytest.mark.parametrize("burnt", ["fuel", "wood"])
def test_the_grain_distillery_makes_five_food_once_a_harvest_and_is_not_baking(burnt):
    table = owning("grain-distillery", "millstone", round=4).give(grain=2, **{burnt: 2})
    assert trades(table) == {"1grain 1food"}
    (move,) = [it for it in table.end_round().moves("trade", seat=0) if "distillery" in it]
    assert (table.play(move, seat=0).goods(), trades(table)) == ({"grain": 1, burnt: 1, "food": 5}, {"1grain 1food"})


@pytest.mark.parametrize(
    ("cards", "goods", "grain", "bonus"),
    [
        ((), {"grain": 3, "fuel": 5}, 1, 2),  # the last grain is worth 2 points more than none
        ((), {"grain": 8, "fuel": 2}, 3, 2),
        ((), {"grain": 8, "fuel": 1}, 4, 0),
        (("peat-charcoal-kiln", "joinery"), {"grain": 3, "fuel": 1, "wood": 4}, 1, 2),
    ],
)
def test_grain_that_is_distilled_at_the_end_no_longer_scores(cards, goods, grain, bonus):
    table = owning("grain-distillery", *cards).give(**goods)
    assert (table.points("grain"), table.points("grain-distillery")) == (grain, 1 + bonus)
    assert sum(map(table.points, cards)) == (1 + 2 + 1 if cards else 0), "the 3 goods that are left score once"


def test_the_distillery_takes_no_grain_from_the_fields():
    table = owning("grain-distillery").farm("P.... H.... H....", crops={"a1": ("grain", 2)}).give(grain=1, fuel=3)
    assert (table.points("grain"), table.points("grain-distillery")) == (1, 1 + 1)


def test_the_wood_of_oak_bark_counts_towards_a_price():
    assert obstacle(owning("oak-bark", "fireplace-2").give(boar=1), "peat-sled") == ""
