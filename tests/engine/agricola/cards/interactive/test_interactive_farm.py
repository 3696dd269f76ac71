"""The Interactive deck's cards for fields, fences, animals and the harvest."""

import pytest

from engine.agricola.steps.fences import fences_left
from tests.engine.agricola.cards.interactive.tables import FIELDS, fencing, owning, playable, playing
from tests.engine.agricola.positions import covers


def fields(table, seat=0):
    return table.player(seat).farm.fields.bit_count()


@covers("moldboard-plough")
def test_the_moldboard_plough_adds_a_field_twice_and_only_on_plough():
    table = owning("moldboard-plough")
    for first, second in (["b1", "c1"], ["d1", "e1"]):
        table.play("go plough", f"plough {first}", "pick yes", f"plough {second}").end_round()
    assert (fields(table.play("go plough", "plough b2")), table.waiting) == (5, (1,))
    assert owning("moldboard-plough", round=13).play("go plough-sow", "plough b1").waiting == (1,)


@covers("harrow")
def test_each_player_uses_the_harrow_once_and_an_opponent_pays_and_may_sow_the_field():
    table = owning("harrow", round=13).give(1, food=5, grain=1).turn(1)
    table.play("go plough-sow", "plough b1", "pick yes", "plough c1", "sow grain c1")
    assert (table.goods(), table.goods(1), fields(table, 1)) == ({"food": 2}, {"food": 3}, 2)
    assert table.turn(1).play("go plough", "plough d1").waiting == (0,)
    table = owning("harrow", "moldboard-plough").play("go plough", "plough b1", "pick yes", "plough c1")
    assert (fields(table), table.goods(), table.waiting) == (2, {}, (1,))


@covers("punner")
def test_the_punner_may_plough_once_after_a_plough_card_and_nobody_waits():
    table = owning().own("punner", seat=1).own("riding-plough")
    table.play("go plough", "plough b1", "pick yes", "plough c1", "plough d1")
    assert (table.prompt().kind, fields(table.play("use punner", "plough b1"), 1)) == ("turn", 1)
    assert table.moves("use") == []
    table = owning("plough-maker").own("punner", seat=1).give(food=1)
    assert table.play("go plough", "plough b1", "pick yes", "plough c1").moves("use") == []


@covers("copse")
def test_the_copse_grows_two_stacks_of_wood_which_count_for_the_joinery_alone():
    table = owning("copse", "joinery", round=4).give(wood=2, food=4).play("go sow")
    assert table.player().crops == {"copse": ("wood", 3)}
    table.play("sow wood copse+2")
    card = table.view().farms[0].cards[0]
    assert (card.goods, card.note, table.points("joinery"), table.points("fields")) == (
        {"wood": 6},
        "Sown: 3 and 3",
        4,
        -1,
    )
    assert table.finish_round().goods() == {"wood": 2}


@covers("planter-box", "fieldsman")
@pytest.mark.parametrize(
    ("cards", "sowing", "stacks"),
    [
        ("planter-box", "grain b2,vegetable a1,grain b1", [5, 3, 3]),
        ("fieldsman", "grain b1", [5]),
        ("fieldsman", "grain b1,vegetable a1", [4, 3]),
        ("fieldsman", "grain b2,vegetable a1,grain b1", [3, 2, 3]),
        ("fieldsman planter-box potato-dibber", "vegetable a1", [6]),
        ("fieldsman copse", "wood copse,wood copse+2", [4, 4]),
    ],
)
def test_sowing_extras_add_up(cards, sowing, stacks):
    table = owning(*cards.split(), round=3).farm("PPP.. HP... H....").give(grain=3, vegetable=1, wood=2)
    table.play("go sow", *(f"sow {it}" for it in sowing.split(",")), "done")
    assert [count for _, count in table.player().crops.values()] == stacks


@covers("corn-storehouse")
def test_the_corn_storehouse_sows_two_grain_a_field_after_the_field_phase():
    def reaped(*cards):
        return (
            owning("corn-storehouse", *cards, round=4)
            .farm(FIELDS, crops={"b1": ("grain", 1)})
            .give(grain=1)
            .end_round()
        )

    assert reaped("fieldsman").play("pick all").player().crops == {"b1": ("grain", 3), "c1": ("grain", 3)}
    assert reaped().play("sow grain d1", "done").player().crops == {"d1": ("grain", 2)}
    assert reaped().moves("always") == ["always pick all", "always done"]
    assert reaped().offer("always done").label == "Always: No, thanks"


@covers("manure")
def test_manure_reaps_between_harvests_for_the_mill_but_not_for_the_spindle():
    table = owning("manure", "spindle", "water-mill").farm(FIELDS, pastures=["d3 e3"], crops={"b1": ("grain", 3)})
    table.give(sheep=3).give(1, grain=1).end_round().play("pick yes", "pick yes")
    assert (table.goods(), table.goods(1), table.state.round) == ({"sheep": 3, "food": 3}, {"grain": 1}, 2)
    assert table.player().crops == {"b1": ("grain", 2)}
    assert not playable(owning().give(sheep=1), "manure")


