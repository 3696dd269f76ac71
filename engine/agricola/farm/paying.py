"""What a player can pay, counting the conversions that are open at that moment."""

from collections.abc import Iterator
from copy import copy
from functools import reduce
from operator import add, sub
from typing import NamedTuple

from engine.agricola.basics.goods import GOODS, NO_GOODS, Goods, code, covers, plus
from engine.agricola.core.card import CARDS, listeners
from engine.agricola.core.queries import EXCHANGES, EXTRAS, GIFTS, HALF_FOOD, Exchange, Gift
from engine.agricola.farm.exchange_chains import first_chain
from engine.agricola.farm.exchange_search import has_chain, search
from engine.agricola.farm.integer_program import Vector
from engine.agricola.farm.market import Market, Plan, market_of
from engine.agricola.state import State

RAW = [Exchange("", {"grain": 1}, {"food": 1}), Exchange("", {"vegetable": 1}, {"food": 1})]
_FOOD = GOODS.index("food")


def exchanges(state: State, seat: int) -> list[Exchange]:
    """The conversions open now, each ``limit`` being the uses left. One that another beats outright is left out."""
    return _unbeaten(_open(state, seat))


def _open(state: State, seat: int) -> list[Exchange]:
    known = EXCHANGES.ask(state, seat, RAW, None)
    if known is RAW:
        return RAW
    marks = state.players[seat].marks
    open_now: list[Exchange] = []
    for exchange in known:
        if exchange.when == "baking" or (exchange.when == "harvest" and state.phase != "feeding"):
            continue
        if exchange.when == "harvest" and exchange.limit and (used := marks.get(f"round/{exchange.card}")):
            exchange = exchange._replace(limit=exchange.limit - used)
        if exchange.limit is None or exchange.limit > 0:
            open_now.append(exchange)
    return open_now


def _unbeaten(open_now: list[Exchange]) -> list[Exchange]:
    if open_now is RAW:
        return RAW
    kept: dict[int, Exchange] = {}
    alike: dict[frozenset[tuple[str, int]], list[int]] = {}
    for at, exchange in enumerate(open_now):
        rivals = alike.setdefault(frozenset(exchange.give.items()), [])
        # Only one that gives some of the same goods can beat another.
        near = [it for it in rivals if it in kept and not kept[it].get.keys().isdisjoint(exchange.get)]
        if not any(_beats(kept[it], exchange) for it in near):
            for it in near:
                if _beats(exchange, kept[it]):
                    del kept[it]
            kept[at] = exchange
            rivals.append(at)
    return list(kept.values())


def _beats(one: Exchange, other: Exchange) -> bool:
    if one.limit is not None or not covers(one.get, other.get):
        return False
    # At the same rate, cards of different sorts both stay, since other cards may reward one of them.
    return one.get != other.get or not other.card or (one.card != "" and CARDS[one.card].tags == CARDS[other.card].tags)


def merit(exchange: Exchange) -> tuple[int, bool]:
    """Of a way to make food. At the same rate a cooker is better than the rest, since some cards reward cookers."""
    return exchange.get["food"], exchange.card != "" and "cooking" in CARDS[exchange.card].tags


def cooker_for(kind: str, among: list[Exchange]) -> Exchange | None:
    """The best way to turn any number of one kind of animal into food."""
    ways = [it for it in among if it.limit is None and it.give == {kind: 1} and "food" in it.get]
    return max(ways, key=merit, default=None)


def trade_move(exchange: Exchange) -> str:
    return f"trade {code(exchange.give)} {code(exchange.get)} {exchange.card}".rstrip()


def with_wood(cost: Goods) -> list[Goods]:
    """The ways to pay a cost when wood stands in for fuel, least wood first."""
    if "fuel" not in cost:
        return [cost]
    return [plus(cost, {"fuel": -1, "wood": 1}, logs) for logs in range(cost["fuel"] + 1)]


class _Terms(NamedTuple):
    """A seat's exchanges as vectors: the goods, then the uses left of each card that has a limit."""

    market: Market
    food: int
    """What 1 food counts as: 2 if a card deals in halves."""
    carried: int
    """A half that the seat has already earned."""
    uses: Vector


