"""Cards that bring goods once, or on set rounds."""

from engine.agricola.cards.interactive.deck import growing, minor, occupation
from engine.agricola.cards.patterns import at, from_round, next_rounds, once_stone
from engine.agricola.core.card import Me, Need, TradeIn, owned
from engine.agricola.core.triggers import PLAYED, RENOVATED, Deed, for_seat
from engine.agricola.state import Step
from engine.agricola.steps.control import once, seq
from engine.agricola.steps.supply import gain, schedule

minor(
    "Alms",
    "Get 1 food for each round that is already over.",
    needs=(Need("you to have no occupation", lambda me: not owned(me.player, "occupation")),),
    on_play=lambda me: gain(food=me.round - 1),
    travels=True,
)
minor("Reed Exchange", "Get 2 reed.", on_play=gain(reed=2), travels=True)
minor("Weekly Market", "Get 2 vegetables.", on_play=gain(vegetable=2), travels=True)

minor(
    "Strawberry Patch",
    "Get 1 food at the start of each of the next 3 rounds.",
    needs=(growing(2, "vegetable"),),
    on_play=next_rounds(3, food=1),
)
minor("Goose Pond", "Get 1 food at the start of each of the next 4 rounds.", on_play=next_rounds(4, food=1))
minor("Chicken Coop", "Get 1 food at the start of each of the next 8 rounds.", on_play=next_rounds(8, food=1))
occupation("Wood Collector", "Get 1 wood at the start of each of the next 5 rounds.", on_play=next_rounds(5, wood=1))
occupation(
    "Sheep Whisperer",
    "Get 1 sheep at the start of the fourth, seventh, ninth and eleventh rounds from now.",
    on_play=lambda me: schedule([me.round + ahead for ahead in (4, 7, 9, 11)], sheep=1),
)

_SERVED = once_stone(from_round(1, food=3))
occupation(
    "Manservant",
    "Once your house is stone, get 3 food at the start of every later round.",
    at(RENOVATED, _SERVED),
    on_play=_SERVED,
)


def _clay_hut(me: Me) -> Step | None:
    return None if me.farm.house == "wood" else once("game", me.card, next_rounds(5, clay=2)(me))


occupation(
    "Clay Hut Builder",
    "Once your house is clay or stone, get 2 clay at the start of each of the next 5 rounds.",
    at(RENOVATED, _clay_hut),
    on_play=_clay_hut,
)

# The Well

minor(
    "Village Well",
    "Get 1 food at the start of each of the next 3 rounds. The Well goes back on sale, and you still get the food that "
    "it promised. With the Moor this also counts as a major improvement.",
    tags=("well", "major"),
    trade_in=TradeIn("the Well", ("well",), honoured=True),
    on_play=next_rounds(3, food=1),
)


def _round_of_drinks(me: Me, wells: int) -> Step | None:
    return seq(gain(food=4 * wells), *(for_seat(it, gain(food=wells)) for it in me.opponents)) if wells else None


def _well_dug(me: Me, deed: Deed) -> Step | None:
    return _round_of_drinks(me, deed.key in ("well", "village-well"))


minor(
    "Flagon",
    "Whenever anyone gets the Well or the Village Well, get 4 food, and each opponent gets 1. That also happens now, "
    "for each of the two that is in play.",
    PLAYED.anyone(_well_dug),
    on_play=lambda me: _round_of_drinks(me, sum(len(owned(it, "well")) for it in me.state.players)),
)

_WATER = from_round(1, food=1)
occupation(
    "Water Carrier",
    "Each time that anyone builds the Well, and now if it has been built, get 1 food at the start of every later "
    "round.",
    PLAYED.anyone(lambda me, deed: _WATER if deed.key == "well" else None),
    on_play=lambda me: _WATER if "well" in me.state.played else None,
)
