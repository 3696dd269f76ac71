"""The Interactive deck's deal, and its cards that bring goods, change prices or score."""

from collections import Counter

import pytest

from engine.agricola.basics.goods import plus, words
from engine.agricola.core.card import CARDS
from engine.agricola.deal import deck
from engine.agricola.game import GAME
from engine.agricola.steps.house import Renovated
from engine.errors import BadInput
from engine.values import Setup
from tests.engine.agricola.cards.interactive.tables import FIELDS, each, owning, playable, playing, promised
from tests.engine.agricola.positions import covers

CLASSIC = {"moor": "false", "expansion": "false", "interactive": "true"}


def start(seats, seed=0, **options):
    return GAME.start(Setup(seats, CLASSIC | options, seed, revision=GAME.revision))


@pytest.mark.parametrize(("seats", "occupations"), [(1, 18), (2, 18), (3, 28), (4, 47), (5, 47)])
def test_the_deck_has_43_minors_and_occupations_by_player_count(seats, occupations):
    rules = start(seats).rules
    assert (len(deck(rules, "minor", "interactive")), len(deck(rules, "occupation", "interactive"))) == (
        43,
        occupations,
    )


def test_the_further_decks_share_the_basic_decks_part_of_a_hand():
    options = {"moor": "true", "expansion": "true", "moor-minors": "true", "complex": "true", "disasters": "false"}
    hands = [[CARDS[key] for key in hand] for hand in start(5, **options).secrets.hands]
    for hand in hands:
        decks = Counter(card.deck for card in hand if card.kind == "minor")
        assert (decks["moor"], decks["expansion"], decks.total()) == (3, 2, 7)
    assert {card.deck for hand in hands for card in hand} == {"basic", "interactive", "complex", "moor", "expansion"}


def test_the_deck_needs_hand_cards_and_its_figures_are_kept_only_when_it_is_used():
    with pytest.raises(BadInput, match="cards=true"):
        GAME.resolve({"cards": "false", "interactive": "true"})
    assert "lasso" in GAME.in_play(GAME.components(), GAME.resolve(CLASSIC))
    assert "lasso" not in GAME.in_play(GAME.components(), GAME.resolve({}))


def test_the_tournament_list_bans_the_taster_and_the_wooden_hut_extension():
    plain, strict = start(4).rules, start(4, bans="tournament").rules
    kinds = ("occupation", "minor")
    lost = {key for kind in kinds for key in deck(plain, kind, "interactive") if key not in deck(strict, kind)}
    assert lost == {"taster", "wooden-hut-extension"}


@covers("alms", "reed-exchange", "weekly-market")
def test_travelling_cards_give_their_goods_and_pass_on():
    assert playing(owning(round=6), "alms").goods() == {"food": 5}
    assert not playable(owning("maid"), "alms")
    assert playing(owning().give(clay=2), "reed-exchange").goods() == {"reed": 2}
    table = playing(owning().give(grain=3), "weekly-market")
    assert (table.goods(), table.state.secrets.hands[1]) == ({"vegetable": 2}, ("weekly-market",))


@covers("strawberry-patch", "goose-pond", "chicken-coop", "wood-collector", "sheep-whisperer")
def test_cards_that_promise_goods():
    assert promised(owning(round=2).bring("strawberry-patch")) == each([3, 4, 5], food=1)
    assert promised(owning(round=2).bring("goose-pond")) == each([3, 4, 5, 6], food=1)
    assert promised(owning(round=2).bring("chicken-coop")) == each(range(3, 11), food=1)
    assert promised(owning(round=2).bring("wood-collector")) == each(range(3, 8), wood=1)
    assert promised(owning(round=2).bring("sheep-whisperer")) == each([6, 9, 11, 13], sheep=1)


