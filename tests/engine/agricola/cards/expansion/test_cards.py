"""The expansion's occupations, and its minor improvements that lay no tile."""

import pytest

from engine.agricola.cards.expansion.spaces import MoveOn
from engine.agricola.course.board import EXTRA_SPACES
from engine.agricola.game import GAME
from engine.errors import IllegalMove
from tests.engine.agricola.positions import Table, covers, everything

WOODS = "..FFG H.MM. H...."


def pile(table, key):
    return table.state.piles.get(key, {})


def rigged(table, stream, *items):
    table.state.secrets.fixed[stream] = items
    return table


# Action spaces


@covers("resource-store")
def test_the_resource_store_is_stocked_by_its_owner_who_is_paid_a_food_for_every_three_goods():
    table = everything().bring("resource-store", seat=1)
    assert "go resource-store" not in table.give(food=1).moves()
    assert table.end_round().play("pick stone").view().spaces[-1].pile == {"stone": 1}
    assert table.end_round().prompt().proposal == "pick stone"
    assert "go resource-store" not in table.play("pick reed").pile("resource-store", stone=4).moves()
    assert (table.give(food=1).play("go resource-store").goods(), table.goods(1)) == ({"stone": 4}, {"food": 2})


def test_the_resource_stores_owner_pays_the_supply_and_can_stock_it_unasked():
    table = everything().bring("resource-store").end_round().play("always pick clay").end_round()
    assert table.give(food=1).play("go resource-store").goods() == {"clay": 2}


@covers("horse-market")
def test_the_horse_market_sells_all_its_horses_and_an_opponents_visit_earns_its_owner_a_point():
    table = everything().farm(pastures=["e1"]).bring("horse-market", seat=1).give(food=1)
    assert "go horse-market" not in table.moves()
    assert "go horse-market" not in table.end_round().end_round().moves()
    table.give(food=1).play("go horse-market")
    assert (table.goods(), table.goods(1), table.points("horse-market", 1)) == ({"horse": 2}, {}, 1)
    assert table.end_round().turn(1).give(1, food=1).play("go horse-market").points("horse-market", 1) == 1


@covers("traveler")
def test_the_travelers_top_card_is_private_fills_at_once_and_rotates_only_after_use():
    table = rigged(everything(), "traveler", "wood-5p", "clay-4p").bring("traveler")
    assert (pile(table, "wood-5p"), table.view(1).spaces[-1].closed) == ({"wood": 4}, "It is only for the Traveler.")
    assert table.end_round().play("go wood-5p").goods() == {"wood": 8}
    top = table.end_round().view().spaces[-1]
    assert (top.key, top.pile, "go wood-5p" in table.moves()) == ("clay-4p", {"clay": 2}, False)


@pytest.mark.parametrize(("seats", "size"), [(1, 16), (2, 16), (3, 12), (4, 10), (5, 10)])
def test_the_travelers_deck_is_the_spaces_of_the_other_player_counts_and_comes_round_again(seats, size):
    table = everything(seats)
    seen = [table.bring("traveler").state.made[0].space]
    turn_over = MoveOn(card="traveler")
    seen += [table.do(turn_over).state.made[0].space for _ in range(size + 1)]
    assert (len(set(seen)), seen[size:]) == (size, seen[:2])
    assert set(seen).isdisjoint(EXTRA_SPACES.get(seats, ()))


@covers("G27")
def test_basic_cards_work_on_the_resource_store_and_the_travelers_spaces():
    table = everything().own("woodcutter", "basket").bring("resource-store", seat=1).pile("resource-store", wood=4)
    table.give(food=2).play("go resource-store", "pick yes")
    assert (table.goods(), table.goods(1), pile(table, "resource-store")) == (
        {"wood": 3, "food": 3},
        {"food": 2},
        {"wood": 2},
    )
    table = rigged(everything(), "traveler", "players-4p").own("conjurer").bring("traveler")
    assert table.play("go players-4p").goods() == {"grain": 1, "food": 1}


