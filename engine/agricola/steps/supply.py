"""The one path each for gaining, paying and converting, and the goods that lie on spaces, cards and later rounds."""

from collections.abc import Iterable, Iterator

from engine.agricola.basics.goods import ANIMALS, Goods, code, covers, listed, plus, price_words, words
from engine.agricola.core.card import CARDS, credit
from engine.agricola.core.flow import Question, Steps, automatic
from engine.agricola.core.queries import Exchange
from engine.agricola.core.triggers import CONVERTED, GAINED, TOOK, Deed
from engine.agricola.farm.paying import Purse, trade_move, with_wood
from engine.agricola.notation import bundle
from engine.agricola.state import ROUNDS, Note, Promise, State, Step
from engine.agricola.steps.control import mark, one_of, option
from engine.agricola.view import Offer

SILENT = "-"
"""As a payment's label: what follows it will tell the log."""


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
    supply = state.players[seat].goods
    for good, count in goods.items():
        supply[good] -= count


def gain(goods: Goods | None = None, **more: int) -> Step:
    """``gain(food=2)``. Amounts of nothing are left out."""
    return Step("gain", goods=plus(goods or {}, more))


@automatic("gain")
def _gain(state: State, seat: int, step: Step) -> Steps:
    if step.goods:
        state.say(seat, f"got {words(step.goods)}{credit(step.card)}")
    return receive(state, seat, step.goods, step.card)


def gain_one_of(*bundles: Goods) -> Step:
    return one_of("Choose what to take", *(option("-".join(it), f"Take {words(it)}", gain(it)) for it in bundles))


def lose(goods: Goods | None = None, **more: int) -> Step:
    """Lose as much of this as there is. Nothing can be converted first."""
    return Step("lose", goods=plus(goods or {}, more))


@automatic("lose")
def _lose(state: State, seat: int, step: Step) -> None:
    supply = state.players[seat].goods
    if lost := {good: min(count, supply[good]) for good, count in step.goods.items() if supply[good]}:
        spend(state, seat, lost)
        state.losses = state.losses | {seat: plus(state.losses.get(seat, {}), lost)}
        state.say(seat, f"lost {words(lost)}{credit(step.card)}")


def take(space: str, **fixed: int) -> Step:
    """What a person takes from a space: its pile, and these goods."""
    return Step("take", key=space, goods=fixed)


def _water_food(state: State, seat: int, space: str) -> int:
    return state.players[seat].farm.water.bit_count() if space == "fishing" else 0


def _yields(state: State, seat: int, step: Step) -> object:
    return step.goods or state.piles.get(step.key) or _water_food(state, seat, step.key)


@automatic("take", _yields, "Its pile is empty.")
def _take(state: State, seat: int, step: Step) -> Steps:
    pile = state.piles.pop(step.key, {})
    goods = plus(pile, step.goods) if step.goods else pile
    if goods:
        state.say(seat, f"took {words(goods)}")
    if fish := _water_food(state, seat, step.key):
        state.say(seat, f"got {fish} food from water tiles")
    return [
        *receive(state, seat, plus(goods, {"food": fish}) if fish else goods),
        TOOK.step(Deed(step.key, goods=goods, source=pile)),
    ]


@automatic("pile")
def pile_up(state: State, seat: int, step: Step) -> None:
    """``pile_up(key=SPACE, goods=...)``: add to a space's pile, or with negative amounts take from it."""
    state.piles[step.key] = plus(state.piles.get(step.key, {}), step.goods)


@automatic("store")
def store(state: State, seat: int, step: Step) -> None:
    """``store(goods=...)``: add to the goods on the card, or with negative amounts take from them."""
    stores = state.players[seat].stores
    stores[step.card] = plus(stores.get(step.card, {}), step.goods)


def schedule(rounds: Iterable[int], **goods: int) -> Step:
    """Promise these goods for each of these rounds that is still to come."""
    return Step("schedule", shapes=tuple(rounds), goods=goods)


