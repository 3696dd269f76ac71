"""The numbered rulings on how the Interactive deck meets the Moor and the expansion."""

from engine.agricola.basics import grid
from engine.agricola.course.board import OpenSpace, neighbours
from engine.agricola.steps.fences import fences_left
from engine.agricola.steps.hand import give_back
from engine.agricola.steps.house import RemovePerson, Renovated
from engine.agricola.steps.tiles import Wreck
from tests.engine.agricola.cards.interactive.tables import ALL, FIELDS, each, owning, playable, playing, promised
from tests.engine.agricola.positions import covers


def moor(*cards, **table):
    return owning(*cards, on=ALL, **table)


def special(table, action, *moves):
    return table.play(next(move for move in table.moves("special") if move.endswith(action)), *moves)


@covers("I1")
def test_the_moor_limits_the_gardener_to_two_fields_and_the_profiteer_to_eight_grain():
    crops = {"b1": ("vegetable", 2), "c1": ("vegetable", 1), "d1": ("vegetable", 1)}
    table = moor("gardener", round=4).farm(FIELDS, crops=crops).end_round()
    assert (table.goods(), table.player().crops) == ({"vegetable": 3}, dict.fromkeys(crops, ("vegetable", 1)))
    table = moor("corn-profiteer").give(grain=9).play("use corn-profiteer")
    assert (table.moves()[-1], table.play("pick 8").moves("use")) == ("pick 8", [])
    assert table.do(give_back("occupation")).bring("corn-profiteer").moves("use") == []


@covers("I2")
def test_published_rulings_for_the_moor():
    table = moor("bakers-kitchen", "village-well", "cooking-corner", "village-elder").own(
        "axe", "raft", "clogs", "rake", seat=1
    )
    assert (table.own("mayor").points("mayor"), table.points("village-elder")) == (3, 0)
    table = moor("animal-feed", round=14).farm(pastures=["e1"]).give(horse=1, food=4, fuel=2).finish_round()
    assert table.goods() == {"horse": 2}
    assert "pick infirmary" in moor().bring("fence-builder").moves()
    table = moor().own("wood-buyer", seat=1).give(1, food=1).farm("F.... H.... H....")
    assert special(table, "fell-trees").prompt().kind == "turn"


@covers("I3")
def test_special_actions_are_no_placements_and_take_no_plough():
    table = moor("lasso", "moldboard-plough", "harrow", "threshing-board", "fireplace-2", round=2).give(grain=1)
    assert special(table.farm("F.... H.... H...."), "slash-and-burn").waiting == (1,)
    assert moor("lasso", round=2).play("go sheep", "pick yes").moves("special") == []
    assert moor().own("taster", seat=1).give(1, food=1).end_round().play("pick yes").moves("special") == []
    table = moor("church-warden", round=14).family(5, sick=4)
    special(table, "hiring-fair")
    for _ in range(4):
        table.turn().play("go infirmary")
    assert (table.points("church-warden"), table.turn().play("go wood").points("church-warden")) == (0, 3)


@covers("I4")
def test_the_moors_majors():
    table = playing(moor("cookhouse-a"), "cooking-corner")
    assert table.state.stacks[2] == ("cookhouse-a", "hearth-4")
    assert not playable(moor("furnace", "heating-stove").give(stone=2), "bakers-kitchen")
    assert not playable(moor("village-church"), "village-well")
    table = moor("well-builder", "museum-of-the-moors", seats=4).give(wood=1, food=1, fuel=1)
    assert not [move for move in table.moves("special") if move.endswith("black-market")]
    assert "well" in special(table, "clandestine-work").player().cards


@covers("I5")
def test_horses():
    assert playable(moor().farm(pastures=["e1"]).give(horse=2), "manure")
    table = moor("cookhouse-a").own("slaughterhouse", seat=1).give(horse=1).play("trade 1horse 2food cookhouse-a")
    assert table.goods(1) == {"food": 1}
    table = moor("cooking-corner", "butcher", "wildlife-reserve", "drinking-trough").give(horse=2)
    assert (table.moves("trade"), table.view().farms[0].homeless) == ([], {"horse": 1})


@covers("I6")
def test_a_guest_is_a_healthy_person_at_home_whom_death_ignores():
    table = moor().bring("guest").end_round().family(2, sick=2)
    assert table.moves("special")
    assert len(table.bring("death").player().people + table.player().guests) == 3


@covers("I7")
def test_on_holiday_the_sick_stay_in_bed_unless_the_witch_woman_cures_them():
    table = moor("holiday-house", "witch-woman", round=13).give(food=5).end_round()
    while table.state.round == 13:
        table.play(table.prompt().proposal)
    assert (table.play("pick one").waiting, table.points("people")) == ((1,), 3 + 1)
    assert all(action.closed for card in table.view().specials for action in card.actions)


