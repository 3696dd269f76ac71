"""Cards for rooms, renovation, stables and fences."""

import pytest

from engine.agricola.basics import grid
from tests.engine.agricola.cards.basic.tables import buying, owning, playable
from tests.engine.agricola.positions import covers

PLENTY = {"wood": 20, "clay": 20, "reed": 20, "stone": 20}
THREE_ROOMS, FOUR_ROOMS, FIVE_ROOMS = "H.... H.... H....", "HH... H.... H....", "HH... HH... H...."


def prices(table, *moves):
    """Each way in which these moves can be paid for."""
    table.give(**PLENTY).play(*moves)
    paid = [f"{count - table.player().goods[good]}{good}" for good, count in PLENTY.items()]
    return {move[4:] for move in table.moves("pay")} or {"+".join(it for it in paid if it[0] != "0")}


def rooms(table):
    return table.player().farm.rooms.bit_count()


@covers("axe", "clay-supports", "carpenter", "clay-roof", "thatcher", "stonecutter")
@pytest.mark.parametrize(
    ("cards", "house", "ways"),
    [
        ("axe", "wood", "2wood+2reed"),
        ("axe", "clay", "5clay+2reed"),
        ("clay-supports", "clay", "5clay+2reed 1wood+2clay+1reed"),
        ("clay-supports", "wood", "5wood+2reed"),
        ("carpenter", "wood", "3wood+2reed"),
        ("carpenter", "clay", "3clay+2reed"),
        ("carpenter", "stone", "2reed+3stone"),
        ("clay-roof", "wood", "5wood+2reed 5wood+1clay+1reed 5wood+2clay"),
        ("thatcher", "wood", "5wood+1reed"),
        ("stonecutter", "stone", "2reed+4stone"),
        ("axe carpenter", "wood", "2wood+2reed"),
        ("thatcher stonecutter carpenter", "stone", "1reed+2stone"),
        ("thatcher clay-supports", "clay", "5clay+1reed 1wood+2clay"),
        ("clay-roof thatcher axe", "wood", "2wood+1reed 2wood+1clay"),
    ],
)
def test_a_room_has_one_base_price_and_then_every_discount(cards, house, ways):
    assert prices(owning(*cards.split()).farm(house=house), "go build", "room a1") == set(ways.split())


def test_the_log_names_the_cards_that_changed_a_price():
    table = owning("axe", "thatcher", "renovator", round=7).give(wood=2, clay=1, reed=1).play("go build", "room a1")
    assert "built a room at a1 with Axe and Thatcher for 2 wood and 1 reed" in table.log
    assert "renovated to clay with Thatcher and Renovator for 1 clay" in table.turn().play("go renovate").log
    assert "built Well with Stonecutter for 1 wood and 2 stone" in buying("well", "stonecutter", wood=1, stone=2).log


@covers("renovator")
@pytest.mark.parametrize(
    ("cards", "house", "ways"),
    [
        ("renovator", "wood", "1clay+1reed"),
        ("renovator", "clay", "1reed+1stone"),
        ("stonecutter", "clay", "1reed+2stone"),
        ("thatcher", "wood", "3clay"),
        ("clay-roof", "clay", "1reed+3stone 1clay+3stone"),
        ("axe carpenter", "wood", "3clay+1reed"),
    ],
)
def test_a_renovation_is_discounted_once_and_not_for_each_room(cards, house, ways):
    assert prices(owning(*cards.split(), round=14).farm(THREE_ROOMS, house=house), "go renovate") == set(ways.split())


def test_the_thatcher_and_stonecutter_lower_the_price_of_improvements():
    assert buying("half-timbered-house", "thatcher", "stonecutter", wood=1, clay=1, stone=1).goods() == {}
    assert buying("well", "stonecutter", wood=1, stone=2).player().cards == ("stonecutter", "well")
    assert buying("basket", "thatcher", reed=1).goods() == {}


@covers("conservator")
def test_the_conservator_may_renovate_from_wood_to_stone():
    table = owning("conservator", round=7).give(clay=2, stone=2, reed=1).play("go renovate")
    assert table.moves() == ["renovate clay", "renovate stone"]
    assert (table.play("renovate stone").goods(), table.player().farm.house) == ({"clay": 2}, "stone")


@covers("builders-trowel")
def test_the_trowel_renovates_to_clay_without_a_person_and_never_to_stone():
    table = owning("builders-trowel", "conservator").give(clay=2, stone=2, reed=2).play("use builders-trowel")
    assert (table.player().farm.house, table.goods()) == ("clay", {"reed": 1, "stone": 2})
    assert (table.waiting, table.view().farms[0].placements, table.moves("use")) == ((0,), 2, [])


def test_the_trowel_cannot_be_used_in_the_middle_of_an_action():
    assert owning("builders-trowel").give(**PLENTY).play("go build", "room a1").moves("use") == []


