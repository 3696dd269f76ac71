"""Playing cards from the hand and from the stacks of major improvements."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from engine.agricola import groups
from engine.agricola.basics.goods import NO_GOODS, Goods, cheapest, counted, listed, plus, price_words, words
from engine.agricola.core.card import (
    CARDS,
    OPENS_WINDOW,
    Card,
    Me,
    TradeIn,
    credit,
    improvements,
    listeners,
    occupations,
    owned,
    printed,
)
from engine.agricola.core.flow import Automatic, Question, Steps, stamped
from engine.agricola.core.queries import ADVANCE, INSTEAD_OF, ON_SALE, Purchase
from engine.agricola.core.triggers import ACTED, PLAYED, Deed, effect
from engine.agricola.farm.paying import Purse
from engine.agricola.state import Made, State, Step
from engine.agricola.steps.disaster import Announce
from engine.agricola.steps.disaster_forecast import forecast
from engine.agricola.steps.free_play import CatchUp
from engine.agricola.steps.hand import Return, Travel, hand, set_hand
from engine.agricola.steps.house import prices, with_discounts
from engine.agricola.steps.menus import one_of, option
from engine.agricola.steps.supply import Pay, gain, rations
from engine.agricola.view import Offer

_FROM_HAND = {
    "occupation": ("occupation",),
    "minor": ("minor", "disaster"),
    "major-or-minor": ("minor", "disaster"),
    "black-market": ("minor", "disaster"),
    "only-minor": ("minor", "disaster"),
    "clandestine-work": (),
    "named-major": (),
}
_BUILDS_MAJORS = ("major-or-minor", "clandestine-work", "named-major")
_GROUPS = {"occupation": groups.OCCUPATIONS, "minor": groups.MINORS, "major": groups.MAJORS}


def play(action: str, **fee: int) -> Question:
    """Play one card, paying this fee with its cost.

    The action is "occupation", "minor", "major-or-minor", "black-market" or "clandestine-work"; or "only-minor", which
    no card can turn into a major improvement.
    """
    return Play(action, plus({}, fee))


def build_major(*keys: str, **saving: int) -> Question:
    """Build one of these major improvements, if it is on sale, for this much less."""
    return Play("named-major", {good: -count for good, count in saving.items()}, keys)


def card_costs(state: State, seat: int, card: Card) -> list[Goods]:
    """The card's own price to this seat: any one of these."""
    return prices(state, seat, list(printed(state.rules, card.key).costs or [{}]), Purchase("card", card.key))


def _tradable(state: State, seat: int, trade_in: TradeIn) -> list[str]:
    player = state.players[seat]
    return owned(player, *trade_in.tags) if trade_in.tags else improvements(player)


def _ways(state: State, seat: int, card: Card, fee: Goods) -> tuple[list[Goods], list[Goods]]:
    """The whole prices without handing anything back, and with."""
    fee = plus(fee, card.surcharge) if card.surcharge else fee
    costs = card_costs(state, seat, card)
    if fee:
        costs = [plus(cost, fee) for cost in costs]
        costs = cheapest(costs) if min(fee.values()) < 0 else costs
    if card.trade_in is None:
        return costs, []
    enough = len(_tradable(state, seat, card.trade_in)) >= card.trade_in.cards
    if card.trade_in.instead:
        return costs, [fee] if enough else []
    return [], costs if enough else []


def _kept(state: State, seat: int, card: Card) -> Goods:
    return card.kept(state.players[seat].goods) if callable(card.kept) else card.kept or {}


def _purse(purse: Purse, card: Card) -> Purse:
    advance: Goods = {}
    for goods in ADVANCE.ask(purse.state, purse.seat, {}, card.key).values():
        advance = plus(advance, goods)
    purse = Purse(purse.state, purse.seat, advance) if advance else purse
    return purse.without(_kept(purse.state, purse.seat, card)) if card.kept else purse


def _hindrances(purse: Purse, card: Card, action: str, fee: Goods | None) -> Iterator[Callable[[], str]]:
    """Each thing that stops a card being played, as a way to word it. With no fee at all, the card is free."""
    state, seat = purse.state, purse.seat
    player = state.players[seat]
    figures = printed(state.rules, card.key)
    if figures.occupations and occupations(player) < figures.occupations:
        yield lambda: f"It needs {counted(figures.occupations, 'occupation')}."
    if figures.improvements and len(improvements(player)) < figures.improvements:
        yield lambda: f"It needs {counted(figures.improvements, 'improvement')}."
    if fee is not None:
        plain, traded = _ways(state, seat, card, fee)
        if not any(map(_purse(purse, card).affords, plain + traded)):
            wanted = card.trade_in.text if card.trade_in else ""
            yield lambda: f"It costs {price_words(plain + traded)}." if plain or traded else f"It costs {wanted}."
    me = Me(state, seat, card.key, seat, action)
    for need in card.needs:
        if not need.met(me):
            yield partial("It needs {}.".format, need.text)
    for step in effect(card.on_play, me):
        if not step.possible(state, seat):
            yield partial(step.obstacle, state, seat)


