"""The cards for the house and the family, and for building and giving up major improvements."""

import pytest

from engine.agricola.core.card import CARDS
from engine.agricola.steps.hand import give_back
from tests.engine.agricola.cards.moor.tables import obstacle, owning
from tests.engine.agricola.positions import covers

ALL = "cards expansion disasters"
PLAIN = "..... H.... H...."


def stack_of(table, major):
    return table.state.stacks[CARDS[major].stack]


def rooms(table):
    return table.player().farm.rooms.bit_count()


@covers("peat-moss")
@pytest.mark.parametrize(("cards", "price"), [((), {"wood": 3, "reed": 1}), (("axe",), {"reed": 1})])
def test_peat_moss_takes_two_wood_and_a_reed_off_a_wooden_room(cards, price):
    table = owning("peat-moss", *cards).give(**price).play("go build", "room b2")
    assert (rooms(table), table.goods()) == (3, {})


@covers("peat-hut", "M2")
def test_the_peat_hut_houses_a_child_and_is_heated_but_is_no_room_for_scoring_or_renovation():
    table = owning("peat-hut", round=7).farm(house="clay").give(stone=2, reed=1)
    assert ("go growth" in table.moves(), table.view().farms[0].fuel_needed, table.points("rooms")) == (True, 2, 2)
    assert table.play("go renovate").player().farm.house == "stone"


@covers("M2")
def test_the_peat_hut_becomes_a_room_in_place_of_renovating_but_not_by_the_trowel():
    table = owning("peat-hut", "builders-trowel", round=7).give(clay=2)
    assert table.moves("use") == []
    table.play("go renovate", "room b2", "play fireplace-2")
    assert (rooms(table), table.player().farm.house, table.state.gone) == (3, "wood", ("peat-hut",))
    table = owning("peat-hut", "hay-wagon").give(clay=2, reed=1).play("go wood", "pick renovate")
    assert table.moves() == ["renovate clay", "pick peat-hut"]


@covers("M12")
def test_nobody_dies_with_the_peat_hut():
    assert len(owning("peat-hut").family(3).do(give_back("minor")).player().people) == 3


@covers("hay-wagon")
def test_the_hay_wagon_builds_rooms_or_renovates_after_a_big_pile():
    def stocked():
        return owning("hay-wagon").give(wood=7, reed=5, clay=4)

    table = stocked().play("go wood", "pick rooms", "room b2", "room b3")
    assert (rooms(table), table.goods(), table.waiting) == (4, {"reed": 1, "clay": 4}, (1,))
    assert stocked().pile("reed", reed=2).play("go reed", "pick renovate").player().farm.house == "clay"
    assert stocked().pile("clay", clay=2).play("go clay").waiting == (1,)


@covers("building-plan", "M26")
def test_the_building_plan_gives_two_stables_for_two_rooms_and_they_count_for_the_stockman():
    table = owning("building-plan", "stockman", seats=4).give(wood=10, reed=4)
    table.play("go build", "room b2", "room b3", "stable d3", "stable e3")
    assert (table.goods(), table.waiting) == ({"cattle": 1}, (1,))
    assert owning("building-plan").give(wood=5, reed=2).play("go build", "room b2").waiting == (1,)


def test_the_building_plan_counts_the_rooms_of_one_action():
    table = owning("building-plan", "hay-wagon").give(wood=7, reed=4)
    assert table.play("go wood", "pick rooms", "room b2", "room b3").moves("stable d3") == ["stable d3"]
    table = owning("building-plan", "master-builder", layout="HHH.. H.... H....").give(wood=5, reed=2)
    assert table.play("use master-builder", "room b2", "go build", "room b3").waiting == (1,)


@covers("wedding-coach", "forest-kindergarten")
def test_the_wedding_coach_brings_a_child_who_needs_no_room_stands_on_no_space_and_does_not_work():
    table = owning("forest-kindergarten").family(1).play("go wood").bring("wedding-coach").play("pick yes", seat=0)
    child = table.player().people[1]
    assert (child.newborn, child.place, table.view().farms[0].placements) == (True, "", 0)
    assert table.goods() == {"wood": 3, "food": 3}
    assert table.view().specials[0].actions[0].closed == "You need a healthy person at home."


@covers("farmhands-quarters")
def test_farmhands_quarters_pay_one_resource_of_a_major_in_fuel_and_are_fed_by_passed_cards():
    table = owning("farmhands-quarters").give(wood=2, stone=1, fuel=1).play("go improvement", "play joinery")
    assert table.goods() == {}
    assert obstacle(owning("farmhands-quarters").give(wood=1, fuel=1), "peat-barge") == "It costs 2 wood."
    assert owning("farmhands-quarters").bring("building-material", seat=1).play("pick wood", seat=1).goods() == {
        "food": 1
    }


@covers("living-history-museum")
def test_the_living_history_museum_puts_the_old_one_under_its_stack():
    table = owning("museum-of-the-moors").farm(house="clay").deal("living-history-museum")
    table.play("go improvement", "play living-history-museum")
    assert stack_of(table, "museum-of-the-moors") == ("peat-charcoal-kiln", "museum-of-the-moors")
    assert table.points("living-history-museum") == 4


@covers("M18")
@pytest.mark.parametrize(
    ("major", "price"),
    [
        ("heating-stove", {"clay": 2}),
        ("village-church", {"wood": 2, "stone": 3}),
        ("riding-stables", {"wood": 1, "clay": 1, "reed": 1}),
        ("furniture-stall", {"stone": 1}),
        ("furnace", {"stone": 1}),
        ("ceramics-stall", {"stone": 1}),
        ("basket-stall", {"stone": 1}),
    ],
)
def test_the_living_history_museum_lowers_prices_even_of_what_the_developer_digs_out(major, price):
    table = owning("living-history-museum", "developer", on=ALL).give(**price).play("go improvement")
    table.play(*table.moves(f"play {major}", seat=0))
    assert (table.player().cards[-1], table.goods().keys() & price.keys()) == (major, set())


