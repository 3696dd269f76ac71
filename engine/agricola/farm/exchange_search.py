"""Finding exchanges that make a price affordable, without trying them in every order.

Most shortfalls are met straight from what is spare. Otherwise the market works out how often each exchange is needed,
which settles it if the answer is "no number will do", and those exchanges are then put in an order that works.
"""

from contextlib import suppress
from functools import lru_cache
from operator import add, sub

from engine.agricola.farm.exchange_chains import first_chain
from engine.agricola.farm.integer_program import Undecided, Vector
from engine.agricola.farm.market import Deal, Market, Plan, market_of


def _can_make(deal: Deal, have: Vector) -> bool:
    for good, count in deal.takes:  # noqa: SIM110 - the search's hottest loop
        if have[good] < count:
            return False
    return True


def _straight(market: Market, spare: Vector) -> Plan | None:
    """Make each missing good from whatever is spare, with no thought for the rest."""
    plan = []
    for good, makers in enumerate(market.makers):
        while spare[good] < 0:
            deal = next((it for it in makers if _can_make(it, spare)), None)
            if deal is None:
                return None
            spare = tuple(map(add, spare, deal.change))
            plan.append(deal.number)
    return tuple(plan)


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


def _in_order(market: Market, have: Vector, price: Vector, needed: list[Deal]) -> Plan | None:
    """None if they wait for each other."""
    plan: list[Deal] = []
    # Those with a limit go first, since some are open only while other goods are still there.
    waiting = sorted(needed, key=lambda deal: all(market.makers[good] for good, _ in deal.takes))
    while waiting:
        for deal in waiting:
            if (swaps := _swapped_for(market, have, dict(deal.takes))) is not None:
                break
        else:
            return None
        waiting.remove(deal)
        for made in (*swaps, deal):
            have = tuple(map(add, have, made.change))
            plan.append(made)
    swaps = _swapped_for(market, have, dict(enumerate(price)))
    return None if swaps is None else tuple([deal.number for deal in plan + swaps])


@lru_cache(maxsize=32)
def _before_and_after(market: Market, use: int) -> tuple[Market, list[int | None]]:
    """The market with every good twice: before a card's one use, and after. And the number that each exchange had.

    What the card gives then cannot pay for that same use, as it can when order is ignored.
    """
    goods = len(market.makers)
    nothing = (0,) * goods
    changes: dict[Vector, int | None] = {}
    for number, change, _ in market.deals:
        if change[use]:
            changes[(*(min(0, by) for by in change), *(max(0, by) for by in change))] = number
        else:
            changes[change + nothing] = changes[nothing + change] = number
    for good in range(goods):
        changes[tuple((at == goods + good) - (at == good) for at in range(2 * goods))] = None
    return market_of(tuple(changes), 2 * goods), list(changes.values())


@lru_cache(maxsize=4096)
def search(market: Market, have: Vector, price: Vector) -> Plan | None:
    """Exchanges, in an order that works, after which the price is in hand; None if there are none."""
    spare = tuple(map(sub, have, price))
    if (plan := _straight(market, spare)) is not None:
        return plan
    with suppress(Undecided):
        if (needed := market.needed(spare)) is None:
            return None
        if (plan := _in_order(market, have, price, needed)) is not None:
            return plan
        nothing = (0,) * len(have)
        unfunded = {good for deal in needed if not _can_make(deal, have) for good, _ in deal.takes}
        for use in sorted(good for good in unfunded if have[good] == 1 and not market.makers[good]):
            staged, numbers = _before_and_after(market, use)
            if (needed := staged.needed(have + tuple(map(sub, nothing, price)))) is None:
                return None
            if (plan := _in_order(staged, have + nothing, nothing + price, needed)) is not None:
                return tuple([number for at in plan if (number := numbers[at]) is not None])
    return first_chain(market, spare)


def has_chain(market: Market, have: Vector, price: Vector) -> bool:
    """Whether :func:`first_chain` finds a plan, which is slower to find out from itself."""
    spare = tuple(map(sub, have, price))
    if _straight(market, spare) is not None:
        return True
    return search(market, have, price) is not None and first_chain(market, spare) is not None