@covers("seer")
def test_the_seer_alone_uses_the_next_round_card_which_holds_no_goods_yet():
    table = everything(round=7).bring("seer")
    assert len(table.state.rounds) == 7
    assert table.finish_round().state.rounds[-1] == "vegetable"
    assert table.view(1).spaces[-1].closed == "Its round has not come."
    assert table.family(2).play("go vegetable").goods() == {"vegetable": 1}
    cattle = table.finish_round().family(2).view().spaces[-1]
    assert (cattle.key, cattle.pile, cattle.closed) == ("cattle", {}, "Its pile is empty.")


def test_the_seer_gets_only_the_next_of_the_chamberlains_cards_and_only_from_a_round_start():
    table = everything(round=11).family(2).bring("chamberlain", seat=1).bring("seer")
    assert {"go growth-without-room", "go plough-sow"}.isdisjoint(table.moves())
    table.give(food=4, fuel=2).finish_round()
    assert ("go plough-sow" in table.moves(), table.view().spaces[-1].closed) == (True, "Its round has not come.")


# Special actions


@covers("clear-cutter")
def test_the_clear_cutter_gets_a_wood_for_burning_and_may_plough_cut_peat_for_a_fuel():
    table = everything().farm(WOODS).own("clear-cutter").play("special s1 slash-and-burn", "cell c1")
    assert table.goods() == {"wood": 1}
    assert table.end_round().play("special s1 cut-peat", "cell d2").prompt().kind == "turn"
    table.end_round().play("special s1 cut-peat", "pick yes")
    assert (table.goods(), table.player().farm.fields.bit_count()) == ({"wood": 1, "fuel": 5}, 2)


@covers("groundskeeper")
def test_the_groundskeeper_pays_no_fee_for_clearing_land_but_does_for_anything_else():
    table = everything(3).farm(WOODS).own("groundskeeper").turn(2).play("special s3 horse-coper")
    assert table.moves("special s3") == [f"special s3 {it}" for it in ("slash-and-burn", "cut-peat", "clear-gravel")]
    assert table.play("special s3 cut-peat", "cell c2").goods() == {"fuel": 3}
    assert "paid no fee (Groundskeeper)" in table.log


@covers("hard-worker")
def test_the_hard_worker_takes_two_different_actions_and_then_no_more_cards():
    table = everything().farm(WOODS).own("hard-worker").play("special s1 fell-trees", "cell c1")
    assert table.moves() == ["pick slash-and-burn", "pick cut-peat", "pick clear-gravel", "done"]
    assert table.play("pick cut-peat", "cell c2").goods() == {"wood": 2, "fuel": 3}
    assert table.turn().moves("special") == []
    assert table.end_round().moves("special")


def test_a_hard_worker_who_declines_may_take_more_cards_but_gets_one_action_from_each():
    table = everything().farm(WOODS).own("hard-worker").play("special s1 fell-trees", "cell c1", "done")
    assert table.turn().play("special s2 hiring-fair").waiting == (1,)


def test_the_hard_worker_pays_one_fee_and_both_prices():
    table = everything().own("hard-worker").give(food=2).turn(1).play("special s2 hiring-fair")
    assert table.play("special s2 hiring-fair", "pick horse-coper").goods() == {"horse": 1}


def test_clear_gravel_uses_up_the_printed_action_that_it_stands_in_for():
    table = everything(4).farm(WOODS).own("hard-worker").play("special s6 clear-gravel")
    assert table.moves() == ["pick horse-coper", "done"]


def test_the_groundskeeper_waives_a_hard_workers_fee_only_if_both_actions_qualify():
    table = everything(3).farm(WOODS).own("hard-worker", "groundskeeper").give(food=2)
    table.turn(2).play("special s3 horse-coper", "special s3 cut-peat", "cell c2")
    assert table.offer("pick slash-and-burn").gives == {}
    assert table.play("pick horse-coper").goods() == {"fuel": 3, "horse": 1}