@covers("register-of-craftsmen", "M27")
def test_the_register_builds_a_craft_for_a_stone_less_with_discounts_and_the_guildmaster():
    def registered(*cards, **goods):
        return owning("well", "clay-oven", *cards, seats=3).give(**goods).deal("register-of-craftsmen")

    table = registered("stonecutter", "guildmaster", wood=2).play("go start", "play register-of-craftsmen")
    assert (table.player().cards[-1], table.goods()) == ("joinery", {"wood": 4})
    assert "register-of-craftsmen" in table.state.secrets.hands[1]
    assert obstacle(registered(wood=2, stone=1), "register-of-craftsmen") == ""
    assert obstacle(registered(wood=2), "register-of-craftsmen").startswith("There is no Joinery, Pottery or")
    markets = [registered(wood=wood, stone=1).moves("special s4 black-market") for wood in (2, 3)]
    assert markets == [[], ["special s4 black-market"]]


@covers("hearth-brush", "pastoral-letter")
@pytest.mark.parametrize(
    ("card", "major", "price"),
    [
        ("hearth-brush", "heating-stove", {"clay": 2, "stone": 1}),
        ("pastoral-letter", "village-church", {"wood": 2, "stone": 4}),
    ],
)
def test_a_major_is_brought_to_the_top_and_from_next_round_built_after_any_persons_action(card, major, price):
    table = owning().give(**price).bring(card).play("pick yes")
    assert stack_of(table, major)[0] == major
    assert table.play("go grain").waiting == (1,)
    assert table.end_round().play("special s2 hiring-fair").waiting == (1,)
    table.turn(0).play("go grain", f"play {major}")
    assert (table.goods().keys() & price.keys(), table.points(card)) == (set(), 1)


@covers("M18", "M27")
def test_the_hearth_brush_needs_the_stove_on_sale_and_the_merchant_does_not_repeat_it():
    def next_round(*cards):
        table = owning(*cards, on=ALL).give(clay=4, stone=1, food=1).bring("hearth-brush").play("done")
        return table.end_round().play("go grain")

    assert next_round().waiting == (1,)
    assert next_round("developer", "merchant").play("play heating-stove").waiting == (1,)


@covers("church")
def test_the_church_takes_the_village_church_out_of_the_game_and_sells_a_point_a_round():
    table = owning("village-church", "pastoral-letter").give(fuel=2).deal("church").play("go start", "play church")
    assert (table.state.gone, stack_of(table, "well")) == (("village-church",), ("well",))
    table.end_round().play("pick yes")
    assert (table.goods(), table.points("church"), table.points("pastoral-letter")) == ({"food": 2, "fuel": 1}, 6, 1)


@covers("M12")
def test_a_major_that_was_paid_as_a_price_does_not_come_back_with_the_card():
    table = owning("village-church").deal("church").play("go start", "play church").do(give_back("minor"))
    assert (table.player().cards, table.state.gone) == ((), ("village-church",))


@covers("M27")
def test_upgraded_majors_are_no_majors_but_the_bakers_oven_is_and_the_stonecutter_lowers_these_cards():
    upgrades = ("open-grill", "built-in-oven", "living-history-museum", "horse-butcher", "church")
    assert obstacle(owning(*upgrades), "river-clay") == "It needs 1 major improvement."
    assert obstacle(owning("bakers-oven"), "river-clay") == ""
    assert obstacle(owning("stonecutter").give(stone=1), "oven-damper") == ""


@pytest.mark.parametrize(
    ("card", "needs"),
    [
        ("nosebag", "1 major improvement"),
        ("ploughhorse-market", "1 major improvement"),
        ("sowing-machine", "1 horse"),
        ("pot-roast-recipe", "2 horses"),
        ("forest-kindergarten", "at most 3 forests"),
        ("pheromones", "at most 2 improvements"),
        ("spinning-mill", "1 sheep"),
        ("forest-path", "1 forest"),
        ("moor-birch-tree", "3 rooms"),
        ("peat-moss", "exactly 1 moor"),
        ("living-history-museum", "a clay house"),
        ("tinker", "3 major improvements"),
        ("workbench", "at most 4 improvements"),
        ("bog-body", "1 moor"),
        ("wedding-coach", "4 horses"),
        ("livestock-market", "5 animals"),
        ("fire-brigade", "4 food and 4 fuel"),
        ("routine-work", "you to have no improvement"),
        ("stock-breeding-prize", "a farm with no unused space"),
        ("household-inventory", "a field, pasture or stable"),
    ],
)
def test_a_card_is_refused_for_want_of_its_prerequisite(card, needs):
    minors = ("axe", "raft", "clogs", "manger", "basket")
    table = owning(*minors, layout="FFFF. H.... H...." if "kinder" in card else PLAIN)
    table.own(*["museum-of-the-moors"] if "museum" in card else ()).give(
        wood=3, clay=2, stone=2, food=2, grain=1, vegetable=1
    )
    assert obstacle(table, card) == f"It needs {needs}."


def test_goods_that_a_card_needs_cannot_go_to_pay_for_it():
    assert obstacle(owning("cookhouse-a").give(horse=2), "leather-saddle") == "It costs 1 food."
    table = owning("merchant").give(clay=1, stone=1, food=4, fuel=4, grain=1).deal("draughthorses", "fire-brigade")
    table.play("go start", "play draughthorses", "play fire-brigade")
    assert table.goods() == {"food": 4 + 2, "fuel": 4}
