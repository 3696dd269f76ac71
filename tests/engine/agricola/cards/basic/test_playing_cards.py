"""Cards about playing other cards."""

import pytest

from engine.agricola.core.card import CARDS
from engine.agricola.deal import deck
from tests.engine.agricola.cards.basic.tables import buying, owning, playable
from tests.engine.agricola.positions import covers


@pytest.mark.parametrize(("seats", "usable"), [(1, 29), (2, 29), (3, 50), (4, 74), (5, 74)])
def test_the_deck_has_fifty_four_minors_and_more_occupations_for_more_players(seats, usable):
    rules = owning(seats=seats).state.rules
    assert (len(deck(rules, "minor", "basic")), len(deck(rules, "occupation", "basic"))) == (54, usable)


def test_eight_cards_travel():
    assert {key for key, card in CARDS.items() if card.deck == "basic" and card.travels} == {
        *("field", "building-material", "market-stall", "mini-pasture"),
        *("helpful-neighbours", "stable", "stone-house-extension", "cattle-market"),
    }


def test_a_minor_may_be_played_on_starting_player_without_taking_the_token():
    table = owning().deal("spices", seat=1).turn(1).play("go start", "pick minor", "play spices")
    assert (table.state.starting, table.player(1).cards) == (0, ("spices",))


def test_a_card_played_in_a_solo_game_is_news_to_the_room():
    assert owning(seats=1).deal("spices").play("go improvement", "play spices").revealed


def test_no_minor_is_played_without_the_growth_or_renovation_that_comes_first():
    assert not {"go growth", "go renovate"} & set(owning(round=7).deal("spices").moves())


@covers("baking-tray")
def test_the_baking_tray_opens_two_ovens_to_a_minor_action_for_a_resource_less():
    table = owning("baking-tray").give(clay=3, stone=3).play("go start")
    assert table.moves("play") == ["play clay-oven", "play stone-oven"]
    assert set(table.play("play clay-oven").moves()) == {"pay 2clay+1stone", "pay 3clay"}
    assert buying("wood-fired-oven", "baking-tray", wood=3).goods() == {}


@covers("ceramics")
def test_ceramics_gives_two_food_and_the_pottery_for_nothing_while_it_is_on_sale():
    table = buying("ceramics", "clay-oven", clay=1).turn().play("go start", "play pottery")
    assert (table.goods(), table.player().cards[-1]) == ({"food": 2}, "pottery")
    assert owning("ceramics").own("pottery", seat=1).play("go start").waiting == (1,)


@covers("writing-desk")
def test_the_writing_desk_adds_one_more_occupation_for_two_food():
    table = owning("writing-desk").deal("tutor", "mason", "maid").give(food=5).play("go occupation", "play tutor")
    assert (table.play("play mason").goods(), table.waiting) == ({"food": 3}, (1,))


def test_the_writing_desks_question_is_asked_whatever_the_hand_holds():
    for second in ("mason", "chief"):
        table = owning("writing-desk").deal("tutor", second).give(food=2).play("go occupation", "play tutor")
        assert (table.waiting, bool(table.moves("play"))) == ((0,), second == "mason")


@covers("merchant")
def test_the_merchant_repeats_an_improvement_action_once_with_what_the_first_gave():
    table = owning("merchant").deal("spices").give(clay=5, stone=1, grain=1)
    table.play("go improvement", "play clay-oven", "bake 1", "play fireplace-2")
    assert (table.goods(), table.waiting) == ({"food": 4}, (1,))


def test_the_merchant_repeats_a_minor_action_only_as_a_minor_action():
    table = owning("merchant").deal("spices", "house-goat").give(clay=2, food=1)
    assert table.play("go start", "play spices").moves("play") == ["play house-goat"]


def test_the_black_market_and_clandestine_work_take_discounts_but_no_merchant_and_no_tray_oven():
    def market(action):
        table = owning("merchant", "stonecutter", "baking-tray", on="moor").deal("millstone", "spices")
        return table.give(fuel=1, food=2, clay=2).play(f"special s2 {action}")

    assert market("black-market").moves("play") == ["play millstone", "play spices"]
    assert market("black-market").play("play millstone").waiting == (1,)
    table = market("clandestine-work").play("play clay-oven")
    assert (table.goods(), table.waiting) == ({"food": 1}, (1,))


@covers("patron")
def test_the_patron_pays_two_food_before_each_later_occupations_fee():
    table = owning(seats=3).deal("patron", "tutor", "mason").play("go occupation", "play patron")
    assert table.goods() == {}
    assert table.turn().play("go occupation-3p", "play tutor").goods() == {}
    assert table.finish_round().play("go occupation", "play mason").goods() == {"food": 1}
    assert buying("spices", "patron").goods() == {}


@covers("academic")
def test_the_academic_is_two_occupations_for_prerequisites_and_one_for_fees():
    assert playable(owning("academic"), "bean-field")
    assert not playable(owning("tutor"), "bean-field")
    assert owning("academic", seats=4).deal("tutor").give(food=1).play("go occupation-4p", "play tutor").goods() == {}


@covers("guildmaster")
@pytest.mark.parametrize(
    ("card", "goods"),
    [
        ("joinery", {"wood": 4}),
        ("pottery", {"clay": 4}),
        ("potter", {"clay": 4}),
        ("basketmakers-workshop", {"reed": 3}),
        ("basketmaker", {"reed": 3}),
        ("well", {}),
    ],
)
def test_the_guildmaster_pays_for_each_craft(card, goods):
    assert owning("guildmaster").bring(card).goods() == goods


def test_the_guildmaster_pays_two_for_each_earlier_craft_and_never_towards_a_price():
    assert owning("joinery", "pottery", "potter").bring("guildmaster").goods() == {"wood": 2, "clay": 4}
    assert "go improvement" not in owning("guildmaster").give(stone=2).moves()


@covers("outhouse")
def test_the_outhouse_needs_an_opponent_with_fewer_than_two_occupations():
    def allowed(table):
        return playable(table.give(wood=1, clay=1), "outhouse")

    assert allowed(owning("mason", "maid", seats=3).own("academic", seat=1).own("tutor", seat=2))
    assert not allowed(owning().own("academic", seat=1))
    assert allowed(owning("tutor", seats=1))
    assert not allowed(owning("tutor", "maid", seats=1))
    assert owning("outhouse").points("outhouse") == 2


@covers("madonna-statue")
def test_the_madonna_statue_costs_two_improvements_and_what_they_promised():
    table = owning("clogs", "tutor").bring("well").bring("reed-pond").deal("madonna-statue")
    table.play("go improvement", "play madonna-statue", "return well", "return reed-pond")
    assert (table.player().cards, table.player().promises) == (("clogs", "tutor", "madonna-statue"), ())
    assert (table.state.stacks[9], table.state.gone, table.points("madonna-statue")) == (("well",), ("reed-pond",), 2)
    assert not playable(owning("clogs", "tutor"), "madonna-statue")