@covers("horse-salesman")
@pytest.mark.parametrize("seats", [2, 5])
def test_the_horse_salesman_brings_out_s8_and_opponents_pay_him_a_food_on_top(seats):
    table = everything(seats).bring("horse-salesman").give(food=1).give(1, food=3).play("special s8 horse-coper")
    assert (table.goods(), [it.key for it in table.state.specials].count("s8")) == ({"horse": 1}, 1)
    assert table.moves("special s8") == []
    table.give(1, food=1).play("special s8 horse-coper")
    assert (table.goods(), table.goods(1)) == ({"food": 1, "horse": 1}, {"horse": 1})


@covers("fish-hatcher")
def test_the_fish_hatcher_makes_water_for_a_field_and_sows_food_on_one_tile():
    table = everything(round=4).family(3).farm(WOODS).own("fish-hatcher").play("go plough", "plough a1", "pick yes")
    farm = table.turn().play("special s1 slash-and-burn", "cell c1", "pick yes").player().farm
    assert (farm.water.bit_count(), farm.fields) == (2, 0)
    table.turn().give(food=2).play("go sow", "sow food a1")
    assert (table.player().crops, table.waiting) == ({"a1": ("food", 3)}, (1,))
    assert table.give(grain=1).end_round().goods() == {"grain": 1, "food": 2}


def test_the_fish_hatcher_swaps_once_an_action_and_never_for_a_cards_own_ploughing():
    table = everything().own("fish-hatcher", "plough-maker").give(food=1)
    assert table.play("go plough", "plough a1", "pick yes", "pick yes", "plough e1").waiting == (1,)
    table = everything().own("fish-hatcher").deal("field").give(food=1)
    assert table.play("go improvement", "play field", "plough a1").waiting == (1,)


# The family and its animals


@covers("farmers-daughter")
def test_the_farmers_daughter_gives_a_food_for_each_other_occupation_at_a_birth():
    table = everything(round=12).own("farmers-daughter", "mayor", "academic", "well")
    assert table.play("go growth-without-room").goods() == {"food": 2}


@covers("nursemaid")
def test_the_nursemaid_allows_a_child_at_the_infirmary_given_a_room():
    table = everything().farm("H.... H.... H....").own("nursemaid").deal("pond").give(clay=1)
    assert (len(table.play("go infirmary", "pick yes").player().people), table.waiting) == (3, (1,))
    assert table.turn().play("go infirmary").waiting == (1,)


@covers("nurse")
def test_the_nurse_is_paid_for_every_visit_and_gets_day_labourer_bonuses_on_her_own():
    table = everything().own("nurse", "quarry").bring("unemployment").play("go infirmary")
    assert table.goods() == {"stone": 2, "food": 2, "fuel": 1}
    assert table.play("go infirmary").goods() == {"stone": 2, "food": 3, "fuel": 2}


def test_a_fogged_infirmary_gives_its_visitor_nothing_but_pays_an_opponents_nurse():
    table = everything().farm("H.... H.... H....").own("nurse", "nursemaid").family(2, sick=1).family(2, 1, sick=1)
    assert table.bring("fog").play("pick infirmary", "go infirmary").goods() == {}
    assert (table.play("go infirmary").goods(), table.goods(1)) == ({"food": 1, "fuel": 1}, {})


@covers("witch-woman")
def test_the_witch_woman_cures_up_to_two_for_a_food_each_and_they_act_normally():
    table = everything().own("witch-woman").family(3, sick=3).give(food=3).end_round()
    assert (table.moves("pick"), table.prompt().proposal) == (["pick all", "pick one"], "done")
    assert (table.play("always pick all").goods(), "go wood" in table.moves()) == ({"food": 1}, True)
    assert [person.sick for person in table.end_round().player().people] == [False] * 3


@covers("cowboy")
def test_the_cowboy_brings_a_horse_and_only_horses_breed_after_round_8():
    table = everything(round=8).farm(pastures=["d1 e1", "d2 e2"]).give(horse=1, sheep=2).bring("cowboy")
    assert table.end_round().goods() == {"sheep": 2, "horse": 3}
    assert everything(round=10).farm(pastures=["d1 e1"]).give(horse=1).bring("cowboy").end_round().goods() == {
        "horse": 2
    }


