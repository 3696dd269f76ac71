"""The machinery for hand cards, tried on a small deck that exists only here."""

import pytest

from engine.agricola.basics import grid
from engine.agricola.cards.patterns import at, discount, on_space
from engine.agricola.core.card import CARDS, Space, _index, define
from engine.agricola.core.flow import Automatic
from engine.agricola.core.luck import draw
from engine.agricola.core.queries import BARS, COST, FOOD, SEES, TAKEN
from engine.agricola.core.triggers import ANY_TIME, ROUND_START, THREATENED, for_seat
from engine.agricola.course.board import owner_of
from engine.agricola.decks import LISTS, card_list
from engine.agricola.game import GAME
from engine.agricola.steps.control import Count, Unveil, if_able, once, seq
from engine.agricola.steps.disaster import Shield
from engine.agricola.steps.fences import Fence
from engine.agricola.steps.fields import Plough
from engine.agricola.steps.hand import Discard, DrawMinor, give_back
from engine.agricola.steps.menus import may, option, recurring
from engine.agricola.steps.supply import Store, gain, lose, pay, schedule, take
from engine.agricola.steps.tiles import Lay, choose_cells, empty_shapes
from engine.values import Setup
from tests.conformance.checks import conform
from tests.conformance.games.agricola import KIT
from tests.engine.agricola.positions import Table

ALL = "cards moor expansion disasters"


class Lottery(Automatic, tag="sample-lottery"):
    def run(self, state, seat):
        return [gain({draw(state, self.card, ["wood", "clay"]): 1})]


def toll(state, seat):
    owner = owner_of(state, "x-booth")
    return seq(pay(food=1), for_seat(owner, gain(food=1)), take("x-booth"))


def three_free_fences(me, costs, purchase):
    return [{"wood": max(1, purchase.n - 3)}] if purchase.what == "fences" else costs


def hedge(me, deed):
    return may("Be spared?", option("yes", "Be spared", Shield(deed.key)))


@pytest.fixture(autouse=True, scope="module")
def sample_deck():
    daily = recurring(may("Take a clay?", option("clay", "Take it", gain(clay=1))))
    booth = Space("x-booth", "Booth", "Pay 1 food for the reed.", "reed", toll, {"reed": 1})
    shed = lambda me: seq(  # noqa: E731
        choose_cells("Place it", empty_shapes(me.farm, 2), Lay()), Store({"food": 1}), schedule([14], food=1)
    )
    samples = [
        ("occupation", "Angler", [on_space("fishing", gain(food=1))], {}),
        ("occupation", "Boss", [], {}),
        ("occupation", "Heir", [], {"free_after": "x-boss"}),
        ("occupation", "Digger", [at(ROUND_START, daily)], {}),
        ("occupation", "Guard", [THREATENED.own(hedge)], {}),
        ("occupation", "Hedger", [COST.own(three_free_fences)], {}),
        ("occupation", "Pusher", [BARS.own(lambda me, bars, key: bars - {TAKEN})], {}),
        ("occupation", "Dealer", [ANY_TIME.own(lambda me, deed: once("round", me.card, DrawMinor()))], {}),
        ("minor", "Furrow", [], {"on_play": Plough(), "travels": True}),
        ("minor", "Pen", [], {"on_play": Fence(free=4, single=True)}),
        ("minor", "Booth", [], {"space": booth}),
        ("minor", "Shed", [], {"on_play": shed}),
        ("minor", "Lottery", [], {"on_play": Lottery()}),
        ("minor", "Coupon", [discount(lambda me, purchase: {"wood": 1} if purchase.what == "room" else None)], {}),
        ("disaster", "Blaze", [], {"strike": if_able(give_back("minor", "major"), Discard("minor"))}),
        ("disaster", "Hunger", [FOOD.own(lambda me, food, _: food + 1)], {"lasts": lambda state: state.next_harvest}),
        ("disaster", "Theft", [], {"strike": lose(food=4)}),
    ]
    spy = SEES.own(lambda me, kinds, _: ("disaster",) if me.counter else kinds)
    samples.append(("occupation", "Spy", [spy], {"on_play": seq(Unveil(), Count(1))}))
    cards = [
        define(kind, "expansion", name, "A sample.", *hooks, key=f"x-{name.lower()}", **traits)
        for kind, name, hooks, traits in samples
    ]
    with pytest.MonkeyPatch.context() as patch:
        for card in cards:
            listed = card_list(card.deck, card.kind, 1)
            patch.setitem(LISTS[card.deck], card.kind, {1: (*listed, card.key)})
        yield
    for card in cards:
        del CARDS[card.key]
    _index.cache_clear()