def test_the_strawberry_patch_needs_two_vegetable_fields_and_the_copse_is_never_a_sown_field():
    crops = {"b1": ("vegetable", 1), "c1": ("grain", 1)}
    assert not playable(owning().farm(FIELDS, crops=crops), "strawberry-patch")
    assert playable(
        owning("bean-field").farm(FIELDS, crops=crops | {"bean-field": ("vegetable", 1)}), "strawberry-patch"
    )
    assert not playable(
        owning("copse").farm(FIELDS, crops=crops | {"d1": ("grain", 1), "copse": ("wood", 1)}), "animal-feed"
    )


@covers("manservant", "clay-hut-builder")
def test_the_manservant_waits_for_stone_and_the_clay_hut_builder_for_clay():
    table = owning(round=7).bring("manservant").bring("clay-hut-builder")
    assert promised(table) == []
    assert promised(table.do(Renovated("clay"))) == each(range(8, 13), clay=2)
    assert [it for it in promised(table.do(Renovated("stone"))) if "food" in it[1]] == each(range(8, 15), food=3)
    assert len(promised(table)) == 5 + 7


@covers("village-well")
def test_the_village_well_puts_the_well_back_on_sale_and_its_food_still_comes():
    table = playing(owning().bring("well"), "village-well")
    assert Counter(number for number, _ in promised(table)) == {2: 2, 3: 2, 4: 2, 5: 1, 6: 1}
    assert (table.state.stacks[9], table.points("village-well")) == (("well",), 5)


@covers("flagon", "water-carrier")
def test_the_flagon_pays_for_both_wells_and_the_water_carrier_only_for_the_well():
    table = owning("flagon", "water-carrier", seats=3, round=11).bring("well", seat=1)
    assert ([table.goods(it) for it in range(3)], promised(table)) == (
        [{"food": 4}, {"food": 1}, {"food": 1}],
        each([12, 13, 14], food=1),
    )
    assert (table.bring("village-well", seat=1).goods(), len(promised(table))) == ({"food": 8}, 3)
    table = owning("well").own("village-well", seat=1).bring("flagon")
    assert (table.goods(), table.goods(1)) == ({"food": 8}, {"food": 2})
    table = owning(round=12).give(wood=1, stone=3).play("go improvement")
    assert promised(table.bring("water-carrier", seat=1), 1) == each([13, 14], food=1)
    assert promised(owning().bring("water-carrier")) == []


@covers("grain-cart", "market-crier", "field-watchman")
def test_cards_for_the_grain_space():
    assert owning("grain-cart").play("go grain").goods() == {"grain": 3}
    table = owning("market-crier", seats=3).play("go grain", "pick yes")
    assert [table.goods(it) for it in range(3)] == [{"grain": 2, "vegetable": 1}, {"grain": 1}, {"grain": 1}]
    table = owning("field-watchman", "riding-plough").play("go grain", "plough b1")
    assert (table.player().farm.fields.bit_count(), table.waiting) == (1, (1,))


@covers("threshing-board")
def test_the_threshing_board_bakes_after_ploughing():
    table = owning("threshing-board", "fireplace-2").give(grain=2).play("go plough", "plough b1", "bake 2")
    assert table.goods() == {"food": 4}


@covers("cowherd", "animal-dealer")
def test_the_cowherd_and_animal_dealer_add_to_the_round_cards_alone():
    def ranch(card, seats=2):
        return owning(card, seats=seats, round=10).farm(pastures=["d1 e1"]).give(food=1)

    assert ranch("cowherd").play("go cattle").goods() == {"cattle": 2, "food": 1}
    assert ranch("animal-dealer").play("go boar", "pick yes").goods() == {"boar": 2}
    assert ranch("cowherd", 5).own("animal-dealer").give(food=1).play("go animals-5p", "pick cattle").waiting == (1,)


@covers("outrider")
def test_the_outriders_grain_comes_first_and_can_open_the_newest_space():
    table = owning("outrider", round=3).farm(FIELDS).play("go sow", "sow grain b1")
    assert table.player().crops == {"b1": ("grain", 3)}
    assert owning("outrider", round=3).play("go sheep").goods() == {"sheep": 1}


