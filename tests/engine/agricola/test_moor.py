"""Farmers of the Moor, and the expansion's start cards."""

import pytest

from engine.agricola.basics import grid
from engine.agricola.game import GAME
from engine.agricola.state import Special
from engine.agricola.steps.tiles import Wreck, wreckable
from engine.errors import IllegalMove
from engine.values import Setup
from tests.engine.agricola.positions import Table, covers

WILD = "FF.MM H.... H...F"


def moor(seats=2, layout=WILD, **settings):
    table = Table(seats, settings.pop("on", "moor"), **settings)
    for seat in range(seats):
        table.farm(layout, seat)
    return table


def started(starts, **options):
    return GAME.start(Setup(len(starts.split()), {"cards": "false", **options}, deal={"starts": starts}))


def test_each_of_the_moors_start_cards_has_5_forests_and_3_moors_and_improvement_comes_first():
    for number in range(1, 10):
        state = started(str(number))
        farm = state.players[0].farm
        assert (farm.forests.bit_count(), farm.moors.bit_count(), state.rounds) == (5, 3, ("improvement",))


@pytest.mark.parametrize(("seats", "cards"), [(1, 1), (2, 2), (3, 2), (4, 3), (5, 4)])
def test_the_special_cards_go_by_the_player_count(seats, cards):
    assert len(moor(seats).view().specials) == cards


def test_forests_and_moors_are_used_spaces_that_nothing_is_built_on():
    table = moor(layout="FFFFF HMMMM HFF..")
    assert table.points("unused") == -2
    assert table.play("go plough").moves() == ["plough d3", "plough e3"]


def test_fell_trees_gives_2_wood_and_cut_peat_3_fuel_without_using_a_person():
    table = moor().play("special s1 fell-trees", "cell a1")
    assert (table.goods(), table.view().farms[0].placements, table.waiting) == ({"wood": 2}, 2, (1,))
    assert moor().play("special s1 cut-peat", "cell d1").goods() == {"fuel": 3}


def test_slash_and_burn_needs_a_forest_beside_a_field_if_there_is_one():
    table = moor(layout="FFP.. H.... H...F").play("special s1 slash-and-burn")
    assert (table.player().farm.fields, table.goods()) == (grid.mask("b1 c1"), {})


def test_a_card_is_free_once_then_costs_another_player_2_food_then_is_spent():
    table = moor(3).give(1, food=2).give(2, food=9).give(food=9).play("special s3 horse-coper")
    assert not table.turn(0).moves("special s3")
    assert table.turn(1).play("special s3 horse-coper").goods(1) == {"horse": 1}
    assert not table.moves("special s3")
    assert table.finish_round().moves("special s3")


def test_hiring_fair_cannot_pay_its_own_fee():
    table = moor(3).give(1, food=1).play("special s4 hiring-fair")
    assert table.goods() == {"food": 2}
    with pytest.raises(IllegalMove, match="cannot pay 2 food"):
        table.play("special s4 hiring-fair")


def test_the_two_player_horse_costs_a_food_on_top_of_the_fee():
    table = moor().give(1, food=3).play("special s2 hiring-fair", "special s2 horse-coper")
    assert table.goods(1) == {"horse": 1}


def test_a_horse_that_cannot_be_housed_or_cooked_runs_away():
    assert moor(3).own("fireplace-2").give(horse=1).play("special s3 horse-coper").goods() == {"horse": 1}


def test_horses_breed_and_score_one_each_or_minus_one():
    table = moor(round=4).farm(pastures=["d1 e1"]).give(horse=2).finish_round()
    assert (table.points("horse"), table.points("horse", seat=1)) == (3, -1)


def test_a_special_action_needs_a_healthy_adult_at_home():
    table = moor().family(2, sick=1).play("go grain").turn(0)
    assert table.moves() == ["go infirmary", "trade 1grain 1food"]


def test_a_newborn_is_not_a_person_at_home():
    table = moor(round=12).play("go grain").turn(0).play("go growth-without-room").turn(0)
    assert table.waiting == (1,)


def test_the_last_player_with_people_takes_turns_in_a_row():
    table = moor().family(1, seat=1).play("go grain", "go wood", "special s2 hiring-fair")
    assert table.waiting == (0,)


def test_an_oven_from_clandestine_work_bakes_and_wood_pays_for_the_fuel():
    table = moor().give(wood=1, food=1, clay=3, stone=1, grain=1)
    assert table.play("special s2 clandestine-work", "play clay-oven", "bake 1").goods() == {"food": 5}


def test_the_black_market_is_useless_in_the_family_game():
    assert "special s2 black-market" not in moor().give(fuel=5, clay=9).moves()


@pytest.mark.parametrize(
    ("rooms", "house", "cards", "fuel"),
    [
        (2, "wood", (), 2),
        (3, "clay", (), 2),
        (2, "stone", (), 0),
        (4, "clay", ("furnace",), 2),
        (5, "wood", ("heating-stove",), 1),
        (2, "stone", ("heating-stove",), 0),
    ],
)
@covers("furnace", "heating-stove")
def test_heating_goes_by_rooms_material_and_cards(rooms, house, cards, fuel):
    table = moor().farm(("H" * rooms).ljust(15, "."), house=house).own(*cards)
    assert table.view().farms[0].fuel_needed == fuel


