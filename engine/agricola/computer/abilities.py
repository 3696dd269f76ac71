"""What a seat's cards do for it, found by putting the engine's own questions and events to them."""

from dataclasses import dataclass

from engine.agricola.basics.goods import ANIMALS, RESOURCES, Goods
from engine.agricola.computer.weights import Weights
from engine.agricola.core import queries, triggers
from engine.agricola.core.card import CARDS, Me, printed
from engine.agricola.core.queries import EXCHANGES, Purchase
from engine.agricola.core.triggers import NOTHING, Deed
from engine.agricola.course.board import in_play, refill, space
from engine.agricola.farm.paying import RAW
from engine.agricola.state import HARVESTS, ROUNDS, State, Step
from engine.agricola.steps.control import Bonus, Lot
from engine.agricola.steps.fields import Plough, ovens
from engine.agricola.steps.hand import PassOn
from engine.agricola.steps.house import Build, prices
from engine.agricola.steps.menus import Menu
from engine.agricola.steps.supply import Gain, Pay

ROUGHLY = {"wood": 0.4, "clay": 0.3, "reed": 0.45, "stone": 0.5, "grain": 0.7, "vegetable": 1.1, "food": 0.45}
ROUGHLY |= {"fuel": 0.3, "sheep": 0.8, "boar": 1.0, "cattle": 1.3, "horse": 1.1}
"""In points, for goods that are not in hand yet."""

_EACH_ROUND = {it.name for it in (triggers.ROUND_START, triggers.WORK_START, triggers.ROUND_END)}
_EACH_HARVEST = {it.name for it in (triggers.HARVEST_START, triggers.FIELD_PHASE, triggers.FEEDING_START)}
_ON_A_SPACE = {triggers.USED.name, triggers.TOOK.name}
_SEEN_ELSEWHERE = {
    it.name for it in (queries.FOOD, queries.HEAT, queries.PENS, queries.SPENDING, queries.EXCHANGES, queries.EXTRAS)
}
_DEEDS: dict[type[Step], float] = {Plough: 1.5, Build: 1.5, Bonus: 1.0, PassOn: -2.0}
"""The worth of steps that bring no goods."""


@dataclass(frozen=True, slots=True)
class Abilities:
    rates: Goods
    """The food that one of each good can be turned into at any time."""
    ovens: tuple[tuple[int, int], ...]
    """Food for a grain, and the most grain in one bake, best first."""
    workshops: tuple[tuple[str, int], ...]
    """A good, and the food that one of it gives once a harvest."""
    room: Goods
    renovation: Goods
    pantry: tuple[tuple[str, str], ...]
    """Each space that piles up food or animals, and with which."""
    income: int
    """Food that comes at each harvest."""
    points: int
    promise: float
    """What the cards should yet bring in other ways."""


def roughly(goods: Goods) -> float:
    return sum([ROUGHLY[good] * count for good, count in goods.items()])


def _yield(step: Step | None) -> float:
    """About what a reaction is worth."""
    if step is None:
        return 0.0
    if isinstance(step, Gain):
        return roughly(step.goods)
    if isinstance(step, Pay):
        return -roughly(step.costs[0])
    parts = [_yield(part) for part in step.steps]
    if isinstance(step, Lot):
        return sum(parts) * min(1.0, step.at_most / 9)
    return max(parts, default=0.0) if isinstance(step, Menu) else sum(parts) + _DEEDS.get(type(step), 0.0)


def _visits(state: State) -> list[tuple[Deed, float]]:
    """A typical use of each space, and how popular the space is."""
    visits = []
    for found in [space(state, key) for key in in_play(state)]:
        pile = {good: 2 * count for good, count in found.refill.items()}
        popularity = 1.5 if found.icon == "wood" else 0.7 if found.icon in ANIMALS else 1.0
        visits.append((Deed(found.key, goods=pile | found.gives, source=pile), popularity))
    return visits


def prospects(state: State, seat: int, card: str, weights: Weights) -> tuple[int, float]:
    """A card's food at each harvest, and the worth of the rest that it may do."""
    me = Me(state, seat, card, seat)
    rounds = ROUNDS - state.round
    income, worth = 0, 0.0
    unmeasured = CARDS[card].space is not None
    for hook in CARDS[card].hooks:
        measured = 0.0
        if hook.anyone:
            unmeasured = True
        elif hook.name in _EACH_HARVEST:
            step = hook.function(me, NOTHING)
            if isinstance(step, Gain) and "food" in step.goods:
                income += step.goods["food"]
                continue
            measured = _yield(step) * sum(it >= state.round for it in HARVESTS)
        elif hook.name in _EACH_ROUND:
            measured = 0.7 * _yield(hook.function(me, NOTHING)) * rounds
        elif hook.name in _ON_A_SPACE:
            uses = sorted(_yield(hook.function(me, deed)) * popularity for deed, popularity in _visits(state))
            measured = (uses[-1] + uses[-2] / 2) * weights.habit * rounds
        worth += max(0.0, measured)
        unmeasured |= measured <= 0 and hook.name not in _SEEN_ELSEWHERE
    return income, worth + unmeasured * weights.knack * rounds


def find_abilities(state: State, seat: int, cards: list[tuple[int, float]]) -> Abilities:
    """``cards`` are the :func:`prospects` of those in play."""
    player = state.players[seat]
    rates: Goods = {}
    workshops = []
    for exchange in EXCHANGES.ask(state, seat, RAW, None):
        if "food" in exchange.get and sum(exchange.give.values()) == 1:
            (good,) = exchange.give
            if exchange.when == "harvest":
                workshops.append((good, exchange.get["food"]))
            elif exchange.when == "any time" and exchange.limit is None:
                rates[good] = max(rates.get(good, 0), exchange.get["food"])
    workshops += [(good, rates[good]) for good in RESOURCES if good in rates]
    house, rooms = player.farm.house, player.farm.rooms.bit_count()
    better = {"wood": "clay", "clay": "stone"}.get(house)
    renovations = (
        prices(state, seat, [{better: rooms, "reed": 1}], Purchase("renovation", better, rooms)) if better else []
    )
    return Abilities(
        rates,
        tuple((oven.get["food"], oven.limit or 3) for oven in ovens(state, seat)),
        tuple(workshops),
        min(prices(state, seat, [{house: 5, "reed": 2}], Purchase("room", house)), key=roughly),
        min(renovations, key=roughly, default={}),
        tuple((key, good) for key in in_play(state) for good in refill(state, key) if good in (*ANIMALS, "food")),
        sum(income for income, _ in cards),
        sum(printed(state.rules, card).points for card in player.cards + player.disasters),
        sum(worth for _, worth in cards),
    )
