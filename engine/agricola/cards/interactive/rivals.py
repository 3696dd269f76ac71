"""Cards that profit from what opponents do."""

from collections.abc import Callable

from engine.agricola.basics.goods import Goods
from engine.agricola.cards.basic.space_bonuses import YIELDED, carried_off
from engine.agricola.cards.interactive.deck import LAST_CALL, by_opponent, fee, minor, occupation
from engine.agricola.cards.slaughter import FEEDS_LAST_IF_SHORT, OFFAL
from engine.agricola.core.card import FIRST, Hook, Me
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.queries import SPACE_ACTION
from engine.agricola.core.triggers import FENCED, GREW, ROUND_OPENS, SOWING_OVER, TOOK, USED, Deed, for_seat
from engine.agricola.course.board import is_space
from engine.agricola.farm.paying import Purse
from engine.agricola.state import State, Step
from engine.agricola.steps.card_play import play
from engine.agricola.steps.chances import leave_open
from engine.agricola.steps.control import Tally, Together, later, seq
from engine.agricola.steps.fields import is_field
from engine.agricola.steps.menus import may, option, recurring
from engine.agricola.steps.supply import TAKINGS, gain, pay
from engine.agricola.steps.transfers import Transfer
from engine.values import who

# Building resources


def _tithe_of_wood(me: Me, deed: Deed) -> Step | None:
    due = me.subject != me.seat and deed.key == "wood" and "wood" in deed.goods
    return seq(Transfer(me.subject, me.seat, {"wood": 1}), Tally(YIELDED + "wood")) if due else None


minor(
    "Spinney",
    "An opponent who uses the space called Wood gives you 1 of that wood. The space called Spinney does not count.",
    TOOK.lent(_tithe_of_wood, FIRST),
)


class OfferToBuy(Automatic, tag="offer-to-buy", frozen=True):
    """It is worked out after the seller's action, in which they may have left the goods behind."""

    seller: int
    space: str
    taken: Goods
    """All that they took of the one kind that is for sale."""
    proceeds: int
    """The food that the seller gets, of which the buyer pays 1."""

    def run(self, state: State, seat: int) -> Steps:
        if not carried_off(state, self.seller, self.space, self.taken):
            return ()
        (good,) = self.taken
        sale = option(
            "yes",
            f"Buy 1 {good} for 1 food",
            Transfer(self.seller, seat, {good: 1}, silent=True),
            fee(Me(state, seat, self.card, seat), 1, f"bought 1 {good} from {who(self.seller)}"),
            for_seat(self.seller, gain(food=self.proceeds)),
        )
        return [stamped(recurring(may(f"Buy {good} from {who(self.seller)}?", sale)), self.card)]


class JoinBuyers(Automatic, tag="join-buyers", frozen=True):
    """Wait for the end of the action with the other buyers, so that they are all asked at once."""

    steps: tuple[OfferToBuy]

    def run(self, state: State, seat: int) -> None:
        share = for_seat(seat, *self.steps)
        for at, step in enumerate(state.agenda):
            if isinstance(step, Together) and isinstance(step.steps[0].steps[0], OfferToBuy):
                state.agenda[at] = Together((*step.steps, share))
                return
        state.agenda.append(Together((share,)))


def _buys(good: str, proceeds: int, *, first_only: bool) -> Hook:
    def react(me: Me, deed: Deed) -> Step | None:
        takings = sum(player.marks.get(TAKINGS + good, 0) for player in me.state.players)
        if good not in deed.goods or (first_only and takings > 1):
            return None
        return JoinBuyers((OfferToBuy(me.subject, deed.key, {good: deed.goods[good]}, proceeds),))

    return by_opponent(TOOK, react)


occupation(
    "Wood Buyer",
    "When an opponent's person takes wood from a space, you may buy 1 of it from them for 1 food. They cannot refuse.",
    _buys("wood", 1, first_only=False),
)
for _good in ("reed", "stone"):
    occupation(
        f"{_good.title()} Buyer",
        f"If the first person in a round to take {_good} from a space is an opponent's, you may buy 1 of it from them "
        "for 1 food. They cannot refuse, and get 1 more food from the supply.",
        _buys(_good, 2, first_only=True),
    )

