"""Cards that exchange goods, at any time or once a harvest."""

from functools import cache

from engine.agricola.basics.goods import RESOURCES, listed
from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.patterns import converts
from engine.agricola.core.card import LAST, Me
from engine.agricola.core.queries import EXCHANGES, Exchange
from engine.agricola.core.triggers import CONVERTED, Deed
from engine.agricola.state import Step
from engine.agricola.steps.control import Count, Report


def _craft(name: str, good: str, food: int) -> None:
    text = f"Once a harvest, when feeding, turn 1 {good} into {food} food."
    occupation(name, text, converts(({good: 1}, {"food": food}), when="harvest", limit=1))


_craft("Master Brewer", "grain", 3)
_craft("Basketmaker", "reed", 3)
_craft("Potter", "clay", 2)

minor(
    "Windmill", "At any time, turn grain into 2 food each. This is not baking.", converts(({"grain": 1}, {"food": 2}))
)
occupation("Turner", "At any time, turn wood into 1 food each.", converts(({"wood": 1}, {"food": 1})))
occupation("Quarryman", "At any time, turn stone into 2 food each.", converts(({"stone": 1}, {"food": 2})))
occupation(
    "Dock Worker",
    "At any time, trade 3 wood, 2 clay, 2 reed or 2 stone for 1 of another building resource.",
    converts(
        *(({give: 3 if give == "wood" else 2}, {get: 1}) for give in RESOURCES for get in RESOURCES if get != give)
    ),
)
occupation(
    "Clay Firer",
    "At any time, trade 2 clay for 1 stone, or 3 clay for 2 stone.",
    converts(({"clay": 2}, {"stone": 1}), ({"clay": 3}, {"stone": 2})),
)
_IN_CLAY = {"sheep": 2, "reed": 2, "boar": 3, "stone": 3, "cattle": 4}
occupation(
    "Clay Seller",
    "At any time, trade 2 clay for 1 sheep or reed, 3 clay for 1 boar or stone, or 4 clay for 1 cattle.",
    converts(*(({"clay": clay}, {good: 1}) for good, clay in _IN_CLAY.items())),
)


_PLANED = {"joinery": 2, "cabinetmaker": 2, "sawmill": 3}
"""What each gives for 1 wood without the Plane."""


def _plane(me: Me, known: list[Exchange], _: None) -> list[Exchange]:
    usual = [it for it in known if it.card in _PLANED]
    planed = [
        it._replace(give={"wood": wood}, get={"food": _PLANED[it.card] + wood}) for it in usual for wood in (1, 2)
    ]
    return [it for it in known if it.card not in _PLANED] + planed if usual else known


def _shavings(me: Me, deed: Deed) -> Step | None:
    planed = deed.card in _PLANED and deed.source
    return Report(f"made {deed.goods['food'] - _PLANED[deed.card]} of that extra") if planed else None


minor(
    "Plane",
    "When your Joinery, Cabinetmaker or Sawmill turns wood into food, get 1 more food, or 2 more for a second wood.",
    EXCHANGES.own(_plane, LAST),
    CONVERTED.own(_shavings),
)

_SHELF = ("reed", "grain", "stone", "vegetable", "wood", "clay", "reed", "vegetable")
_LONGEST_RUN = 5
"""A longer one would not fit in a move."""


@cache
def _baskets(sold: int) -> list[Exchange]:
    """Each run of the next items is one exchange, so that a payment can count on an item that is not on top."""
    runs = [_SHELF[sold:end] for end in range(sold + 1, min(len(_SHELF), sold + _LONGEST_RUN) + 1)]
    return [Exchange("grocer", {"food": len(run)}, {good: run.count(good) for good in run}, limit=1) for run in runs]


occupation(
    "Grocer",
    f"At any time, buy these in order for 1 food each: {listed(_SHELF)}.",
    EXCHANGES.own(lambda me, known, _: known + _baskets(me.counter)),
    CONVERTED.own(lambda me, deed: Count(deed.source["food"]) if deed.card == me.card else None),
    note=lambda me: f"Next: {_SHELF[me.counter]}" if me.counter < len(_SHELF) else "Sold out",
)
