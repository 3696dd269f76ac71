"""The cards that lay, turn and stack tiles, sow, and leave things on the land. A mark such as M9 is that ruling."""

import pytest

from engine.agricola.basics import grid
from engine.agricola.core.card import printed
from engine.agricola.steps.hand import give_back
from tests.engine.agricola.cards.moor.tables import FELL, PEAT, WOODED, cells, obstacle, offered, owning
from tests.engine.agricola.positions import covers, moor

TILLED = "FPPMM H...M H...."
"""A forest and a moor beside two fields, and two more moors."""
BURN = ("special s1 slash-and-burn",)


@pytest.mark.parametrize(
    ("card", "cost", "points", "needs"),
    [
        ("fallow-fields", {}, 0, ""),
        ("peat-burn-off", {}, 0, ""),
        ("cattle-collar", {"wood": 1}, 1, "round 8 or later"),
        ("surveyors-map", {"food": 3}, 0, "round 2 or earlier"),
        ("peat-fertilizer", {}, 0, "2 fields"),
        ("peat-ash-fertilizer", {"food": 1}, 0, ""),
        ("special-pasture", {"wood": 2}, 0, "a pasture"),
        ("home-wood", {}, 0, "3 improvements"),
        ("horse-trough", {"stone": 1}, 0, ""),
        ("arid-field", {}, 0, "3 improvements"),
        ("farm-extension", {"clay": 1}, 1, ""),
        ("thicket", {}, 0, "4 forests"),
        ("swamp", {}, 0, "round 4 or earlier"),
        ("clear-felling", {}, 0, "at most 3 forests"),
        ("reforestation", {}, 0, "3 major improvements"),
        ("moor-fire", {}, 0, "2 moors"),
        ("deep-plough", {"wood": 3}, 2, "2 improvements"),
        ("wild-fields", {"food": 2}, 0, "2 fields"),
        ("no-till-farming", {}, 0, "2 fields"),
        ("natures-fertilizer", {"food": 2}, 0, "1 major improvement"),
        ("nature-reserve", {"food": 1}, 0, "a pasture"),
        ("fallow-land", {}, 0, "2 improvements"),
        ("edge-of-the-forest", {}, 0, "3 improvements"),
        ("peat-cutting-expedition", {"food": 4}, 0, ""),
        ("moor-enclosures", {"stone": 1}, 1, "a clay house"),
        ("bog-forest", {"food": 1}, 0, "3 improvements"),
        ("forest-swamp", {}, 0, "2 major improvements"),
        ("tree-nursery", {"wood": 1}, 0, "you to have no improvement"),
        ("land-parcel", {}, 0, "at most 2 improvements"),
        ("family-burial-plot", {"stone": 1}, 1, "a stone house"),
        ("moor-archaeology", {}, 1, "a clay house"),
    ],
)
def test_a_card_has_its_printed_figures(card, cost, points, needs):
    table = moor().deal(card)
    face = table.view().hand[0]
    assert (printed(table.state.rules, card).costs, face.points, face.needs) == ((cost,) if cost else (), points, needs)
    passed = ("peat-burn-off", "clear-felling", "reforestation", "edge-of-the-forest", "peat-cutting-expedition")
    assert face.travels == (card in passed)


@pytest.mark.parametrize(("card", "last", "first"), [("surveyors-map", 2, 3), ("swamp", 4, 5), ("cattle-collar", 8, 7)])
def test_a_card_is_playable_only_in_its_rounds(card, last, first):
    assert not obstacle(moor(round=last).give(food=3, wood=1), card)
    assert obstacle(moor(round=first).give(food=3, wood=1), card).startswith("It needs round")


@covers("M6", "M23")
def test_a_field_under_gravel_or_on_a_card_meets_no_prerequisite():
    table = owning("bean-field", layout=TILLED)
    assert not obstacle(table, "peat-fertilizer")
    table.player().farm.gravel = grid.mask("b1")
    assert obstacle(table, "peat-fertilizer") == "It needs 2 fields."


@covers("M7")
def test_clear_gravel_sets_off_no_card_that_names_another_action():
    cards = ("arid-field", "fallow-land", "moor-archaeology", "forest-swamp", "peat-fertilizer", "natures-fertilizer")
    table = owning(*cards, layout="GPPMM H...M H....", on="cards expansion").give(grain=1)
    player = table.play("special s1 clear-gravel").player()
    assert (table.waiting, player.farm.deposits, player.promises) == ((1,), (), ())


