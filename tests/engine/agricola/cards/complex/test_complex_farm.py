import pytest

from engine.agricola.core.card import CARDS
from engine.agricola.core.queries import Purchase
from engine.agricola.farm.animals import homeless
from engine.agricola.steps.card_play import card_costs
from engine.agricola.steps.fences import Fence
from engine.agricola.steps.fields import Sow
from engine.agricola.steps.house import prices
from tests.engine.agricola.cards.complex.tables import ALL, next_round, owning
from tests.engine.agricola.cards.moor.tables import cells, obstacle
from tests.engine.agricola.positions import covers

FIELDS = ".PP.. H.... H...."


def fence(table, *pastures):
    for pasture in pastures:
        table.play(*(f"cell {cell}" for cell in pasture.split()))
        if "fence" in table.moves():
            table.play("fence")
    return table.play("done") if table.prompt().kind == "fence" else table


@covers("swing-plough", "crooked-plough")
@pytest.mark.parametrize(("card", "left"), [("swing-plough", "1 use left"), ("crooked-plough", "0 uses left")])
def test_these_ploughs_work_on_the_plough_space_alone(card, left):
    table = owning(card).play("go plough", "plough b1", "pick yes", "plough c1", "plough d1")
    assert (cells(table, "fields"), table.view().farms[0].cards[0].note) == ("b1 c1 d1", left)
    assert owning(card, round=13).play("go plough-sow", "plough b1").waiting == (1,)


@covers("yoke", "ox-team")
def test_the_yoke_and_the_ox_team_plough_when_played():
    table = owning("swing-plough").own("riding-plough", seat=1).bring("yoke").play("plough b1", "plough c1")
    assert table.prompt().kind == "turn"
    assert owning().bring("yoke").prompt().kind == "turn"
    assert owning(round=10).bring("ox-team").play("plough b1", "plough c1", "plough d1").prompt().kind == "turn"
    assert owning(round=13).bring("ox-team").play("plough b1").prompt().kind == "turn"
    assert owning(round=14).bring("ox-team").prompt().kind == "turn"
    assert obstacle(owning().give(wood=3, cattle=1), "ox-team") == "It needs 2 cattle."


@covers("ploughman")
def test_the_ploughman_sells_fields_that_no_plough_adds_to():
    table = owning("riding-plough", round=2).give(food=5).bring("ploughman")
    assert [it.round for it in table.player().promises] == [6, 9, 12]
    while table.state.round < 6:
        next_round(table)
    assert (table.play("pick yes", "plough b1").goods(), table.prompt().kind) == ({}, "turn")


@covers("flail")
def test_the_flail_bakes_after_ploughing():
    assert owning("flail", "fireplace-2").give(grain=1).play("go plough", "plough b1", "bake 1").goods() == {"food": 2}


@covers("acreage", "turnip-field", "forester")
def test_fields_on_cards():
    table = owning("acreage", "forester", round=4).give(grain=3, wood=4, vegetable=1, food=4).play("go sow")
    table.play("sow grain acreage", "sow grain acreage+2", "sow wood forester", "sow wood forester+2")
    table.play("sow wood forester+3")
    assert (table.waiting, table.points("grain"), table.points("fields")) == ((1,), 3, -1)
    assert next_round(table).goods() == {"grain": 3, "wood": 4, "vegetable": 1}
    table = owning().farm(FIELDS).give(grain=1, vegetable=1).bring("turnip-field")
    table.play("sow vegetable turnip-field", "sow grain b1")
    assert table.player().crops == {"turnip-field": ("vegetable", 2), "b1": ("grain", 3)}


@covers("liquid-manure", "smallholder")
@pytest.mark.parametrize(
    ("cards", "move", "count"),
    [
        ("liquid-manure forester", "sow wood forester", 4),
        ("liquid-manure smallholder potato-dibber", "sow vegetable b1", 5),
        ("smallholder forester", "sow grain b1", 4),
        ("smallholder forester", "sow wood forester", 3),
        ("smallholder bean-field", "sow grain b1", 3),
    ],
)
def test_what_is_sown_grows_more(cards, move, count):
    table = owning(*cards.split(), round=3).farm(FIELDS).give(wood=1, grain=1, vegetable=1).play("go sow", move)
    assert list(table.player().crops.values()) == [(move.split()[1], count)]


def test_the_smallholders_pasture_holds_three():
    table = owning("smallholder", "drinking-trough").farm(pastures=["e1", "e2", "d1 d2"], stables="e2")
    assert sorted(pen.capacity for pen in table.view().farms[0].pens) == [1, 5, 6, 6]