@covers("I8")
def test_the_layabout_skips_heating_but_pays_the_chiefs_brother_and_breeds_out_of_season():
    table = (
        moor(round=3).bring("blizzard").bring("raiders").bring("layabout").own("chiefs-brother", seat=1).give(food=1)
    )
    table.end_round().finish_round()
    assert (table.goods(), table.player().begging, table.points("people")) == ({}, 0, 6)
    assert table.state.piles["wood"] == {"wood": 3}
    table = moor("pig-breeder", round=12).farm(pastures=["d1 e1"]).give(boar=2).bring("layabout")
    assert table.end_round().goods() == {"boar": 3}


@covers("I9")
def test_tiles():
    assert moor("rancher").farm("G.... H.... H....").end_round().goods() == {"wood": 1}
    table = moor("hide-farmer", "landscaper").farm("GG... H.... H....").give(food=20)
    assert (table.points("hide-farmer"), table.points("gravel")) == (2 * 11, -2)
    table = moor("rake").farm("PPPPP H.... H....")
    table.player().farm.gravel = table.player().farm.fields & -table.player().farm.fields
    assert table.points("rake") == 0
    table = moor("planter-box", round=3).farm("..... H.P.. H....").bring("porch").play("cell b2").give(grain=1)
    assert table.play("go sow").player().crops == {"c2": ("grain", 3)}


@covers("I10")
def test_sown_water_and_the_irrigation_system_are_no_fields():
    table = moor("fish-hatcher", "fieldsman", "manure", round=3).farm("W.... H.... H....").give(food=1).play("go sow")
    assert table.end_round().player().crops == {"a1": ("food", 3)}
    table = moor("corn-storehouse", round=4).farm(".P... H.... H....").bring("irrigation-system").play("cell c1")
    assert table.give(grain=1).end_round().play("pick all").goods() == {"grain": 1}  # drawn off as round 5 starts
    assert moor("fish-hatcher", "field-watchman").play("go grain", "plough b1").waiting == (1,)
    table = moor("turnwrest-plough").own("punner", "fish-hatcher", seat=1)
    table.play("go plough", "plough b1", "pick yes", "plough c1", "done", "use punner", "plough b1")
    assert table.prompt().kind == "turn"


@covers("I11")
def test_water_tiles_open_fishing_for_the_fish_trap_and_give_the_net_nothing():
    lake = "WW... H.... H...."
    assert moor("fish-trap").farm(lake).pile("fishing").play("go fishing").goods() == {"food": 3}
    assert moor("net-fisherman").farm(lake).play("go reed").end_round().goods() == {"reed": 1, "food": 1}


@covers("I12")
def test_card_spaces():
    table = moor().bring("tavern").fog("tavern")
    assert ("go tavern" in table.moves(), neighbours(table.state, "tavern")) == (False, [])
    table = moor(round=4).bring("clay-digger").bring("raiders").finish_round()
    assert table.state.piles["clay-digger"] == {"clay": 1}
    table = moor("wood-cart", "fish-trap").own("spinney", seat=1).bring("resource-store").give(food=1)
    table.pile("resource-store", wood=1, reed=1).play("go resource-store")
    assert (table.goods(), table.goods(1)) == ({"wood": 3, "reed": 1, "food": 1}, {})
    table = (
        moor().own("street-musician", seat=1).do(OpenSpace("players-4p", card="traveler")).pile("players-4p", food=1)
    )
    assert table.play("go players-4p").goods(1) == {"grain": 1}
    table = moor("seer", "outrider").end_round().farm(FIELDS)
    assert "go sow" not in table.moves()


@covers("I13")
def test_disasters():
    table = moor("businessman").deal("famine", "clogs").give(wood=1)
    assert "play famine" in table.play("go start", "play clogs").moves()
    assert moor("businessman").deal("famine").give(clay=2).play("go start", "play famine").waiting == (1,)
    assert moor("village-elder").own("axe", seat=1).bring("famine").points("village-elder") == 0
    crops = {"copse": ("wood", 3), "copse+2": ("wood", 1), "b1": ("vegetable", 1)}
    assert moor("copse", "gardener").farm(FIELDS, crops=crops).bring("crop-rot").player().crops == {
        "copse": ("wood", 2)
    }
    table = moor("wildlife-reserve").own("slaughterhouse", seat=1).give(sheep=1, boar=1).bring("pestilence")
    assert (table.goods(), table.goods(1)) == ({}, {})


def test_fences_that_a_disaster_redraws_pay_neither_the_crook_nor_the_fencer():
    table = moor().own("fencer", seat=1).farm(pastures=["b1 c1 d1 e1 b2 c2 d2 e2 b3 c3 d3 e3"]).bring("shepherds-crook")
    table.do(Wreck("gravel", cells=grid.mask("c1 c2 c3")))
    assert (len(table.player().farm.pastures), table.goods(), table.goods(1)) == (2, {}, {})