# New fields


@covers("peat-burn-off")
def test_peat_burn_off_gives_a_fuel_and_may_turn_a_moor_beside_a_field():
    table = owning(layout=TILLED).bring("peat-burn-off")
    assert table.moves() == ["cell d1", "done"]
    table.play("cell d1")
    assert (table.goods(), cells(table, "fields"), cells(table, "moors")) == ({"fuel": 1}, "b1 c1 d1", "e1 e2")
    assert table.state.secrets.hands[1] == ("peat-burn-off",)


@covers("moor-fire")
def test_moor_fire_turns_only_the_last_moor():
    assert not owning("moor-fire", layout="FPPMM H.... H....").moves("use")
    assert not owning("moor-fire", layout="FPP.M H.... H....").moves("use"), "it is not beside a field"
    table = owning("moor-fire", layout="FPPM. H.... H....").play("use moor-fire")
    assert (cells(table, "fields"), cells(table, "moors"), table.prompt().kind) == ("b1 c1 d1", "", "turn")


@covers("deep-plough")
def test_the_deep_plough_may_place_a_moor():
    assert cells(owning().bring("deep-plough").play("cell c3"), "moors") == "d1 e1 e2 c3"


def test_the_deep_plough_turns_one_moor_before_or_after_ploughing():
    after = owning("deep-plough", layout="FPPFM H.... H..M.").play("go plough", "plough c2")
    assert after.waiting == (1,), "no moor is beside a field"
    after = owning("deep-plough", layout=TILLED).play("go plough", "plough b2", "cell d1")
    assert (cells(after, "fields"), after.waiting) == ("b1 c1 d1 b2", (1,))
    before = owning("deep-plough", layout=TILLED).play("go plough", "cell d1")
    assert before.moves() == ["plough b2", "plough c2", "plough d2"]
    assert before.play("plough d2").waiting == (1,)


def test_the_deep_plough_opens_the_space_only_if_a_field_can_then_be_ploughed():
    assert cells(owning("deep-plough", layout="PM.FF HFFFF HFFFF").play("go plough"), "fields") == "a1 b1 c1"
    assert "go plough" not in owning("deep-plough", layout="PMF.F HFFFF HFFFF").moves()


def test_the_deep_plough_works_on_plough_and_sow():
    table = owning("deep-plough", layout=TILLED, round=13).give(grain=1)
    table.play("go plough-sow", "cell d1", "plough d2", "sow grain d1")
    assert (cells(table, "fields"), table.player().crops) == ("b1 c1 d1 d2", {"d1": ("grain", 3)})


def test_the_deep_plough_also_works_for_a_person_who_only_sows():
    full = owning("deep-plough", layout="PMMFF HFFFF HFFFF", round=13).give(grain=1)
    full.play("go plough-sow", "cell b1", "sow grain b1")
    assert (cells(full, "fields"), full.player().crops, full.waiting) == ("a1 b1", {"b1": ("grain", 3)}, (1,))
    roomy = owning("deep-plough", layout=TILLED, round=13).give(grain=1)
    assert cells(roomy.play("go plough-sow", "sow grain b1", "done", "cell d1"), "fields") == "b1 c1 d1"


def test_the_deep_plough_asks_once_after_ploughing():
    assert owning("deep-plough", layout=TILLED).play("go plough", "plough b2", "done").waiting == (1,)


@covers("wild-fields", "M6")
def test_wild_fields_touch_no_field_even_one_under_gravel_and_later_ones_may_adjoin_them():
    table = owning(layout="PP..P H.... H....")
    table.player().farm.gravel = grid.mask("e1")
    assert offered(table.bring("wild-fields")) == "c2 d2 b3 c3 d3 e3"
    assert offered(table.play("cell d3")) == "c2 b3"
    assert "plough e3" in table.play("cell b3", "go plough").moves()