@covers("serf")
def test_the_serfs_seed_can_be_what_opens_the_space():
    table = owning("serf", round=3).farm(FIELDS).play("go sow", "sow grain b1")
    assert table.player().crops == {"b1": ("grain", 3)}
    table = owning("serf", "bean-field", round=3).give(grain=1).play("go sow")
    assert (table.player().crops, table.goods()) == ({"bean-field": ("vegetable", 2)}, {})
    assert "go sow" not in owning("serf", "bean-field", round=3).moves()


@covers("clapper")
def test_the_clapper_adds_to_grain_and_wood_once_for_a_growth_space():
    crops = {"b1": ("grain", 1), "c1": ("vegetable", 1), "forester": ("wood", 2)}
    table = owning("forester", round=6).farm("HPP.. H.... H....", crops=crops).give(wood=1).deal("clapper")
    assert table.play("go growth", "play clapper").player().crops == crops | {
        "b1": ("grain", 2),
        "forester": ("wood", 3),
    }
    assert owning("forester").farm(FIELDS, crops=crops).bring("clapper").player().crops == crops
    for number, grain in ((4, 1), (5, 2)):
        table = owning("clapper", seats=5, round=number).farm(FIELDS, crops={"b1": ("grain", 1)}).give(food=1)
        assert table.deal("tutor").play("go occupation-5p", "play tutor").player().crops["b1"] == ("grain", grain)


@covers("K11")
def test_gravel_water_and_the_infirmary():
    table = owning("smallholder", on=ALL, round=3).farm(".PPP. H.... H....").give(grain=1)
    table.player().farm.gravel = table.player().farm.fields & table.player().farm.fields - 1
    assert table.play("go sow").player().crops == {"b1": ("grain", 4)}
    table = owning("fish-hatcher", "smallholder", "liquid-manure", on=ALL).farm("....W H.... H....").give(food=1)
    assert table.do(Sow()).player().crops == {"e1": ("food", 4)}
    assert owning("nurse", "clay-pit", on=ALL).play("go infirmary").goods()["clay"] == 3


@covers("clay-hut-extension", "stone-breaker")
def test_a_clay_room_and_a_renovation_with_no_person():
    assert obstacle(owning().give(clay=4, reed=1), "clay-hut-extension") == "It needs a clay house."
    assert cells(owning().farm(house="clay").bring("clay-hut-extension").play("room a1"), "rooms") == "a1 a2 a3"
    table = owning("stone-breaker").farm(house="clay").give(stone=2, reed=1).play("use stone-breaker")
    assert (table.player().farm.house, table.goods()) == ("stone", {})
    assert owning("stone-breaker", "conservator").give(stone=2, clay=2, reed=1).moves("use") == []


@covers("brushwood-roof", "brushwood-collector", "frame-builder")
@pytest.mark.parametrize(
    ("cards", "what", "further"),
    [
        ("brushwood-roof", "room", [{"stone": 5, "reed": 1, "wood": 1}, {"stone": 5, "wood": 2}]),
        ("brushwood-collector", "room", [{"stone": 5, "wood": 1}]),
        ("frame-builder", "room", [{"stone": 3, "reed": 2, "wood": 1}]),
        ("frame-builder", "renovation", [{"stone": 4, "reed": 2, "wood": 1}]),
        (
            "frame-builder brushwood-collector",
            "room",
            [{"stone": 3, "reed": 2, "wood": 1}, {"stone": 5, "wood": 1}, {"stone": 3, "wood": 2}],
        ),
    ],
)
def test_other_ways_to_pay_for_the_house(cards, what, further):
    usual = {"stone": 5, "reed": 2}
    assert prices(owning(*cards.split()).state, 0, [usual], Purchase(what, "stone")) == [usual, *further]


@covers("wood-carver")
def test_the_wood_carver_saves_one_wood_a_round_and_only_where_wood_is_paid():
    table = owning("wood-carver").give(wood=4).play("go build", "stable e1", "stable e2")
    assert table.goods() == {"wood": 1}
    assert table.end_round().play("go build", "stable e3").goods() == {}
    table = owning("wood-carver").deal("granary").give(wood=2, clay=3).play("go improvement", "play granary")
    assert table.play("pay 3clay").turn().play("go build", "stable e1").goods() == {"wood": 1}
    table = owning("wood-carver").deal("flail").own("tutor").give(wood=2).play("go improvement", "play flail")
    assert table.turn().play("go build", "stable e1").goods() == {}
    assert fence(owning("wood-carver", round=4).give(wood=6).play("go fences"), "e1", "e2").goods() == {}
    assert prices(table.end_round().state, 0, [{"clay": 2, "wood": 1}], Purchase("room", "clay")) == [
        {"clay": 2, "wood": 1}
    ]


