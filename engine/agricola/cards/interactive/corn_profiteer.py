"""The Corn Profiteer, whose grain is offered to every opponent before it becomes food.

While an offer is open the grain lies on the card, the card's own number is the answers still to come, and its notes
are the bids, each a seat and an amount.
"""

from engine.agricola.cards.interactive.deck import occupation
from engine.agricola.core.card import Me, credit
from engine.agricola.core.flow import Automatic, Steps, Wait, stamped
from engine.agricola.core.queries import Exchange
from engine.agricola.core.triggers import ANY_TIME, Deed, for_seat
from engine.agricola.state import State, Step
from engine.agricola.steps.anytime import OUT_OF_TURN
from engine.agricola.steps.control import Count, Unveil, mark
from engine.agricola.steps.menus import may, one_of, option, recurring
from engine.agricola.steps.supply import Store, convert, receive, spend
from engine.values import who

_PRICE, _YIELD = 2, 3
_MOST_WITH_THE_MOOR = 8
_MOST_AT_ONCE = 12
_OFFERED = "game/grain offered"
"""It is not the card's own mark, so that playing the card again does not renew the limit."""


def _can_buy(state: State, seat: int) -> int:
    return state.players[seat].goods["food"] // _PRICE


class Bid(Automatic, tag="bid", frozen=True):
    seller: int
    grain: int

    def run(self, state: State, seat: int) -> None:
        notes = state.players[self.seller].notes
        notes[self.card] = (*notes.get(self.card, ()), f"{seat} {self.grain}")
        state.say(seat, f"asked to buy {self.grain} grain{credit(self.card)}")


class Answered(Automatic, tag="answered", frozen=True):
    """The last answer lets the seller go on, who would otherwise wait until the others have also fed."""

    seller: int

    def run(self, state: State, seat: int) -> None:
        seller = state.players[self.seller]
        seller.counts[self.card] -= 1
        if not seller.counts[self.card] and Wait(card=self.card) in seller.todo:
            seller.todo.remove(Wait(card=self.card))


def _bids(state: State, seat: int, card: str) -> dict[int, int]:
    """What each buyer wants and can still pay for, in turn order from the seller."""
    asked = {int(buyer): int(grain) for buyer, grain in map(str.split, state.players[seat].notes.get(card, ()))}
    wanted = {other: min(asked.get(other, 0), _can_buy(state, other)) for other in state.order(seat)}
    return {other: grain for other, grain in wanted.items() if grain}


class SellTo(Automatic, tag="sell-to", frozen=True):
    buyer: int

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        grain = min(_bids(state, seat, self.card).get(self.buyer, 0), player.stores[self.card]["grain"])
        player.notes[self.card] = tuple(it for it in player.notes[self.card] if int(it.split()[0]) != self.buyer)
        if not grain:
            return ()
        spend(state, self.buyer, {"food": _PRICE * grain})
        state.say(seat, f"sold {who(self.buyer)} {grain} grain for {_PRICE * grain} food{credit(self.card)}")
        return [
            Store({"grain": -grain}, card=self.card),
            *receive(state, seat, {"food": _PRICE * grain}, self.card),
            for_seat(self.buyer, *receive(state, self.buyer, {"grain": grain}, self.card)),
        ]


class CloseSale(Automatic, tag="close-sale", frozen=True):
    """Serve the buyers one by one, and turn what is left into food."""

    def run(self, state: State, seat: int) -> Steps:
        player, bids = state.players[seat], _bids(state, seat, self.card)
        left = player.stores[self.card].get("grain", 0)
        if left and bids:
            ways = [option(str(it + 1), f"Sell to {who(it)}", SellTo(it)) for it in bids]
            sale = one_of("Choose who buys first", *ways) if sum(bids.values()) > left else ways[0]
            return [stamped(sale, self.card), self]
        for kept in (player.stores, player.counts, player.notes):
            kept.pop(self.card, None)
        player.goods["grain"] += left
        return convert(state, seat, Exchange(self.card, {"grain": 1}, {"food": _YIELD}), left) if left else ()


def _invitation(state: State, seller: int, buyer: int, grain: int) -> Step:
    """Only the largest bid can be a standing answer, since no other would fit every offer."""
    most = min(grain, _can_buy(state, buyer))
    largest = option("all", f"Buy all that you can, now {most} grain for {_PRICE * most} food", Bid(seller, most))
    less = [option(str(it), f"Buy {it} grain for {_PRICE * it} food", Bid(seller, it)) for it in range(most - 1, 0, -1)]
    menu = may(f"Buy grain from {who(seller)}?", largest, one_of("", *less))
    return for_seat(buyer, recurring(menu), Answered(seller))


class OfferGrain(Automatic, tag="corn-profiteer", frozen=True):
    grain: int

    def run(self, state: State, seat: int) -> Steps:
        spend(state, seat, {"grain": self.grain})
        mark(state.players[seat], _OFFERED, self.grain)
        steps: list[Step] = [Store({"grain": self.grain})]
        if buyers := [other for other in state.order(seat)[1:] if _can_buy(state, other)]:
            state.say(seat, f"offered {self.grain} grain for sale{credit(self.card)}")
            # An offer cannot be withdrawn, so a draft must not show what standing answers would make of it.
            invitations = [_invitation(state, seat, buyer, self.grain) for buyer in buyers]
            steps += [Count(len(buyers)), Unveil(), *invitations, Wait()]
        return [stamped(step, self.card) for step in (*steps, CloseSale())]


def _allowance(me: Me) -> int:
    return _MOST_WITH_THE_MOOR - me.player.marks.get(_OFFERED, 0) if me.state.rules.moor else _MOST_AT_ONCE


def _sell(me: Me, deed: Deed) -> Step | None:
    most = min(me.goods["grain"], _allowance(me))
    if deed.key == OUT_OF_TURN or not most:
        return None
    amounts = [option(str(it), f"Offer {it} grain", OfferGrain(it)) for it in range(1, most + 1)]
    return one_of("Choose how much to offer", *amounts)


occupation(
    "Corn Profiteer",
    "Before a turn of yours or when feeding, turn grain into 3 food each. But first your opponents may buy it from you "
    "for 2 food each. With the Moor, this handles at most 8 grain in the game.",
    ANY_TIME.own(_sell),
    note=lambda me: f"{_allowance(me)} grain left" if me.state.rules.moor else "",
)
