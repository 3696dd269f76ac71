"""The cards that enlarge the farmyard, fence it in odd ways, mark it, or keep animals on it."""

from itertools import product

import pytest

from engine.agricola.basics import grid
from engine.agricola.basics.goods import ANIMALS
from engine.agricola.core.queries import Pen
from engine.agricola.farm.animals import arrange, homeless
from engine.agricola.steps.fences import new_pastures
from engine.agricola.steps.hand import give_back
from engine.errors import IllegalMove
from tests.engine.agricola.cards.moor.tables import FELL, PEAT, WOODED, cells, obstacle, offered, owning
from tests.engine.agricola.positions import covers, moor


def extended(pair, **table):
    return moor(**table).bring("farm-extension").play(f"pick {pair}")


def fences_left(table):
    return table.view().farms[0].fences_left


# A larger farm


@covers("farm-extension")
def test_an_extension_is_two_unused_spaces_along_any_side():
    table = moor().bring("farm-extension")
    assert " ".join(move.split()[1] for move in table.moves()) == (
        "a0-b0 b0-c0 c0-d0 d0-e0 f1-f2 f2-f3 a4-b4 b4-c4 c4-d4 d4-e4 z1-z2 z2-z3"
    )
    assert table.offer("pick z2-z3").label == "To the left of a2 and a3"
    assert table.play("pick z2-z3").points("unused") == -15
    assert table.view().farms[0].cells[5].name == "z2"


@covers("moor-enclosures")
def test_moor_enclosures_add_two_moors_beside_the_original_spaces_only():
    table = extended("b0-c0").bring("moor-enclosures")
    assert [move for move in table.moves() if "0" in move] == ["pick d0-e0"]
    table.play("pick f2-f3", "special s1 cut-peat", "cell f3")
    assert (cells(table, "moors"), table.points("unused"), len(table.view().farms[0].cells)) == ("f2", -16, 19)


def test_added_spaces_take_rooms_stables_fields_and_crops():
    table = extended("z2-z3", round=3).give(wood=7, reed=2, grain=1).play("go build", "room z2", "stable z3")
    assert (cells(table, "rooms"), cells(table, "stables")) == ("z2 a2 a3", "z3")
    table = extended("d4-e4", round=3).give(grain=1).play("go plough", "plough e4").turn().play("go sow")
    assert table.player().crops == {"e4": ("grain", 3)}
    assert table.end_round().play("go plough").moves() == ["plough e3", "plough d4"]


def test_a_space_that_was_not_added_is_refused():
    with pytest.raises(IllegalMove, match="not one of your choices"):
        extended("d4-e4").play("go plough", "plough c4")


def test_a_pasture_may_cross_onto_added_spaces():
    table = extended("f1-f2", round=4).give(wood=8).play("go fences", "cell e1", "cell f1", "cell f2", "cell e2")
    farm = table.view().farms[0]
    assert (farm.pastures, farm.fences_left, table.goods()) == ((("e1", "f1", "e2", "f2"),), 7, {})
    assert {(0, 6, 1, 6), (1, 6, 2, 6), (0, 5, 0, 6), (2, 5, 2, 6)} < set(farm.fences)


def test_every_shape_that_15_fences_enclose_is_found_on_a_larger_farm():
    clear = grid.mask("b0 c0 a1 b1 c1 z2 b2 c2 z3 a3 b3 c3")
    singles = grid.each(clear)
    subsets = {sum(picks) for picks in product(*[(0, cell) for cell in singles])}

    def fences(shape):
        return 4 * shape.bit_count() - grid.shared_edges(shape, shape)

    expected = {(fences(it), it) for it in subsets if len(grid.parts(it)) == 1 and fences(it) <= 15}
    assert {(needed, it) for needed, shapes in new_pastures(clear, ()).items() for it in shapes} == expected


@covers("M10")
def test_an_extension_makes_spaces_inner_for_a_mudslide_and_stays_when_wrecked():
    table = extended("b0-c0").bring("mudslide")
    assert offered(table) == "b0 c0 a1 d1 e1 a2 e2 a3 b3 c3 d3 e3"
    table.play("cell b0", seat=0)
    assert (cells(table, "gravel"), cells(table, "added")) == ("b0 c0", "b0 c0")


@covers("M10")
def test_for_the_river_a_space_touches_the_sides_that_its_open_sides_face():
    table = moor().farm("F.FFF HFFFF HFFFF").bring("farm-extension").play("pick b0-c0")
    assert cells(table.bring("river"), "water") == "b0 c0 b1"
    table = moor().farm("F...F HFFFF HFFFF").bring("moor-enclosures").play("pick b0-c0").give(food=2)
    assert obstacle(table, "river") == "Your farm has no place for it."


