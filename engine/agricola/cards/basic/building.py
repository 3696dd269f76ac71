"""Cards for rooms, renovation, stables and fences."""

from engine.agricola.basics.goods import Goods, plus
from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.patterns import at, discount, instead_of_reed
from engine.agricola.core.card import CARDS, FIRST, Hook, Me, Need
from engine.agricola.core.flow import Automatic
from engine.agricola.core.queries import COST, RENOVATIONS, Purchase
from engine.agricola.core.triggers import ANY_TIME, FENCED, GAME_END, ROUND_START, Deed
from engine.agricola.state import State, Step
from engine.agricola.steps.control import Count, Report, Tally, once, seq
from engine.agricola.steps.fences import Fence
from engine.agricola.steps.house import FREE, Renovate, room, stable
from engine.agricola.steps.menus import may

_ON_THE_HOUSE = ("room", "renovation")

_THATCHED = ("half-timbered-house", "holiday-house", "chicken-coop", "corn-storehouse", "water-mill", "mansion")

LESS_REED_TEXT = (
    "Rooms and renovations cost 1 reed less each, as do the Half-timbered House, Holiday House, Chicken Coop, Corn "
    "Storehouse, Water Mill and Mansion."
)

# Prices


def room_price(**by_material: Goods) -> Hook:
    """Another base price, to which every discount then applies."""

    def add(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
        applies = purchase.what == "room" and purchase.key in by_material
        return [*costs, by_material[purchase.key]] if applies else costs

    return COST.own(add, FIRST)


def less_reed(me: Me, purchase: Purchase) -> Goods | None:
    return {"reed": 1} if purchase.what in _ON_THE_HOUSE or purchase.key in _THATCHED else None


def _less_stone(me: Me, purchase: Purchase) -> Goods | None:
    improvement = purchase.what == "card" and CARDS[purchase.key].kind in ("minor", "major")
    return {"stone": 1} if improvement or purchase.what in _ON_THE_HOUSE else None


minor("Axe", "A wooden room costs you 2 wood and 2 reed.", room_price(wood={"wood": 2, "reed": 2}))
minor(
    "Clay Supports",
    "You may pay 2 clay, 1 wood and 1 reed for a clay room.",
    room_price(clay={"clay": 2, "wood": 1, "reed": 1}),
)
occupation(
    "Carpenter",
    "A room costs you 3 of your house's material and 2 reed.",
    room_price(**{material: {material: 3, "reed": 2} for material in ("wood", "clay", "stone")}),
)
minor(
    "Clay Roof",
    "For each room or renovation, you may pay 1 or 2 of the reed in clay instead.",
    instead_of_reed("clay"),
)
occupation("Thatcher", LESS_REED_TEXT, discount(less_reed))
occupation("Stonecutter", "Each improvement, room and renovation costs 1 stone less.", discount(_less_stone))
occupation(
    "Renovator",
    "Renovating costs 2 clay less, or 2 stone less.",
    discount(lambda me, purchase: {purchase.key: 2} if purchase.what == "renovation" else None),
)

# Renovation

occupation(
    "Conservator",
    "A renovation action may take your house from wood straight to stone, for 1 stone a room and 1 reed.",
    RENOVATIONS.own(lambda me, materials, _: (*materials, "stone") if me.farm.house == "wood" else materials),
)
minor(
    "Builder's Trowel",
    "At any time between actions, you may renovate from wood to clay at the usual price.",
    at(ANY_TIME, Renovate("clay")),
)

# Free rooms


class HasRooms(Automatic, tag="has-rooms", frozen=True):
    """It does nothing, and is possible with this many rooms, of the material if one is named."""

    rooms: int
    material: str = ""

    def possible(self, state: State, seat: int) -> bool:
        farm = state.players[seat].farm
        return farm.rooms.bit_count() >= self.rooms and self.material in ("", farm.house)

    def run(self, state: State, seat: int) -> None:
        """Only :meth:`possible` matters."""


def _free_room(name: str, rooms: int, material: str = "") -> None:
    def build(me: Me, deed: Deed) -> Step:
        return once("game", me.card, HasRooms(rooms=rooms, material=material), room(FREE))

    occupation(
        name,
        f"Once, at any time when you have at least {f'{rooms} {material}'.strip()} rooms, add a room for nothing.",
        ANY_TIME.own(build),
        GAME_END.own(build, rooms),  # by then it can only help, and a smaller house's room may make a larger one
        note=lambda me: "Used" if f"game/{me.card}" in me.player.marks else "",
    )


def _hut_due(me: Me) -> Step | None:
    due = me.round == 11 and me.counter and me.farm.house != "stone"
    return may("Add a free room?", room(FREE)) if due else None


_free_room("Master Builder", 5)
_free_room("Mason", 4, "stone")
occupation(
    "Hut Builder",
    "If you play this by round 4, you may add a free room at the start of round 11, unless your house is stone.",
    at(ROUND_START, _hut_due),
    on_play=lambda me: Count(1) if me.round <= 4 else None,
    note=lambda me: "Played too late" if not me.counter else "A room in round 11" if me.round < 11 else "",
)
minor(
    "Stone House Extension",
    "Add a room to your stone house at no further cost.",
    needs=(Need("a stone house", lambda me: me.farm.house == "stone"),),
    on_play=room(FREE),
    travels=True,
)

# Stables and fences


_HEDGED = "turn/hedged"


def _three_fences_free(me: Me, costs: list[Goods], purchase: Purchase) -> list[Goods]:
    if purchase.what != "fences" or _HEDGED in me.player.marks:
        return costs
    return [plus(cost, {"wood": min(3, purchase.n - 1)}, -1) for cost in costs]


def _three_fences_more(me: Me, deed: Deed) -> Step | None:
    if _HEDGED in me.player.marks or (deed.n == 1 and (deed.card == "" or deed.key == "paid")):
        return None
    # Only the further decks can bring a second fencing in one turn.
    used = [Tally(_HEDGED)] if me.state.rules.more_decks else []
    if deed.card == "" or deed.key == "paid":
        return seq(*used, Report(f"saved {min(3, deed.n - 1)} wood"))
    if deed.card == me.card:
        return seq(*used) if used else None
    # A card's fences have no price to take the three off.
    return may("Build up to 3 more fences for nothing?", Fence(free=3))


minor("Stable", "Build a stable at no further cost.", on_play=stable(FREE), travels=True)
minor(
    "Mini Pasture",
    "Fence one space that is not yet in a pasture, using no wood.",
    on_play=Fence(free=4, single=True),
    travels=True,
)
occupation(
    "Hedge Keeper",
    "In each turn in which you build a fence, up to 3 further fences cost no wood.",
    COST.own(_three_fences_free),
    FENCED.own(_three_fences_more, FIRST),
)
occupation(
    "Stablehand",
    "In each turn in which you build fences, you must also build 1 stable for nothing if you can.",
    at(FENCED, lambda me: once("turn", me.card, stable(FREE))),
)
