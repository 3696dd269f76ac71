"""What a player can pay, counting the conversions that are open at that moment."""

from functools import reduce

from engine.agricola.basics.goods import GOODS, Goods, code, covers, plus
from engine.agricola.core.card import CARDS
from engine.agricola.core.queries import EXCHANGES, Exchange
from engine.agricola.farm.exchange_search import Deal, search
from engine.agricola.state import State

RAW = [Exchange("", {"grain": 1}, {"food": 1}), Exchange("", {"vegetable": 1}, {"food": 1})]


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
        if exchange.when == "harvest" and exchange.limit is not None:
            exchange = exchange._replace(limit=exchange.limit - marks.get(f"round/{exchange.card}", 0))
        if exchange.limit is None or exchange.limit > 0:
            open_now.append(exchange)
    return open_now


def _unbeaten(open_now: list[Exchange]) -> list[Exchange]:
    if open_now is RAW:
        return RAW
    kept: list[Exchange] = []
    for exchange in open_now:
        rivals = [other for other in kept if other.give == exchange.give]
        if not any(_beats(other, exchange) for other in rivals):
            for other in rivals:
                if _beats(exchange, other):
                    kept.remove(other)
            kept.append(exchange)
    return kept


def _beats(one: Exchange, other: Exchange) -> bool:
    if one.limit is not None or not covers(one.get, other.get):
        return False
    # At the same rate, cards of different sorts both stay, since other cards may reward one of them.
    return one.get != other.get or not other.card or (one.card != "" and CARDS[one.card].tags == CARDS[other.card].tags)


def merit(exchange: Exchange) -> tuple[int, bool]:
    """Of a way to make food. At the same rate a cooker is better than the rest, since some cards reward cookers."""
    return exchange.get["food"], exchange.card != "" and "cooking" in CARDS[exchange.card].tags


def trade_move(exchange: Exchange) -> str:
    return f"trade {code(exchange.give)} {code(exchange.get)} {exchange.card}".rstrip()


def with_wood(cost: Goods) -> list[Goods]:
    """The ways to pay a cost when wood stands in for fuel, least wood first."""
    if "fuel" not in cost:
        return [cost]
    return [plus(cost, {"fuel": -1, "wood": 1}, logs) for logs in range(cost["fuel"] + 1)]


def _deal(exchange: Exchange) -> Deal:
    change = dict.fromkeys(GOODS, 0) | exchange.get
    for good, count in exchange.give.items():
        change[good] -= count
    return tuple(change.values()), exchange.limit or 0, exchange.card if exchange.limit else ""


class Purse:
    """One seat's means at one moment. Its exchanges are looked up only once something is short."""

    __slots__ = ("_exchanges", "_known_deals", "_makeable", "_open", "goods", "seat", "state")

    def __init__(self, state: State, seat: int, extra: Goods | None = None) -> None:
        self.state = state
        self.seat = seat
        self.goods = plus(state.players[seat].goods, extra) if extra else state.players[seat].goods
        self._open: list[Exchange] | None = None
        self._exchanges: list[Exchange] | None = None
        self._makeable: set[str] | None = None
        self._known_deals: tuple[Deal, ...] | None = None

    @property
    def exchanges(self) -> list[Exchange]:
        if self._exchanges is None:
            self._exchanges = _unbeaten(self._all_open())
        return self._exchanges

    def _all_open(self) -> list[Exchange]:
        if self._open is None:
            self._open = _open(self.state, self.seat)
        return self._open

    def _could_make(self, cost: Goods) -> bool:
        """Whether some exchange gives each good that is short."""
        if self._makeable is None:
            self._makeable = {good for exchange in self._all_open() for good in exchange.get}
        for good, count in cost.items():  # noqa: SIM110 - asked of every price that is not in hand
            if good not in self._makeable and self.goods.get(good, 0) < count:
                return False
        return True

    def _deals(self) -> tuple[Deal, ...]:
        if self._known_deals is None:
            self._known_deals = tuple([_deal(it) for it in self.exchanges])
        return self._known_deals

    def without(self, kept: Goods) -> "Purse":
        """The same means, with these goods put by."""
        if not kept:
            return self
        rest = Purse(self.state, self.seat)
        rest.goods = plus(self.goods, kept, -1)
        return rest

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
            return self._plan(cost) is not None
        ways = with_wood(cost)
        return any(covers(self.goods, way) for way in ways) or any(self._plan(way) is not None for way in ways)

    def steps_towards(self, cost: Goods) -> list[Exchange]:
        """The conversions that help to pay a cost and keep it in reach. Always making the first gets there."""
        found: dict[int, Exchange] = {}
        for way in with_wood(cost):
            if plan := self._plan(way):
                found.setdefault(plan[0], self.exchanges[plan[0]])
                # What the plan's own exchanges take is wanted too, so that the payer chooses what funds a chain.
                wanted = reduce(plus, (self.exchanges[index].give for index in plan), way)
                for index, exchange in enumerate(self.exchanges):
                    helps = any(self.goods.get(good, 0) < wanted.get(good, 0) for good in exchange.get)
                    if helps and covers(self.goods, exchange.give) and self._plan(way, index) is not None:
                        found.setdefault(index, exchange)
        return list(found.values())

    def _plan(self, cost: Goods, first: int | None = None) -> tuple[int, ...] | None:
        if not self._could_make(cost):
            return None
        goods = self.goods
        spare = tuple([goods.get(good, 0) - cost.get(good, 0) for good in GOODS])
        deals = self._deals()
        if first is not None:
            change, _, card = deals[first]
            spare = tuple(map(sum, zip(spare, change, strict=True)))
            deals = tuple((by, left - (card != "" and shared == card), shared) for by, left, shared in deals)
        return search(spare, deals)