@covers("M12", "M13")
@pytest.mark.parametrize("card", ["farm-extension", "moor-enclosures"])
def test_an_extension_outlasts_its_card_which_does_not_extend_again(card):
    table = moor().farm(house="clay").bring(card).play("pick a4-b4").do(give_back("minor")).give(clay=1, stone=1)
    table.play("go start", f"play {card}")
    assert (cells(table, "added"), table.points(card), table.waiting) == ("a4 b4", 1, (1,))


# Fences


@covers("special-pasture", "M5")
def test_a_special_pasture_touches_no_other_and_later_ones_may_adjoin_either():
    table = moor(round=4).farm(WOODED, pastures=["b2"], stables="e3").bring("special-pasture")
    assert offered(table) == "d2 c3 d3 e3"
    farm = table.play("cell e3").view().farms[0]
    assert (farm.pastures, farm.fences_left, table.points("stables")) == ((("b2",), ("e3",)), 7, 1)
    assert offered(table.give(wood=3).play("go fences")) == "c2 b3 d3"


@covers("M5")
def test_a_special_pasture_and_a_reserve_need_fences_in_stock():
    table = moor().farm("....F H...F H....", pastures=["a1 b1 c1 d1 b2 c2 d2"]).give(wood=2, food=1)
    assert fences_left(table) == 3
    assert obstacle(table, "special-pasture") == "You have no place or too few fences for a pasture."
    assert obstacle(table, "nature-reserve") == ""
    table.farm("....F H...F H....", pastures=["b1 c1 d1", "b2 c2 d2"])
    assert obstacle(table, "nature-reserve") == "Your farm has no place for it."


def reserved(cell, *cards, **table):
    table = owning(*cards, **table).farm("PFFMM H...M H....", pastures=["b2 c2 d2"])
    return table.bring("nature-reserve").play(f"cell {cell}")


@covers("nature-reserve", "M5", "M15")
def test_a_reserve_is_no_pasture_and_anchors_none_until_it_is_cleared():
    table = reserved("e2", "landscaper", round=4).give(wood=4)
    assert (fences_left(table), table.points("pastures"), table.points("landscaper")) == (4, 1, 5 - 4)
    assert offered(reserved("e2", round=4).give(wood=3).play("go fences")) == "b2 c2 d2 b3 c3 d3"
    table.play("special s1 cut-peat", "cell e2")
    assert (fences_left(table), table.points("pastures"), table.points("landscaper")) == (4, 2, 4 - 4)


def test_a_later_pasture_shares_a_reserves_fence():
    table = reserved("e2", round=4).give(wood=4).play("go fences", "cell d3", "cell e3")
    assert (table.view().farms[0].pastures[-1], table.goods(), fences_left(table)) == (("d3", "e3"), {}, 0)


def test_a_reserve_never_becomes_a_field():
    assert "special s1 slash-and-burn" not in reserved("b1").moves()
    table = reserved("b1").bring("clear-felling").play("cell b1", "done").bring("peat-burn-off")
    assert (cells(table, "reserves"), cells(table, "fields"), table.prompt().kind) == ("b1", "a1", "turn")


def test_a_reserve_becomes_a_pasture_with_its_last_tile_and_pays_what_is_left_on_it_at_once():
    table = reserved("d1", "arid-field").bring("bog-forest").play("cell d1", "done", "special s1 fell-trees", "cell d1")
    assert table.points("pastures") == 1
    table.end_round().play("special s1 cut-peat", "cell d1")
    assert (table.points("pastures"), table.goods()) == (2, {"wood": 2, "fuel": 4, "food": 1})
    assert reserved("d1").bring("peat-cutting-expedition").play("cell d1", "done").points("pastures") == 2


@covers("M8", "M12")
def test_a_reserves_fences_return_when_it_is_wrecked_but_stay_through_a_fire():
    assert fences_left(reserved("b1").bring("forest-fire").play("cell b1")) == 7
    burnt = reserved("b1").bring("fire")
    assert (fences_left(burnt), burnt.play("special s1 fell-trees", "cell b1").points("pastures")) == (4, 2)


@covers("M26")
@pytest.mark.parametrize(("card", "moves"), [("special-pasture", ["cell e3"]), ("nature-reserve", [])])
def test_these_fences_count_as_building_fences(card, moves):
    table = owning("farmer", "stablehand", "hedge-keeper").farm(WOODED, pastures=["b2"]).bring(card)
    table.play(*moves, "cell c2", "stable b2")
    assert (table.goods(), table.points("pastures")) == ({"boar": 1}, 3 if card == "special-pasture" else 2)


