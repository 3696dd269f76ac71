import pytest

from engine.agricola.basics import grid
from engine.agricola.core.card import owned
from engine.agricola.steps.fields import Bake
from engine.agricola.steps.hand import give_back, hand
from engine.agricola.steps.supply import Convert
from tests.engine.agricola.cards.complex.tables import ALL, next_round, owning
from tests.engine.agricola.cards.moor.tables import obstacle
from tests.engine.agricola.positions import covers

BOAR, SHEEP = "trade 1boar 2food fireplace-2", "trade 1sheep 2food fireplace-2"


def farming(*cards, **table):
    return owning("fireplace-2", *cards, **table).farm(pastures=["e1 e2 d1 d2", "e3 d3"])


def slaughter(table, times=1, **animals):
    for _ in range(times):
        table.give(**animals).do(Convert(animals, {"food": 2}, card="fireplace-2"))
    return table


@covers("bakehouse", "minor-hearth", "sawmill", "K1", "K3")
def test_three_minors_replace_a_major_and_count_as_one():
    table = owning("clay-oven", "mayor", on=ALL).deal("bakehouse").give(stone=3, grain=3)
    table.play("go improvement", "play bakehouse")
    assert table.moves("bake") == ["bake 1", "bake 2"]
    assert table.play("bake 2").goods() == {"grain": 1, "food": 10}
    assert (owned(table.player(), "oven"), table.state.stacks[4][0]) == ([], "clay-oven")
    assert table.own("sawmill", "minor-hearth").points("mayor") == 3
    assert obstacle(owning().give(clay=9), "minor-hearth") == "It costs a Fireplace."
    table = owning("simple-fireplace").deal("minor-hearth").give(cattle=1, grain=2)
    table.play("go improvement", "play minor-hearth").turn().play("trade 1cattle 4food minor-hearth").do(Bake(2))
    assert (table.goods(), table.state.gone) == ({"food": 10}, ("simple-fireplace",))
    table = owning("minor-hearth", on="moor").own("hearth-4", seat=1).play("go improvement")
    assert "minor-hearth" in table.state.gone


def test_the_sawmill_converts_takes_the_plane_and_silences_a_joinery():
    assert next_round(owning("sawmill", round=4).give(wood=2, food=1)).goods() == {"wood": 1}
    assert "trade 2wood 5food sawmill" in owning("sawmill", "plane", round=4).give(wood=2).end_round().moves()
    table = owning("sawmill", "joinery").give(wood=12)
    assert (table.points("sawmill"), table.points("joinery")) == (3 + 3, 2)
    assert owning("sawmill").bring("guildmaster").goods() == {"wood": 2}


@covers("K6")
def test_wood_serves_one_bonus_and_sown_wood_is_no_fuel():
    table = owning("sawmill", "peat-charcoal-kiln", on="moor").give(wood=5)
    assert table.points("sawmill") + table.points("peat-charcoal-kiln") == 3 + 1 + 3
    table = owning("sawmill", "peat-charcoal-kiln", "forester", on="moor").farm(crops={"forester": ("wood", 9)})
    assert (table.points("sawmill"), table.points("peat-charcoal-kiln")) == (3 + 3, 1)
    table = owning("wood-carver", on="moor", round=4).give(wood=2, food=4)
    assert next_round(table).goods() == {}


@covers("brewery", "schnaps-distiller", "tinsmith")
def test_brewing_distilling_and_tinkering():
    table = owning("brewery", "schnaps-distiller", round=4).give(grain=9, vegetable=2)
    assert (table.points("brewery"), table.moves("trade 1grain 3")) == (2 + 1, [])
    table.end_round().play("trade 1grain 3food brewery", "trade 1vegetable 5food schnaps-distiller")
    assert (table.points("brewery"), table.moves("trade")) == (2, ["trade 1grain 1food", "trade 1vegetable 1food"])
    table = owning("tinsmith").give(clay=2)
    assert table.moves("trade") == ["trade 1clay 1food tinsmith"]
    assert table.own("well", seat=1).play("trade 2clay 3food tinsmith").goods() == {"food": 3}


