"""The two searches, against plain exhaustive ones."""

from itertools import product
from operator import sub
from random import Random

import pytest

from engine.agricola.basics.goods import ANIMALS, RESOURCES, covers, plus
from engine.agricola.core.queries import Exchange, Pen
from engine.agricola.farm import exchange_chains
from engine.agricola.farm.animals import arrange
from engine.agricola.farm.exchange_chains import first_chain
from engine.agricola.farm.market import Market
from engine.agricola.farm.paying import RAW, Purse
from tests.engine.agricola.positions import Table

TRADES = [
    *RAW,
    *(Exchange("a", {"wood": 3}, {good: 1}) for good in RESOURCES[1:]),
    *(Exchange("a", {good: 2}, {other: 1}) for good in RESOURCES[1:] for other in RESOURCES if other != good),
    *(Exchange("b", {"reed": 1}, {good: 1}) for good in ("wood", "clay", "stone")),
    Exchange("c", {"wood": 1}, {"clay": 1}),
    Exchange("d", {"clay": 1}, {"wood": 1}),
    Exchange("e", {"clay": 3}, {"stone": 2}),
    Exchange("f", {"stone": 1}, {"food": 2}),
    Exchange("g", {"wood": 1}, {"food": 1}),
    Exchange("h", {"clay": 2}, {"sheep": 1}),
    Exchange("i", {"sheep": 1}, {"food": 2}),
]


LIMITED = [
    # The Grocer's runs, which pay for themselves once cooked, and share one use.
    Exchange("j", {"food": 1}, {"vegetable": 1}, limit=1),
    Exchange("j", {"food": 2}, {"vegetable": 1, "wood": 1}, limit=1),
    Exchange("j", {"food": 3}, {"vegetable": 1, "wood": 1, "stone": 1}, limit=1),
    *(Exchange("k", {good: 1}, {other: 1}, limit=2) for good in RESOURCES for other in RESOURCES[:3] if other != good),
    Exchange("l", {}, {"food": 1}, limit=2),
    Exchange("m", {"wood": 1}, {"food": 3}, limit=1),
    Exchange("n", {"fuel": 1, "grain": 1}, {"food": 5}, limit=1),
]
MORE = [
    Exchange("i", {"vegetable": 1}, {"food": 3}),
    Exchange("i", {"boar": 1}, {"food": 3}),
    Exchange("o", {"sheep": 3}, {"boar": 1, "cattle": 1}),
    Exchange("p", {"fuel": 1}, {"wood": 2}),
    Exchange("p", {"fuel": 3}, {"vegetable": 1}),
]


def made(goods, trades, trade):
    """The goods and the exchanges left after one."""
    if not trade.limit:
        return plus(plus(goods, trade.give, -1), trade.get), trades
    spent = [it._replace(limit=it.limit - 1) if it.limit and it.card == trade.card else it for it in trades]
    return plus(plus(goods, trade.give, -1), trade.get), [it for it in spent if it.limit != 0]


def reachable(goods, trades, cost):
    """Every order of exchanges, with each card's uses as one more good."""
    moves = [(it.give | {it.card: 1} if it.limit else it.give, it.get) for it in trades]
    seen, todo = set(), [plus({it.card: it.limit for it in trades if it.limit}, goods)]
    while todo:
        have = todo.pop()
        if covers(have, cost):
            return True
        if (key := frozenset(have.items())) not in seen:
            seen.add(key)
            todo += [plus(plus(have, give, -1), get) for give, get in moves if covers(have, give)]
    return False


def purse_of(state, goods, trades):
    purse = Purse(state, 0)
    purse.goods, purse._open, purse._exchanges = goods, trades, trades
    return purse


def check(state, goods, trades, cost, affordable):
    assert purse_of(state, goods, trades).affords(cost) == affordable, (goods, cost, trades)
    for _ in range(30):
        if affordable and not covers(goods, cost):
            first = next(purse_of(state, goods, trades).steps_towards(cost))
            assert covers(goods, first.give)
            goods, trades = made(goods, trades, first)
    assert covers(goods, cost) == affordable, (goods, cost, trades)