def _terms(state: State, seat: int, open_now: list[Exchange]) -> _Terms:
    rewards = listeners(state, seat, EXTRAS.name) if state.rules.revision >= 2 else []
    uses = {it.card: it.limit for it in open_now if it.limit}
    rows = {name: row for row, name in enumerate((*GOODS, *uses))}
    extras = [NO_GOODS] * len(open_now)
    for me, hook in rewards:
        extras = [hook.function(me, extra, it) for extra, it in zip(extras, open_now, strict=True)]
    food = 2 if any(HALF_FOOD in it for it in extras) else 1
    changes = []
    for exchange, extra in zip(open_now, extras, strict=True):
        change = [0] * len(rows)
        for good, count in exchange.get.items():
            change[rows[good]] += count
        for good, count in exchange.give.items():
            change[rows[good]] -= count
        if exchange.limit:
            change[rows[exchange.card]] = -1
        change[_FOOD] *= food
        for good, count in extra.items():
            change[rows.get(good, _FOOD)] += count * food if good == "food" else count
        changes.append(tuple(change))
    carried = EXTRAS.ask(state, seat, NO_GOODS, None).get(HALF_FOOD, 0) if food == 2 else 0
    return _Terms(market_of(tuple(changes), len(rows)), food, carried, tuple(uses.values()))


