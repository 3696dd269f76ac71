"""The two searches, against plain exhaustive ones."""

from itertools import product
from random import Random

import pytest

from engine.agricola.basics.goods import ANIMALS, RESOURCES, covers, plus
from engine.agricola.core.queries import Exchange, Pen
from engine.agricola.farm.animals import arrange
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


def reachable(goods, trades, cost):
    seen, todo = set(), [plus({}, goods)]
    while todo:
        have = todo.pop()
        if covers(have, cost):
            return True
        if (key := frozenset(have.items())) not in seen:
            seen.add(key)
            todo += [plus(plus(have, it.give, -1), it.get) for it in trades if covers(have, it.give)]
    return False


def purse_of(state, goods, trades):
    purse = Purse(state, 0)
    purse.goods, purse._open, purse._exchanges = goods, trades, trades
    return purse


@pytest.mark.parametrize("seed", range(4))
def test_a_cost_is_affordable_exactly_if_some_conversions_reach_it_and_the_proposals_get_there(seed):
    rng, state = Random(seed), Table().state
    for _ in range(60):
        trades = rng.sample(TRADES, rng.randint(2, len(TRADES)))
        goods = {good: rng.randint(0, 3) for good in (*RESOURCES, "grain", "food")}
        cost = {good: rng.randint(1, 4) for good in rng.sample((*RESOURCES, "food"), 2)}
        affordable = reachable(goods, trades, cost)
        assert purse_of(state, goods, trades).affords(cost) == affordable, (goods, cost, trades)
        for _ in range(30):
            if affordable and not covers(goods, cost):
                first = purse_of(state, goods, trades).steps_towards(cost)[0]
                assert covers(goods, first.give)
                goods = plus(plus(goods, first.give, -1), first.get)
        assert covers(goods, cost) == affordable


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
