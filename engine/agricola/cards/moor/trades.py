"""Cards that give or swap goods at any time."""

from engine.agricola.basics.goods import RESOURCES, Goods, words
from engine.agricola.cards.moor.deck import by_round, minor, uses_left
from engine.agricola.cards.patterns import converts
from engine.agricola.core.card import FIRST, Hook, Me
from engine.agricola.core.queries import EXCHANGES, GIFTS, Exchange, Gift
from engine.agricola.core.triggers import ANY_TIME, CONVERTED, Deed
from engine.agricola.farm.paying import with_wood
from engine.agricola.state import Step
from engine.agricola.steps.control import Count, once
from engine.agricola.steps.guests import Invite


def _tops_up(levels: Goods) -> Hook:
    """Each of the card's three uses brings whatever is below its level up to it."""

    def top_up(me: Me, known: list[Gift], held: Goods) -> list[Gift]:
        short = {good: level - held.get(good, 0) for good, level in levels.items() if held.get(good, 0) < level}
        return [*known, Gift(me.card, short, Count(1))] if short and me.counter < 3 else known

    return GIFTS.own(top_up, FIRST)


minor(
    "Hardware Store",
    "Three times, at any time, get 1 of each building resource that you have none of.",
    _tops_up(dict.fromkeys(RESOURCES, 1)),
    note=uses_left(3),
)
minor(
    "Winter Storehouse",
    "Three times, at any time, bring both your food and your fuel up to 2.",
    _tops_up({"food": 2, "fuel": 2}),
    note=uses_left(3),
)

_SWAPS = [(give, get) for give in RESOURCES for get in ("wood", "clay", "reed") if give != get]


def _swaps(me: Me, known: list[Exchange], _: None) -> list[Exchange]:
    return known + [Exchange(me.card, {give: 1}, {get: 1}, limit=4 - me.counter) for give, get in _SWAPS]


minor(
    "Co-operative Store",
    "Four times, at any time, swap 1 building resource for 1 wood, clay or reed.",
    EXCHANGES.own(_swaps),
    CONVERTED.own(lambda me, deed: Count(sum(deed.source.values())) if deed.card == me.card else None),
    note=uses_left(4),
)

_CARGO = [(3, {"wood": 2}), (3, {"clay": 2}), (4, {"reed": 2}), (4, {"stone": 2}), (2, {"grain": 1})]
_CARGO += [(3, {"vegetable": 1})]
minor(
    "Peat Boat",
    "At any time, trade 2 fuel for a grain, 3 for a vegetable, 2 wood or 2 clay, or 4 for 2 reed or 2 stone.",
    converts(*((way, get) for fuel, get in _CARGO for way in with_wood({"fuel": fuel}) if way.keys().isdisjoint(get))),
)

_GOODS_ON_SHOW = "food grain fuel wood clay sheep reed boar stone cattle horse vegetable"
_ON_SHOW = dict(enumerate(_GOODS_ON_SHOW.split(), 2))
_GUEST_ROUND = 14


def _shop_is_open(me: Me) -> bool:
    return me.counter < 3 and me.round > 1 and f"round/{me.card}" not in me.player.marks


def _shop(me: Me, known: list[Gift], _: Goods) -> list[Gift]:
    if not _shop_is_open(me) or me.round not in _ON_SHOW:
        return known
    return [*known, Gift(me.card, {_ON_SHOW[me.round]: 1}, once("round", me.card, Count(1)))]


def _shop_guest(me: Me, deed: Deed) -> Step | None:
    due = _shop_is_open(me) and me.round == _GUEST_ROUND and deed.key == "turn"
    return once("round", me.card, Count(1), Invite()) if due else None


def _shop_window(me: Me) -> str:
    item = words({_ON_SHOW[me.round]: 1}) if me.round in _ON_SHOW else "a guest"
    return uses_left(3)(me) + (f"; now {item}" if _shop_is_open(me) else "")


minor(
    "Village Shop",
    f"Three times, at most once a round, take the round's item. From round 2: {', '.join(_ON_SHOW.values())}, and in "
    "round 14 a guest, before a turn of yours.",
    GIFTS.own(_shop),
    ANY_TIME.own(_shop_guest),
    needs=(by_round(4),),
    note=_shop_window,
)
