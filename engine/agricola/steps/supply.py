"""The one path each for gaining, paying and converting, and the goods that lie on spaces, cards and later rounds."""

from collections.abc import Callable, Iterable, Iterator

from engine.agricola import groups
from engine.agricola.basics.goods import ANIMALS, NO_GOODS, Goods, code, covers, listed, plus, price_words, words
from engine.agricola.core.card import CARDS, credit, owned
from engine.agricola.core.flow import Automatic, Question, Steps, stamped
from engine.agricola.core.queries import Exchange, Gift
from engine.agricola.core.triggers import CONVERTED, GAINED, TOOK, Deed
from engine.agricola.farm.paying import Purse, trade_move, with_wood
from engine.agricola.notation import bundle
from engine.agricola.state import ROUNDS, Note, Promise, State, Step
from engine.agricola.steps.control import mark, remember, seq
from engine.agricola.steps.menus import one_of, option
from engine.agricola.view import Offer

TAKINGS = "round/took "
"""With a good, the tally of a seat's people who have taken it from a space."""


def receive(state: State, seat: int, goods: Goods, card: str = "") -> Steps:
    """Add goods to a supply, without a word in the log. Returns the cards' reactions."""
    player = state.players[seat]
    for good, count in goods.items():
        player.goods[good] += count
        if good in ANIMALS:
            player.crowded = True
    return GAINED.fire(state, seat, Deed(card=card, goods=goods)) if goods else ()


def spend(state: State, seat: int, goods: Goods) -> None:
    """Take goods that are there out of a supply, without a word in the log."""
    player = state.players[seat]
    for good, count in goods.items():
        player.goods[good] -= count
    if player.lying:
        player.lying = player.lying[goods.get("horse", 0) :]


def gain(goods: Goods | None = None, **more: int) -> Step:
    """``gain(food=2)``. Amounts of nothing are left out."""
    return Gain(plus(goods or {}, more))


class Gain(Automatic, tag="gain", frozen=True):
    goods: Goods

    def run(self, state: State, seat: int) -> Steps:
        if self.goods:
            state.say(seat, f"got {words(self.goods)}{credit(self.card)}")
        return receive(state, seat, self.goods, self.card)


def gain_one_of(*bundles: Goods) -> Step:
    return one_of("Choose what to take", *(option("-".join(it), f"Take {words(it)}", gain(it)) for it in bundles))


def lose(goods: Goods | None = None, **more: int) -> Step:
    """Lose as much of this as there is. Nothing can be converted first."""
    return Lose(plus(goods or {}, more))


class Lose(Automatic, tag="lose", frozen=True):
    goods: Goods

    def run(self, state: State, seat: int) -> None:
        supply = state.players[seat].goods
        if lost := {good: min(count, supply[good]) for good, count in self.goods.items() if supply[good]}:
            spend(state, seat, lost)
            state.losses = state.losses | {seat: plus(state.losses.get(seat, {}), lost)}
            state.say(seat, f"lost {words(lost)}{credit(self.card)}")


class Holds(Automatic, tag="holds", frozen=True):
    """It does nothing, and is possible with these goods in hand."""

    goods: Goods

    def possible(self, state: State, seat: int) -> bool:
        return covers(state.players[seat].goods, self.goods)

    def run(self, state: State, seat: int) -> None:
        """Only :meth:`possible` matters."""


def take(space: str, **fixed: int) -> Step:
    """What a person takes from a space: its pile, and these goods."""
    return Take(space, fixed)


def _water_food(state: State, seat: int, space: str) -> int:
    return state.players[seat].farm.water.bit_count() if space == "fishing" else 0


class Take(Automatic, tag="take", frozen=True):
    space: str
    extra: Goods = NO_GOODS
    """What the space gives besides its pile."""

    reason = "Its pile is empty."

    def possible(self, state: State, seat: int) -> bool:
        return bool(self.extra or state.piles.get(self.space) or _water_food(state, seat, self.space))

    def run(self, state: State, seat: int) -> Steps:
        pile = state.piles.pop(self.space, {})
        goods = plus(pile, self.extra) if self.extra else pile
        if goods:
            state.say(seat, f"took {words(goods)}")
        for good in goods:
            remember(state, seat, TAKINGS + good)
        if fish := _water_food(state, seat, self.space):
            state.say(seat, f"got {fish} food from water tiles")
        return [
            *receive(state, seat, plus(goods, {"food": fish}) if fish else goods),
            TOOK.step(Deed(self.space, goods=goods, source=pile)),
        ]