@covers("cattle-collar")
def test_the_cattle_collar_adds_a_field_to_ploughing_and_to_slash_and_burn_if_there_is_cattle():
    assert owning("cattle-collar", layout=TILLED).play("go plough", "plough b2").waiting == (1,)
    table = owning("cattle-collar", layout=TILLED).give(cattle=1).play("go plough", "plough b2", "plough b3")
    assert (cells(table, "fields"), table.waiting) == ("b1 c1 b2 b3", (1,))
    table = owning("cattle-collar", layout=TILLED).give(cattle=1).play(*BURN, "plough c2")
    assert cells(table, "fields") == "a1 b1 c1 c2"


@covers("M22")
def test_the_collar_and_the_deep_plough_stack_with_other_ploughs_but_ignore_a_cards_field():
    cards = ("cattle-collar", "deep-plough", "plough-maker", "turnwrest-plough")
    table = owning(*cards, layout=TILLED).give(cattle=1, food=1).play("go plough", "plough b2")
    while table.waiting == (0,):
        table.play(table.moves()[0])
    assert table.player().farm.fields.bit_count() == 2 + 1 + 1 + 1 + 1 + 2
    table = owning("cattle-collar", "deep-plough", layout=TILLED).give(cattle=1).bring("field")
    assert table.moves() == ["plough b2", "plough c2"]
    assert table.play("plough b2").prompt().kind == "turn"


@covers("M20")
def test_the_fish_hatcher_may_swap_the_collars_field_but_not_a_turned_moor():
    table = owning("cattle-collar", "fish-hatcher", layout=TILLED).give(cattle=1)
    assert cells(table.play(*BURN, "plough c2", "pick yes"), "water") == "c2"
    table = owning("deep-plough", "fish-hatcher", layout=TILLED).play("go plough", "plough b2", "done", "cell d1")
    assert table.waiting == (1,)


# Sowing


@covers("peat-fertilizer", "M23")
def test_peat_fertilizer_is_a_whole_sowing_after_cut_peat():
    table = owning("peat-fertilizer", "bean-field", "potato-dibber", layout=TILLED).give(grain=2, vegetable=1)
    table.play(*PEAT, "sow grain b1", "sow vegetable bean-field", "done")
    assert table.player().crops == {"b1": ("grain", 3), "bean-field": ("vegetable", 3)}


@covers("peat-ash-fertilizer", "M20", "M23")
def test_peat_ash_adds_to_grain_and_vegetables_that_were_sown_before_the_peat_was_cut():
    table = owning("peat-fertilizer", "peat-ash-fertilizer", "bean-field", "no-till-farming", "irrigation-system")
    crops = {"b1": ("grain", 1), "c3": ("vegetable", 2), "bean-field": ("vegetable", 1), "e3": ("food", 2)}
    table.farm("FPPMM H...M H...W", crops=crops).give(grain=1).player().stores["irrigation-system"] = {"grain": 1}
    player = table.play(*PEAT, "sow grain c1").player()
    assert {place: count for place, (_, count) in player.crops.items()} == {
        "b1": 2,
        "c3": 3,
        "bean-field": 2,
        "e3": 2,
        "c1": 3,
    }
    assert player.stores["irrigation-system"] == {"grain": 1}


@covers("natures-fertilizer")
@pytest.mark.parametrize(
    ("card", "moves", "cell"),
    [
        ("axe", BURN, "a1"),
        ("moor-fire", ["use moor-fire"], "d1"),
        ("deep-plough", ["go plough", "cell d1"], "d1"),
        ("axe", ["go start", "play peat-burn-off", "cell d1"], "d1"),
    ],
)
def test_natures_fertilizer_sows_just_the_field_that_was_turned(card, moves, cell):
    table = owning("natures-fertilizer", card, layout="FPPM. H.... H....").deal("peat-burn-off").give(grain=2)
    assert table.play(*moves).moves() == [f"sow grain {cell}", "done"]
    assert table.play(f"sow grain {cell}").player().crops == {cell: ("grain", 3)}


@covers("M20")
def test_natures_fertilizer_sows_no_placed_field_and_no_water_and_a_sown_field_stays_one():
    table = owning("natures-fertilizer", layout=TILLED).give(grain=1).bring("wild-fields").play("cell e3", "done")
    assert table.prompt().kind == "turn"
    table = owning("fish-hatcher", "natures-fertilizer", layout=TILLED).give(grain=1, food=1).play(*BURN, "pick yes")
    assert (table.waiting, table.player().crops) == ((1,), {})
    table = owning("natures-fertilizer", "fish-hatcher", layout=TILLED).give(grain=1).play(*BURN, "sow grain a1")
    assert (table.waiting, cells(table, "water")) == ((1,), "")