def hindrance(purse: Purse, card: str, action: str, fee: Goods | None) -> str:
    """Why a card cannot be played with this action and fee, or ""."""
    return next((word() for word in _hindrances(purse, CARDS[card], action, fee)), "")


def builds_majors(action: str) -> bool:
    return action in _BUILDS_MAJORS


def _tops(state: State, action: str) -> list[str]:
    return [stack[0] for stack in state.stacks if stack] if builds_majors(action) else []


def on_sale(state: State, seat: int, action: str) -> list[str]:
    if action in ("occupation", "black-market", "only-minor"):
        return []
    return ON_SALE.ask(state, seat, _tops(state, action), action)


def _thanks(state: State, seat: int, card: Card, action: str) -> str:
    """What follows a card in the log to name those that changed its price or put it on sale."""
    costs = list(printed(state.rules, card.key).costs)
    thanks = with_discounts(state, seat, costs, Purchase("card", card.key)) if costs else ""
    offered = _tops(state, action)
    for me, hook in listeners(state, seat, ON_SALE.name):
        before, offered = offered, hook.function(me, offered, action)
        if card.key in offered and card.key not in before:
            thanks += credit(me.card)
    return thanks


def take_up(state: State, seat: int, key: str) -> Steps:
    """Lift a card from the hand or its stack, and return what comes before paying. Until then it counts as gone."""
    if CARDS[key].kind == "major":
        state.stacks = tuple(tuple(it for it in stack if it != key) for stack in state.stacks)
    else:
        set_hand(state, seat, tuple(it for it in hand(state, seat) if it != key))
        state.revealed = True
    state.gone += (key,)
    state.played += (key,)
    state.touch(seat)
    return [stamped(gain(goods), by) for by, goods in ADVANCE.ask(state, seat, {}, key).items()]


