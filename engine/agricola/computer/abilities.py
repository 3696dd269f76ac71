"""What a seat's cards do for it, found by putting the engine's own questions to them."""

from dataclasses import dataclass

from engine.agricola.basics.goods import ANIMALS, RESOURCES, Goods
from engine.agricola.core.card import printed
from engine.agricola.core.queries import EXCHANGES, SKIPS_HARVEST, Purchase
from engine.agricola.course.board import in_play, refill
from engine.agricola.farm.paying import RAW
from engine.agricola.state import State
from engine.agricola.steps.fields import ovens
from engine.agricola.steps.house import prices

ROUGHLY = {"wood": 0.4, "clay": 0.3, "reed": 0.45, "stone": 0.5, "grain": 0.7, "vegetable": 1.1, "food": 0.45}
ROUGHLY |= {"fuel": 0.3, "sheep": 0.8, "boar": 1.0, "cattle": 1.3, "horse": 1.1}
"""In points, for goods that are not in hand yet."""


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
    skips: bool
    """It sits out the next harvest."""
    points: int
    promise: float
    """What the cards should yet bring in other ways."""


def roughly(goods: Goods) -> float:
    return sum([ROUGHLY[good] * count for good, count in goods.items()])


def find_abilities(state: State, seat: int, cards: list[tuple[int, float]]) -> Abilities:
    """``cards`` are the ``prospects`` of those in play."""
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
        SKIPS_HARVEST.ask(state, seat, False, None),
        sum(printed(state.rules, card).points for card in player.cards + player.disasters),
        sum(worth for _, worth in cards),
    )
