"""Finding exchanges by working back from each missing good, as revision 1 of the rules does.

Which plan comes first decides what those games offer, so the order of this search never changes. The market's proofs
only cut off branches that hold no plan.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import add

from engine.agricola.farm.integer_program import Vector
from engine.agricola.farm.market import Market, Plan, market_of

_PATIENCE = 12
"""How many steps a branch may take before it is worth proving that it leads nowhere."""


@lru_cache(maxsize=64)
def _narrowed(market: Market, good: int, chain: frozenset[int]) -> Market:
    """For making one good, which is not given away meanwhile, while those in the chain are not made on purpose."""
    others = [it for it in range(len(market.makers)) if it not in chain]
    usable = [it.change for it in market.deals if it.change[good] >= 0 and any(it.change[at] > 0 for at in others)]
    return market_of(tuple(usable), len(market.makers))


@lru_cache(maxsize=256)
def _halves(change: Vector) -> tuple[Vector, Vector, Vector]:
    """An exchange's loss and its gain, as changes, and the goods that it takes."""
    inputs = tuple(good for good, by in enumerate(change) if by < 0)
    return tuple(min(0, by) for by in change), tuple(max(0, by) for by in change), inputs


def _tests(market: Market, have: Vector, due: Vector, short: list[int], chain: Vector) -> list[tuple[Market, Vector]]:
    """Each short good must be within reach alone, and then everything together."""
    tests = []
    for good in short:
        alone = tuple([count if count > 0 or at == good else 0 for at, count in enumerate(have)])
        tests.append((_narrowed(market, good, frozenset(chain)), alone))
    return [*tests, (market, tuple(map(add, have, due)))] if chain or len(short) > 1 else tests


@lru_cache(maxsize=256)
def first_chain(market: Market, spare: Vector) -> Plan | None:
    """The first plan after which no good is short, of those that never make a good from itself."""
    missing = [good for good, count in enumerate(spare) if count < 0]
    nothing = (0,) * len(spare)
    steps, lost = 0, False

    def mend(
        have: Vector, due: Vector, plan: Plan, goods: Vector, chain: Vector, seen: set[Vector]
    ) -> Iterator[tuple[Vector, Plan]]:
        """The ways to have none of these goods short. ``chain`` is what they are wanted for, and will bring ``due``."""
        nonlocal steps, lost
        if have in seen:
            return
        seen.add(have)
        short = [good for good in goods if have[good] < 0]
        if not short:
            yield have, plan
            return
        if short[0] in chain or not all(market.makers[good] for good in short):
            return
        steps += 1
        if steps == _PATIENCE:
            lost = any(it.hopeless(balance) for it, balance in _tests(market, spare, nothing, missing, ()))
        began, tests = steps, _tests(market, have, due, short, chain)
        for deal in market.makers[short[0]]:
            if lost or any(it.plainly_hopeless(balance) for it, balance in tests):
                return
            if tests and steps - began > _PATIENCE:
                if any(it.hopeless(balance) for it, balance in tests):
                    return
                tests = []
            loss, gain, inputs = _halves(deal.change)
            paid, owed = tuple(map(add, have, loss)), tuple(map(add, due, gain))
            for funded, before in mend(paid, owed, plan, inputs, (*chain, short[0]), set()):
                yield from mend(tuple(map(add, funded, gain)), due, (*before, deal.number), goods, chain, seen)

    return next((plan for _, plan in mend(spare, nothing, (), tuple(missing), (), set())), None)
