"""Finding exchanges that make up a shortfall. Goods are plain vectors here, in the order of ``GOODS``."""

from collections.abc import Iterator
from functools import lru_cache
from operator import add, mul

Vector = tuple[int, ...]
Plan = tuple[int, ...]
Deal = tuple[Vector, int, str]
"""An exchange: the change to each good and, if it is limited, the uses left and the card that shares them."""

_ROUNDING = 1e-9


@lru_cache(maxsize=512)
def _values(deals: tuple[Deal, ...], wanted: Vector) -> tuple[list[float], float] | None:
    """A value for each good that no unlimited exchange raises, and the most that the limited ones could add.

    Goods that are worth less than nothing by such values cannot be mended. None if the values do not settle.
    """
    values = [float(good in wanted) for good in range(len(deals[0][0]))]
    for _ in values:
        before = values.copy()
        for change, _, card in deals:
            surplus = sum(map(mul, values, change))
            if not card and surplus > _ROUNDING and min(change) < 0:
                values[change.index(min(change))] -= surplus / min(change)
        if values == before:
            break
    surpluses = [(sum(map(mul, values, change)), left, card) for change, left, card in deals]
    if any(surplus > _ROUNDING and not card for surplus, _, card in surpluses):
        return None
    return values, sum(max(0, surplus) * left for surplus, left, _ in surpluses)


@lru_cache(maxsize=512)
def _halves(change: Vector) -> tuple[Vector, Vector, Vector]:
    """An exchange's loss and its gain, as changes, and the goods that it takes."""
    inputs = tuple(good for good, by in enumerate(change) if by < 0)
    return tuple(min(0, by) for by in change), tuple(max(0, by) for by in change), inputs


@lru_cache(maxsize=2048)
def search(spare: Vector, deals: tuple[Deal, ...]) -> Plan | None:
    """Exchanges by index, in an order that works, after which no good is short. It works back from what is missing."""
    missing = tuple(good for good, count in enumerate(spare) if count < 0)
    measures = dict.fromkeys([missing, *((good,) for good in missing)]) if deals else ()
    bounds = [bound for wanted in measures if (bound := _values(deals, wanted))]

    def is_open(index: int, plan: Plan) -> bool:
        _, left, card = deals[index]
        return not card or sum(deals[used][2] == card for used in plan) < left

    def mend(
        have: Vector, plan: Plan, goods: Vector, chain: Vector, seen: set[object]
    ) -> Iterator[tuple[Vector, Plan]]:
        """The ways to have none of these goods short. ``chain`` is what they are wanted for."""
        key = (have, tuple(sorted(used for used in plan if deals[used][2])))
        if key in seen or (not chain and any(sum(map(mul, by, have)) + more < -_ROUNDING for by, more in bounds)):
            return
        seen.add(key)
        short = next((good for good in goods if have[good] < 0), None)
        if short is None:
            yield have, plan
        elif short not in chain:  # a good is never made from itself, which keeps the search finite
            for index, (change, _, _) in enumerate(deals):
                if change[short] > 0 and is_open(index, plan):
                    loss, gain, inputs = _halves(change)
                    for funded, before in mend(tuple(map(add, have, loss)), plan, inputs, (*chain, short), set()):
                        if is_open(index, before):
                            yield from mend(tuple(map(add, funded, gain)), (*before, index), goods, chain, seen)

    return next((plan for _, plan in mend(spare, (), missing, (), set())), None)
