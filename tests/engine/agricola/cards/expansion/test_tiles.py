"""The expansion's cards that put tiles, water and gravel on the farm."""

import pytest

from engine.agricola.basics import grid
from tests.engine.agricola.positions import covers, everything


def cell(table, name, seat=0):
    return next(it for it in table.view().farms[seat].cells if it.name == name)


def clear(table, *moves):
    return table.turn().play("special s1 clear-gravel", *moves)


@covers("barn")
def test_the_barn_takes_two_adjacent_spaces_and_holds_four_animals_in_any_mix():
    table = everything(round=2).bring("barn").play("cell e1")
    assert table.moves() == ["cell d1", "cell e2"]
    table.play("cell e2").give(boar=2, cattle=1, horse=1).pile("sheep", sheep=1).play("go sheep")
    assert (table.goods(), table.points("pastures")) == ({"sheep": 1, "boar": 2, "cattle": 1, "horse": 1}, -1)
    assert table.turn().pile("wood", sheep=1).play("go wood").prompt().kind == "house"
    assert table.play("accept").turn(1).player().farm.tiles == (("barn", grid.mask("e1 e2")),)


def test_no_stable_goes_in_the_barn():
    table = everything().bring("barn").play("cell e1", "cell e2").give(wood=2).play("go build")
    assert {"stable e1", "stable e2"}.isdisjoint(table.moves())


@covers("patio")
def test_the_patio_fills_a_space_beside_a_room_and_scores_two():
    table = everything().deal("patio").give(stone=1).play("go improvement", "play patio")
    assert table.moves() == ["cell a1", "cell b2", "cell b3"]
    assert (table.play("cell b2").points("patio"), table.points("unused")) == (2, -12)


@covers("porch")
def test_the_porch_scores_as_a_room_for_cards_too_but_is_no_room_otherwise():
    table = everything(round=7).farm(house="stone").own("chief").bring("porch").play("cell a1")
    assert (table.points("rooms"), table.points("chief"), table.view().farms[0].fuel_needed) == (6, 3, 0)
    assert "go growth" not in table.moves()
    assert table.give(stone=5, reed=2).play("go build").moves("room") == ["room b2", "room b3"]


@covers("hedge-maze")
def test_the_hedge_maze_scores_forest_water_fields_and_card_tiles_beside_it():
    table = everything().farm("..F.. H..W. H.P..").bring("hedge-maze").play("cell c2")
    assert table.points("hedge-maze") == 3
    assert table.bring("patio").play("cell b2").points("hedge-maze") == 4
    assert everything().farm(".M... H.G.. H....").bring("hedge-maze").play("cell b2").points("hedge-maze") == 0


@covers("topiary")
def test_the_topiary_scores_gravel_water_rooms_and_the_porch_beside_it():
    table = everything().farm(".G... H.W.. H....").bring("topiary").play("cell b2")
    assert table.points("topiary") == 3
    assert table.bring("porch").play("cell b3").points("topiary") == 4


@covers("irrigation-system")
def test_the_irrigation_system_gains_a_crop_for_each_field_sown_beside_it_and_gives_one_a_round():
    table = everything(round=5).farm(".PPP. H.P.. H....").bring("irrigation-system").play("cell b2")
    table.give(grain=2, vegetable=1).play("go sow", "sow grain b1", "sow vegetable c2", "sow grain d1")
    assert (cell(table, "b2").goods, table.view().score.sheets[0].lines[2].note) == ({"grain": 1, "vegetable": 1}, "7")
    assert table.end_round().moves("pick") == ["pick grain", "pick vegetable"]
    assert table.play("pick vegetable").goods() == {"vegetable": 1}
    assert table.end_round().goods() == {"grain": 1, "vegetable": 1}


@covers("rabbit-hutch")
def test_the_rabbit_hutch_takes_two_food_and_grows_by_one_a_round():
    table = everything().deal("rabbit-hutch").give(wood=2, food=1)
    assert table.view().hand[0].obstacle == "It costs 2 wood and 2 food."
    table.give(food=1).play("go improvement", "play rabbit-hutch", "cell e1").end_round()
    assert (table.goods(), cell(table, "e1").goods, table.moves("trade")) == ({}, {"food": 3}, [])
    assert "put 1 food onto the hutch" in table.log