# Markers


@covers("family-burial-plot", "M11", "M15")
def test_a_tombstone_uses_its_space_and_scores_until_it_is_wrecked():
    assert moor().bring("family-burial-plot").play("done").points("family-burial-plot") == 1
    table = moor().bring("family-burial-plot").play("cell b1").bring("hedge-maze").play("cell c1").own("landscaper")
    assert (table.points("family-burial-plot"), table.points("unused")) == (2, -11)
    assert (table.points("hedge-maze"), table.points("landscaper")) == (1, 2 - 11)
    assert "stable b1" not in table.give(wood=2).play("go build").moves()
    table.play("stable e3").bring("earthquake").play("cell b1", seat=0)
    assert table.points("family-burial-plot") == 1


@covers("moor-archaeology", "M11", "M12")
def test_each_dig_takes_a_fence_and_scores_until_it_is_wrecked_or_its_card_goes():
    table = owning("moor-archaeology").play(*PEAT, "pick yes").end_round()
    table.play("special s1 cut-peat", "cell d1", "pick yes")
    assert (table.points("moor-archaeology"), fences_left(table), table.points("unused")) == (1 + 2, 13, -7)
    table.bring("flood").play("cell e1", seat=0).play("cell a2")
    assert (table.points("moor-archaeology"), fences_left(table)) == (1 + 1, 14)
    assert (fences_left(table.bring("fire")), table.points("unused")) == (15, -8)


def test_a_dig_needs_an_unbuilt_fence_and_leaves_one_fewer_for_pastures():
    def twelve_built():
        return owning("moor-archaeology", round=4).farm(WOODED, pastures=["b2 c2 b3 c3", "d2 d3"]).give(wood=3)

    assert "e3" in offered(twelve_built().play(*PEAT, "done").turn().play("go fences"))
    assert "e3" not in offered(twelve_built().play(*PEAT, "pick yes").turn().play("go fences"))
    table = owning("moor-archaeology").farm(WOODED, pastures=["b2", "b3", "c2", "c3", "d3"])
    assert (fences_left(table), table.play(*PEAT).waiting) == (0, (1,))


# Animals


@covers("home-wood", "M26")
@pytest.mark.parametrize("helper", ["axe", "drinking-trough", "shepherds-pipe", "animal-keeper"])
def test_each_forest_space_houses_one_animal_but_no_sheep(helper):
    table = owning("home-wood", "house-goat", helper).bring("thicket").play("cell a1", "done")
    assert homeless(table.give(boar=1, cattle=1, horse=1).state, 0) == {}
    assert homeless(table.give(sheep=1).state, 0) == {"sheep": 1}
    assert sum(homeless(table.give(sheep=-1, boar=1).state, 0).values()) == 1


def test_felling_a_forest_evicts_its_animal():
    assert owning("home-wood").give(boar=4).play(*FELL).goods() == {"wood": 2, "boar": 3}
    table = owning("home-wood", "fireplace-2").give(boar=4).bring("clear-felling").play("cell a1", "accept", "done")
    assert table.goods() == {"wood": 2, "boar": 3, "food": 2}


@covers("horse-trough", "M9", "M15")
def test_the_trough_houses_two_horses_while_an_unused_space_is_beside_a_room():
    table = owning("horse-trough", "house-goat", "landscaper", layout="FFFMM H.F.M HF...")
    assert homeless(table.give(horse=3, cattle=1).state, 0) == {"horse": 1, "cattle": 1}
    assert (table.points("unused"), table.points("landscaper")) == (-5, 8 - 5)
    table.give(horse=-1, cattle=-1).play("go plough")
    assert (table.offer("plough b2").warning, table.offer("plough e3").warning) == (
        "You will let 2 horses go.",
        "",
    )
    assert table.play("plough b2").goods() == {}


def test_pens_that_bar_a_kind_house_as_many_as_any_arrangement_could():
    wood = Pen("card", 1, only=("boar", "cattle", "horse"))
    places = (Pen("pasture", 2, mixes=ANIMALS[:3]), wood, wood, Pen("card", 2, only=("horse",)), Pen("stable", 1))
    spots = [ANIMALS[:3], ANIMALS[:3], wood.only, wood.only, ("horse",), ("horse",), ANIMALS]
    fillings = {tuple(map(kinds.count, ANIMALS)) for kinds in product(*spots)}
    for herd in product((0, 1, 3), (0, 2), (0, 1), (0, 3, 5)):
        most = max(sum(map(min, herd, filling)) for filling in fillings)
        assert sum(arrange(places, dict(zip(ANIMALS, herd, strict=True)))[1].values()) == sum(herd) - most