@covers("wild-horses")
def test_wild_horses_gives_a_horse_if_at_least_one_opponent_has_more():
    assert everything(3).give(2, horse=1).bring("wild-horses").goods() == {"horse": 1}
    assert everything().deal("wild-horses").play("go improvement", "play wild-horses").goods() == {}


@covers("chiefs-dog")
def test_the_chiefs_dog_evicts_the_pet_and_brings_a_fuel_before_heating():
    table = everything(round=4).give(sheep=1).bring("chiefs-dog")
    assert (table.goods(), table.end_round().goods()) == ({}, {"fuel": 1})


def test_the_chiefs_dog_and_the_house_goat_forbid_each_other():
    for held, played in (("chiefs-dog", "house-goat"), ("house-goat", "chiefs-dog")):
        assert "a house without" in everything().give(food=2).own(played).deal(held).view().hand[0].obstacle


def test_the_chiefs_dog_is_free_after_an_opponents_chief_and_nobody_can_tell_who_holds_it():
    tables = [everything(3).deal("chief").deal(card, seat=2).give(food=2) for card in ("chiefs-dog", "pond")]
    with_dog, without = (table.play("go occupation", "play chief") for table in tables)
    assert (with_dog.view(None), with_dog.view(1), with_dog.log) == (without.view(None), without.view(1), without.log)
    assert (with_dog.waiting, with_dog.play("free chiefs-dog", seat=2).player(2).cards) == ((1,), ("chiefs-dog",))


# Dealings


@covers("fuel-trader")
def test_the_fuel_trader_trades_at_his_six_rates_and_draws_privately():
    table = everything().own("fuel-trader").give(fuel=4)
    rates = ("1fuel 2wood", "1fuel 2clay", "4fuel 2reed", "4fuel 2stone", "2fuel 1grain", "3fuel 1vegetable")
    assert table.moves("trade") == [f"trade {rate} fuel-trader" for rate in rates]
    top = table.state.secrets.undealt[0]
    assert GAME.preview(table.state, 0, ["use fuel-trader"]).view.hand == ()
    (drawn,) = table.play("use fuel-trader").view().hand
    assert (table.goods(), drawn.key, drawn.name in table.log, table.waiting) == ({"fuel": 2}, top, False, (0,))


@covers("G22")
def test_wood_stands_in_for_fuel_except_with_the_fuel_trader_and_arrives_as_fuel():
    table = everything().own("fuel-trader").give(wood=9, fuel=1)
    assert table.moves("use") + table.moves("trade 2") == []
    table = everything(round=4).own("philanthropist").give(wood=1).end_round().play("pick fuel")
    assert (table.goods(), table.goods(1)) == ({}, {"fuel": 1})
    table = everything(round=4).own("chiefs-brother", seat=1).give(food=1, wood=1).end_round().play("pick wood")
    assert "ann paid 1 wood (Chief's Brother). bob got 1 fuel (Chief's Brother)." in table.log


@covers("chimney-flue")
def test_the_chimney_flue_gives_a_fuel_for_each_grain_baked_and_none_for_grain_eaten():
    table = everything(round=3).own("chimney-flue", "fireplace-2").give(grain=3)
    assert table.play("trade 1grain 1food", "go sow", "bake 2").goods() == {"food": 5, "fuel": 2}


@covers("developer")
def test_the_developer_builds_a_covered_major_at_full_cost_and_the_cover_stays():
    table = everything().own("developer").give(clay=1, stone=1).play("go improvement", "play furnace")
    assert (table.goods(), table.state.stacks[4]) == ({"fuel": 2}, ("clay-oven",))
    assert "built Furnace (Developer) for 1 clay and 1 stone" in table.log


