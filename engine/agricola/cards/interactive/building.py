"""Cards for rooms, renovation, stables, the family and further improvements."""

from engine.agricola.basics.goods import Goods
from engine.agricola.cards.basic.building import LESS_REED_TEXT, less_reed, room_price
from engine.agricola.cards.interactive.deck import growing, minor, occupation
from engine.agricola.cards.patterns import as_minors, at, discount
from engine.agricola.core.card import CARDS, FIRST, LAST, Hook, Me, Need
from engine.agricola.core.queries import BEDS, COST, Purchase
from engine.agricola.core.triggers import GREW, PLAYED, RENOVATED, ROUND_START, Deed
from engine.agricola.course.turn import WithFirstTurn
from engine.agricola.state import MAX_PEOPLE, MAX_STABLES, Step
from engine.agricola.steps.card_play import play
from engine.agricola.steps.control import Count
from engine.agricola.steps.house import FREE, RENOVATED_TO, room, stable
from engine.agricola.steps.menus import may, recurring
from engine.agricola.steps.supply import gain

_AFTER_SUBSTITUTES = LAST + 5

# Prices


def _base_price(what: str, key: str, **price: int) -> Hook:
    """Another price for a purchase, to which every discount then applies."""
    return COST.own(lambda me, costs, purchase: [*costs, price] if purchase[:2] == (what, key) else costs, FIRST)


def _no_reed(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
    if purchase.what not in ("room", "renovation"):
        return costs
    return [{good: count for good, count in cost.items() if good != "reed"} for cost in costs]


def _less_clay(me: Me, purchase: Purchase) -> Goods | None:
    improvement = purchase.what == "card" and CARDS[purchase.key].kind in ("minor", "major")
    return (
        {"clay": 2}
        if purchase.what == "room"
        else {"clay": 1}
        if improvement or purchase.what == "renovation"
        else None
    )


minor("Ladder", LESS_REED_TEXT, discount(less_reed))
minor(
    "Straw-thatched Roof",
    "Your rooms and renovations cost no reed.",
    COST.own(_no_reed),
    needs=(growing(3, "grain"),),
)
occupation(
    "Clay Plasterer",
    "Renovating to clay costs you 1 clay and 1 reed in all. A clay room costs you 3 clay and 2 reed.",
    _base_price("renovation", "clay", clay=1, reed=1),
    room_price(clay={"clay": 3, "reed": 2}),
)
occupation(
    "Bricklayer",
    "Each improvement and renovation costs 1 clay less, and each room 2 clay less.",
    discount(_less_clay)._replace(order=_AFTER_SUBSTITUTES),
)
occupation(
    "Well Builder",
    "The Well costs you 1 wood and 1 stone, and you may build it as a minor improvement.",
    _base_price("card", "well", wood=1, stone=1),
    as_minors(lambda me, major: major == "well"),
)

# The house

minor(
    "Wooden Hut Extension",
    "Add a room to your wooden house at no further cost.",
    needs=(Need("a wooden house", lambda me: me.farm.house == "wood"),),
    on_play=room(FREE),
    travels=True,
)


def _climb(me: Me, deed: Deed) -> Step:
    rank = sum(RENOVATED_TO + deed.key in player.marks for player in me.state.players)
    return gain(stone=4 - rank)


occupation(
    "Social Climber",
    "When you are the first, second or third player to renovate to clay, get 3, 2 or 1 stone. The same goes for "
    "renovating to stone.",
    RENOVATED.own(_climb),
)


def _steward_is_ready(me: Me) -> bool:
    return not me.counter and me.farm.house != "wood"


def _one_more_bed(me: Me, beds: int, _: None) -> int:
    return max(beds, min(MAX_PEOPLE, len(me.player.people) + 1)) if _steward_is_ready(me) else beds


occupation(
    "Farm Steward",
    "The next child that you have in a clay or stone house needs no spare room.",
    BEDS.own(_one_more_bed, LAST),
    GREW.own(lambda me, deed: Count(1) if _steward_is_ready(me) else None, FIRST),
    note=lambda me: "Used" if me.counter else "",
)

_CHEAP_STABLE = stable({"wood": 1})
_GROOMING = WithFirstTurn((recurring(may("Build a stable for 1 wood?", _CHEAP_STABLE)),), "a stable to build")
occupation(
    "Groom",
    "In a stone house, you may build 1 stable for 1 wood as each round starts. You are asked with your first turn.",
    at(
        ROUND_START,
        lambda me: _GROOMING if me.farm.house == "stone" and me.farm.stables.bit_count() < MAX_STABLES else None,
    ),
)

# Further improvements


def _do_business(me: Me, deed: Deed) -> Step | None:
    on_the_space = me.state.turn == me.seat and me.state.place == "start" and deed.card in ("", "merchant")
    return (
        may("Add an improvement?", play("major-or-minor")) if on_the_space and CARDS[deed.key].kind == "minor" else None
    )


occupation(
    "Businessman",
    "After playing a minor improvement on Starting Player, you may play another or build a major improvement.",
    PLAYED.own(_do_business, LAST),
)
