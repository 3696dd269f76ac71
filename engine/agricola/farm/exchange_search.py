"""Finding exchanges that make a price affordable, without trying them in every order.

Most shortfalls are met straight from what is spare. Otherwise the market works out how often each exchange is needed,
which settles it if the answer is "no number will do", and those exchanges are then put in an order that works.
If they get stuck, it makes one exchange and starts again, going back if need be.
"""

from contextlib import suppress
from functools import lru_cache
from operator import add, sub
from typing import NamedTuple

from engine.agricola.farm.exchange_chains import first_chain
from engine.agricola.farm.integer_program import Undecided, Vector
from engine.agricola.farm.market import Deal, Market, Plan, market_of


def _can_make(deal: Deal, have: Vector) -> bool:
    for good, count in deal.takes:  # noqa: SIM110 - the search's hottest loop
        if have[good] < count:
            return False
    return True


def _straight(market: Market, spare: Vector, *, funding: bool = True) -> Plan | None:
    """Make each missing good from whatever is spare, or from what that can make, with no thought for the rest."""
    plan = []
    for good, makers in enumerate(market.makers):
        while spare[good] < 0:
            direct = next(([it] for it in makers if _can_make(it, spare)), None)
            deals = direct or next(filter(None, (_funded(market, spare, it) for it in makers if funding)), None)
            if deals is None:
                return None
            for deal in deals:
                spare = tuple(map(add, spare, deal.change))
                plan.append(deal.number)
    return tuple(plan)


def _funded(market: Market, spare: Vector, deal: Deal) -> list[Deal] | None:
    """The exchange, after one other that makes what it takes. Swaps are left out, so that none is made and undone."""
    lacking = next(good for good, count in deal.takes if spare[good] < count)
    if deal in market.swaps or spare[lacking] < 0:
        return None
    for other in market.makers[lacking]:
        if (
            _can_make(other, spare)
            and other not in market.swaps
            and _can_make(deal, tuple(map(add, spare, other.change)))
        ):
            return [other, deal]
    return None


def _swapped_for(market: Market, have: Vector, wanted: dict[int, int]) -> list[Deal] | None:
    """The swaps after which these goods are in hand."""
    swaps = []
    for good, count in wanted.items():
        for swap in market.swaps:
            given = swap.takes[0][0]
            while swap.change[good] > 0 and have[good] < count and have[given] > wanted.get(given, 0):
                have = tuple(map(add, have, swap.change))
                swaps.append(swap)
        if have[good] < count:
            return None
    return swaps


def _made(market: Market, have: Vector, deal: Deal) -> tuple[Vector, Plan] | None:
    """The goods after an exchange and the swaps that it needs first; None if it cannot be made."""
    if (swaps := _swapped_for(market, have, dict(deal.takes))) is None:
        return None
    for made in (*swaps, deal):
        have = tuple(map(add, have, made.change))
    return have, tuple([made.number for made in (*swaps, deal)])


def _in_order(market: Market, have: Vector, price: Vector, needed: list[Deal]) -> tuple[Plan, list[Deal]]:
    """As many as it takes to have the price in hand; or else as many as can be made, and those that are stuck."""
    plan: Plan = ()
    wanted = {good: count for good, count in enumerate(price) if count}
    # Those with a limit go first, since some are open only while other goods are still there.
    waiting = sorted(needed, key=lambda deal: all(market.makers[good] for good, _ in deal.takes))
    while (swaps := _swapped_for(market, have, wanted)) is None:
        if not waiting:
            raise Undecided
        for deal in waiting:
            if after := _made(market, have, deal):
                break
        else:
            return plan, waiting
        waiting.remove(deal)
        have, plan = after[0], plan + after[1]
    return (*plan, *(swap.number for swap in swaps)), []


@lru_cache(maxsize=16)
def _before_and_after(market: Market, use: int) -> tuple[Market, list[int | None]]:
    """The market with every good twice: before a card's one use, and after. And the number that each exchange had.

    What the card gives then cannot pay for that same use, as it can when order is ignored.
    """
    goods = len(market.makers)
    nothing = (0,) * goods
    changes: dict[Vector, int | None] = {}
    for number, change, _ in market.unbeaten:
        if change[use]:
            changes[(*(min(0, by) for by in change), *(max(0, by) for by in change))] = number
        else:
            changes[change + nothing] = changes[_afterwards(market, change)] = number
    for good in range(goods):
        if market.makers[good]:
            changes[tuple((at == goods + good) - (at == good) for at in range(2 * goods))] = None
    return market_of(tuple(changes), 2 * goods), list(changes.values())


def _afterwards(market: Market, amounts: Vector) -> Vector:
    """The amounts as goods of after the use. For a good that nothing makes, before and after are the same."""
    made = [count if makers else 0 for count, makers in zip(amounts, market.makers, strict=True)]
    return (*map(sub, amounts, made), *made)


class _Attempt(NamedTuple):
    plan: Plan
    whole: bool
    """Otherwise it got stuck, and is only a likely way to begin."""


@lru_cache(maxsize=1024)
def _attempt(market: Market, have: Vector, price: Vector) -> _Attempt | None:
    """None if it is certain that there is no plan."""
    spare = tuple(map(sub, have, price))
    if (plan := _straight(market, spare)) is not None:
        return _Attempt(plan, True)
    plan, nothing = (), (0,) * len(have)
    with suppress(Undecided):
        if (needed := market.needed(spare)) is None:
            return None
        plan, stuck = _in_order(market, have, price, needed)
        dearest_first = [good for deal in sorted(stuck, key=lambda it: min(it.change)) for good, _ in deal.takes]
        for use in dict.fromkeys(good for good in dearest_first if have[good] == 1 and not market.makers[good]):
            staged, numbers = _before_and_after(market, use)
            before, after = have + nothing, _afterwards(market, price)
            if (needed := staged.needed(tuple(map(sub, before, after)))) is None:
                return None
            both, stuck = _in_order(staged, before, after, needed)
            plan = tuple([number for at in both if (number := numbers[at]) is not None])
            if not stuck:
                break
        return _Attempt(plan, not stuck)
    return _Attempt(plan, False)


def search(market: Market, have: Vector, price: Vector) -> Plan | None:
    """Exchanges, in an order that works, after which the price is in hand; None if there are none."""
    waiting: list[tuple[Vector, Plan]] = [(have, ())]
    seen = set()
    while waiting:
        have, so_far = waiting.pop()
        if have in seen or (attempt := _attempt(market, have, price)) is None:
            continue
        if attempt.whole:
            return so_far + attempt.plan
        # Exchanges wait for each other only where goods are scarce, so there are few to try next.
        seen.add(have)
        useful = market.useful(tuple(map(sub, have, price)))
        ranks = {number: rank for rank, number in enumerate(reversed(attempt.plan), 1)}
        onward = [_made(market, have, deal) for deal in sorted(useful, key=lambda it: ranks.get(it.number, 0))]
        waiting += [(goods, so_far + made) for goods, made in filter(None, onward)]
    return None


def has_chain(market: Market, have: Vector, price: Vector) -> bool:
    """Whether :func:`first_chain` finds a plan, which is slower to find out from itself."""
    spare = tuple(map(sub, have, price))
    if _straight(market, spare, funding=False) is not None:
        return True
    return _attempt(market, have, price) is not None and first_chain(market, spare) is not None