@covers("I14")
def test_fire_and_brain_drain():
    table = moor().bring("fence-deliveryman").play("pick 4", "pick 4").do(give_back("occupation"))
    table.bring("fence-builder").play("pick wood").do(give_back("occupation"))
    assert (fences_left(table.state, 0), table.state.markers) == (15, {})
    table = moor("copse").farm(crops={"copse": ("wood", 3), "copse+2": ("wood", 3)}).do(give_back("minor"))
    assert (table.goods(), table.player().crops) == ({}, {})
    table = moor("cooking-corner").do(give_back("minor", "major"))
    assert "go improvement" not in table.moves()
    assert moor("holiday-house", round=14).do(give_back("minor")).view().farms[0].placements == 2
    assert moor().bring("layabout").do(give_back("occupation")).view().farms[0].food_needed == 4
    table = moor("flagon", "water-carrier", round=13).bring("well", seat=1).do(give_back("major"), seat=1)
    assert (table.bring("well", seat=1).goods(), promised(table)) == ({"food": 8}, each([14, 14], food=1))


@covers("I15")
def test_people():
    table = moor("nursemaid", "farm-steward").farm(house="clay").own("midwife", seat=1).play("go infirmary", "pick yes")
    assert (len(table.player().people), table.goods(1)) == (3, {"food": 1})
    table = moor("church-warden", round=14).family(5)
    for _ in range(5):
        table.turn().play("go infirmary")
    assert table.do(RemovePerson(0)).points("church-warden") == 3


@covers("I16")
def test_a_clay_start_hut():
    clay = "..... K.... K...."
    assert promised(moor().farm(clay).bring("clay-hut-builder")) == each(range(2, 7), clay=2)
    assert "go growth" in moor("farm-steward", round=6).farm(clay).moves()
    assert moor("social-climber").farm(clay, seat=1).do(Renovated("clay")).goods() == {"stone": 3}
    assert not playable(moor().farm(clay).give(wood=5, reed=1), "wooden-hut-extension")


@covers("I17")
def test_scoring():
    table = moor("rake", "schnaps-distillery", "milking-hand").farm("PPPPP H.... H....", pastures=["c3 d3 e3"])
    table.give(vegetable=6, cattle=6).bring("devaluation")
    assert [table.points(it) for it in ("rake", "schnaps-distillery", "milking-hand")] == [2, 2 + 2, 3]
    assert moor("philosopher", "village-elder", "axe").points("philosopher") == 1
    assert moor("philosopher", "axe").own("village-elder", seat=1).points("philosopher") == 0


def test_the_layabout_buys_no_last_point_from_the_village_church():
    table = moor("village-church", round=14).give(fuel=1).bring("layabout").finish_round()
    assert (table.state.phase, table.goods(), table.points("village-church")) == ("over", {"fuel": 1}, 4)


def test_the_layabout_escapes_starvation_and_is_given_the_philanthropists_alms():
    table = moor(round=3).family(4).bring("starvation").bring("layabout").own("philanthropist", seat=1).give(1, food=1)
    table.end_round().end_round().play("pick food")
    assert (table.state.round, table.goods(), table.player().begging) == (5, {"food": 1}, 0)


def test_a_replay_renews_the_ploughs_and_the_farm_steward():
    for plough, uses in (("moldboard-plough", 2), ("harrow", 1)):
        table = moor(plough, "tutor")
        for first, second in [["b1", "c1"], ["d1", "e1"]][:uses]:
            table.play("go plough", f"plough {first}", "pick yes", f"plough {second}").end_round()
        table.do(give_back("minor")).give(wood=2).play("go improvement", f"play {plough}").turn()
        assert "pick yes" in table.play("go plough", "plough b2").moves()
    table = moor("farm-steward", round=12).family(3).farm(house="clay").play("go growth-without-room").turn()
    assert "go growth" not in table.moves()
    assert "go growth" in table.do(give_back("occupation")).play("go occupation", "play farm-steward").turn().moves()


def test_points_from_the_tavern_outlast_a_fire():
    table = moor().bring("tavern").play("go tavern", "pick points").do(give_back("minor"))
    assert (table.points("tavern"), table.state.made) == (2, ())


def test_the_resource_store_sets_off_the_buyers_and_the_pig_catcher():
    table = moor("pig-catcher").own("wood-buyer", "stone-buyer", seat=1).give(1, food=2).bring("resource-store")
    table.give(food=2).pile("resource-store", wood=3, stone=1).play("go resource-store", *["pick yes"] * 3)
    assert (table.goods(), table.goods(1)) == ({"boar": 1, "food": 1 + 2}, {"wood": 1, "stone": 1})