def _untilled(**table):
    crops = {"b2": ("grain", 3), "e3": ("vegetable", 2)}
    return owning("no-till-farming", **table).farm(TILLED, crops=crops)


@covers("no-till-farming")
def test_two_unused_spaces_at_a_time_are_sown_and_reaped_and_stay_unused():
    table = owning("no-till-farming", layout=TILLED, round=4).give(grain=4, food=4, fuel=2)
    table.play("go sow", "sow grain b2", "sow grain e3")
    assert table.moves("sow") == ["sow grain b1", "sow grain c1"]
    table.play("done")
    assert (table.points("unused"), table.points("fields"), table.points("grain")) == (-7, 1, 4)
    assert table.finish_round().goods() == {"grain": 4}


@pytest.mark.parametrize(
    "moves", [("go plough", "plough b2"), ("go build", "room b2"), ("go build", "stable b2"), ("go fences", "cell b2")]
)
def test_using_a_sown_space_discards_its_crops_after_a_warning(moves):
    table = _untilled(round=4).give(wood=6, reed=2).play(moves[0])
    *_, last = moves
    if moves[0] == "go fences":
        table.play(last)
        last = "fence"
    assert table.offer(last).warning == "You will lose the grain sown on b2."
    assert (table.play(last).player().crops, table.goods().get("grain")) == ({"e3": ("vegetable", 2)}, None)


@covers("M9", "M12")
def test_disasters_treat_crops_on_unused_spaces_by_their_rulings():
    assert "b2" not in offered(_untilled().bring("earthquake"))
    assert _untilled().bring("crop-rot").player().crops == {"b2": ("grain", 2), "e3": ("vegetable", 1)}
    assert cells(_untilled().bring("rocky-soil"), "gravel") == "b1 c1"
    slid = _untilled().bring("mudslide").play("cell e3", "cell d3", seat=0)
    assert (slid.goods(), list(slid.player().crops)) == ({"vegetable": 1}, ["b2"])
    burnt = _untilled().bring("fire")
    assert (burnt.goods(), burnt.player().crops) == ({"grain": 1, "vegetable": 1}, {})


# Goods that wait


@covers("fallow-fields", "M23")
def test_fallow_fields_pay_when_sown_and_are_never_harvested():
    table = owning("bean-field", round=4).farm("PPPPP H.... H....", crops={"e1": ("grain", 1)}).give(fuel=2, food=4)
    assert offered(table.bring("fallow-fields")) == "a1 b1 c1 d1"
    assert offered(table.play("cell a1")) == "b1 c1 d1"
    assert table.play("cell b1", "cell c1").finish_round().goods() == {"grain": 1}
    assert table.play("go sow", "sow grain b1").goods() == {"food": 2}
    assert [cell.name for cell in table.view().farms[0].cells if cell.deposit == {"food": 2}] == ["a1", "c1"]


@covers("M6", "M8", "M9", "M12")
def test_a_fallow_fields_food_survives_gravel_and_famine_but_not_an_earthquake_or_fire():
    def fallow():
        return owning(layout=TILLED, on="cards expansion").bring("fallow-fields").play("cell b1", "done")

    table = fallow().bring("rocky-soil").bring("famine").bring("vermin").play("special s1 clear-gravel", "cell b1")
    assert (table.goods(), len(table.player().farm.deposits)) == ({}, 1)
    for table in (fallow().bring("earthquake").play("cell b1", seat=0), fallow().bring("fire")):
        assert (table.goods(), table.player().farm.deposits) == ({}, ())


@covers("arid-field", "fallow-land")
@pytest.mark.parametrize(
    ("card", "clearing", "cell", "goods"),
    [
        ("arid-field", PEAT, "e1", {"fuel": 1, "food": 1}),
        ("arid-field", FELL, "a1", {}),
        ("fallow-land", PEAT, "e1", {"food": 1}),
        ("fallow-land", FELL, "a1", {"food": 1}),
    ],
)
def test_goods_left_on_a_cleared_space_are_gained_by_using_it(card, clearing, cell, goods):
    table = owning(card).play(*clearing).turn()
    assert "food" not in table.goods()
    assert table.play("go plough").offer(f"plough {cell}").gives == goods