@covers("milking-stool", "loom")
@pytest.mark.parametrize(
    ("card", "animals", "food", "points"),
    [
        ("milking-stool", {"cattle": 2}, 1, 1),
        ("milking-stool", {"cattle": 5}, 3, 2),
        ("loom", {"sheep": 3}, 1, 1 + 1),
        ("loom", {"sheep": 4}, 2, 1 + 1),
        ("loom", {"sheep": 7}, 3, 1 + 2),
    ],
)
def test_milk_and_wool(card, animals, food, points):
    table = farming(card, round=4).give(**animals)
    assert (table.points(card), table.end_round().goods()["food"]) == (points, food)


@covers("spit-roast", "slaughterman")
def test_the_spit_roast_and_the_slaughterman_pay_once_a_harvest():
    table = farming("spit-roast", round=4).own("slaughterman", seat=1).give(sheep=4).give(1, grain=1).play(SHEEP)
    assert (table.goods()["food"], table.goods(1)["food"]) == (2, 1)
    assert table.end_round().waiting == (0,)
    table.play(SHEEP, SHEEP)
    assert (table.goods()["food"], table.goods(1)["food"]) == (7, 2)
    assert table.play("accept").waiting == (1,)


@covers("pelts")
def test_pelts_keep_one_food_a_room():
    table = farming("pelts").give(sheep=3).play(SHEEP, "always pick all", SHEEP, SHEEP)
    assert (table.goods(), table.points("pelts")) == ({"food": 4}, 2)


def test_pelts_never_take_what_a_payment_or_a_meal_needs():
    table = farming("pelts").deal("private-forest").give(sheep=1).play("go improvement", "play private-forest")
    assert (table.goods(), table.points("pelts"), table.waiting) == ({}, 0, (1,))
    table = farming("pelts", round=4).give(sheep=3).play(SHEEP, "always pick all").give(food=-1).end_round()
    assert table.play("accept", seat=0).moves(seat=0)[:2] == ["pick all", "done"]


@covers("tanner", "basin-maker")
def test_a_boar_serves_the_tanner_or_else_the_brush_maker_and_basin_maker():
    assert slaughter(slaughter(farming("tanner"), 4, boar=1), 3, cattle=1).points("tanner") == 2 + 2
    table = slaughter(farming("tanner", "brush-maker"), 6, boar=1)
    assert (table.points("tanner"), table.points("brush-maker")) == (1, 3)
    table = farming("tanner", "basin-maker").give(boar=3, wood=9).play(BOAR, "pick all", BOAR, "pick 1")
    assert (table.play(BOAR, "done").points("basin-maker"), table.points("tanner")) == (2, 0)
    assert slaughter(table, boar=1).play("done").points("tanner") == 1
    table.player().stores["basin-maker"] = {"wood": 11}
    assert table.points("basin-maker") == 7


@covers("wooden-strongbox", "mansion", "house-steward", "K10")
def test_rooms_at_the_end_with_a_porch():
    table = owning("wooden-strongbox", "mansion", "half-timbered-house", "chief", "animal-tamer", on=ALL, round=6)
    table.farm("HH... HH... H....", house="stone").farm("HH... HH... H....", seat=1).bring("house-steward")
    assert (table.goods(), table.points("house-steward"), table.points("house-steward", 1)) == ({"wood": 3}, 3, 3)
    assert [table.points(it) for it in ("wooden-strongbox", "mansion", "half-timbered-house", "chief")] == [2, 10, 0, 5]
    table.own("wet-nurse").give(food=1).bring("porch").play("cell c1")
    assert [table.points(it) for it in ("wooden-strongbox", "mansion")] == [4, 12]
    assert (table.points("house-steward", 1), table.view().farms[0].pens[0].capacity) == (0, 5)
    assert table.prompt().kind == "turn"
    assert table.own("chiefs-dog").view().farms[0].pens == ()