@covers("manufacturer", "K5")
def test_the_manufacturer_needs_a_better_house_and_no_special_action_fires_a_persons_card():
    table = owning("manufacturer", on="moor").give(wood=1, stone=1, fuel=1)
    assert card_costs(table.state, 0, CARDS["joinery"]) == [{"wood": 2, "stone": 2}]
    table.farm(house="clay")
    assert card_costs(table.state, 0, CARDS["joinery"]) == [{"stone": 2}, {"wood": 1, "stone": 1}, {"wood": 2}]
    assert not any("black-market" in move for move in table.moves())
    assert table.play("go start", "play joinery").goods() == {"fuel": 1}
    table = owning("clay-worker", "resource-seller", on="moor").farm("F.... H.... H....")
    assert table.play("special s1 fell-trees").goods() == {"wood": 3}


@covers("sawhorse")
def test_the_sawhorse_gives_one_stable_and_every_third_fence():
    assert owning("sawhorse").give(wood=2).play("go build", "stable e1", "stable e2").goods() == {}
    assert fence(owning("sawhorse", round=4).give(wood=5).play("go fences"), "e1", "e2").goods() == {}
    table = owning("sawhorse", round=4).farm(pastures=["e1"]).give(wood=9).play("go fences")
    assert fence(table, "e2 e3").goods() == {"wood": 6}  # the fifth to the ninth
    table = owning("sawhorse", "hedge-keeper", round=4).give(wood=9).play("go fences")
    assert fence(table, "e1", "e2").goods() == {"wood": 6}  # three of the first four


@covers("fence-overseer", "animal-breeder")
def test_the_overseer_fences_a_stable_and_the_breeder_stocks_new_ground():
    table = owning("fence-overseer", "animal-breeder", "farmer").give(wood=4, food=5)
    table.play("go build", "stable e1", "pick yes", "stable e2")
    assert (cells(table, "fenced"), table.goods(), table.waiting) == ("e1", {"food": 4, "boar": 1}, (1,))
    assert owning("fence-overseer").farm(pastures=["b1"]).give(wood=2, food=1).play(
        "go build", "stable e3"
    ).waiting == (1,)
    table = owning("animal-breeder").give(food=3).bring("mini-pasture").play("cell e1")
    assert table.play("pick cattle").goods() == {"cattle": 2}
    table = owning("animal-breeder").farm(pastures=["e1 e2"]).give(food=3).do(Fence(free=1))
    assert fence(table, "e1").prompt().kind == "turn"


@covers("forest-pasture", "animal-tamer", "K4")
def test_boar_in_the_forest_and_a_pet_in_each_room():
    table = owning("forest-pasture", "animal-tamer", on="moor").give(boar=20, sheep=1, horse=1, cattle=1)
    assert sum(homeless(table.state, 0).values()) == 1
    assert homeless(table.own("house-goat").state, 0) == {"sheep": 1, "cattle": 1, "horse": 1}
    assert obstacle(owning(on="moor").farm(pastures=["e1 e2"]).give(horse=4), "liquid-manure") == ""
    assert obstacle(owning(on="moor").farm(pastures=["e1 e2"]).give(horse=3), "liquid-manure") == "It needs 4 animals."


@covers("cattle-breeder")
@pytest.mark.parametrize(("number", "cattle"), [(10, 2), (12, 3)])
def test_cattle_alone_breed_after_round_12(number, cattle):
    table = owning(round=number).farm(pastures=["e1 e2", "d1 d2"]).give(cattle=1, sheep=2).bring("cattle-breeder")
    assert table.end_round().goods() == {"cattle": cattle, "sheep": 2}


@covers("organic-farmer")
@pytest.mark.parametrize(
    ("cards", "animals", "points"),
    [
        ("", {"sheep": 1}, 1),
        ("", {"sheep": 2}, 2),
        ("", {"sheep": 3}, 2),
        ("", {"sheep": 4}, 1),
        ("", {"sheep": 7}, 0),
        ("", {"sheep": 2, "boar": 2}, 1),
        ("forest-pasture", {"sheep": 2, "boar": 9}, 3),
        ("drinking-trough", {"sheep": 2, "boar": 2, "cattle": 2}, 0),
        ("drinking-trough animal-keeper", {"sheep": 2, "boar": 2, "cattle": 2}, 2),
        ("drinking-trough animal-yard", {"sheep": 3}, 3),
        ("shepherds-pipe", {"sheep": 7}, 2),
    ],
)
def test_the_organic_farmer_scores_the_best_arrangement_in_two_pastures_of_four(cards, animals, points):
    table = owning("organic-farmer", *cards.split()).farm(pastures=["e1 e2", "d1 d2"]).give(**animals)
    assert table.points("organic-farmer") == points


def test_the_acreage_is_two_fields_for_a_prerequisite():
    assert obstacle(owning("acreage", on="moor moor-minors"), "peat-fertilizer") == ""
    assert obstacle(owning("forester", on="moor moor-minors"), "peat-fertilizer") == "It needs 2 fields."