def test_the_first_occupation_is_free_and_the_next_costs_a_food():
    table = Table(on=ALL).deal("x-angler", "x-boss").play("go occupation", "play x-angler")
    assert table.revealed
    assert "go occupation" not in table.finish_round().moves()
    assert table.give(grain=1).play("go occupation", "play x-boss").goods() == {}


def test_a_cards_effect_is_named_in_the_log_and_counted_in_the_offer():
    table = Table(on=ALL).own("x-angler")
    assert table.offer("go fishing").gives == {"food": 2}
    assert table.play("go fishing").log.endswith("ann went to Fishing, took 1 food and got 1 food (Angler).")


def test_a_travelling_minor_passes_left_or_solo_leaves_the_game():
    for seats, hands in ((3, ((), ("x-furrow",), ())), (1, ((),))):
        table = Table(seats, ALL).deal("x-furrow").play("go improvement", "play x-furrow", "plough b1")
        assert (table.state.secrets.hands, table.player().cards) == (hands, ())


def test_a_card_that_must_plough_is_unplayable_with_no_cell():
    table = Table(on=ALL).deal("x-furrow").farm("PPPPP HPPPP HPPPP")
    assert "go improvement" not in table.moves()
    assert "no empty space" in table.view().hand[0].obstacle


def test_a_minor_may_be_played_on_starting_player_without_the_token():
    table = Table(on=ALL).deal("x-coupon", seat=1).play("go grain", "go start", "pick minor", "play x-coupon")
    assert (table.state.starting, table.player(1).cards) == (0, ("x-coupon",))


def test_a_prompt_about_a_hand_is_never_skipped():
    table = Table(on=ALL, round=6).deal("x-furrow").farm("HPPPP HPPPP HPPPP").play("go growth")
    assert (table.waiting, table.moves()) == ((0,), ["done"])


def test_free_fences_are_for_the_whole_action_and_not_each_pasture():
    table = Table(on=ALL, round=4).own("x-hedger").give(wood=9)
    assert table.play("go fences", "cell e1", "fence", "cell e2", "fence", "done").goods() == {"wood": 9 - (7 - 3)}


def test_a_card_can_open_a_space_that_another_player_holds():
    assert Table(on=ALL).own("x-pusher", seat=1).play("go grain", "go grain").goods(1) == {"grain": 1}


def test_a_free_play_is_waited_for_by_nobody_and_lapses_with_the_holders_next_move():
    table = Table(3, ALL).deal("x-boss").deal("x-heir", seat=2).play("go occupation", "play x-boss")
    assert (table.waiting, table.moves(seat=2), table.moves("free", seat=1)) == ((1,), ["free x-heir"], [])
    assert GAME.apply(table.state, 2, "free x-heir").state.players[2].cards == ("x-heir",)
    assert table.play("go wood", "go clay").moves("free", seat=2) == []


def test_a_free_play_still_open_at_the_end_is_made_for_its_holder():
    table = Table(on=ALL, round=14).deal("x-boss").deal("x-heir", seat=1).play("go occupation", "play x-boss")
    assert table.finish_round().player(1).cards == ("x-heir",)


