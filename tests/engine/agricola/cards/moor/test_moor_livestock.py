"""The cards that swap, sell, lodge and rest animals."""

import pytest

from engine.agricola.steps.hand import give_back
from engine.values import named
from tests.engine.agricola.cards.moor.tables import owning
from tests.engine.agricola.positions import NAMES, covers, moor

FED = {"food": 4, "fuel": 2}


def herd(table, seat=0):
    return {kind: n for kind, n in table.goods(seat).items() if kind in ("sheep", "boar", "cattle", "horse")}


@covers("livestock-market")
def test_the_livestock_market_moves_up_to_three_animals_one_step_if_the_result_fits():
    def market():
        return moor().farm(pastures=["b1 c1", "e1"]).give(sheep=4, cattle=1).bring("livestock-market")

    assert market().moves() == [
        *("pick 1sheep", "pick 1cattle", "pick 2sheep", "pick 1sheep+1cattle"),
        *("pick 3sheep", "pick 2sheep+1cattle", "done"),
    ]
    assert herd(market().play("pick 2sheep+1cattle")) == {"sheep": 2, "boar": 2, "horse": 1}
    full = moor().farm(pastures=["b1 c1"]).give(sheep=4, cattle=1).bring("livestock-market")
    assert full.moves() == ["pick 1cattle", "done"]


@covers("cattle-stall")
def test_the_cattle_stall_offers_each_kind_in_the_order_chosen():
    table = moor().give(food=1).bring("cattle-stall").play("pick horse", "pick sheep", "pick cattle")
    due = [(it.round, it.offer) for it in table.view().farms[0].deliveries]
    assert due == [(3, "1 horse to buy"), (5, "1 sheep to buy"), (7, "1 cattle to buy"), (9, "1 boar to buy")]
    assert table.end_round().end_round().play("pick yes").goods() == {"horse": 1}
    late = moor(round=11).bring("cattle-stall").play("pick boar")
    assert (len(late.player().promises), late.prompt().kind) == (1, "turn")


def night(seats=2, **table):
    """Seat 0 has the Night Pasture, and everyone can feed and heat."""
    table = moor(seats, **{"round": 4} | table).own("night-pasture")
    for seat in range(seats):
        table.give(seat, **FED)
    return table


def feed(table):
    table.end_round()
    for seat in table.waiting:
        table.play("accept", seat=seat)
    return table


def note(table):
    return named(table.view().farms[0].cards[0].note, NAMES)


@covers("night-pasture", "M26")
def test_the_night_pasture_holds_three_of_any_kinds_and_one_of_each_opponents_whatever_enlarges_pastures():
    table = night(3).own("drinking-trough", "shepherds-pipe").give(sheep=3, boar=1, horse=1)
    table.give(1, cattle=3).give(2, boar=2)
    assert [farm.homeless for farm in table.view().farms] == [{"sheep": 1}, {"cattle": 1}, {}]


@covers("M3")
def test_an_opponents_animal_stands_there_only_if_it_fits_nowhere_else_and_scores_for_its_owner():
    assert note(night().give(1, sheep=1)) == "Empty"
    table = night().give(horse=2).give(1, sheep=2)
    assert (note(table), table.points("sheep", 1), table.points("sheep")) == ("2 horses, bob's sheep", 1, -1)


@covers("M3")
def test_a_lodged_animal_breeds_for_the_night_pastures_owner_and_not_for_its_own():
    table = night().give(sheep=1).farm(seat=1, stables="e1").give(1, sheep=2, boar=1)
    assert (feed(table).moves(seat=1), table.prompt(1).proposal) == (["pick sheep", "pick boar"], "pick boar")
    table.play("pick sheep")
    assert (herd(table), herd(table, 1), "bob bred" in table.log) == ({"sheep": 2}, {"sheep": 2, "boar": 1}, False)


def test_the_opponent_picks_which_animal_is_lodged():
    for kind, sheep in (("cattle", 1), ("sheep", 2)):
        table = night().give(sheep=1).farm(seat=1, stables="e1").give(1, sheep=1, boar=1, cattle=1)
        assert herd(feed(table).play(f"pick {kind}")) == {"sheep": sheep}


@covers("M3")
def test_an_opponents_young_may_go_there_and_then_counts_since_its_owner_breeds_last():
    table = feed(night().give(boar=1).farm(seat=1, stables="e1").give(1, boar=2))
    assert (herd(table), herd(table, 1)) == ({"boar": 2}, {"boar": 3})
    table = feed(night(3).give(1, cattle=2).give(2, cattle=2))
    assert [herd(table, seat) for seat in range(3)] == [{"cattle": 1}, {"cattle": 2}, {"cattle": 2}]


@covers("M12")
def test_everyone_rehouses_when_the_night_pasture_goes():
    table = night().give(1, sheep=2).do(give_back("minor"))
    assert herd(table, 1) == {"sheep": 1}


def ponies(horses, lying, *cards, **table):
    table = owning("bog-pony", *cards, **table).farm(pastures=["b1 c1 d1"]).give(horse=horses)
    return table.play(*["use bog-pony"] * lying)


@covers("bog-pony", "M4")
@pytest.mark.parametrize(("horses", "lying", "points"), [(1, 1, 0), (2, 2, 1), (3, 1, 2), (5, 3, 3)])
def test_a_lying_horse_gives_two_fuel_and_scores_half_a_point(horses, lying, points):
    table = ponies(horses, lying)
    assert (table.goods(), table.points("horse")) == ({"fuel": 2 * lying, "horse": horses}, points)
    assert (bool(table.moves("use")), table.view().farms[0].lying) == (lying < horses, lying)


@pytest.mark.parametrize(("horses", "after"), [(2, 2), (3, 4)])
def test_a_lying_horse_does_not_breed(horses, after):
    assert herd(ponies(horses, 1, round=4).give(food=4).finish_round()) == {"horse": after}


@covers("M4", "M12")
def test_lying_horses_are_cooked_first_and_stand_up_when_the_card_goes():
    table = ponies(3, 2, "cookhouse-a").play("trade 1horse 2food cookhouse-a")
    assert table.view().farms[0].cards[0].note == "1 horse lying down"
    assert table.do(give_back("minor")).points("horse") == 2


def test_a_lying_horse_in_the_night_pasture_breeds_for_nobody():
    table = night().give(horse=1).own("bog-pony", seat=1).give(1, horse=2).turn(1).play("use bog-pony")
    assert herd(feed(table)) == {"horse": 1}