class PileUp(Automatic, tag="pile", frozen=True):
    """Add to a space's pile, or with negative amounts take from it."""

    space: str
    goods: Goods

    def run(self, state: State, seat: int) -> None:
        state.piles[self.space] = plus(state.piles.get(self.space, {}), self.goods)


class Store(Automatic, tag="store", frozen=True):
    """Add to the goods on the card, or with negative amounts take from them."""

    goods: Goods

    def run(self, state: State, seat: int) -> None:
        stores = state.players[seat].stores
        stores[self.card] = plus(stores.get(self.card, {}), self.goods)


def schedule(rounds: Iterable[int], **goods: int) -> Step:
    """Promise these goods for each of these rounds that is still to come."""
    return Schedule(tuple(rounds), goods)


def schedule_offer(rounds: Iterable[int], offer: str, *steps: Step) -> Step:
    """Promise these steps likewise. ``offer`` completes "will get ...": "a forest to place"."""
    return Schedule(tuple(rounds), {}, steps, offer)


class Schedule(Automatic, tag="schedule", frozen=True):
    rounds: tuple[int, ...]
    goods: Goods
    steps: tuple[Step, ...] = ()
    offer: str = ""

    def run(self, state: State, seat: int) -> None:
        if rounds := [it for it in self.rounds if state.round < it <= ROUNDS]:
            state.players[seat].promises += tuple(
                Promise(it, self.goods, self.card, self.steps, self.offer) for it in rounds
            )
            run = len(rounds) > 2 and rounds[-1] - rounds[0] == len(rounds) - 1
            when = f"{rounds[0]} to {rounds[-1]}" if run else listed(map(str, rounds))
            noun = "rounds" if len(rounds) > 1 else "round"
            state.say(seat, f"will get {self.offer or words(self.goods)} in {noun} {when}{credit(self.card)}")


def convert(state: State, seat: int, exchange: Exchange, times: int = 1) -> Steps:
    give, get = plus({}, exchange.give, times), plus({}, exchange.get, times)
    spend(state, seat, give)
    if exchange.when == "harvest":
        mark(state.players[seat], f"round/{exchange.card}", times)
    verb = "baked" if exchange.when == "baking" else "turned"
    clause, amounts = (verb + " {} into {}", (give, get)) if give else ("took {}", (get,))
    state.log.append(Note(seat, clause + credit(exchange.card), amounts=amounts))
    converted = CONVERTED.step(Deed(exchange.when, exchange.card, goods=get, source=give))
    return [converted, *receive(state, seat, get, exchange.card)]


class Convert(Automatic, tag="convert", frozen=True):
    """A conversion that the card makes once, of goods that are in hand."""

    give: Goods
    get: Goods

    def possible(self, state: State, seat: int) -> bool:
        return covers(state.players[seat].goods, self.give)

    def run(self, state: State, seat: int) -> Steps:
        return convert(state, seat, Exchange(self.card, self.give, self.get))


def traded(purse: Purse, move: str) -> Exchange:
    """The exchange that a legal ``trade`` move names."""
    return next(
        exchange for exchange in purse.all_open() if move.endswith(exchange.card) and trade_move(exchange) == move
    )


def trade_offer(move: str, group: groups.Group = groups.ANY_TIME) -> Offer:
    _, given, got, card = [*move.split(), ""][:4]
    give, get = bundle(given), bundle(got)
    label = f"Turn {words(give)} into {words(get)}" if give else f"Take {words(get)}"
    return Offer(move, label + credit(card), group, card=card)


def take_gift(gift: Gift) -> Step:
    return stamped(seq(gift.cost, gain(gift.goods)), gift.card)


def use_offer(move: str, group: groups.Group = groups.ANY_TIME) -> Offer:
    card = CARDS[move.split()[1]]
    return Offer(move, f"Use {card.name}", group, card.text, card=card.key)


def pay(*costs: Goods, clause: str = "", convert: bool = True, kept: Goods | None = None, **cost: int) -> Step:
    """Pay one of the costs: ``pay(food=1)``."""
    return Pay(costs or (plus({}, cost),), clause, may_convert=convert, kept=kept or {})