def test_a_standing_answer_is_repeated_until_it_is_taken_back():
    table = Table(on=ALL).own("x-digger").end_round().play("always pick clay").end_round()
    assert (table.goods(), table.prompt().kind) == ({"clay": 2}, "turn")
    assert table.play("ask x-digger").end_round().prompt().title == "Digger: Take a clay?"


def test_a_cards_space_accumulates_and_pays_its_owner():
    table = Table(on=ALL).bring("x-booth", seat=1).finish_round().give(food=1).play("go x-booth")
    assert (table.goods(), table.goods(1)) == ({"reed": 1}, {"food": 1})


def test_victims_answer_in_parallel_and_a_returned_card_takes_all_that_hung_on_it():
    table = Table(3, ALL).deal("x-blaze").deal("x-pen", "x-coupon", seat=2).own("well", "joinery", seat=2)
    table.bring("x-shed", seat=1).play("cell d1", "cell e1").bring("x-booth", seat=1)
    table.play("go improvement", "play x-blaze")
    assert table.waiting == (1, 2)
    table.play("return well", "discard x-pen", seat=2).play("return x-shed", seat=1)
    assert (table.player(1).farm.tiles, table.player(1).stores, table.player(1).promises) == ((), {}, ())
    assert (table.state.stacks[9][0], table.state.secrets.discards[1]) == ("well", ("x-shed",))
    assert "Pen" not in table.log
    assert table.prompt(1).kind == "turn"


def test_a_disaster_hits_its_player_shows_in_the_preview_and_scores_by_being_played():
    table = Table(on=ALL).deal("x-theft").give(food=5).give(1, food=1, grain=3)
    assert table.points("unplayed") == -1
    preview = GAME.preview(table.state, 0, ["go improvement", "play x-theft"])
    assert [farm.goods["food"] for farm in preview.view.farms] == [1, 0]
    assert any(event.headline for event in preview.events)
    assert table.play("go improvement", "play x-theft").points("unplayed") == 0


def test_a_shield_holds_for_as_long_as_the_disaster_lasts():
    table = Table(on=ALL, round=3).deal("x-hunger").own("x-guard", seat=1).play("go improvement", "play x-hunger")
    assert (table.waiting, GAME.default(table.view(1))) == ((1,), "done")
    view = table.play("pick yes").view()
    assert ([farm.food_needed for farm in view.farms], view.lasting[0].spared) == ([5, 4], (1,))
    assert table.finish_round().finish_round().view().lasting == ()


def test_a_draft_stops_short_of_a_draw_and_of_a_look_at_other_hands():
    table = Table(on=ALL).deal("x-lottery", "x-spy").deal("x-theft", seat=1)
    drawn = GAME.preview(table.state, 0, ["go improvement", "play x-lottery"])
    assert (drawn.complete, drawn.gains) == (True, {})
    assert GAME.preview(table.state, 0, ["go occupation", "play x-spy"]).view.seen == {}
    assert [card.key for card in table.play("go occupation", "play x-spy").view().seen[1]] == ["x-theft"]
    assert table.view(None).seen == {}


def test_a_tile_is_chosen_cell_by_cell():
    table = Table(on=ALL).bring("x-shed").play("cell e1")
    assert (table.moves(), table.prompt().selected) == (["cell d1", "cell e2"], ("e1",))
    assert table.play("cell e2").player().farm.tiles == (("x-shed", grid.mask("e1 e2")),)


@pytest.mark.parametrize("seed", range(2))
def test_a_game_with_these_cards_keeps_the_contract(seed):
    hands = {
        "hand 1": "x-angler x-boss x-digger x-dealer x-furrow x-shed x-blaze",
        "hand 2": "x-heir x-guard x-hedger x-pusher x-booth x-lottery x-hunger",
    }
    assert conform(GAME, KIT, Setup(2, {}, seed, hands), samples=6).states[-1].played