@covers("wood-cart", "pig-catcher", "wooden-crane")
def test_cards_for_wood_and_stone():
    table = owning("wood-cart", "pig-catcher").pile("wood", wood=2).play("go wood", "pick yes")
    assert (table.goods(), table.state.piles["wood"]) == ({"wood": 2, "boar": 1}, {"wood": 2})
    assert owning("wood-cart", seats=5).play("go reed-5p").goods() == {"wood": 1, "reed": 1, "stone": 1}
    assert owning("wooden-crane", round=5).give(food=1).play("go stone-a", "pick yes").goods() == {"stone": 3}


@covers("fish-trap", "net-fisherman")
def test_reed_brings_the_fish_traps_food_and_the_net_fishermans_haul():
    assert owning("fish-trap").play("go fishing").goods() == {"food": 2}
    table = owning("fish-trap", "net-fisherman").pile("fishing", food=4).play("go reed")
    assert (table.goods(), table.end_round().goods()) == ({"reed": 1, "food": 1}, {"reed": 1, "food": 5})
    assert table.end_round().goods() == {"reed": 1, "food": 5}
    table = owning("fisherman").own("fish-trap", seat=1).pile("fishing", food=3).play("go fishing", "pick yes")
    assert (table.goods(), table.goods(1)) == ({"food": 5}, {"food": 1})


@covers("juggler")
def test_the_juggler_doubles_pays_other_performers_and_never_adds_to_the_dancer():
    table = owning("juggler", seats=4).own("conjurer", "storyteller", seat=2).pile("players-4p", food=3)
    assert (table.play("go players-4p", "pick yes").goods(), table.goods(2)) == ({"food": 4}, {"food": 2})
    for pile, food in ((1, 4), (3, 6)):
        table = owning("juggler", "dancer", seats=4).pile("players-4p", food=pile)
        assert table.play("go players-4p").goods() == {"food": food}
    table = owning("juggler", "dancer", seats=4).own("conjurer", seat=2).pile("players-4p", food=2)
    assert (table.play("go players-4p").goods(), table.waiting) == ({"food": 4}, (1,))


@covers("ladder", "straw-thatched-roof", "clay-plasterer", "bricklayer")
@pytest.mark.parametrize(
    ("cards", "room", "renovation"),
    [
        ("ladder", "5 clay and 1 reed", "2 clay"),
        ("straw-thatched-roof", "5 clay", "2 clay"),
        ("clay-plasterer", "3 clay and 2 reed", "1 clay and 1 reed"),
        ("bricklayer", "3 clay and 2 reed", "1 clay and 1 reed"),
        ("bricklayer clay-plasterer ladder", "1 clay and 1 reed", "nothing"),
    ],
)
def test_prices_of_a_clay_room_and_of_renovating_to_clay(cards, room, renovation):
    table = owning(*cards.split()).farm(house="clay").give(clay=9, reed=9).play("go build")
    assert table.offer("room b2").note == f"Costs {room}"
    table = owning(*cards.split(), round=7).give(clay=2, reed=1).play("go renovate")
    assert (table.player().farm.house, words(plus({"clay": 2, "reed": 1}, table.goods(), -1))) == ("clay", renovation)


def test_discounts_on_improvements():
    assert playing(owning("ladder", "thatcher").give(wood=3), "holiday-house").points("holiday-house") == 8
    table = owning("bricklayer").give(clay=1).play("go improvement")
    assert (table.player().cards, table.goods()) == (("bricklayer", "fireplace-2"), {})
    assert not playable(owning().farm(FIELDS, crops=dict.fromkeys(["b1", "c1"], ("grain", 1))), "straw-thatched-roof")