def rations(state: State, seat: int, costs_of: Callable[[State], list[Goods]]) -> dict[str, tuple[Goods, ...]]:
    """By card, the prices that only its once-a-round discount allows. It is spent once ``round/CARD`` is marked."""
    found = {}
    for card in owned(state.players[seat], "rationed"):
        without = state.fork()
        mark(without.players[seat], f"round/{card}")
        usual = costs_of(without)
        if lowered := tuple(cost for cost in costs_of(state) if cost not in usual):
            found[card] = lowered
    return found


def pay_price(state: State, seat: int, costs_of: Callable[[State], list[Goods]], clause: str) -> Step:
    """Pay one of the prices of a purchase, which may use up a discount."""
    return Pay(tuple(costs_of(state)), clause, rations=rations(state, seat, costs_of))


class Pay(Question, tag="pay", frozen=True):
    costs: tuple[Goods, ...]
    """Any one of these."""
    clause: str = ""
    """What the log puts before "for 1 food"."""
    silent: bool = False
    """The log says nothing, because what follows will."""
    may_convert: bool = True
    kept: Goods = NO_GOODS
    """Goods that may not be touched."""
    rations: dict[str, tuple[Goods, ...]] = {}  # noqa: RUF012 - msgspec copies it
    """As :func:`rations` gives them."""

    heading = "Choose how to pay"
    settles = False

    def choices(self, state: State, seat: int) -> Iterator[str]:
        purse = Purse(state, seat).without(self.kept)
        ways = [purse.ready(cost) for cost in self.costs]
        yield from dict.fromkeys(f"pay {code(way)}" for ready in ways for way in ready)
        if self.may_convert:
            short = [cost for cost, ready in zip(self.costs, ways, strict=True) if not ready]
            offered = set()
            for move in (trade_move(it) for cost in short for it in purse.steps_towards(cost)):
                if move not in offered:
                    offered.add(move)
                    yield move
            yield from dict.fromkeys(f"use {it.card}" for cost in short for it in purse.gifts_towards(cost))

    def possible(self, state: State, seat: int) -> bool:
        purse = Purse(state, seat).without(self.kept)
        return any(map(purse.affords if self.may_convert else purse.ready, self.costs))

    def converts(self, state: State, seat: int) -> bool:
        return not any(map(Purse(state, seat).ready, self.costs))

    def standing(self, state: State, seat: int) -> str | None:
        """Most payments have one price, and it is in hand."""
        cost = self.costs[0]
        plain = len(self.costs) == 1 and "fuel" not in cost and covers(state.players[seat].goods, cost)
        return "pay" if plain and not self.kept else None

    def do(self, state: State, seat: int, move: str) -> Steps:
        if move.startswith("trade"):
            return [*convert(state, seat, traded(Purse(state, seat), move)), self]
        if move.startswith("use"):
            return [*(take_gift(it) for it in Purse(state, seat).gifts() if move == f"use {it.card}"), self]
        paid = self.costs[0] if move == "pay" else bundle(move)
        spend(state, seat, paid)
        for card, lowered in self.rations.items():
            if any(paid in with_wood(cost) for cost in lowered):
                mark(state.players[seat], f"round/{card}")
        if not self.silent and (paid or self.clause):
            price = f" for {words(paid)}" if paid else ""
            state.say(seat, (self.clause + price if self.clause else f"paid {words(paid)}") + credit(self.card))
        return ()

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move.startswith("trade"):
            return trade_offer(move, groups.CONVERT_FIRST)
        if move.startswith("use"):
            return use_offer(move, groups.CONVERT_FIRST)
        return Offer(move, f"Pay {words(bundle(move))}", groups.PAY)

    def proposal(self, state: State, seat: int) -> str:
        return next(self.choices(state, seat))

    def title(self, state: State, seat: int) -> str:
        return f"{CARDS[self.card].name}: choose how to pay" if self.card else self.heading

    def detail(self, state: State, seat: int) -> str:
        price = f"It costs {price_words(self.costs)}."
        stand_in = any(len(with_wood(cost)) > 1 for cost in self.costs)
        return f"{price} Wood may stand in for fuel." if stand_in else price

    def obstacle(self, state: State, seat: int) -> str:
        return f"You cannot pay {price_words(self.costs)}."
