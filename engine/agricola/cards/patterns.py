"""The hooks that many cards share, so that a common card is a few lines."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Literal

from engine.agricola.basics.goods import Goods, plus
from engine.agricola.core.card import Hook, Me
from engine.agricola.core.queries import BONUS, COST, EXCHANGES, Exchange, Purchase, Reckoning
from engine.agricola.core.triggers import SPECIAL, TOOK, USED, Deed, Trigger
from engine.agricola.course.board import is_space
from engine.agricola.state import Step
from engine.agricola.steps.supply import schedule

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
