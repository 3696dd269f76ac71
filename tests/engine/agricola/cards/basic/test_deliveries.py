"""Cards that bring goods once, or on set rounds."""

import pytest

from tests.engine.agricola.cards.basic.tables import buying, owning, playable
from tests.engine.agricola.positions import covers


def promised(table):
    return {promise.round: promise.goods for promise in table.player().promises}


@covers("animal-pen", "carp-pond", "private-forest", "fruit-tree", "dovecote", "sack-cart", "reed-pond")
@covers("reed-collector", "master-shepherd", "clay-deliveryman", "cattle-whisperer")
@pytest.mark.parametrize(
    ("card", "played", "goods", "rounds"),
    [
        ("animal-pen", 10, {"food": 2}, [11, 12, 13, 14]),
        ("animal-pen", 14, {}, []),
        ("carp-pond", 5, {"food": 1}, [7, 9, 11, 13]),
        ("private-forest", 6, {"wood": 1}, [8, 10, 12, 14]),
        ("fruit-tree", 3, {"food": 1}, [8, 9, 10, 11, 12, 13, 14]),
        ("fruit-tree", 12, {"food": 1}, [13, 14]),
        ("dovecote", 1, {"food": 1}, [10, 11, 12, 13, 14]),
        ("sack-cart", 1, {"grain": 1}, [5, 8, 11, 14]),
        ("sack-cart", 8, {"grain": 1}, [11, 14]),
        ("reed-pond", 2, {"reed": 1}, [3, 4, 5]),
        ("reed-collector", 2, {"reed": 1}, [3, 4, 5, 6]),
        ("reed-collector", 12, {"reed": 1}, [13, 14]),
        ("master-shepherd", 5, {"sheep": 1}, [6, 7, 8]),
        ("clay-deliveryman", 2, {"clay": 1}, [6, 7, 8, 9, 10, 11, 12, 13, 14]),
        ("cattle-whisperer", 5, {"cattle": 1}, [10, 14]),
        ("cattle-whisperer", 6, {"cattle": 1}, [11]),
    ],
)
def test_goods_are_promised_for_the_named_rounds_that_are_still_to_come(card, played, goods, rounds):
    assert promised(owning(round=played).bring(card)) == dict.fromkeys(rounds, goods)


def test_promised_goods_arrive_at_the_start_of_their_round():
    table = owning().bring("reed-pond")
    assert table.goods() == {}
    assert table.finish_round().goods() == {"reed": 1}
    assert "got 1 reed (Reed Pond)" in table.log


def test_the_owner_chooses_what_to_keep_when_a_promised_animal_does_not_fit():
    table = owning().give(boar=1).bring("master-shepherd").end_round()
    assert table.moves("release") == ["release sheep", "release boar"]
    assert table.play("release boar").goods() == {"sheep": 1}


@covers("building-material")
@pytest.mark.parametrize("good", ["wood", "clay"])
def test_building_material_gives_a_wood_or_a_clay(good):
    assert buying("building-material").play(f"pick {good}").goods() == {good: 1}


@covers("helpful-neighbours")
def test_helpful_neighbours_take_only_one_of_their_two_prices():
    assert buying("helpful-neighbours", wood=1, clay=1).play("pay 1clay", "pick stone").goods() == {
        "wood": 1,
        "stone": 1,
    }
    assert buying("helpful-neighbours", wood=1).play("pick reed").goods() == {"reed": 1}


@covers("market-stall")
def test_the_market_stall_turns_a_grain_into_a_vegetable_and_passes_left():
    table = buying("market-stall", grain=1)
    assert (table.goods(), table.player().cards) == ({"vegetable": 1}, ())
    assert table.state.secrets.hands == ((), ("market-stall",))


def test_a_travelling_card_leaves_a_solo_game():
    table = owning(seats=1).deal("market-stall").give(grain=1).play("go improvement", "play market-stall")
    assert (table.state.secrets.hands, table.player().cards, table.state.gone) == (((),), (), ("market-stall",))


@covers("cattle-market")
def test_the_cattle_market_turns_a_sheep_into_cattle():
    assert buying("cattle-market", sheep=1).goods() == {"cattle": 1}
    assert not playable(owning(), "cattle-market")


def test_the_carp_pond_needs_an_occupation_and_two_improvements():
    assert playable(owning("tutor", "well", "clogs"), "carp-pond")
    assert not playable(owning("tutor", "well"), "carp-pond")
    assert not playable(owning("well", "clogs"), "carp-pond")


@covers("maid")
def test_the_maid_starts_when_the_house_is_first_clay_or_stone_and_only_once():
    table = owning(round=11).bring("maid").give(clay=2, stone=2, reed=2)
    assert promised(table) == {}
    table.play("go renovate").finish_round().play("go renovate")
    assert table.player().farm.house == "stone"
    assert [(it.round, it.goods) for it in table.player().promises] == [(13, {"food": 1}), (14, {"food": 1})]
    assert promised(owning(round=13).farm(house="stone").bring("maid")) == {14: {"food": 1}}


@covers("pastor")
def test_the_pastor_pays_once_when_his_owner_alone_has_two_rooms():
    gift = {"wood": 3, "clay": 2, "reed": 1, "stone": 1}
    table = owning(seats=4).farm("H.... H.... H....", 2).farm("H.... H.... H....", 3).bring("pastor")
    assert table.goods() == {}
    table.give(1, wood=10, reed=4).turn(1).play("go build", "room a1")
    assert table.goods() == gift
    assert table.play("room b1").goods() == gift
    assert owning().farm("H.... H.... H....", 1).bring("pastor").goods() == gift
    assert owning().farm("H.... H.... H....").bring("pastor").goods() == {}
