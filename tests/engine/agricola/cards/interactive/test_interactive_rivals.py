"""The Interactive deck's cards that involve other players, or change the order of turns."""

import pytest

from engine.agricola.game import GAME
from engine.agricola.steps.fields import Plough
from engine.agricola.steps.supply import schedule_offer
from engine.errors import IllegalMove
from tests.engine.agricola.cards.interactive.tables import ALL, FIELDS, fencing, owning, playable, playing
from tests.engine.agricola.positions import covers


def facing(*cards, **table):
    """Seat 0 is on turn, and seat 1 has these cards in play."""
    return owning(**table).own(*cards, seat=1)


@covers("spinney")
def test_the_spinney_takes_its_wood_before_any_can_be_left_behind():
    table = facing("spinney").own("basket", "mushroom-collector").play("go wood", "pick yes")
    assert (table.goods(), table.goods(1), table.waiting) == ({"food": 3}, {"wood": 1}, (1,))
    assert facing("spinney", seats=3).play("go wood-3p").goods(1) == {}


@covers("wood-buyer")
def test_the_wood_buyer_is_asked_before_the_next_turn_unless_there_is_no_choice():
    table = facing("wood-buyer", seats=3).give(1, food=1).play("go wood")
    assert (table.prompt().side, table.prompt().proposal) == (True, "done")
    assert (table.play("pick yes").goods(), table.goods(1)) == ({"wood": 2, "food": 1}, {"wood": 1})
    assert "bob bought 1 wood from ann for 1 food (Wood Buyer)." in table.log
    assert facing("wood-buyer").play("go wood").prompt().kind == "turn"
    table = facing("wood-buyer").own("basket", "woodcutter").give(1, food=1).pile("wood", wood=2)
    assert table.play("go wood", "pick yes").prompt().kind == "turn"


def test_a_seller_cannot_refuse_by_converting_the_goods_while_the_buyer_decides():
    table = facing("wood-buyer", seats=3).own("dock-worker").give(1, food=1).play("go wood")
    assert table.moves(seat=0) == []
    assert "trade 3wood 1clay dock-worker" in table.play("done").moves(seat=0)


def test_a_standing_answer_buys_unasked_and_converts_nothing():
    table = facing("wood-buyer", seats=4).give(1, food=2, grain=1).play("go wood", "always pick yes")
    table.turn(2).play("go wood-4p").play("go woods-4p")
    assert (table.goods(1), table.goods(2), table.waiting) == ({"wood": 2, "grain": 1}, {"food": 1}, (0,))


@covers("reed-buyer", "stone-buyer")
@pytest.mark.parametrize(("good", "space"), [("reed", "reed"), ("stone", "stone-a")])
def test_reed_and_stone_are_bought_only_from_the_rounds_first_taker(good, space):
    table = facing(f"{good}-buyer", seats=4, round=5).give(1, food=2).play(f"go {space}", "pick yes")
    assert (table.goods(), table.goods(1)) == ({"food": 2}, {good: 1, "food": 1})
    assert table.turn(2).play("go market-4p").waiting == (3,)
    table = owning(seats=4, round=5).play(f"go {space}").own(f"{good}-buyer", seat=1).give(1, food=1)
    assert table.turn(2).play("go market-4p").waiting == (3,)


@covers("sycophant")
def test_the_sycophant_tolls_the_grain_space():
    assert "go grain" not in facing("sycophant").moves()
    table = facing("sycophant").give(food=1).play("go grain")
    assert (table.goods(), table.goods(1)) == ({"grain": 1}, {"food": 2})
    assert owning("sycophant").play("go grain").goods() == {"grain": 1, "food": 1}


@covers("street-musician", "puppeteer")
def test_an_opponents_show_pays_the_musician_and_lets_the_puppeteer_play_without_being_waited_for():
    table = owning(seats=4).own("street-musician", "puppeteer", "writing-desk", seat=2).deal("tutor", "maid", seat=2)
    table.give(2, food=3).play("go players-4p")
    assert table.waiting == (1,)
    table.play("use puppeteer", "play tutor", seat=2)
    assert (table.goods(2), table.player(2).cards[-1], table.waiting) == ({"grain": 1, "food": 2}, "tutor", (1,))


def test_the_puppeteers_fee_may_come_from_the_juggler_but_not_from_the_patron():
    def show():
        return facing("puppeteer", "patron", seats=4).deal("tutor", seat=1)

    assert show().play("go players-4p").moves("use", 1) == []
    assert show().own("juggler").play("go players-4p", "pick yes").moves("use", 1) == ["use puppeteer"]


@covers("field-worker")
@pytest.mark.parametrize(("seats", "wage"), [(3, {"grain": 1}), (4, {"food": 1})])
def test_the_field_worker_is_paid_once_for_a_sowing(seats, wage):
    table = facing("field-worker", seats=seats, round=3).farm(FIELDS).give(grain=2)
    assert table.play("go sow", "sow grain b1", "sow grain c1").goods(1) == wage