@covers("chiefs-brother")
def test_the_starting_player_gives_the_chiefs_brother_food_or_fuel_and_is_asked_only_if_there_is_a_choice():
    def harvest(owner=1, **goods):
        return everything(round=4).own("chiefs-brother", seat=owner).give(1, grain=1).give(**goods).end_round()

    both = harvest(food=1, fuel=1)
    assert (both.waiting, both.moves("pick"), both.prompt().proposal) == ((0,), ["pick food", "pick fuel"], "pick food")
    assert harvest(fuel=1, wood=1).prompt().proposal == "pick fuel"
    assert (harvest(food=1).goods(1), harvest(clay=3).goods(1)) == ({"grain": 1, "food": 1}, {"grain": 1})
    assert harvest(owner=0, food=1, fuel=1).prompt().kind == "feed"


@covers("philanthropist")
def test_the_philanthropist_earns_a_point_for_a_gift_to_a_poorest_opponent():
    table = everything(4, round=4).own("philanthropist").give(food=2).give(1, reed=2).give(2, wood=1).give(3, clay=1)
    assert table.end_round().moves("pick") == ["pick food", "pick food-4"]
    table.give(3, grain=1).play("pick food-4")
    assert (table.goods(3), table.points("philanthropist")) == ({"clay": 1, "grain": 1, "food": 1}, 1)


@covers("wishing-well")
def test_the_wishing_well_sets_misses_aside_until_a_wish_comes_true_and_never_replaces_a_win():
    table = rigged(everything(round=3), "wishing-well", "clay", "stone").bring("wishing-well").end_round()
    assert (table.play("pick stone").goods(), table.player().stores) == ({}, {"wishing-well": {"clay": 1}})
    assert ("pick clay" in table.end_round().moves(), table.prompt().proposal) == (False, "pick stone")
    assert (table.play("pick stone").goods(), table.player().stores) == ({"stone": 1}, {})
    wishes = table.moves("pick")
    assert wishes == [f"pick {good}" for good in ("wood", "clay", "reed", "grain", "vegetable")]


def test_a_standing_wish_that_cannot_be_made_gives_way_to_the_first_that_can():
    table = rigged(everything(), "wishing-well", "stone", "wood").bring("wishing-well").end_round()
    assert table.play("always pick stone").end_round().goods() == {"wood": 1, "stone": 1}


@covers("disaster-manager")
def test_the_disaster_manager_is_immune_for_a_building_resource_that_is_not_on_the_card():
    table = everything().deal("disaster-manager").give(wood=2, clay=2, food=4)
    table.play("go occupation", "play disaster-manager").bring("famine", seat=1)
    assert (table.waiting, table.moves(), table.prompt().proposal) == ((0,), ["pick clay", "done"], "done")
    assert table.play("pick clay").goods() == {"wood": 1, "clay": 1, "food": 4}
    assert table.bring("rot-and-rust", seat=1).goods() == {"food": 4}


def test_the_disaster_manager_needs_a_wood_and_is_no_help_against_your_own_or_the_boards_disasters():
    assert "go occupation" not in everything().deal("disaster-manager").moves()
    table = everything(round=6).bring("disaster-manager").give(clay=1, food=1)
    assert table.bring("famine").goods() == {"clay": 1}
    for card in ("raiders", "pollution", "vermin"):
        assert table.bring(card, seat=1).prompt().kind == "turn"


def test_immunity_covers_the_farm_and_the_ban_but_never_the_action_board():
    table = everything(4, round=2).farm(WOODS).bring("disaster-manager").give(clay=1, reed=1)
    table.bring("forest-fire", seat=1).play("pick clay").bring("unemployment", seat=1).play("pick reed")
    assert (table.player().farm.forests.bit_count(), pile(table, "wood")) == (2, {})
    assert ("go day-labourer" in table.end_round().moves(), pile(table, "players-4p")) == (True, {"food": 1})