@covers("master-builder", "mason")
@pytest.mark.parametrize(
    ("card", "layout", "house", "works"),
    [
        ("master-builder", FIVE_ROOMS, "wood", True),
        ("master-builder", FOUR_ROOMS, "stone", False),
        ("mason", FOUR_ROOMS, "stone", True),
        ("mason", THREE_ROOMS, "stone", False),
        ("mason", FIVE_ROOMS, "clay", False),
    ],
)
def test_a_big_house_earns_one_free_room_at_any_time(card, layout, house, works):
    table = owning(card).farm(layout, house=house)
    assert bool(table.moves("use")) == works
    if works:
        table.play(f"use {card}", "room c1")
        assert (rooms(table), table.waiting, table.moves("use")) == (layout.count("H") + 1, (0,), [])


def test_a_free_room_that_was_never_used_is_built_before_scoring():
    table = owning("mason", round=14).farm(FOUR_ROOMS, house="stone").finish_round()
    assert (table.state.phase, rooms(table)) == ("over", 5)


@covers("hut-builder")
@pytest.mark.parametrize(("played", "house", "built"), [(4, "clay", True), (4, "stone", False), (5, "wood", False)])
def test_an_early_hut_builder_adds_a_room_in_round_eleven(played, house, built):
    table = owning(round=played).farm(house=house).bring("hut-builder")
    while table.state.round < 10:
        assert rooms(table.finish_round()) == 2
    assert bool(table.end_round().moves("room")) == built
    if built:
        assert rooms(table.play("room a1").finish_round()) == 3


@covers("stone-house-extension")
def test_the_extension_adds_a_room_to_a_stone_house_without_room_discounts():
    table = owning("thatcher", "carpenter").farm(house="stone").give(reed=1, stone=3).deal("stone-house-extension")
    table.play("go improvement", "play stone-house-extension", "room a1")
    assert (rooms(table), table.goods(), table.state.secrets.hands[1]) == (3, {}, ("stone-house-extension",))
    assert not playable(owning().farm(house="clay").give(reed=1, stone=3), "stone-house-extension")


@covers("stable")
def test_the_stable_card_builds_one_for_its_own_price_and_needs_one_left():
    table = buying("stable", wood=1).play("stable e1")
    assert (table.player().farm.stables, table.goods()) == (grid.mask("e1"), {})
    assert not playable(owning().farm(stables="b1 c1 d1 e1").give(wood=1), "stable")
    assert not playable(owning().farm("PPPPP HPPPP HPPPP").give(wood=1), "stable")


@covers("mini-pasture")
def test_the_mini_pasture_fences_one_new_cell_beside_the_others_for_no_wood():
    table = owning().farm(pastures=["e1 e2"], stables="d1").give(food=2).deal("mini-pasture")
    assert table.play("go improvement", "play mini-pasture").moves() == ["cell d1", "cell d2", "cell e3"]
    assert (table.play("cell d1").player().farm.pastures, table.goods()) == ((grid.mask("d1"), grid.mask("e1 e2")), {})


def test_the_mini_pasture_needs_fences_in_stock():
    assert not playable(owning().farm(pastures=["b1 c1 d1 e1 b2 c2 d2 e2", "e3"]).give(food=2), "mini-pasture")


@covers("hedge-keeper")
def test_the_hedge_keeper_gives_three_fences_for_the_whole_action():
    table = owning("hedge-keeper", round=4).give(wood=9)
    assert table.play("go fences", "cell e1", "fence", "cell e2", "fence", "done").goods() == {"wood": 9 - (7 - 3)}
    assert "saved 3 wood (Hedge Keeper)" in table.log


def test_the_hedge_keeper_still_pays_for_the_first_fence():
    assert "go fences" not in owning("hedge-keeper", round=4).farm(pastures=["e1"]).moves()
    table = owning("hedge-keeper", round=4).farm(pastures=["e1"]).give(wood=1).play("go fences", "cell e2")
    assert table.goods() == {}


def test_the_hedge_keeper_follows_a_mini_pasture_and_fencing_cards_fire_once():
    table = buying("mini-pasture", "hedge-keeper", "stablehand", "farmer", food=2)
    table.play("cell e1", "cell e2", "stable e1")
    assert (len(table.player().farm.pastures), table.goods(), table.waiting) == (2, {"boar": 1}, (1,))


@covers("stablehand")
def test_the_stablehand_must_add_one_free_stable_after_fencing_if_he_can():
    table = owning("stablehand", round=4).give(wood=7).play("go fences", "cell e1", "fence", "cell e2")
    assert table.moves() == table.moves("stable")
    assert (table.play("stable e1").player().farm.stables, table.waiting) == (grid.mask("e1"), (1,))
    table = owning("stablehand", round=4).farm(stables="b1 c1 d1 e1").give(wood=4)
    assert table.play("go fences", "cell e1").waiting == (1,)


def test_the_stablehands_stable_is_up_before_any_animal_has_to_go():
    table = owning("stablehand", round=4).farm(pastures=["d1 e1"], stables="e1").give(wood=1, sheep=9)
    assert table.play("go fences", "cell e1", "stable d1").goods() == {"sheep": 9}


def test_the_masons_last_room_lets_the_master_builder_add_his():
    table = owning("master-builder", "mason", round=14).farm("HH... H.... H....", house="stone")
    assert table.give(food=4).finish_round().player().farm.rooms.bit_count() == 6