def test_a_cooker_lets_food_out_of_the_hutch_and_below_two_it_stops_growing():
    table = everything().own("fireplace-2").bring("rabbit-hutch").play("cell e1", "trade nothing 1food rabbit-hutch")
    assert (table.end_round().goods(), cell(table, "e1").goods) == ({"food": 1}, {"food": 1})
    assert table.play("trade nothing 1food rabbit-hutch").moves("trade") == []


@pytest.mark.parametrize(("food", "points"), [(4, 0), (5, 1), (7, 2), (9, 2), (10, 3), (12, 4), (15, 4)])
def test_food_on_the_hutch_scores_and_is_safe_from_famine(food, points):
    table = everything().bring("rabbit-hutch").play("cell e1")
    table.player().stores["rabbit-hutch"] = {"food": food}
    assert table.bring("famine").points("rabbit-hutch") == points


def test_the_feeding_proposal_eats_grain_before_the_rabbits():
    table = everything(round=4).own("fireplace-2").bring("rabbit-hutch").play("cell e1").give(food=3, grain=1)
    assert (cell(table.end_round().play("accept"), "e1").goods, table.goods()) == ({"food": 2 + 1}, {})


@covers("sauna")
def test_the_sauna_turns_one_stone_a_harvest_into_two_fuel_and_a_point_up_to_four():
    table = everything(round=4).bring("sauna").play("cell a1").give(stone=2).end_round()
    assert (table.prompt().proposal, table.play("pick yes").goods()) == ("done", {"stone": 1, "fuel": 2})
    assert (table.points("sauna"), table.prompt().kind) == (1, "feed")
    table.player().stores["sauna"] = {"stone": 5}
    assert table.points("sauna") == 4


@covers("pond")
def test_the_pond_is_two_adjacent_water_tiles_that_each_add_a_food_to_fishing():
    table = everything().bring("pond").play("cell d1", "cell e1")
    assert table.play("go fishing").goods() == {"food": 3}


@covers("river")
def test_the_river_needs_two_of_its_tiles_on_different_sides():
    def course(layout):
        return grid.names(everything().farm(layout).bring("river").player().farm.water)

    assert course("FF.FF HF.FF HF.FF") == ("c1", "c2", "c3")
    assert course("FF... HFFFF HFFFF") == ("c1", "d1", "e1")
    assert course("FFF.F HFF.. HFFFF") == ("d1", "d2", "e2")
    assert course("F...F HFFFF HFFFF") == ()
    assert course("FF.FF HF..F HFFFF") == ()


@covers("hot-springs")
def test_hot_springs_heat_the_rooms_beside_them_on_top_of_the_clay_discount():
    table = everything().farm("KK... K.... KK...").bring("hot-springs").play("cell b2")
    assert (table.view().farms[0].fuel_needed, cell(table, "b2").ground) == (5 - 3 - 1, "water")


def test_hot_springs_end_with_their_tile_even_if_water_comes_back():
    table = everything(1).bring("hot-springs").play("cell b2").bring("flood").play("cell b2")
    assert table.view().farms[0].fuel_needed == 1
    table = everything(1).bring("hot-springs").play("cell b2").bring("drought").bring("flood").play("cell b2")
    assert (cell(table, "b2").ground, table.view().farms[0].fuel_needed) == ("water", 2)


@covers("natural-gas")
def test_natural_gas_gives_a_fuel_each_field_phase_and_clearing_forfeits_the_rest():
    table = everything(round=4).bring("natural-gas").play("cell e1").end_round()
    assert (table.goods(), cell(table, "e1").goods) == ({"fuel": 1}, {"fuel": 2})
    assert clear(everything().bring("natural-gas").play("cell e1")).goods() == {}


@covers("gravel-pit")
def test_the_gravel_pit_gives_its_clay_then_its_stone_with_a_gain_of_the_same():
    table = everything(round=5).family(4).bring("gravel-pit").play("cell e1")
    assert table.play("go stone-a").goods() == {"stone": 1}
    assert table.turn().play("go clay").goods() == {"clay": 2, "stone": 1}
    assert table.finish_round().play("go stone-a").goods() == {"clay": 2, "stone": 3}
    assert clear(everything().bring("gravel-pit").play("cell e1")).goods() == {}


