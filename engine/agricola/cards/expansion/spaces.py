"""Cards that make action spaces, or open them early."""

from engine.agricola.basics.goods import RESOURCES
from engine.agricola.cards.expansion.deck import minor, occupation, on_the_moor
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import CARDS, Me, Space
from engine.agricola.core.flow import Automatic, Steps
from engine.agricola.core.luck import draw
from engine.agricola.core.queries import BARS, EARLY, Bar
from engine.agricola.core.triggers import ROUND_END, ROUND_START, USED, for_seat
from engine.agricola.course.board import EXTRA_SPACES, OpenSpace, owner_of, refill, space
from engine.agricola.course.rounds import Foresee
from engine.agricola.state import ROUNDS, State, Step
from engine.agricola.steps.control import Bonus, Count, Report, seq
from engine.agricola.steps.menus import Part, one_of, option, recurring
from engine.agricola.steps.supply import PileUp, gain, pay, take


def _for_the_owner(state: State, seat: int, key: str, step: Step) -> list[Step]:
    """What a space's owner gets when somebody else uses it."""
    owner = owner_of(state, key)
    return [] if owner is None or owner == seat else [for_seat(owner, step)]


def _pile(state: State, key: str) -> int:
    """What is for sale there, which food that a card has left is not."""
    return sum(count for good, count in state.piles.get(key, {}).items() if good != "food")


def _shop(state: State, seat: int) -> Step:
    key = "resource-store"
    price = -(-_pile(state, key) // 3)
    return seq(pay(food=price), take(key), *_for_the_owner(state, seat, key, gain(food=price)))


def _stock(good: str) -> Part:
    added = PileUp(space="resource-store", goods={good: 1})
    return option(good, f"Add 1 {good}", added, Report(f"stocked 1 {good}"))


minor(
    "Resource Store",
    "A new action space. At the start of each round, add 1 building resource of your choice. A person there takes "
    "them all, for 1 food per 3 goods, rounded up. Opponents pay you.",
    at(ROUND_START, recurring(one_of("Choose what to add", *map(_stock, RESOURCES)))),
    space=Space(
        "resource-store", "Resource Store", "Take everything, for 1 food per 3 goods, rounded up.", "resources", _shop
    ),
)


def _buy_horses(state: State, seat: int) -> Step:
    key = "horse-market"
    return seq(pay(food=_pile(state, key)), take(key), *_for_the_owner(state, seat, key, Bonus(1)))


minor(
    "Horse Market",
    "A new action space that gains 1 horse a round. A person there takes them all, for 1 food each. "
    "You earn 1 point each time that an opponent does.",
    space=Space(
        "horse-market", "Horse Market", "Take all the horses, for 1 food each.", "horse", _buy_horses, {"horse": 1}
    ),
    dealt=on_the_moor,
)


class MoveOn(Automatic, tag="traveler", frozen=True):
    """The card's notes are its spaces in the order seen, the top one last."""

    fills: bool = False
    """The new space fills at once."""

    def run(self, state: State, seat: int) -> Steps:
        notes = state.players[seat].notes
        seen = notes.get(self.card, ())
        unseen = [key for seats, keys in EXTRA_SPACES.items() if seats != state.rules.seats for key in keys]
        unseen = [key for key in unseen if key not in seen]
        top = draw(state, self.card, unseen) if unseen else seen[0]
        notes[self.card] = (*(key for key in seen if key != top), top)
        state.players[seat].counts.pop(self.card, None)
        goods = refill(state, top) if self.fills else {}
        return [OpenSpace(card=self.card, space=top), *([PileUp(space=top, goods=goods)] if goods else ())]


def _visiting(me: Me) -> str:
    return me.player.notes.get(me.card, ("",))[-1]


def _private(me: Me, bars: frozenset[Bar], key: str) -> frozenset[Bar]:
    theirs = me.subject != me.seat and key == _visiting(me)
    return bars | {Bar(20, me.card, f"It is only for the {CARDS[me.card].name}.")} if theirs else bars


occupation(
    "Traveler",
    "The spaces of the other player counts form a shuffled deck. Its top one is an action space for you alone, and "
    "fills at once and every round. After a round in which you use it, it goes to the bottom.",
    BARS.anyone(_private),
    USED.own(lambda me, deed: Count(1) if deed.key == _visiting(me) else None),
    at(ROUND_END, lambda me: MoveOn() if me.counter and me.round < ROUNDS else None),
    on_play=MoveOn(fills=True),
    note=lambda me: f"At {space(me.state, _visiting(me)).name}" if _visiting(me) else "",
)


def _foreseen(me: Me, bars: frozenset[Bar], key: str) -> frozenset[Bar]:
    """The card's own number is the last round at whose start it looked ahead."""
    return bars - {EARLY} if me.counter == me.round and key in me.state.rounds[me.round : me.round + 1] else bars


occupation(
    "Seer",
    "At the start of each round, reveal the next round's card. You alone may use it a round early; "
    "it gains no goods until its own round.",
    at(ROUND_START, lambda me: seq(Foresee(until=me.round + 1), Count(me.round - me.counter))),
    BARS.own(_foreseen),
)
