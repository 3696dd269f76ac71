"""The hooks that many cards share, so that a common card is a few lines."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from engine.agricola.basics.goods import NO_GOODS, Goods, plus, words
from engine.agricola.core.card import LAST, Hook, Me
from engine.agricola.core.queries import BARS, BONUS, COST, EXCHANGES, ON_SALE, TAKEN, Exchange, Purchase, Reckoning
from engine.agricola.core.triggers import SPECIAL, TOOK, USED, Deed, Trigger
from engine.agricola.course.board import is_space
from engine.agricola.farm.lodging import stabling
from engine.agricola.state import ROUNDS, State, Step
from engine.agricola.steps.card_play import on_sale
from engine.agricola.steps.control import once
from engine.agricola.steps.menus import offer, recurring
from engine.agricola.steps.supply import gain, pay, schedule, schedule_offer

Response = Step | Callable[[Me], Step | None]


def _respond(response: Response, me: Me) -> Step | None:
    return response if isinstance(response, Step) else response(me)


def at(trigger: Trigger, response: Response) -> Hook:
    """Whenever this happens to the owner."""
    return trigger.own(lambda me, deed: _respond(response, me))


def on_space(key_or_tag: str, response: Response) -> Hook:
    """After the owner has used such a space."""
    return USED.own(lambda me, deed: _respond(response, me) if is_space(deed.key, key_or_tag) else None)


def on_taking(good: str, reaction: Callable[[Me, Deed], Step | None]) -> Hook:
    """After one of the owner's people has taken this good from a space."""
    return TOOK.own(lambda me, deed: reaction(me, deed) if good in deed.goods else None)


def on_special(action: str, response: Response) -> Hook:
    return SPECIAL.own(lambda me, deed: _respond(response, me) if deed.key == action else None)


def next_rounds(count: int, **goods: int) -> Callable[[Me], Step]:
    """An ``on_play`` that promises these goods for each of the next rounds."""
    return lambda me: schedule(range(me.round + 1, me.round + 1 + count), **goods)


def converts(
    *trades: tuple[Goods, Goods], when: Literal["any time", "harvest", "baking"] = "any time", limit: int | None = None
) -> Hook:
    """Each trade is what is given and what is got."""
    by_card: dict[str, list[Exchange]] = {}

    def add(me: Me, known: list[Exchange], _: None) -> list[Exchange]:
        if me.card not in by_card:
            by_card[me.card] = [Exchange(me.card, give, get, when, limit) for give, get in trades]
        return known + by_card[me.card]

    return EXCHANGES.own(add)


def cooks(**food: int) -> Hook:
    """``cooks(sheep=2)``: at any time, one of each good gives this much food."""
    return converts(*(({good: 1}, {"food": count}) for good, count in food.items()))


def bakes(food: int, limit: int | None = None) -> Hook:
    return converts(({"grain": 1}, {"food": food}), when="baking", limit=limit)


def discount(saving: Callable[[Me, Purchase], Goods | None]) -> Hook:
    """Take these goods off every price of a purchase."""

    def lower(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
        saved = saving(me, purchase)
        return [plus(cost, saved, -1) for cost in costs] if saved else costs

    return COST.own(lower)


def scores(points: Callable[[Me, Reckoning], int], order: int = 0) -> Hook:
    """Bonus points at the end."""

    def add(me: Me, bonus: dict[str, int], reckoning: Reckoning) -> dict[str, int]:
        return {**bonus, me.card: bonus.get(me.card, 0) + points(me, reckoning)}

    return BONUS.own(add, order)


def ladder(count: int, thresholds: Sequence[int]) -> int:
    """How many of the rising thresholds the count reaches."""
    return bisect_right(thresholds, count)


def housed_note(me: Me) -> str:
    """The note of a card that houses animals."""
    animals: Goods = {}
    for pen, there in stabling(me.state, me.seat)[0]:
        if pen.card == me.card:
            animals = plus(animals, there)
    return f"Holds {words(animals)}" if animals else "Empty"


def from_round(first: int, every: int = 1, **goods: int) -> Step:
    """Promise these goods for this round and each one after it, or for every second or third."""
    return schedule(range(first, ROUNDS + 1, every), **goods)


def for_sale(rounds: Iterable[int], food: int, **goods: int) -> Step:
    """Offer these goods as each of these rounds starts. They are lost unless they are paid for then."""
    sale = recurring(offer(f"Pay {food} food for {words(goods)}", pay(food=food), gain(goods)))
    return schedule_offer(rounds, f"{words(goods)} to buy", sale)


def once_stone(step: Step) -> Callable[[Me], Step | None]:
    """The step, the first time that the house is stone. Give it as ``on_play``, and to ``at(RENOVATED, ...)``."""
    return lambda me: once("game", me.card, step) if me.farm.house == "stone" else None


def early_wood(me: Me) -> Step:
    """An ``on_play`` that gives 4/3/2/1 wood up to round 5/8/11/13."""
    return gain(wood=4 - ladder(me.round, (6, 9, 12, 14)))


def for_the_most(measure: Callable[[State, int], int], points: int) -> Hook:
    """Bonus points for every seat that nobody beats by this measure."""

    def add(me: Me, bonus: dict[str, int], _: Reckoning) -> dict[str, int]:
        counts = [measure(me.state, seat) for seat in range(me.state.rules.seats)]
        return {**bonus, me.card: points} if counts[me.subject] == max(counts) else bonus

    return BONUS.anyone(add)


def substitutes(swaps: Callable[[Goods, Purchase], Iterable[Goods]], order: int = LAST) -> Hook:
    """Further prices for a room or renovation. ``swaps`` gives the changes that may be made to one price."""

    def add(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
        if purchase.what not in ("room", "renovation"):
            return costs
        return [plus(cost, swap) for cost in costs for swap in (NO_GOODS, *swaps(cost, purchase))]

    return COST.own(add, order)


def instead_of_reed(good: str) -> Hook:
    """For each room or renovation, 1 or 2 of the reed may be paid in this good."""
    return substitutes(lambda cost, _: [{"reed": -n, good: n} for n in (1, 2) if n <= cost.get("reed", 0)])


def as_minors(allowed: Callable[[Me, str], bool]) -> Hook:
    """A minor improvement action can also build the major improvements that pass this test."""

    def add(me: Me, offered: list[str], action: str) -> list[str]:
        majors = on_sale(me.state, me.seat, "major-or-minor") if action == "minor" else ()
        return offered + [it for it in majors if it not in offered and allowed(me, it)]

    return ON_SALE.own(add)


def shares(*keys_or_tags: str) -> Hook:
    """The owner may use these spaces when an opponent is there."""
    return BARS.own(lambda me, bars, key: bars - {TAKEN} if TAKEN in bars and is_space(key, *keys_or_tags) else bars)
