import pytest

from engine.agricola.components import built_in
from engine.agricola.core.card import CARDS
from engine.agricola.deal import deck
from engine.agricola.game import GAME
from engine.agricola.state import Printed
from engine.agricola.steps.supply import gain
from tests.engine.agricola.cards.complex.tables import ALL, next_round, owning
from tests.engine.agricola.cards.moor.tables import obstacle, promised
from tests.engine.agricola.positions import covers


@pytest.mark.parametrize(("seats", "occupations"), [(2, 19), (3, 29), (4, 48)])
def test_the_deck_has_more_occupations_for_more_players(seats, occupations):
    rules = owning(seats=seats).state.rules
    assert [len(deck(rules, kind, "complex")) for kind in ("occupation", "minor")] == [occupations, 42]


def test_some_printed_figures():
    cards = built_in().cards
    assert cards["granary"] == Printed(({"wood": 3}, {"clay": 3}), 1)
    assert cards["beehive"] == Printed((), 1, 3, 2)
    assert cards["bakehouse"] == Printed(({"stone": 3},), 5)
    assert cards["lover"] == Printed(({"food": 4},), players=3)
    assert {key for key, card in CARDS.items() if card.deck == "complex" and card.travels} == {
        *("lumber", "corn-sheaf", "clay-hut-extension", "boar-breeding", "stone-exchange")
    }


@covers("lumber", "corn-sheaf", "boar-breeding", "stone-exchange")
@pytest.mark.parametrize(
    ("card", "goods"),
    [
        ("lumber", {"wood": 3}),
        ("corn-sheaf", {"grain": 1}),
        ("boar-breeding", {"boar": 1}),
        ("stone-exchange", {"stone": 2}),
    ],
)
def test_goods_at_once(card, goods):
    assert owning().bring(card).goods() == goods


@covers(
    "beehive", "stone-cart", "duck-pond", "swan-lake", "herb-garden", "granary", "wood-deliveryman", "pig-whisperer"
)
@pytest.mark.parametrize(
    ("card", "rounds", "goods"),
    [
        ("beehive", (10, 12, 14), {"food": 2}),
        ("stone-cart", (10, 12, 14), {"stone": 1}),
        ("duck-pond", (9, 10, 11), {"food": 1}),
        ("swan-lake", range(9, 14), {"food": 1}),
        ("herb-garden", range(9, 14), {"food": 1}),
        ("granary", (10, 12), {"grain": 1}),
        ("wood-deliveryman", range(9, 15), {"wood": 1}),
        ("pig-whisperer", (12,), {"boar": 1}),
    ],
)
def test_what_a_card_played_in_round_8_promises(card, rounds, goods):
    assert promised(owning(round=8).bring(card)) == dict.fromkeys(rounds, goods)


def test_early_schedules_and_the_herb_gardens_field():
    assert list(promised(owning().bring("pig-whisperer"))) == [5, 8, 11]
    assert list(promised(owning().bring("wood-deliveryman"))) == list(range(8, 15))
    assert obstacle(owning(), "herb-garden") == "It needs a field of vegetables."
    assert obstacle(owning("turnip-field").farm(crops={"turnip-field": ("vegetable", 1)}), "herb-garden") == ""


@covers("shepherd-boy")
def test_the_shepherd_boy_starts_with_the_stone_house_and_takes_a_standing_answer():
    table = owning("fireplace-2", round=7).farm(house="clay").give(stone=2, reed=1, sheep=1).bring("shepherd-boy")
    assert promised(table) == {}
    assert promised(table.play("go renovate")) == {it: {"sheep": 1} for it in range(8, 15)}
    table = owning("fireplace-2").farm(house="stone").give(sheep=1).bring("shepherd-boy").end_round()
    assert table.play("always accept").end_round().goods() == {"sheep": 1, "food": 4}
    assert table.prompt().kind == "turn"


@covers("greenhouse", "market-woman")
def test_the_greenhouses_vegetable_must_be_paid_for_and_pleases_the_market_woman():
    table = owning("market-woman").bring("greenhouse")
    assert list(promised(table)) == [5, 8]
    table.state.round, table.state.rounds = 4, ("improvement", "sheep", "sow", "fences")
    table.state.drawn = {"rounds": table.state.rounds}
    broke = table.state.fork()
    assert next_round(table.give(food=5)).play("pick yes").goods() == {"vegetable": 1, "grain": 2}
    table.state = broke
    assert (next_round(table).prompt().kind, table.goods()) == ("turn", {})