@pytest.mark.parametrize("seed", range(4))
def test_a_cost_is_affordable_exactly_if_some_conversions_reach_it_and_the_proposals_get_there(seed):
    rng, states = Random(seed), [Table().under(revision).state for revision in (1, 2)]
    for _ in range(60):
        trades = rng.sample(TRADES, rng.randint(2, len(TRADES)))
        goods = {good: rng.randint(0, 3) for good in (*RESOURCES, "grain", "food")}
        cost = {good: rng.randint(1, 4) for good in rng.sample((*RESOURCES, "food"), 2)}
        affordable = reachable(goods, trades, cost)
        for state in states:
            check(state, goods, trades, cost, affordable)


@pytest.mark.parametrize("seed", range(2))
def test_so_it_is_with_limited_uses_and_with_exchanges_that_pay_for_themselves(seed):
    rng, state = Random(seed), Table().state
    for _ in range(60):
        trades = rng.sample(TRADES + MORE, rng.randint(2, 16)) + rng.sample(LIMITED, rng.randint(2, 9))
        goods = {good: rng.choice([0, 0, 0, 1, 2]) for good in (*RESOURCES, "grain", "food", "fuel", "sheep")}
        cost = {good: rng.randint(1, 4) for good in rng.sample((*RESOURCES, "food"), 2)}
        check(state, goods, trades, cost, reachable(goods, trades, cost))


@pytest.mark.parametrize(("revision", "food", "affordable"), [(2, 1, True), (2, 0, False), (1, 1, False)])
def test_from_revision_2_food_in_hand_may_buy_a_vegetable_to_cook_for_more(revision, food, affordable):
    purse = purse_of(Table().under(revision).state, {"food": food}, [LIMITED[0], MORE[0]])
    assert purse.affords({"food": 2}) == affordable


def test_revision_1_finds_the_same_first_plan_with_its_proofs_as_without(monkeypatch):
    rng, state = Random(0), Table().under(1).state
    cases = [
        (
            {good: rng.randint(0, 2) for good in (*RESOURCES, "grain", "food", "fuel", "sheep")},
            rng.sample(TRADES + MORE + LIMITED, 14),
            {good: rng.randint(1, 3) for good in rng.sample((*RESOURCES, "food"), 2)},
        )
        for _ in range(80)
    ]

    def plans():
        first_chain.cache_clear()
        vectors = [purse_of(state, goods, trades)._vectors(cost) for goods, trades, cost in cases]
        return [first_chain(market, tuple(map(sub, have, price))) for market, have, price in vectors]

    monkeypatch.setattr(exchange_chains, "_PATIENCE", 1)
    pruned = plans()
    monkeypatch.setattr(Market, "hopeless", lambda *_: False)
    monkeypatch.setattr(Market, "plainly_hopeless", lambda *_: False)
    assert plans() == pruned
    assert 10 < pruned.count(None) < 70


def holds(pen, counts):
    there = {kind: count for kind, count in zip(ANIMALS, counts, strict=True) if count}
    mixed_well = len(there) < 2 or set(there) <= set(pen.mixes)
    return mixed_well and sum(counts) - min(there.get(pen.extra[0], 0), pen.extra[1]) <= pen.size


@pytest.mark.parametrize("seed", range(2))
def test_the_arrangement_is_legal_and_leaves_out_as_few_animals_as_any_could(seed):
    rng = Random(seed)
    for _ in range(40):
        pens = tuple(
            Pen("pasture", rng.randint(1, 4), mixes=rng.choice([(), (), ANIMALS[:3], ANIMALS]), extra=("sheep", extra))
            for extra in rng.choices([0, 0, 2], k=rng.randint(1, 3))
        )
        counts = tuple(rng.randint(0, 3) for _ in ANIMALS)
        leftovers = {counts}
        for pen in pens:
            leftovers = {
                tuple(had - gone for had, gone in zip(left, taken, strict=True))
                for left in leftovers
                for taken in product(*(range(count + 1) for count in left))
                if holds(pen, taken)
            }
        placed, left = arrange(pens, dict(zip(ANIMALS, counts, strict=True)))
        assert sum(left.values()) == min(map(sum, leftovers)), (pens, counts)
        assert all(holds(pen, [it.get(kind, 0) for kind in ANIMALS]) for pen, it in zip(pens, placed, strict=True))
        assert tuple(sum(it.get(kind, 0) for it in [*placed, left]) for kind in ANIMALS) == counts
