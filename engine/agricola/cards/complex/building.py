"""Cards for rooms, renovation, stables and fences, and for what they cost."""

from itertools import combinations_with_replacement

from engine.agricola.basics import grid
from engine.agricola.basics.goods import RESOURCES, Goods, plus, tally, words
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.moor.deck import CRAFTS, house_of
from engine.agricola.cards.patterns import as_minors, at, instead_of_reed, substitutes
from engine.agricola.core.card import CARDS, LAST, Me, credit
from engine.agricola.core.flow import Automatic, Steps
from engine.agricola.core.queries import COST, Purchase
from engine.agricola.core.triggers import ANY_TIME, BUILT, FENCED, OCCUPIED, Deed
from engine.agricola.state import State, Step
from engine.agricola.steps.control import Count, Tally, once
from engine.agricola.steps.fences import Enclosed, Fence, fences_needed
from engine.agricola.steps.house import FREE, Renovate, room
from engine.agricola.steps.menus import may, offer, option
from engine.agricola.steps.supply import gain, pay

minor(
    "Clay Hut Extension",
    "Add a room to your clay house at no further cost.",
    needs=(house_of("clay"),),
    on_play=room(FREE),
    travels=True,
)
occupation(
    "Stone Breaker",
    "At any time between actions, you may renovate from clay to stone at the usual price.",
    at(ANY_TIME, Renovate("stone")),
)

# Prices

minor(
    "Brushwood Roof",
    "For each room or renovation, you may pay 1 or 2 of the reed in wood instead.",
    instead_of_reed("wood"),
)
occupation(
    "Brushwood Collector",
    "For each room or renovation, you may pay 1 wood in place of all the reed.",
    substitutes(lambda cost, _: [{"reed": -cost["reed"], "wood": 1}] if "reed" in cost else []),
)


def _frames(cost: Goods, purchase: Purchase) -> list[Goods]:
    count = 2 if purchase.what == "room" else 1
    return [{good: -count, "wood": 1} for good in ("clay", "stone") if cost.get(good, 0) >= count]


occupation(
    "Frame Builder",
    "For each room, you may pay 1 wood in place of 2 clay or 2 stone. For each renovation, you may pay 1 wood in "
    "place of 1 clay or 1 stone.",
    substitutes(_frames, LAST + 1),  # after the Clay Roof, whose clay it can replace in turn
)


def _carved(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
    improvement = purchase.what == "card" and CARDS[purchase.key].kind in ("minor", "major")
    applies = improvement or purchase.what in ("stable", "fences") or purchase[:2] == ("room", "wood")
    return [plus(cost, {"wood": -1}) for cost in costs] if applies and not _has_carved(me) else costs


def _has_carved(me: Me) -> bool:
    return f"round/{me.card}" in me.player.marks


occupation(
    "Wood Carver",
    "Once a round, the first improvement, wooden room, stable or fence that would cost you wood costs 1 wood less.",
    COST.own(_carved, LAST + 2),
    tags=("rationed",),
    note=lambda me: "Used in this round" if _has_carved(me) else "",
)


def _manufactures(me: Me, card: str) -> bool:
    return card in CRAFTS and me.farm.house != "wood"


def _two_less(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
    if not _manufactures(me, purchase.key):
        return costs
    return [plus(cost, tally(pair), -1) for cost in costs for pair in combinations_with_replacement(RESOURCES, 2)]


occupation(
    "Manufacturer",
    "With a clay or stone house, you may build the Joinery, Pottery or Basketmaker's Workshop as a minor improvement. "
    "Each then costs 2 building resources less on any action, of your choice.",
    as_minors(_manufactures),
    COST.own(_two_less),
)

# Stables and fences


def _sawn(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
    """The card's own number is 1 once a stable has been built. Fences that another card makes free are built last."""
    if purchase.what == "stable" and not me.counter:
        return [FREE]
    if purchase.what != "fences":
        return costs
    first = purchase.standing
    return [plus(cost, {"wood": (first + cost.get("wood", 0)) // 3 - first // 3}, -1) for cost in costs]


minor(
    "Sawhorse",
    "Your next stable costs nothing, and so do the 3rd, 6th, 9th, 12th and 15th fences of your farm.",
    COST.own(_sawn, LAST),
    BUILT.own(lambda me, deed: Count(1) if deed.key == "stable" and not me.counter else None),
    note=lambda me: "" if me.counter else "The next stable is free",
)


class FenceIn(Automatic, tag="fence-overseer", frozen=True):
    cell: int

    def possible(self, state: State, seat: int) -> bool:
        return self.cell in Fence(free=4).shapes(state, seat)

    def run(self, state: State, seat: int) -> Steps:
        fences = fences_needed(state.players[seat].farm, self.cell)
        state.say(seat, f"fenced {grid.NAME[self.cell]}{credit(self.card)}")
        return [Enclosed(self.cell), FENCED.step(Deed(card=self.card, n=fences))]


def _oversee(me: Me, deed: Deed) -> Step | None:
    if deed.key != "stable":
        return None
    return offer(
        f"Pay 1 food to fence {grid.NAME[deed.cells]}", once("round", me.card, pay(food=1), FenceIn(deed.cells))
    )


occupation(
    "Fence Overseer",
    "Once a round, when you build a stable, you may pay 1 food to fence its space alone, using no wood.",
    BUILT.own(_oversee),
)

_PAIRS = [
    option(kind, f"Pay {food} food for {words({kind: 2})}", pay(food=food), gain({kind: 2}))
    for food, kind in enumerate(("sheep", "boar", "cattle"), 1)
]
_NEW_GROUND = "turn/new pasture"
occupation(
    "Animal Breeder",
    "Once in a turn in which you fence an unused space, you may buy 2 sheep for 1 food, 2 boar for 2, or 2 cattle "
    "for 3.",
    OCCUPIED.own(lambda me, deed: Tally(_NEW_GROUND) if deed.cells & me.farm.fenced else None),
    FENCED.own(
        lambda me, _: once("turn", me.card, may("Buy a pair?", *_PAIRS)) if _NEW_GROUND in me.player.marks else None,
        LAST,
    ),
)