@covers("gardener")
def test_the_gardeners_fields_keep_their_vegetables():
    crops = {"b1": ("vegetable", 1), "c1": ("grain", 1), "bean-field": ("vegetable", 2)}
    table = owning("gardener", "bean-field", round=4).farm(FIELDS, crops=crops).end_round()
    assert table.goods() == {"vegetable": 2, "grain": 1}
    assert table.player().crops == {"b1": ("vegetable", 1), "bean-field": ("vegetable", 2)}


@covers("harvest-helper")
def test_the_harvest_helper_takes_grain_from_a_chosen_field_or_always_from_the_fullest():
    def harvest():
        crops = {"b1": ("grain", 2), "c1": ("grain", 3), "d1": ("vegetable", 2)}
        return owning("harvest-helper", round=4).farm(FIELDS, seat=1, crops=crops).end_round()

    assert harvest().moves() == ["pick fullest", "pick 2-b1", "done", "always pick fullest", "always done"]
    table = harvest().play("pick 2-b1")
    assert (table.goods(), table.goods(1)) == ({"grain": 1}, {"grain": 2, "vegetable": 1, "food": 2})
    assert "b1" not in table.player(1).crops
    assert harvest().play("always pick fullest").player(1).crops["c1"] == ("grain", 1)


@covers("bakers-kitchen", "cooking-corner")
def test_the_kitchen_and_the_corner_replace_an_oven_and_a_hearth():
    table = playing(owning("clay-oven").give(stone=2, grain=3), "bakers-kitchen")
    assert table.moves("bake") == ["bake 1", "bake 2"]
    assert (table.play("bake 2").goods(), table.player().cards) == ({"grain": 1, "food": 10}, ("bakers-kitchen",))
    assert not playable(owning("bakers-kitchen"), "bakers-oven")
    table = playing(owning("hearth-4", "spices"), "cooking-corner").give(vegetable=1, sheep=1, boar=1, cattle=1)
    cooked = {" ".join(move.split()[1:3]) for move in table.moves("trade", 0)}
    assert cooked == {"1vegetable 5food", "1sheep 2food", "1boar 3food", "1cattle 4food"}


@covers("butcher")
def test_the_butcher_needs_no_cooker():
    trades = owning("butcher").give(sheep=1, boar=1, cattle=1).moves("trade")
    assert trades == ["trade 1sheep 1food butcher", "trade 1boar 2food butcher", "trade 1cattle 3food butcher"]


@covers("hand-mill", "schnaps-distillery", "stone-carver", "cabinetmaker")
@pytest.mark.parametrize(
    ("card", "good", "food", "times"),
    [
        ("hand-mill", "grain", 2, 2),
        ("schnaps-distillery", "vegetable", 4, 1),
        ("stone-carver", "stone", 3, 1),
        ("cabinetmaker", "wood", 2, 1),
    ],
)
def test_conversions_at_feeding(card, good, food, times):
    table, move = owning(card, round=4).give(grain=3).give(**{good: 3}), f"trade 1{good} {food}food {card}"
    assert move not in table.moves()
    assert move not in table.end_round().play(*[move] * times, seat=0).moves(seat=0)


def test_the_distillery_scores_vegetables_and_the_cabinetmaker_is_a_joinery_for_plane_and_guildmaster():
    table = owning("schnaps-distillery").farm(FIELDS, crops={"b1": ("vegetable", 2)}).give(vegetable=2)
    assert [table.give(vegetable=more).points("schnaps-distillery") for more in (0, 1, 1)] == [2, 3, 4]
    table = owning("plane", "guildmaster", round=4).bring("cabinetmaker").end_round()
    assert table.goods() == {"wood": 4}
    assert table.moves("trade", 0) == ["trade 1wood 3food cabinetmaker", "trade 2wood 4food cabinetmaker"]


@covers("water-mill")
def test_everyone_with_grain_is_asked_about_the_water_mill_at_once():
    table = owning("water-mill", seats=3, round=4).give(grain=2).give(1, grain=2).end_round()
    assert table.waiting == (0, 1)
    table.play("pick yes", seat=1).play("pick yes", seat=0)
    assert (table.goods(), table.goods(1)) == ({"grain": 1, "food": 4}, {"grain": 1, "food": 2})


@covers("milking-shed", "milking-hand")
def test_milk():
    def dairy(card):
        table = owning(card, round=4).farm(pastures=["b1 c1 d1", "e1 e2 e3"]).farm(seat=1, pastures=["d1 e1", "e2 e3"])
        return table.give(sheep=2, cattle=5, grain=1).give(1, sheep=3, cattle=1)

    assert dairy("milking-shed").end_round().goods()["food"] == 1 + 2
    assert (dairy("milking-hand").points("milking-hand"), dairy("milking-hand").end_round().goods()["food"]) == (2, 3)


