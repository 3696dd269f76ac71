"""Cards for the house, the family and building major improvements."""

from engine.agricola.basics.goods import RESOURCES, Goods, plus
from engine.agricola.cards.moor.deck import CRAFTS, forests_at_most, holding, house_of, majors, minor, on_pile
from engine.agricola.cards.patterns import at, discount, scores
from engine.agricola.core.card import CARDS, FIRST, LAST, Me, Need, TradeIn, owned
from engine.agricola.core.queries import BEDS, COST, HEAT, INSTEAD_OF, Purchase
from engine.agricola.core.triggers import BUILT, GREW, PASSED, ROUND_END, USED, Deed
from engine.agricola.state import Step
from engine.agricola.steps.card_play import MoveToTop, build_major
from engine.agricola.steps.control import Bonus, Count, Tally, seq
from engine.agricola.steps.hand import Leave
from engine.agricola.steps.house import FREE, GrowWithoutRoom, Renovate, room, stable
from engine.agricola.steps.menus import Repeatedly, any_of, may, offer, option, recurring, up_to
from engine.agricola.steps.supply import gain, pay

# The house and the family

minor(
    "Peat Moss",
    "Each wooden room costs you 2 wood and 1 reed less.",
    discount(lambda me, purchase: {"wood": 2, "reed": 1} if purchase[:2] == ("room", "wood") else None),
    needs=(Need("exactly 1 moor", lambda me: me.farm.moor_count == 1),),
)


def _swap_hut(me: Me, known: dict[str, tuple[str, Step]], question: Step) -> dict[str, tuple[str, Step]]:
    swap = ("Swap the Peat Hut for a room", seq(Leave(), room(FREE)))
    return {**known, me.card: swap} if isinstance(question, Renovate) and me.farm.house == "wood" else known


minor(
    "Peat Hut",
    "It houses 1 person and is heated like a room. While your house is wooden, you may spend a renovation action on "
    "giving this card up for a free room.",
    BEDS.own(lambda me, beds, _: beds + 1),
    HEAT.own(lambda me, heat, _: heat._replace(rooms=heat.rooms + 1), FIRST),
    INSTEAD_OF.own(_swap_hut),
)

_BUILD_OR_RENOVATE = may(
    "Build rooms or renovate?",
    option("rooms", "Build rooms", any_of("Build rooms", Repeatedly(room()))),
    option("renovate", "Renovate", Renovate()),
)
minor(
    "Hay Wagon",
    "After taking a pile of at least 3 wood, 3 clay, 2 reed or 2 stone, you may either build rooms or renovate, at the "
    "usual price.",
    on_pile({"wood": 3, "clay": 3, "reed": 2, "stone": 2}, lambda me, pile: _BUILD_OR_RENOVATE),
    **holding(horse=2),
)

_ROOMS_BY = "turn/rooms by "
"""With the card that allowed them, if any, the mark that counts the rooms of one action."""


def _planned(me: Me, deed: Deed) -> Step | None:
    several = any(key.startswith(_ROOMS_BY) and rooms >= 2 for key, rooms in me.player.marks.items())
    return up_to(2, "Build up to 2 stables for nothing?", stable(FREE)) if several else None


minor(
    "Building Plan",
    "After building 2 or more rooms in one action, you may build up to 2 stables for nothing.",
    BUILT.own(lambda me, deed: Tally(_ROOMS_BY + deed.card) if deed.key == "room" else None),
    USED.own(_planned),
)
minor(
    "Wedding Coach",
    "You may have a child now, even with no spare room.",
    on_play=offer("Have a child", GrowWithoutRoom(at_home=True)),
    **holding(horse=4),
)
minor(
    "Forest Kindergarten",
    "Each child that you have brings 1 food for each of your forest spaces.",
    at(GREW, lambda me: gain(food=me.farm.forest_spaces)),
    needs=(forests_at_most(3),),
)

# Major improvements


def _fuel_for_a_resource(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
    if purchase.what != "card" or CARDS[purchase.key].kind != "major":
        return costs
    return costs + [plus(cost, {good: -1, "fuel": 1}) for cost in costs for good in RESOURCES if good in cost]


minor(
    "Farmhands' Quarters",
    "For each major improvement, you may pay 1 fuel in place of 1 building resource. Get 1 food whenever a played "
    "card is passed to you.",
    COST.own(_fuel_for_a_resource, LAST),
    at(PASSED, gain(food=1)),
)

_EXHIBITS: dict[str, Goods] = {
    "heating-stove": {"stone": 1},
    "village-church": {"stone": 1},
    "riding-stables": {"wood": 1},
    "furniture-stall": {"wood": 1},
    "furnace": {"clay": 1},
    "ceramics-stall": {"clay": 1},
    "basket-stall": {"reed": 1},
}
minor(
    "Living History Museum",
    "Pay 1 less: stone for the Heating Stove and Village Church, wood for the Riding Stables and Furniture Stall, clay "
    "for the Furnace and Ceramics Stall, and reed for the Basket Stall. The old museum goes under its stack.",
    discount(lambda me, purchase: _EXHIBITS.get(purchase.key)),
    needs=(house_of("clay"),),
    trade_in=TradeIn("the Museum of the Moors", ("museum-of-the-moors",), fate="bottom"),
)


def _register(me: Me) -> Step:
    """While the card is in hand, the Black Market's fuel is still to be paid, perhaps with the Joinery's wood."""
    return build_major(*CRAFTS, stone=1, fuel=-1) if me.action == "black-market" else build_major(*CRAFTS, stone=1)


minor(
    "Register of Craftsmen",
    "Build the Joinery, Pottery or Basketmaker's Workshop now, for 1 stone less.",
    on_play=_register,
    needs=(majors(2),),
    travels=True,
)


def _herald(name: str, major: str, *successors: str, needs: tuple[Need, ...] = ()) -> None:
    """A card that brings a major improvement forward. Its own number is the round in which it was played."""
    title, or_else = CARDS[major].name, " or the Church" if successors else ""

    def build(me: Me, deed: Deed) -> Step | None:
        return may(f"Build the {title}?", build_major(major)) if me.round > me.counter and not deed.card else None

    minor(
        name,
        f"You may move the {title} to the top of its stack. From next round, you may build it at its price after any "
        f"action of one of your people. At the end, score 1 point if you own it{or_else}.",
        USED.own(build, LAST),
        scores(lambda me, _: int(bool(owned(me.player, major, *successors)))),
        on_play=lambda me: seq(Count(me.round), offer(f"Move the {title} to the top", MoveToTop(major))),
        needs=needs,
    )


_herald("Hearth Brush", "heating-stove")
_herald("Pastoral Letter", "village-church", "church", needs=(majors(2),))
minor(
    "Church",
    "Get 2 food now. At the end of each round, you may pay 1 fuel for 1 point. The Village Church leaves the game.",
    at(ROUND_END, recurring(offer("Pay 1 fuel for 1 point", pay(fuel=1), Bonus(1)))),
    on_play=gain(food=2),
    trade_in=TradeIn("the Village Church", ("village-church",), fate="out"),
)