def test_wood_stands_in_for_missing_fuel_and_is_never_converted():
    table = moor(round=4).give(fuel=1, wood=3, food=4).end_round()
    assert not table.moves("trade")
    assert table.play("accept").goods() == {"wood": 2}


def test_a_player_may_underpay_and_each_missing_fuel_sends_one_to_bed_unasked():
    table = moor(round=4).give(fuel=2, food=4).end_round().play("heat 1fuel")
    assert "1 person will fall sick" in table.offer("accept").warning
    table.play("accept")
    assert ([it.sick for it in table.player().people], table.player().begging) == ([True, False], 0)


def test_a_shortfall_beyond_the_family_costs_nothing_more_and_the_sick_score_one():
    table = moor(round=14).farm("HHHHH ..... .....").give(food=5).play("go growth-without-room").finish_round()
    assert (table.points("people"), table.points("begging")) == (3, 0)


def test_the_infirmary_holds_everyone_cures_and_feeds():
    table = moor().family(2, sick=2).play("go infirmary", "go infirmary", "go infirmary")
    assert (table.goods(), table.goods(1), table.points("people")) == ({"food": 2}, {"food": 1}, 6)


def test_under_fog_the_infirmary_only_cures_and_only_the_sick():
    table = moor().family(2, sick=1)
    table.fog("infirmary")
    assert table.play("go infirmary").goods() == {}
    assert "go infirmary" not in table.moves()


def test_solo_has_one_special_card_a_round_twice_usable_and_no_food_on_starting_player():
    table, seen = moor(1), []
    assert "start" not in table.state.piles
    for _ in range(14):
        seen += [special.key for special in table.state.specials]
        table.give(food=9, fuel=2).finish_round()
    assert (len(set(seen[:10])), set(seen[10:]), table.view().score.target) == (10, {seen[9]}, 65)
    table = moor(1).give(food=2)
    table.state.specials = (Special("s9"),)
    assert table.play("special s9 hiring-fair", "special s9 hiring-fair").goods() == {"food": 2}
    assert not table.moves("special")


@covers("G2")
def test_the_highest_start_card_begins():
    assert started("9 9B 9A 8B").starting == 1
    assert started("8B 9").starting == 1


def test_the_expansions_start_cards_bring_water_gravel_fields_and_clay_huts():
    farms = [player.farm for player in started("1A 2A 1B 2B 3B").players]
    assert farms[0].water == farms[2].fields == grid.mask("e3")
    assert [[cache.good for cache in farm.caches] for farm in farms] == [[], ["stone"], [], ["clay", "reed"], []]
    assert (farms[4].house, farms[4].gravel) == ("clay", grid.mask("e2 e3"))


@covers("G9", "G11")
def test_clear_gravel_replaces_a_clearing_action_and_gives_what_lay_there_without_bonuses():
    table = moor(layout="S.... H.... H....", on="moor expansion").own("peat-charcoal-kiln", "foresters-lodge")
    assert (table.points("gravel"), table.points("unused"), table.moves("special s1")) == (
        -1,
        -12,
        ["special s1 clear-gravel"],
    )
    assert table.play("special s1 clear-gravel").goods() == {"stone": 1}


@covers("G23")
def test_each_water_tile_adds_a_food_to_fishing_even_with_an_empty_pile():
    table = moor(on="moor expansion").farm("WW... H.... H....")
    del table.state.piles["fishing"]
    assert "go fishing" not in table.turn(1).moves()
    assert table.turn(0).play("go fishing").goods() == {"food": 2}


@covers("G15", "G16")
def test_a_lost_cell_saves_one_crop_and_splits_its_pasture():
    table = moor().farm("P.... H.... H....", pastures=["c1 d1 e1"], stables="d1", crops={"a1": ("grain", 3)})
    table.do(Wreck(into="gravel", cells=grid.mask("a1 d1")))
    farm = table.view().farms[0]
    assert (table.goods(), farm.pastures, farm.stables_left, farm.fences_left) == (
        {"grain": 1},
        (("c1",), ("e1",)),
        4,
        7,
    )


@covers("G16", "G17")
def test_a_farm_never_gives_up_its_last_room_nor_under_revision_1_a_cell_that_would_take_more_fences():
    state = moor().under(1).farm("..... ..... H....", pastures=["c1 d1 e1 c2 d2 e2"]).state
    assert wreckable(state, 0, map(grid.mask, ["a3", "c1", "d1"]))[0] == [grid.mask("c1")]
    assert wreckable(state, 0, map(grid.mask, ["a3", "d1"]))[0] == [grid.mask("d1")]


def test_starting_player_promises_no_food_in_the_solo_family_game():
    assert "food" not in Table(1, on="moor").offer("go start").note


def test_the_healthy_person_who_allowed_a_special_action_is_not_the_one_whom_the_ratcatcher_keeps_home():
    def one_placement_left():
        table = Table(3, on="cards moor", round=10).own("ratcatcher", seat=1).family(3, sick=1)
        return table.play("go grain").turn()

    def at_home(table):
        return [person.sick for person in table.player().people if not person.place]

    assert at_home(one_placement_left().play("go infirmary")) == [False]
    assert at_home(one_placement_left().play("special s4 hiring-fair").turn().play("go infirmary")) == [True]
    fogged = one_placement_left().play("special s4 hiring-fair").turn()
    fogged.fog("infirmary")
    assert fogged.moves("go infirmary") == []