@pytest.mark.parametrize(
    ("card", "moves"),
    [
        ("stable", ["stable e1"]),
        ("mini-pasture", ["cell e1"]),
        ("reforestation", ["cell e1"]),
        ("natural-gas", ["cell e1"]),
        ("topiary", ["cell e1"]),
    ],
)
def test_any_use_of_the_space_collects_what_waits_there(card, moves):
    table = owning("arid-field", "fallow-land").play(*PEAT).bring(card).play(*moves)
    assert (table.goods(), table.player().farm.deposits) == ({"fuel": 4, "food": 2}, ())


def test_fallow_land_leaves_nothing_where_a_tile_is_left_or_on_a_burnt_forest():
    table = owning("fallow-land").bring("thicket").play("cell a1", "done", *FELL)
    assert table.player().farm.deposits == ()
    assert owning("fallow-land").play(*BURN, "cell a1").player().farm.deposits == ()


@covers("M20")
@pytest.mark.parametrize(
    ("first", "then"), [("clear-cutter", "moor-archaeology"), ("moor-archaeology", "clear-cutter")]
)
def test_the_clear_cutters_plough_and_a_dig_exclude_each_other_and_either_collects(first, then):
    table = owning(first, then, "arid-field").play(*PEAT, "pick yes")
    assert (table.waiting, table.goods()) == ((1,), {"fuel": 3 if first == "clear-cutter" else 4, "food": 1})


# Forests and moors


@covers("reforestation", "land-parcel")
@pytest.mark.parametrize("card", ["reforestation", "land-parcel"])
def test_a_forest_must_be_placed_on_an_unused_space(card):
    table = owning().bring(card)
    assert "done" not in table.moves()
    assert cells(table.play("cell e3"), "forests") == "a1 b1 c1 e3"
    full = owning(*("well", "joinery", "pottery")[: 3 * (card == "reforestation")], layout="FFFFF HFFFF HFFFF")
    assert obstacle(full, card) == "Your farm has no place for it."


@covers("M28")
@pytest.mark.parametrize(("row", "points"), [("FFFFF", 0), (".FFFF", 2), ("..FFF", -1), ("...FF", -3), (".....", -3)])
def test_the_land_parcel_scores_by_unused_spaces_and_the_yeoman_refunds_it(row, points):
    table = owning("yeoman-farmer", layout=f"{row} HFFFF HFFFF")
    refund = table.points("yeoman-farmer")
    assert (table.own("land-parcel").points("land-parcel"), table.points("unused")) == (points, -row.count("."))
    assert table.points("yeoman-farmer") == refund - min(0, points)


@covers("thicket")
def test_a_double_forest_is_two_forests_on_one_space_and_is_felled_one_at_a_time():
    table = owning("foresters-lodge").bring("thicket").play("cell a1")
    assert offered(table) == "b1 c1"
    farm = table.play("cell b1").player().farm
    assert (farm.forest_count, farm.forest_spaces, table.points("foresters-lodge")) == (5, 3, 1 + 5)
    assert obstacle(table, "clear-felling") == "It needs at most 3 forests."
    table.play(*FELL)
    assert (cells(table, "forests"), table.player().farm.forest_count) == ("a1 b1 c1", 4)
    assert offered(table.end_round().play(*BURN)) == "a1 c1"


@covers("bog-forest")
def test_a_covered_moor_counts_for_nothing_until_its_forest_is_felled():
    table = owning().bring("bog-forest").play("cell d1", "cell e1", "cell e2")
    assert (table.player().farm.moor_count, table.player().farm.forest_count) == (0, 6)
    assert "special s1 cut-peat" not in table.moves()
    assert offered(table.bring("thicket")) == "a1 b1 c1", "a stack is two tiles at most"
    table.play("done", "special s1 fell-trees", "cell e1")
    assert (cells(table, "moors"), cells(table, "forests"), table.goods()) == ("e1", "a1 b1 c1 d1 e2", {"wood": 2})