@covers("midwife")
@pytest.mark.parametrize(("own", "fee"), [(4, {}), (3, {"food": 1}), (2, {"food": 2}), (1, {"food": 2})])
def test_the_midwife_is_paid_by_how_much_larger_the_family_is(own, fee):
    assert facing("midwife", round=12).family(3).family(own, seat=1).play("go growth-without-room").goods(1) == fee


@covers("fencer")
def test_the_fencer_counts_all_the_fences_of_an_action():
    assert fencing(facing("fencer", round=4).give(wood=4).play("go fences"), "e1").goods(1) == {"wood": 1}
    table = fencing(fencing(facing("fencer").own("hedge-keeper").bring("mini-pasture"), "e1"), "e2")
    assert table.goods(1) == {"wood": 2}


@covers("rancher")
def test_the_rancher_needs_strictly_the_fewest_unused_spaces():
    assert owning("rancher").end_round().goods() == {}
    assert owning("rancher").farm(FIELDS).end_round().goods() == {"wood": 1}


@covers("slaughterhouse")
def test_the_slaughterhouse_pays_once_a_harvest_and_its_owner_waits_only_if_short():
    def harvest(food):
        table = facing("slaughterhouse", round=4).own("fireplace-2").farm(pastures=["e1"]).give(sheep=2)
        return table.give(1, food=food, grain=1).end_round()

    assert (harvest(3).waiting, harvest(4).waiting) == ((0,), (0, 1))
    assert harvest(3).play("accept").goods(1) == {"food": 4, "grain": 1}


@covers("corn-profiteer")
def test_the_corn_profiteer_offers_grain_to_all_at_once_and_converts_the_rest():
    def offered(*food):
        table = owning("corn-profiteer", seats=4).give(grain=3)
        for seat, count in enumerate(food, 1):
            table.give(seat, food=count)
        return table.play("use corn-profiteer", "pick 3")

    assert offered(1).goods() == {"food": 9}
    table = offered(2, 6, 1)
    assert table.waiting == (1, 2)
    table.play("done", seat=2).play("pick all", seat=1)
    assert (table.goods(), table.goods(1), table.prompt().kind) == ({"food": 8}, {"grain": 1}, "turn")
    table = offered(4, 6).play("pick all", "pick all")
    assert table.prompt().proposal == "pick 2"
    assert [table.play("pick 2").goods(), table.goods(1), table.goods(2)] == [
        {"food": 6},
        {"grain": 2},
        {"grain": 1, "food": 4},
    ]


def test_the_corn_profiteer_does_not_wait_for_others_to_feed_or_preview_their_standing_answers():
    table = owning("corn-profiteer", round=4).give(grain=2).give(1, food=4, grain=1).end_round()
    table.play("use corn-profiteer", "pick 1", seat=0).play("always pick all", seat=1)
    assert (table.waiting, table.goods()) == ((0, 1), {"grain": 1, "food": 2})
    assert GAME.preview(table.state, 0, ["use corn-profiteer"]).view.farms[0].goods["food"] == 2
    assert table.play("use corn-profiteer", seat=0).goods(1) == {"grain": 3}


@covers("tavern", "clay-deposit", "clay-digger")
def test_card_spaces_and_their_tolls():
    table = owning().bring("tavern", seat=1).bring("clay-deposit", seat=1).bring("clay-digger", seat=1)
    assert not {"go clay-deposit", "go clay-digger"} & set(table.moves())
    table.play("go tavern", "go clay-deposit", "pick points", "go clay-digger")
    assert (table.goods(), table.goods(1), table.points("clay-deposit", 1)) == ({"clay": 3}, {"food": 3}, 2)
    table.end_round().own("clay-mixer").give(food=1).play("go clay-deposit", "go tavern", "pick points")
    assert (table.goods(), table.goods(1), table.points("tavern", 1)) == ({"clay": 10}, {"food": 4}, 2 + 2)
    assert table.state.piles["clay-digger"] == {"clay": 1}


@covers("guest")
def test_the_guest_works_in_the_next_round_only_even_as_a_sixth():
    table = playing(owning().family(5).give(food=2), "guest")
    assert [table.end_round().view().farms[0].placements for _ in range(2)] == [6, 5]


@covers("holiday-house")
def test_the_holiday_house_keeps_everyone_home_in_round_14():
    table = owning("holiday-house", round=13).bring("guest").finish_round()
    assert (table.state.round, table.waiting, table.view().farms[0].placements) == (14, (1,), 0)
    assert not playable(owning(round=14).give(wood=3, reed=2), "holiday-house")


@covers("church-warden")
def test_the_church_warden_rewards_five_placements_in_round_14_guests_included():
    table = owning(round=13).bring("church-warden", seat=1).family(4).bring("guest").finish_round()
    for space in ("wood", "clay", "reed", "grain"):
        table.turn().play(f"go {space}")
    assert (table.goods(1), table.points("church-warden")) == ({"wood": 1}, 0)
    assert (table.turn().play("go fishing").points("church-warden"), table.points("church-warden", 1)) == (3, 0)