class Play(Question, tag="play", frozen=True):
    action: str
    fee: Goods = NO_GOODS
    """A negative amount is a discount."""
    only: tuple[str, ...] = ()
    """If any are named, no other card will do."""

    heading = "Choose a card"

    def _cards(self, state: State, seat: int) -> list[str]:
        kinds = _FROM_HAND[self.action]
        cards = [it for it in hand(state, seat) if CARDS[it].kind in kinds] + on_sale(state, seat, self.action)
        return [it for it in cards if it in self.only] if self.only else cards

    def choices(self, state: State, seat: int) -> Iterator[str]:
        purse = Purse(state, seat)
        for key in self._cards(state, seat):
            if not any(_hindrances(purse, CARDS[key], self.action, self.fee)):
                yield f"play {key}"
        yield from (f"pick {card}" for card in self._substitutes(state, seat))

    def _substitutes(self, state: State, seat: int) -> dict[str, tuple[str, Step]]:
        return INSTEAD_OF.ask(state, seat, {}, self) if self.action == "occupation" else {}

    def allows(self, state: State, seat: int, move: str) -> bool:
        verb, _, key = move.partition(" ")
        if verb == "pick":
            return key in self._substitutes(state, seat)
        known = verb == "play" and key in self._cards(state, seat)
        return known and not hindrance(Purse(state, seat), key, self.action, self.fee)

    def always_asked(self, state: State, seat: int) -> bool:
        if state.players[seat].held.keys().isdisjoint(_FROM_HAND[self.action]):
            return False
        if self._substitutes(state, seat):
            return True
        # Everyone can see that a fee cannot be paid.
        return Purse(state, seat).affords(self.fee) or bool(listeners(state, seat, ADVANCE.name))

    def do(self, state: State, seat: int, move: str) -> Steps:
        card = CARDS[move.split()[1]]
        if move.startswith("pick "):
            return [stamped(self._substitutes(state, seat)[card.key][1], card.key)]
        plain, traded = _ways(state, seat, card, self.fee)
        thanks = _thanks(state, seat, card, self.action)
        clause = f"{'built' if card.kind == 'major' else 'played'} {card.name}{thanks}"
        if card.kind == "disaster" and not (card.aim or self.card or thanks):
            clause = ""  # the announcement comes next, and says as much
        lowered = rations(state, seat, lambda it: list(chain(*_ways(it, seat, card, self.fee))))
        kept = _kept(state, seat, card)

        def paying(*costs: Goods) -> Step:
            return Pay(costs or ({},), clause, kept=kept, rations=lowered)

        ways = []
        if plain:
            ways.append(option("pay", f"Pay {price_words(plain)}", paying(*plain)))
        if traded and card.trade_in:
            terms = card.trade_in
            back = [Return(terms.tags, left, terms.fate, terms.honoured) for left in range(terms.cards, 0, -1)]
            ways.append(option("hand-back", f"Hand back {card.trade_in.text}", paying(*traded), *back))
        payment = stamped(one_of("Choose how to pay", *ways) if traded else paying(*plain), self.card)
        advances = take_up(state, seat, card.key)
        return [
            *advances,
            payment,
            Enter(card=card.key, allowed_by=self.card),
            ACTED.step(Deed(self.action, self.card)),
        ]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        card = CARDS[move.split()[1]]
        if move.startswith("pick "):
            return Offer(move, self._substitutes(state, seat)[card.key][0], groups.OPTIONS, card.text, card=card.key)
        plain, traded = _ways(state, seat, card, self.fee)
        price = [words(cost) if any(cost.values()) else "free" for cost in plain]
        if card.trade_in:
            price += [card.trade_in.text + (f" and {words(cost)}" if cost else "") for cost in traded]
        label = f"{card.name} ({' or '.join(price)})"
        warning = forecast(state, seat, card.key) if card.kind == "disaster" else ""
        return Offer(move, label, _GROUPS.get(card.kind, groups.DISASTERS), card.text, card=card.key, warning=warning)

    def title(self, state: State, seat: int) -> str:
        return "Choose an occupation" if self.action == "occupation" else "Choose an improvement"

    def obstacle(self, state: State, seat: int) -> str:
        if self.only:
            names = listed((CARDS[key].name for key in self.only), "or")
            return f"There is no {names} on sale that you can pay for."
        what = "occupation" if self.action == "occupation" else "improvement"
        if not self._cards(state, seat):
            return f"You have no {what} to play."
        return f"There is no {what} that you can play{f' on top of {words(self.fee)}' if self.fee else ''}."


class Enter(Automatic, tag="enter", frozen=True):
    """The card has been paid for, and takes effect."""

    allowed_by: str = ""
    """The card that let it be played, if any."""

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        card = CARDS[self.card]
        if not card.travels:
            state.gone = tuple(it for it in state.gone if it != card.key)
        if card.kind == "disaster":
            player.disasters += (card.key,)
            return [*effect(card.aim, Me(state, seat, card.key, seat)), Announce(card=card.key)]
        if not card.travels:
            player.cards += (card.key,)
            player.crowded = True
        if card.space:
            state.made += (Made(card.key, seat, card.key),)
        if card.key in OPENS_WINDOW:
            for other in state.order(seat)[1:]:
                state.players[other].window += (card.key,)
        follows = [*effect(card.on_play, Me(state, seat, card.key, seat)), PLAYED.step(Deed(card.key, self.allowed_by))]
        return [*follows, Travel(card=card.key)] if card.travels else follows


class MoveToTop(Automatic, tag="move-to-top", frozen=True):
    """Bring a covered major improvement to the top of its stack."""

    major: str

    def possible(self, state: State, seat: int) -> bool:
        return any(self.major in stack[1:] for stack in state.stacks)

    def run(self, state: State, seat: int) -> None:
        state.stacks = tuple(tuple(sorted(stack, key=lambda it: it != self.major)) for stack in state.stacks)
        state.say(seat, f"moved {CARDS[self.major].name} to the top of its stack{credit(self.card)}")


def free_cards(state: State, seat: int) -> list[str]:
    """The cards in hand that an opponent's card has made free."""
    window = state.players[seat].window
    cards = [key for key in hand(state, seat) if CARDS[key].free_after in window] if window else []
    return [key for key in cards if not hindrance(Purse(state, seat), key, "free", None)]


def play_free(state: State, seat: int, key: str) -> Steps:
    state.say(seat, f"played {CARDS[key].name} for nothing")
    return [*take_up(state, seat, key), Enter(card=key, allowed_by=key), CatchUp(card=key)]