def test_the_market_woman_counts_spaces_and_minors_but_no_occupation_or_harvest():
    assert owning("market-woman", round=9).play("go vegetable").goods() == {"vegetable": 1, "grain": 2}
    assert owning("market-woman").bring("market-stall").goods() == {"vegetable": 1, "grain": 2}
    assert owning("market-woman", "greengrocer").play("go grain").goods() == {"vegetable": 1, "grain": 1}
    table = owning("market-woman", "bean-field", round=4).farm(crops={"bean-field": ("vegetable", 2)})
    assert table.end_round().goods() == {"vegetable": 1}


@covers("animal-handler")
def test_the_animal_handler_sells_three_animals():
    table = owning(round=6).give(food=1).bring("animal-handler")
    assert [(it.round, it.offer) for it in table.player().promises] == [
        *((7, "1 sheep to buy"), (10, "1 boar to buy"), (14, "1 cattle to buy"))
    ]
    assert table.end_round().play("always pick yes").goods() == {"sheep": 1}


@covers("storehouse-clerk", "weaver")
def test_the_clerk_and_the_weaver_reward_what_is_held():
    table = owning("storehouse-clerk", "weaver").farm(pastures=["e1"]).give(wood=8, clay=6, reed=6, stone=5, sheep=2)
    assert table.end_round().goods() == {"wood": 9, "clay": 6, "reed": 7, "stone": 6, "sheep": 2, "food": 1}
    table = owning("storehouse-clerk", "weaver").give(wood=7, clay=7, reed=5, stone=4, sheep=1)
    assert table.end_round().goods() == {"wood": 7, "clay": 8, "reed": 5, "stone": 4, "sheep": 1}


@covers("veterinarian")
@pytest.mark.parametrize(
    ("bag", "kept"), [({"boar": 2}, {"boar": 1}), ({"boar": 1, "sheep": 1}, {}), ({"boar": 1}, {})]
)
def test_the_veterinarian_keeps_one_of_a_pair(bag, kept):
    table = owning().bring("veterinarian")
    assert table.player().stores["veterinarian"] == {"sheep": 4, "boar": 3, "cattle": 2}
    table.player().stores["veterinarian"] = bag
    assert table.end_round().goods() == kept
    assert table.player().stores["veterinarian"] == (kept or bag)


@covers("resource-seller")
def test_the_resource_seller_releases_one_item_for_each_kind_gained():
    assert owning("resource-seller").play("go clay").goods() == {"clay": 1}
    assert owning("resource-seller", "clay-worker").play("go wood").goods() == {"wood": 4, "clay": 2}
    table = owning("resource-seller").do(gain(wood=1, clay=1, reed=1, stone=1))
    assert table.goods() == {"wood": 2, "clay": 2, "reed": 2, "stone": 1}
    # The Quarry's stone comes first, but may be taken after the Clay Pit's clay.
    table = owning("resource-seller", "quarry", "clay-pit")
    table.player().counts["resource-seller"] = 3
    assert table.play("go day-labourer").goods() == {"food": 2, "clay": 4, "stone": 4}


@covers("clay-pit", "seed-seller", "clay-worker", "storehouse-keeper", "K2")
def test_plain_bonuses_on_spaces():
    assert owning("clay-pit", on="moor").play("go day-labourer").goods() == {"food": 2, "clay": 3}
    assert owning().bring("seed-seller").play("go grain").goods() == {"grain": 3}
    assert owning("clay-worker").pile("clay", clay=1, wood=1).play("go clay").goods() == {"clay": 2, "wood": 1}
    table = owning("storehouse-keeper", seats=4).play("go market-4p")
    assert table.moves() == ["pick clay", "pick grain"]
    assert owning("storehouse-keeper").play("go reed").goods() == {"reed": 1}


@covers("landing-net")
def test_the_landing_net_gives_less_with_other_resources_and_earns_the_fishermans_fee():
    assert owning("landing-net").play("go reed").goods() == {"reed": 1, "food": 2}
    assert owning("landing-net", seats=4).play("go market-4p").goods() == {"reed": 1, "stone": 1, "food": 2}
    table = owning("fisherman").own("landing-net", seat=1).pile("fishing", food=3).play("go fishing", "pick yes")
    assert (table.goods(), table.goods(1)) == ({"food": 5}, {"food": 1})