@covers("lasso")
def test_the_lasso_places_two_in_a_row_never_three_if_either_takes_animals():
    def herding():
        return owning("lasso", round=8).family(4).farm(pastures=["e1"])

    table = herding().play("go sheep", "pick yes", "go boar")
    assert (table.waiting, table.play("go clay").waiting) == ((1,), (0,))
    table = herding().play("go wood", "pick yes")
    assert table.moves("go") == ["go sheep", "go boar"]
    with pytest.raises(IllegalMove, match="must go to Sheep or Boar"):
        table.play("go clay")
    assert owning("lasso").play("go wood").waiting == (1,)
    assert playing(owning(round=2).give(reed=1), "lasso", "pick yes", "go sheep").goods() == {"sheep": 1}


@covers("taster")
def test_the_taster_pays_to_place_first_and_skips_no_turn():
    table = facing("taster", seats=3).give(1, food=1).end_round()
    assert (table.waiting, table.prompt().side) == ((1,), True)
    table.play("pick yes", "go wood")
    assert (table.goods(), table.waiting, table.play("go clay").waiting) == ({"food": 1}, (0,), (1,))
    assert owning("taster").give(food=1).end_round().prompt().kind == "turn"


def test_several_buyers_are_asked_at_once():
    table = facing("reed-buyer", seats=4).own("stone-buyer", seat=2).give(1, food=1).give(2, food=1)
    assert table.play("go market-4p").waiting == (1, 2)
    table.play("pick yes", seat=2).play("pick yes", seat=1)
    assert [table.goods(it) for it in range(3)] == [{"food": 1 + 2 + 2}, {"reed": 1}, {"stone": 1}]


def test_the_lassos_first_turn_is_settled_before_its_second():
    table = facing("wood-buyer", round=2).own("lasso").give(1, food=1).play("go wood", "pick yes")
    assert table.waiting == (1,)
    assert (table.play("pick yes").waiting, table.moves("go")) == ((0,), ["go sheep"])
    table = owning("lasso", round=2, on=ALL).family(4).deal("death").play("go improvement", "play death", "pick yes")
    while table.prompt().kind != "turn":
        table.play(table.prompt().proposal)
    assert (len(table.player().people), table.waiting, table.moves("go")) == (3, (0,), ["go sheep"])


def test_a_chance_that_is_still_open_is_asked_about_once_as_the_game_ends():
    table = facing("punner", round=14).own("moldboard-plough").play("go plough", "plough b1", "pick yes", "plough c1")
    assert (table.end_round().waiting, table.moves()) == ((1,), ["pick yes", "done"])
    assert (table.play("pick yes", "plough b1").waiting, table.player(1).farm.fields.bit_count()) == ((), 1)
    table = facing("puppeteer", seats=4, round=14).deal("tutor", seat=1).give(1, food=5).play("go players-4p")
    table.end_round().play("pick yes", "play tutor")
    assert (table.waiting, table.goods(1), table.player(1).cards) == ((), {}, ("puppeteer", "tutor"))


def test_the_rancher_counts_before_a_promised_field_is_ploughed_and_at_once_for_the_scholar():
    table = owning("rancher").farm(".P... H.... H....").do(schedule_offer([2], "a field", Plough()), seat=1)
    assert table.end_round().play("plough b1").goods() == {"wood": 1}
    table = owning("scholar", on="complex").farm(FIELDS, house="stone").deal("rancher").give(food=1)
    assert table.end_round().play("play rancher").goods() == {"wood": 1}


def test_the_taster_is_not_asked_when_only_the_sick_are_left_to_place():
    table = facing("taster", on="moor", round=4).give(1, food=5).give(food=4, fuel=2).end_round()
    table.play("accept")
    assert (table.state.round, table.points("people", 1), table.waiting) == (5, 2, (0,))


def test_a_standing_answer_is_worded_for_every_time_that_it_will_be_given():
    def standing(table):
        return [table.offer(move).label for move in table.moves("always pick")]

    assert standing(facing("wood-buyer").give(1, food=1).play("go wood")) == ["Always: Buy 1 wood for 1 food"]
    assert standing(facing("taster").give(1, food=1).end_round()) == ["Always: Pay 1 food to go first"]
    table = owning("corn-profiteer").give(grain=2).give(1, food=4).play("use corn-profiteer", "pick 2")
    assert standing(table) == ["Always: Buy all that you can, now 2 grain for 4 food"]
    assert table.play("pick 1").goods(1) == {"grain": 1, "food": 2}


@pytest.mark.parametrize("held", ["tutor", "chief"])
def test_others_cannot_tell_whether_the_puppeteer_could_pay_for_the_card_in_hand(held):
    """The Chief costs 2 food more than its owner has."""
    table = owning(seats=4).own("puppeteer", seat=2).deal(held, seat=2).give(2, food=1).play("go players-4p")
    assert (table.moves("use", 2) == []) == (held == "chief")
    assert (table.waiting, len(table.view(None).known.players[2].chances)) == ((1,), 1)
    assert "Puppeteer" not in table.log