# The Grain space


def _toll(me: Me, action: Step, key: str) -> Step:
    if key != "grain" or me.subject == me.seat:
        return action
    return seq(stamped(seq(pay(food=1), for_seat(me.seat, gain(food=1))), me.card), action)


occupation(
    "Sycophant",
    "An opponent must pay you 1 food before using the Grain space. Whenever anyone uses it, you included, you also get "
    "1 food from the supply.",
    SPACE_ACTION.anyone(_toll),
    USED.anyone(lambda me, deed: gain(food=1) if deed.key == "grain" else None),
)

# Travelling Players


def _at_their_show(response: Callable[[Me], Step]) -> Hook:
    return by_opponent(TOOK, lambda me, deed: response(me) if is_space(deed.key, "players") else None)


class Affords(Automatic, tag="affords", frozen=True):
    """It does nothing, and is possible for a seat that could pay this."""

    goods: Goods

    def possible(self, state: State, seat: int) -> bool:
        return Purse(state, seat).affords(self.goods)

    def run(self, state: State, seat: int) -> None:
        """Only :meth:`possible` matters."""


_HAS_THE_FEE = Affords({"food": 1})
_PUPPET_SHOW = seq(_HAS_THE_FEE, leave_open(seq(_HAS_THE_FEE, play("occupation", food=1))))

occupation(
    "Street Musician",
    "When an opponent takes the Travelling Players' food, get 1 grain.",
    _at_their_show(lambda me: gain(grain=1)),
)
occupation(
    "Puppeteer",
    "When an opponent takes the Travelling Players' food, you may play an occupation for 1 food that you already have. "
    "Nobody waits: do so before your next other move.",
    _at_their_show(lambda me: later(me.seat, _PUPPET_SHOW)),
    LAST_CALL,
)

# Their farms and families


def _sowers_wage(me: Me, deed: Deed) -> Step | None:
    if not any(is_field(me.state.players[me.subject], place) for place in deed.key.split()):
        return None
    return gain(grain=1) if me.state.rules.seats <= 3 else gain(food=1)


occupation(
    "Field Worker",
    "Each time that an opponent sows, get 1 grain with 3 players, or 1 food with more.",
    by_opponent(SOWING_OVER, _sowers_wage),
)


def _delivery_fee(me: Me, deed: Deed) -> Step:
    return gain(food=min(2, len(me.state.players[me.subject].people) - len(me.player.people)))


occupation(
    "Midwife",
    "When an opponent has a child, get 1 food if their family is then 1 larger than yours, or 2 if it is larger still.",
    by_opponent(GREW, _delivery_fee),
)


class CountFences(Automatic, tag="fencer", frozen=True):
    fences: int
    further: bool
    """They belong to the fencing just before, which has been paid for."""

    def run(self, state: State, seat: int) -> Steps:
        marks, key = state.players[seat].marks, "turn/fences seen"
        before = marks.get(key, 0) if self.further else 0
        marks[key] = before + self.fences
        wood = (before == 0) + (before < 5 <= marks[key])
        return [stamped(gain(wood=wood), self.card)]


occupation(
    "Fencer",
    "When an opponent builds 1 to 4 fences in an action, get 1 wood. For 5 or more, get 2.",
    by_opponent(FENCED, lambda me, deed: CountFences(deed.n, deed.card == "hedge-keeper") if deed.n else None),
)


def _tidiest(me: Me, deed: Deed) -> Step | None:
    unused = [me.state.players[other].farm.unused.bit_count() for other in me.opponents]
    return gain(wood=1) if all(me.farm.unused.bit_count() < theirs for theirs in unused) else None


occupation(
    "Rancher",
    "At the start of each round, get 1 wood if you have fewer unused spaces than every opponent.",
    ROUND_OPENS.own(_tidiest),
)
minor(
    "Slaughterhouse",
    "When an opponent turns animals into food, get 1 food, at most once from each of them in a turn or harvest. If you "
    "are short of food, you feed your family last.",
    OFFAL,
    FEEDS_LAST_IF_SHORT,
)