@automatic("schedule")
def _schedule(state: State, seat: int, step: Step) -> None:
    if rounds := [it for it in step.shapes if state.round < it <= ROUNDS]:
        state.players[seat].promises += tuple(Promise(it, step.goods, step.card) for it in rounds)
        run = len(rounds) > 2 and rounds[-1] - rounds[0] == len(rounds) - 1
        when = f"{rounds[0]} to {rounds[-1]}" if run else listed(map(str, rounds))
        state.say(seat, f"will get {words(step.goods)} in round{'s' * (len(rounds) > 1)} {when}{credit(step.card)}")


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


def traded(purse: Purse, move: str) -> Exchange:
    """The exchange that a legal ``trade`` move names."""
    return next(exchange for exchange in purse.exchanges if trade_move(exchange) == move)


def trade_offer(purse: Purse, move: str, group: str = "At any time") -> Offer:
    exchange = traded(purse, move)
    label = f"Turn {words(exchange.give)} into {words(exchange.get)}"
    if not exchange.give:
        label = f"Take {words(exchange.get)}"
    return Offer(move, label + credit(exchange.card), group, card=exchange.card)


def pay(*costs: Goods, label: str = "", convert: bool = True, kept: Goods | None = None, **cost: int) -> Step:
    """Pay one of the costs: ``pay(food=1)``. The label is the clause that the log puts before "for 1 food"."""
    return Step("pay", costs=costs or (plus({}, cost),), label=label, n=int(not convert), goods=kept or {})


class Pay(Question):
    """``n`` is 1 if nothing may be converted, and ``goods`` may not be touched."""

    kind = "pay"
    heading = "Choose how to pay"
    settles = False

    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        purse = Purse(state, seat).without(step.goods)
        ways = [purse.ready(cost) for cost in step.costs]
        yield from dict.fromkeys(f"pay {code(way)}" for ready in ways for way in ready)
        short = [] if step.n else [cost for cost, ready in zip(step.costs, ways, strict=True) if not ready]
        yield from dict.fromkeys(trade_move(it) for cost in short for it in purse.steps_towards(cost))

    def possible(self, state: State, seat: int, step: Step) -> bool:
        purse = Purse(state, seat).without(step.goods)
        return any(map(purse.ready if step.n else purse.affords, step.costs))

    def converts(self, state: State, seat: int, step: Step) -> bool:
        return not any(map(Purse(state, seat).ready, step.costs))

    def standing(self, state: State, seat: int, step: Step) -> str | None:
        """Most payments have one price, and it is in hand."""
        cost = step.costs[0]
        plain = len(step.costs) == 1 and "fuel" not in cost and covers(state.players[seat].goods, cost)
        return "pay" if plain else None

    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        if move.startswith("trade"):
            return [*convert(state, seat, traded(Purse(state, seat), move)), step]
        paid = step.costs[0] if move == "pay" else bundle(move)
        spend(state, seat, paid)
        if step.label != SILENT and (paid or step.label):
            price = f" for {words(paid)}" if paid else ""
            state.say(seat, (step.label + price if step.label else f"paid {words(paid)}") + credit(step.card))
        return ()

    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        if move.startswith("trade"):
            return trade_offer(Purse(state, seat), move, "Convert first")
        return Offer(move, f"Pay {words(bundle(move))}", "Pay")

    def proposal(self, state: State, seat: int, step: Step) -> str:
        return next(self.choices(state, seat, step))

    def title(self, state: State, seat: int, step: Step) -> str:
        return f"{CARDS[step.card].name}: choose how to pay" if step.card else self.heading

    def detail(self, state: State, seat: int, step: Step) -> str:
        stand_in = any(len(with_wood(cost)) > 1 for cost in step.costs)
        return f"It costs {price_words(step.costs)}.{' Wood may stand in for fuel.' * stand_in}"

    def obstacle(self, state: State, seat: int, step: Step) -> str:
        return f"You cannot pay {price_words(step.costs)}."