@covers("strip-mine")
def test_the_strip_mine_takes_any_two_spaces_whose_goods_come_with_clearing():
    table = everything().bring("strip-mine").play("cell a1", "cell e3")
    assert (cell(table, "a1").goods, table.goods(), table.points("gravel")) == ({"stone": 2}, {}, -2)
    assert clear(table, "cell e3").goods() == {"clay": 2}


@covers("rocky-fields")
def test_rocky_fields_covers_up_to_two_unsown_fields_with_a_stone_each():
    table = everything().farm(".PPPP H.... H....", crops={"b1": ("grain", 1)}).bring("rocky-fields")
    assert table.moves() == ["cell c1", "cell d1", "cell e1", "done"]
    assert (table.play("cell c1", "cell d1").prompt().kind, table.points("fields")) == ("turn", 1)
    assert (clear(table, "cell c1").goods(), table.points("fields")) == ({"stone": 1}, 2)


@covers("wild-oats")
def test_wild_oats_puts_a_grain_on_each_gravel_that_stays_when_the_card_has_passed():
    table = everything().farm("....G H.... H....").bring("natural-gas").play("cell a1").bring("wild-oats")
    assert (cell(table, "e1").goods, table.state.secrets.hands[1]) == ({"grain": 1}, ("wild-oats",))
    assert clear(table, "cell a1").goods() == {"grain": 1}
    assert cell(everything().bring("wild-oats").play("cell c2"), "c2").goods == {"grain": 1}


@covers("G12")
def test_a_tile_card_with_no_room_is_unplayable_except_rocky_fields_and_wild_oats():
    one = ("patio", "porch", "sauna", "hot-springs", "hedge-maze", "topiary", "irrigation-system", "rabbit-hutch")
    one += ("natural-gas", "gravel-pit")
    cards = (*one, "barn", "pond", "river", "strip-mine", "rocky-fields", "wild-oats")

    def playable(layout):
        table = everything().farm(layout).deal(*cards).give(wood=9, clay=9, reed=9, stone=9, food=9)
        return {card.key for card in table.view().hand if not card.obstacle}

    assert playable("FFFFF HFFFF HFFFF") == {"rocky-fields", "wild-oats"}
    assert playable(".FFFF HFFFF HFFFF") == {"rocky-fields", "wild-oats", *one}


@covers("G10")
def test_a_covered_field_cannot_be_sown_or_scored_but_anchors_ploughing_and_is_destroyed_if_replaced():
    table = everything(round=3).farm("...PP H.... H....").give(grain=1).bring("rocky-soil")
    assert ("go sow" in table.moves(), table.points("fields")) == (False, -1)
    assert table.play("go plough").moves() == ["plough c1", "plough d2", "plough e2"]
    table.play("plough c1").bring("flood").play("cell e1", "cell a2")
    assert (cell(table, "d1").buried_field, cell(table, "e1").buried_field) == (True, False)


@covers("G11")
def test_goods_on_gravel_are_never_scored_and_are_lost_with_the_tile():
    table = everything(1).farm("....G H.... H....").bring("wild-oats")
    assert (table.points("grain"), table.points("gravel"), table.points("unused")) == (-1, -1, -12)
    assert (table.bring("earthquake").play("cell e1").goods(), cell(table, "e1").goods) == ({}, {})


@covers("G18")
def test_losing_half_a_barn_loses_its_animals_but_not_the_cards_points():
    table = everything(1).bring("barn").play("cell d1", "cell e1").give(sheep=3).bring("flood").play("cell e1")
    assert (table.goods(), table.points("barn"), cell(table, "d1").ground) == ({"sheep": 1}, 1, "empty")


@pytest.mark.parametrize("card", ["rabbit-hutch", "sauna", "porch", "topiary", "hedge-maze", "irrigation-system"])
def test_a_lost_tile_takes_its_effects_and_goods_along(card):
    table = everything(1, round=4).farm(".P... H.... H....").give(stone=1, grain=1).bring(card).play("cell b2")
    table.bring("earthquake").play("cell b2", "go sow")
    assert (table.points(card), table.points("rooms"), table.player().stores) == (0, 0, {})
    assert table.end_round().prompt().kind == "feed"