@covers("minor-horse", "constable", "K9")
def test_the_constable_rewards_every_farm_that_loses_nothing():
    table = owning("minor-horse", "philosopher", on="moor expansion", round=12).bring("constable")
    assert table.goods() == {"wood": 1}
    for seat in (0, 1):
        table.farm("PPPPP HPPPP HP...", seat=seat, pastures=["c3", "d3", "e3"])
        table.give(seat, grain=1, vegetable=1, sheep=1, boar=1, cattle=1, horse=seat).family(2, seat, sick=1)
    assert [table.points("constable", seat) for seat in (0, 1)] == [0, 5]
    assert (table.points("minor-horse"), table.points("horse"), table.points("philosopher")) == (2, -1, 1)
    assert (table.own("yeoman-farmer").points("constable"), table.points("philosopher")) == (5, 3)
    assert table.give(horse=1).points("minor-horse") == 0
    table.player().begging, table.player(1).farm.gravel = 1, grid.CELL["a1"]
    table.own("landscaper", seat=1)
    assert [table.points("constable", seat) for seat in (0, 1)] == [0, 0]


@covers("K13")
def test_disasters_reach_crops_and_animals_on_cards_but_no_stores():
    crops = {"acreage": ("grain", 3), "acreage+2": ("grain", 2), "forester": ("wood", 3)}
    table = owning("acreage", "forester", "pelts", "forest-pasture", on=ALL).farm(crops=crops).give(boar=5)
    table.bring("veterinarian").player().stores["pelts"] = {"food": 2}
    table.bring("crop-rot").bring("rocky-soil").bring("famine").bring("rot-and-rust").bring("pestilence")
    assert table.player().crops == {"acreage": ("grain", 2), "acreage+2": ("grain", 1), "forester": ("wood", 2)}
    assert table.goods() == {"boar": 2}
    assert table.player().stores == {"veterinarian": {"sheep": 4, "boar": 3, "cattle": 2}, "pelts": {"food": 2}}


@covers("K16")
def test_a_returned_card_loses_what_it_kept_and_brings_nothing_back():
    table = owning("forest-pasture", on=ALL).give(boar=3).do(give_back("minor"))
    assert (table.goods(), hand(table.state, 0)) == ({"boar": 1}, ("forest-pasture",))
    table = owning("joinery", on=ALL).deal("sawmill").play("go improvement", "play sawmill").do(give_back("minor"))
    assert (table.player().cards, hand(table.state, 0)) == ((), ("sawmill",))
    assert len(owning(on=ALL).bring("lover").do(give_back("occupation")).player().people) == 3


@covers("K17")
def test_a_lost_room_caps_the_pelts_and_the_tamers_pets():
    table = owning("pelts", "animal-tamer", on=ALL).give(sheep=2)
    table.player().stores["pelts"] = {"food": 2}
    table.bring("earthquake").play("cell a2", seat=0)
    assert (table.points("pelts"), table.goods()) == (1, {"sheep": 1})
    assert owning("mansion", on=ALL).farm(house="stone").bring("housing-crisis").points("mansion") == 4


def test_the_slaughterman_may_stop_waiting_for_good_and_still_gets_his_food():
    table = farming(round=4).own("slaughterman", seat=1).give(sheep=4).give(1, grain=1).end_round()
    assert table.offer("use slaughterman", seat=1).label == "Always: feed without waiting for the others"
    assert table.play("use slaughterman", seat=1).waiting == (0, 1)
    assert table.play(SHEEP, seat=0).goods(1)["food"] == 1
    table.play("accept", "accept")
    while table.state.round < 7:
        next_round(table)
    assert 1 in table.give(sheep=1).give(1, grain=1).end_round().waiting
    assert table.moves("ask", seat=1) == ["ask slaughterman"]