@covers("layabout")
def test_the_layabout_skips_one_harvest_while_opponents_use_his_mill():
    table = owning("water-mill", "house-goat", round=3).farm(FIELDS, pastures=["d3 e3"], crops={"b1": ("grain", 3)})
    table.give(sheep=2).give(1, grain=1).bring("layabout").end_round()
    assert table.view().farms[0].food_needed == 0
    table.end_round().play("pick yes", seat=1)
    assert (table.state.round, table.goods(), table.player().begging) == (5, {"sheep": 2, "food": 1}, 0)
    assert (table.player().crops, table.view().farms[0].food_needed) == ({"b1": ("grain", 3)}, 4)


@covers("shepherds-crook")
def test_the_shepherds_crook_pays_for_new_large_pastures_only():
    table = owning(round=4).farm(pastures=["b1 c1 b2 c2"]).bring("shepherds-crook").give(wood=6)
    assert fencing(table.play("go fences"), "d1", "e1", "d2", "e2").goods() == {"sheep": 2}
    table = owning(round=4).farm(pastures=["b1 c1 d1 b2 c2 d2"]).bring("shepherds-crook").give(wood=2)
    assert fencing(table.play("go fences"), "d1", "d2").goods() == {}
    table = owning(round=4).farm(pastures=["b1 c1 d1 e1 b2 c2 d2 e2"]).bring("shepherds-crook").give(wood=2)
    assert fencing(table.play("go fences"), "d1", "e1", "d2", "e2").goods() == {"sheep": 2}


@covers("fence-builder")
def test_the_fence_builder_fences_after_the_marked_space_from_the_next_turn():
    table = owning().give(wood=4).deal("fence-builder").play("go occupation", "play fence-builder", "pick occupation")
    assert (table.waiting, fences_left(table.state, 0)) == ((1,), 14)
    table = owning().bring("fence-builder").play("pick wood").give(wood=1)
    assert (fencing(table.play("go wood"), "e1").goods(), fences_left(table.state, 0)) == ({}, 10)


def test_the_hedge_keeper_saves_three_wood_in_a_turn_with_the_fence_builder_and_no_more():
    table = owning("hedge-keeper", round=4).bring("fence-builder").play("pick fences").give(wood=4)
    fencing(fencing(table.play("go fences"), "e1").play("done"), "e2")
    assert (table.goods(), table.waiting) == ({}, (1,))


@covers("fence-deliveryman")
def test_the_fence_deliverymans_fences_are_locked_until_their_round():
    table = owning(round=4).bring("fence-deliveryman").play("pick 4", "pick 3")
    assert ([it.round for it in table.player().promises], fences_left(table.state, 0)) == ([10, 14], 8)
    table = owning(round=6).bring("fence-deliveryman").play("pick 4").give(food=2 + 3 * 4)
    for _ in range(5):
        table.finish_round()
    fencing(table.end_round().play("pick yes"), "e1")
    assert (table.state.round, table.goods(), fences_left(table.state, 0), table.prompt().kind) == (12, {}, 11, "turn")


@covers("wildlife-reserve")
@pytest.mark.parametrize(
    ("cards", "animals", "homeless"),
    [
        ("", {"sheep": 1, "boar": 1, "cattle": 1}, 0),
        ("", {"sheep": 2}, 1),
        ("shepherds-pipe", {"sheep": 4, "boar": 1}, 1),
        ("drinking-trough", {"sheep": 2, "boar": 2, "cattle": 2}, 1),
    ],
)
def test_the_wildlife_reserve_houses_one_of_each(cards, animals, homeless):
    farm = owning("wildlife-reserve", "house-goat", *cards.split()).give(**animals).view().farms[0]
    assert (sum(farm.homeless.values()), sum(sum(pen.animals.values()) for pen in farm.pens)) == (
        homeless,
        sum(animals.values()) - homeless,
    )


@covers("pig-breeder")
def test_the_pig_breeders_boar_breed_after_round_12():
    table = owning(round=12).farm(pastures=["d1 e1", "e2 e3"]).give(boar=1, sheep=2).bring("pig-breeder")
    assert table.end_round().goods() == {"boar": 3, "sheep": 2}


@covers("animal-feed")
def test_animal_feed_adds_what_fits_best_and_can_repay_the_tenant_farmer():
    def ended(*cards, **animals):
        table = owning("animal-feed", "house-goat", *cards, round=14).farm(pastures=["d1 e1", "e3"])
        return {it: n for it, n in table.give(food=3, **animals).finish_round().goods().items() if it != "food"}

    assert ended(sheep=2, cattle=1) == {"sheep": 4, "cattle": 2}
    assert ended("fireplace-2", sheep=4, cattle=2) == {"sheep": 4, "cattle": 2}
    table = owning("animal-feed", "tenant-farmer", round=14).give(food=4, cattle=1).finish_round()
    assert (table.goods(), table.points("tenant-farmer")) == ({"cattle": 1}, -2)