@covers("well-builder")
def test_the_well_builder_buys_the_well_cheaply_with_a_minor_action():
    table = owning("well-builder").give(wood=1, stone=1).play("go start", "play well")
    assert (table.goods(), table.points("well")) == ({}, 4)


@covers("wooden-hut-extension")
def test_the_wooden_hut_extension_adds_a_room_and_takes_no_room_discount():
    table = playing(owning("carpenter", "ladder").give(wood=5, reed=1), "wooden-hut-extension", "room b2")
    assert (table.player().farm.rooms.bit_count(), table.goods()) == (3, {})


@covers("social-climber")
def test_the_social_climber_counts_those_who_renovated_before_even_before_he_was_played():
    table = owning(seats=4).do(Renovated("clay"), seat=1).do(Renovated("stone"), seat=2).own("social-climber")
    assert table.do(Renovated("clay")).goods() == {"stone": 2}
    assert table.do(Renovated("stone"), seat=1).do(Renovated("stone")).goods() == {"stone": 3}


@covers("farm-steward")
def test_the_farm_steward_allows_one_child_without_room_once_the_house_is_clay():
    assert "go growth" not in owning("farm-steward", round=6).moves()
    table = owning("farm-steward", round=6).farm(house="clay").play("go growth").end_round()
    assert (len(table.player().people), table.moves("go growth")) == (3, [])


@covers("groom")
def test_the_groom_asks_with_the_owners_first_turn_and_can_be_told_never_to():
    table = owning().own("groom", seat=1).farm(seat=1, house="stone").give(1, wood=3).end_round()
    assert table.waiting == (0,)
    table.play("go grain", "stable e1")
    assert (table.goods(1), table.waiting, table.prompt().kind) == ({"wood": 2}, (1,), "turn")
    table.end_round().play("go grain", "always done").end_round().play("go grain")
    assert table.prompt().kind == "turn"


@covers("businessman")
def test_the_businessman_adds_an_improvement_after_a_minor_and_the_merchant_repeats_the_pair():
    def office(*cards):
        return owning("businessman", *cards).deal("clogs", "rake").give(wood=2, clay=5, food=1).play("go start")

    assert office().play("done").waiting == (1,)
    table = office("merchant").play("play clogs", "play fireplace-2", "play rake", "play fireplace-3")
    assert (table.goods(), table.waiting) == ({}, (1,))


@covers("rake")
def test_the_rake_needs_five_fields_or_six_with_a_plough():
    five, six = "PPPPP H.... H....", "PPPPP HP... H...."
    cases = [((), five), (("harrow",), five), (("punner",), five), (("riding-plough",), six), ((), FIELDS)]
    assert [owning("rake", *cards).farm(layout).points("rake") for cards, layout in cases] == [2, 0, 0, 2, 0]


@covers("wooden-path", "clay-path", "paved-road")
def test_only_the_best_street_scores_its_bonus():
    table = owning("wooden-path")
    assert table.points("wooden-path") == 2
    assert (table.own("clay-path", seat=1).points("wooden-path"), table.points("clay-path", 1)) == (0, 1 + 2)
    assert (table.own("paved-road").points("paved-road"), table.points("clay-path", 1)) == (2 + 2, 1)


@covers("village-elder")
def test_the_village_elder_rewards_everyone_with_the_most_improvements():
    table = owning(seats=3, round=6).bring("village-elder").own("well", seat=1).own("clogs", seat=2)
    assert (table.goods(), [table.points("village-elder", it) for it in range(3)]) == ({"wood": 3}, [0, 3, 3])


@covers("hide-farmer")
def test_the_hide_farmer_pays_for_unused_spaces_and_so_can_satisfy_the_constable():
    assert [owning("hide-farmer").give(food=food).points("hide-farmer") for food in (4, 20)] == [4, 13]
    table = owning("hide-farmer", "constable", "yeoman-farmer").give(food=12)
    assert (table.points("constable"), table.give(food=1).points("constable")) == (0, 5)