class Purse:
    """One seat's means at one moment. Its exchanges are looked up only once something is short."""

    __slots__ = ("_exchanges", "_held", "_makeable", "_open", "_terms", "goods", "seat", "state")

    def __init__(self, state: State, seat: int, extra: Goods | None = None) -> None:
        self.state = state
        self.seat = seat
        self.goods = plus(state.players[seat].goods, extra) if extra else state.players[seat].goods
        self._held = self.goods
        self._open: list[Exchange] | None = None
        self._exchanges: list[Exchange] | None = None
        self._makeable: set[str] | None = None
        self._terms: _Terms | None = None

    @property
    def exchanges(self) -> list[Exchange]:
        if self._exchanges is None:
            self._exchanges = _unbeaten(self.all_open())
        return self._exchanges

    def all_open(self) -> list[Exchange]:
        """With those that others beat, which is quicker to find."""
        if self._open is None:
            self._open = _open(self.state, self.seat)
        return self._open

    def _could_make(self, cost: Goods) -> bool:
        """Whether some exchange gives each good that is short."""
        if self._makeable is None:
            self._makeable = {good for exchange in self.all_open() for good in exchange.get}
            if listeners(self.state, self.seat, EXTRAS.name):
                self._makeable.update(GOODS)
        for good, count in cost.items():  # noqa: SIM110 - asked of every price that is not in hand
            if good not in self._makeable and self.goods.get(good, 0) < count:
                return False
        return True

    def without_harvest(self) -> "Purse":
        """The same means, with only the conversions that are open at any time."""
        rest = Purse(self.state, self.seat)
        rest.goods, rest._held = self.goods, self._held
        rest._open = [it for it in self.all_open() if it.when == "any time"]
        return rest

    def without(self, kept: Goods) -> "Purse":
        """The same means, with these goods put by."""
        if not kept:
            return self
        rest = Purse(self.state, self.seat)
        rest.goods, rest._held = plus(self.goods, kept, -1), self._held
        return rest

    def gifts(self) -> list[Gift]:
        return GIFTS.ask(self.state, self.seat, [], self._held)

    def _reaches_with(self, gifts: list[Gift], cost: Goods) -> bool:
        """What a gift brings depends on what is in hand, so all are taken before any exchange is made."""
        richer = copy(self)
        for gift in gifts:
            richer.goods = plus(richer.goods, gift.goods, gift.times)
        return any(covers(richer.goods, way) or richer._reaches(way) for way in with_wood(cost))

    def gifts_towards(self, cost: Goods) -> list[Gift]:
        """Those that help to pay a cost that is not in hand, and keep it in reach."""
        gifts = self.gifts()
        if not gifts or self._reaches_with([], cost):
            return [it for it in gifts if any(self.goods.get(good, 0) < cost.get(good, 0) for good in it.goods)]
        if not self._reaches_with(gifts, cost):
            return []
        needed = gifts
        for gift in reversed(gifts):
            if self._reaches_with(fewer := [it for it in needed if it is not gift], cost):
                needed = fewer
        return [needed[0], *(it for it in gifts if it is not needed[0] and self._reaches_with([it], cost))]

    def can_trade(self) -> bool:
        # Crops can always be eaten, so most farms need look no further.
        return any(covers(self.goods, it.give) for it in RAW) or any(
            covers(self.goods, it.give) for it in self.all_open()
        )

    def trades(self) -> list[Exchange]:
        """The conversions that could be made this instant."""
        return [exchange for exchange in self.exchanges if covers(self.goods, exchange.give)]

    def ready(self, cost: Goods) -> list[Goods]:
        """The ways to pay without converting. Fuel goes before wood, unless a card makes fuel worth keeping."""
        ways = [way for way in with_wood(cost) if covers(self.goods, way)]
        return ways if len(ways) > 1 and any("fuel" in it.give for it in self.exchanges) else ways[:1]

    def affords(self, cost: Goods) -> bool:
        if covers(self.goods, cost):
            return True
        if "fuel" not in cost:
            found = self._reaches(cost)
        else:
            ways = with_wood(cost)
            found = any(covers(self.goods, way) for way in ways) or any(map(self._reaches, ways))
        return found or (bool(gifts := self.gifts()) and self._reaches_with(gifts, cost))

    def affords_after(self, exchange: Exchange, cost: Goods) -> bool:
        """Whether a cost that is not in hand stays in reach, with no gift, after one of :meth:`trades`."""
        return any(self._reaches(way, self.exchanges.index(exchange)) for way in with_wood(cost))

    def steps_towards(self, cost: Goods) -> Iterator[Exchange]:
        """The conversions that help to pay a cost and keep it in reach. Always making the first gets there.

        There are none while a gift has to come first: see :meth:`gifts_towards`.
        """
        found: set[int] = set()
        for way in with_wood(cost):
            if not (plan := self._plan(way)):
                continue
            if plan[0] not in found:
                found.add(plan[0])
                yield self.exchanges[plan[0]]
            # What the plan's own exchanges take is wanted too, so that the payer chooses what funds a chain.
            wanted = reduce(plus, (self.exchanges[index].give for index in plan), way)
            for index, exchange in enumerate(self.exchanges):
                helps = any(self.goods.get(good, 0) < wanted.get(good, 0) for good in exchange.get)
                if helps and index not in found and covers(self.goods, exchange.give) and self._reaches(way, index):
                    found.add(index)
                    yield exchange

    def _reaches(self, cost: Goods, first: int | None = None) -> bool:
        """Whether exchanges can make up a cost, beginning with this one if one is given."""
        if not self._could_make(cost):
            return False
        market, have, price = self._vectors(cost)
        if first is not None:
            have = tuple(map(add, have, market.deals[first].change))
        if self.state.rules.revision < 2:
            return has_chain(market, have, price)
        return search(market, have, price) is not None

    def _plan(self, cost: Goods) -> Plan | None:
        if not self._reaches(cost):
            return None
        market, have, price = self._vectors(cost)
        if self.state.rules.revision < 2:
            return first_chain(market, tuple(map(sub, have, price)))
        return search(market, have, price)

    def _vectors(self, cost: Goods) -> tuple[Market, Vector, Vector]:
        """The exchanges, the seat's means and the cost, as the search takes them."""
        if self._terms is None:
            self._terms = _terms(self.state, self.seat, self.exchanges)
        market, food, carried, uses = self._terms
        have = [self.goods.get(good, 0) for good in GOODS]
        price = [cost.get(good, 0) for good in GOODS]
        have[_FOOD], price[_FOOD] = have[_FOOD] * food + carried, price[_FOOD] * food
        return market, (*have, *uses), (*price, *[0] * len(uses))