@covers("prophet")
def test_the_prophet_alone_sees_unplayed_disasters_and_only_once_the_card_is_confirmed():
    table = everything(3).deal("prophet").deal("fire", "pond", seat=1).deal("fog", seat=2)
    assert GAME.preview(table.state, 0, ["go occupation", "play prophet"]).view.seen == {}
    seen = table.play("go occupation", "play prophet").view().seen
    assert {seat: [card.key for card in cards] for seat, cards in seen.items()} == {1: ["fire"], 2: ["fog"]}
    assert (table.view(1).seen, table.view(None).seen, "Fire" in table.log) == ({}, {}, False)


# Scoring


@covers("mayor")
def test_the_mayor_scores_a_point_a_major_up_to_four():
    table = everything().own("mayor", "well", "joinery", "pond")
    assert (table.points("mayor"), table.own("pottery", "furnace", "clay-oven").points("mayor")) == (2, 4)


@covers("landscaper")
def test_the_landscaper_scores_wild_and_tiled_spaces_and_pays_double_for_unused_ones():
    table = everything().farm("FMWGP H.... H....", pastures=["e2"], stables="e3").own("landscaper")
    assert table.bring("barn").play("cell b2", "cell b3").points("landscaper") == 4 + 2 - 4


@covers("philosopher")
def test_the_philosopher_counts_other_cards_in_play_that_do_score_bonus_points():
    table = everything().own("philosopher", "mayor", "joinery", "pottery", "landscaper", "clogs").give(wood=3)
    table.player().bonus["horse-market"] = 2
    assert table.bring("famine").points("philosopher") == 2


@covers("G26")
def test_the_yeoman_farmer_refunds_gravel_and_an_unplayed_disaster_but_not_the_landscapers_loss():
    table = everything().own("yeoman-farmer")
    empty_categories = table.points("yeoman-farmer")
    assert empty_categories == 8
    assert table.farm("...GG H.... H....").deal("fog").own("landscaper").points("yeoman-farmer") == 8 + 2 + 1


@covers("G21")
def test_cards_that_react_together_are_answered_in_the_order_that_their_owner_likes():
    table = everything().farm(house="stone").own("plough-driver", "witch-woman").family(2, sick=1).give(food=1)
    assert (table.end_round().prompt().title[:13], table.moves("first")) == ("Plough Driver", ["first witch-woman"])
    assert table.play("first witch-woman").moves("first") == []
    assert (table.play("pick all").prompt().kind, table.player().people[0].sick) == ("turn", False)


def test_a_card_that_can_do_nothing_yet_waits_for_one_that_may_pay_for_it():
    table = rigged(everything(), "wishing-well", "grain").own("witch-woman", "wishing-well").family(2, sick=1)
    assert table.end_round().play("pick grain", "pick all").goods() == {}
    with pytest.raises(IllegalMove):
        table.play("first witch-woman")


def test_effects_between_players_go_in_turn_order():
    table = Table(3, "cards expansion", round=4).own("philanthropist", seat=1).own("chiefs-brother", seat=2)
    table.give(1, food=1).give(2, wood=1).end_round().play("pick food")
    assert "ann got 1 food (Philanthropist). ann paid 1 food (Chief's Brother). cy got 1 food" in table.log


def test_a_move_tells_what_its_preview_told_and_what_was_hidden_in_a_sentence_of_its_own():
    table = rigged(everything(), "traveler", "wood-5p").deal("traveler").play("go occupation")
    assert [event.text for event in GAME.preview(table.state, 0, ["play traveler"]).events] == ["{0} played Traveler."]
    assert table.play("play traveler").log.endswith("ann played Traveler. ann opened Great Wood (Traveler).")


def test_what_follows_a_finished_decision_is_not_joined_to_its_sentence():
    table = everything(round=4).own("chiefs-brother", seat=1).own("baker", "fireplace-2").give(grain=1, food=1)
    told = GAME.preview(table.end_round().state, 0, ["bake 1"]).events
    assert told == GAME.apply(table.state, 0, "bake 1").events[: len(told)]
    assert "ann paid 1 food (Chief's Brother)" in table.play("bake 1").log