@covers("M8", "M15")
def test_a_disaster_takes_a_whole_stack_and_the_landscaper_and_the_maze_count_it_once():
    table = owning("landscaper", layout="FFFMM HFF.M HFFFF").bring("hedge-maze")
    assert (table.points("landscaper"), table.points("hedge-maze")) == (13, 2)
    table.bring("bog-forest").play("cell d1", "done").bring("thicket").play("cell c2", "done")
    assert (table.points("landscaper"), table.points("hedge-maze")) == (13, 3)
    farm = table.bring("forest-fire").play("cell d1").bring("flood").play("cell c2", seat=0).player().farm
    assert (farm.stacks, farm.forest_count, farm.moor_count, cells(table, "gravel")) == (0, 8, 2, "d1")


@covers("clear-felling")
def test_clear_felling_gives_two_wood_and_turns_up_to_two_single_forests_into_moors():
    table = owning().bring("bog-forest").play("cell d1", "done").bring("clear-felling")
    assert offered(table) == "a1 b1 c1"
    table.play("cell a1", "cell c1")
    assert (table.goods(), cells(table, "moors"), table.prompt().kind) == ({"wood": 2}, "a1 c1 e1 e2", "turn")


@covers("edge-of-the-forest", "M6")
def test_edge_of_the_forest_counts_edges_but_not_those_of_a_field_under_gravel():
    table = owning(layout="PFPFM HPMFM H.FPP")
    assert table.bring("edge-of-the-forest").goods() == {"food": 6, "fuel": 4}
    table = owning(layout="PFP.. H.... H....")
    table.player().farm.gravel = grid.mask("a1")
    assert table.bring("edge-of-the-forest").goods() == {"food": 1}


@covers("peat-cutting-expedition")
@pytest.mark.parametrize(("horses", "fuel"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 3), (6, 4), (8, 4)])
def test_the_expedition_removes_moors_without_cutting_peat(horses, fuel):
    table = owning("peat-charcoal-kiln", "arid-field").farm(WOODED, pastures=["b2 c2 b3 c3"]).give(horse=horses)
    table.bring("peat-cutting-expedition").play("cell d1", "cell e2", "done")
    assert (table.goods()["fuel"], table.points("peat-cutting-expedition")) == (4 + fuel, 2)
    assert (cells(table, "moors"), table.player().farm.deposits) == ("e1", ())


# Scheduled tiles


def _offers_by_round(table):
    """Put each tile on the first cell offered, to the end of the game."""
    placed = {}
    table.give(food=40, fuel=20)
    while table.waiting:
        kind = table.player(table.waiting[0]).todo[-1].kind
        if kind == "sites":
            assert table.moves()[-1] == "done"
            told = len(table.log)
            placed[table.state.round] = table.play(table.moves()[0]).log[told:].split(" (")[0].strip()
        else:
            table.end_round() if kind == "turn" else table.play("accept")
    return placed


@covers("surveyors-map", "swamp", "tree-nursery")
@pytest.mark.parametrize(
    ("card", "tiles"),
    [
        ("surveyors-map", {11: "field on d3", 12: "moor on b2", 13: "forest on c2"}),
        ("swamp", {12: "moor on b2"}),
        ("tree-nursery", {12: "forest on b2", 13: "forest on c2"}),
    ],
)
def test_scheduled_tiles_are_offered_at_the_start_of_their_rounds(card, tiles):
    table = owning(layout="FFFMM H...M H...P", seats=1, round=10).bring(card)
    assert [it.round for it in table.view().farms[0].deliveries] == list(tiles)
    assert _offers_by_round(table) == {when: f"ann put a {tile}" for when, tile in tiles.items()}


@covers("forest-swamp", "M12")
def test_the_forest_swamp_offers_a_forest_four_rounds_on_unless_the_game_or_the_card_is_gone():
    table = owning("forest-swamp", round=10).play(*PEAT)
    assert [(it.round, it.offer) for it in table.view().farms[0].deliveries] == [(14, "a forest to place")]
    assert table.do(give_back("minor")).player().promises == ()
    assert owning("forest-swamp", round=11).play(*PEAT).player().promises == ()


def test_a_scheduled_tile_that_is_declined_is_lost():
    table = owning(round=11).give(food=4, fuel=2).bring("swamp").finish_round()
    assert (table.state.round, table.player().promises, cells(table, "moors")) == (12, (), "d1 e1 e2")