@covers("sheep-farmer")
def test_the_sheep_farmer_swaps_sheep_that_were_never_housed():
    table = owning("sheep-farmer", round=2).farm(stables="e1").pile("sheep", sheep=2).play("go sheep")
    assert table.play("trade 3sheep 1boar+1cattle sheep-farmer").goods() == {"boar": 1, "cattle": 1}


@covers("pieceworker")
def test_the_pieceworker_pays_once_and_before_any_extras():
    table = owning("pieceworker", "landing-net", seats=4).play("go market-4p")
    assert table.moves("pick") == ["pick reed", "pick stone"]
    assert table.play("pick stone").goods() == {"reed": 1, "stone": 2, "food": 1}
    assert owning("pieceworker", round=9).give(food=2).play("go vegetable", "pick vegetable").goods() == {
        "vegetable": 2
    }


@covers("magician")
def test_the_magician_must_be_the_last_person():
    assert owning("magician", seats=4).play("go players-4p").goods() == {"food": 1}
    assert owning("magician", seats=4).family(1).play("go players-4p").goods() == {"food": 2, "grain": 1}


@covers("animal-trainer")
def test_the_animal_trainer_spends_only_the_pile():
    table = owning("animal-trainer", seats=4).farm(stables="e1").give(food=9).pile("players-4p", food=5)
    assert table.play("go players-4p", "pick cattle").moves("pick") == ["pick sheep", "pick boar"]
    assert (table.play("pick boar").goods(), table.waiting) == ({"food": 9, "boar": 1, "cattle": 1}, (1,))


@covers("wood-distributor")
def test_the_wood_distributor_shares_the_wood_out():
    table = owning().bring("wood-distributor").pile("wood", wood=4).end_round().play("pick yes")
    assert [table.state.piles[key]["wood"] for key in ("wood", "clay", "reed", "fishing")] == [1, 2, 2, 2]
    assert table.own("woodcutter").play("go fishing").goods() == {"wood": 5, "food": 2}
    table = owning("wood-distributor").end_round().play("always pick yes")
    assert "go wood" not in table.moves()
    assert table.end_round().state.piles["clay"]["wood"] == 3


@covers("foreman")
def test_the_foremans_food_goes_to_the_next_person_and_can_pay_for_the_action():
    table = owning("foreman").deal("tutor").end_round().play("always pick occupation")
    assert table.play("go occupation", "play tutor").player().cards == ("foreman", "tutor")
    assert table.goods() == {}
    assert table.end_round().state.piles["occupation"] == {"food": 1}
    assert "go occupation" not in table.moves()
    assert owning().pile("wood", food=1).play("go wood").goods() == {"food": 1}
    assert owning().pile("plough", food=2).play("go plough", "plough b1").goods() == {"food": 2}


@covers("K14")
def test_goods_that_cards_left_on_spaces_meet_disasters_and_other_cards():
    table = owning(on=ALL).pile("fishing", food=2, wood=1).bring("forest-fire").bring("drought")
    assert table.state.piles["fishing"] == {"wood": 1}
    table = owning(on=ALL, round=4).bring("raiders").pile("clay", clay=1, wood=1, food=1)
    assert next_round(table).state.piles["clay"] == {"food": 1, "clay": 1}
    assert owning("clay-mixer").pile("clay", clay=1, food=1).play("go clay").goods() == {"clay": 1, "food": 1}
    assert owning("fisherman").pile("fishing", food=2, wood=1).play("go fishing").goods() == {"food": 4, "wood": 1}
    table = owning(on=ALL).bring("horse-market").pile("horse-market", horse=1, food=1).give(food=1)
    assert table.play("go horse-market").goods() == {"horse": 1, "food": 1}


def test_the_reference_tells_apart_cards_that_share_a_name():
    entries = GAME.entries(None, None)
    hearths = [(it.kind, it.text.split()[-1]) for it in entries if it.name == "Cooking Hearth"]
    assert sorted(hearths) == [("major", "hearth-4."), ("major", "hearth-5."), ("minor", "minor-hearth.")]
    assert next(it for it in entries if it.name == "Horse").text.endswith("moves call it minor-horse.")
