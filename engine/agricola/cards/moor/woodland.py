"""Cards that lay, stack, remove or count forests and moors, and those that make the farm larger."""

from engine.agricola.basics import grid
from engine.agricola.cards.moor.deck import (
    by_round,
    forests,
    forests_at_most,
    house_of,
    improvements_at_most,
    majors,
    minor,
)
from engine.agricola.cards.patterns import ladder, on_special, scores
from engine.agricola.core.card import FIRST, Me
from engine.agricola.state import Step
from engine.agricola.steps.control import Bonus, if_able, once, seq
from engine.agricola.steps.land import (
    Extend,
    Place,
    Replace,
    Stack,
    Terrain,
    on_a_space,
    on_any_number,
    on_up_to,
)
from engine.agricola.steps.supply import gain, schedule_offer

# A larger farm. The mark is not the card's key, so that it outlasts the card.

minor(
    "Farm Extension",
    "Your farm grows by 2 unused spaces, side by side along one of its sides. It can do this only once for you.",
    on_play=if_able(once("game", "farm extended", Extend())),
)
minor(
    "Moor Enclosures",
    "Your farm grows by 2 moors, side by side along one of its sides. It can do this only once for you.",
    needs=(house_of("clay"),),
    on_play=if_able(once("game", "moors enclosed", Extend(moors=True))),
)

# Now

_A_FOREST = on_a_space("Choose a space for the forest", Place("forest"))

minor("Reforestation", "Put a forest on an unused space.", needs=(majors(3),), on_play=_A_FOREST, travels=True)
minor(
    "Land Parcel",
    "Put a forest on an unused space. At the end, exactly 1 unused space scores you 2 points; 2 cost you 1 more, "
    "and 3 or more cost you 3 more.",
    scores(lambda me, _: (0, 2, -1, -3)[min(3, me.farm.unused.bit_count())], FIRST),
    needs=(improvements_at_most(2),),
    on_play=_A_FOREST,
)
minor(
    "Thicket",
    "Stack a second forest on up to 2 of your forests. Only Fell Trees works on a stack, and takes the top tile.",
    needs=(forests(4),),
    on_play=on_up_to(2, "Stack a second forest on a forest?", Stack("forest")),
)
minor(
    "Bog Forest",
    "Stack a forest on as many of your moors as you like. Such a moor counts for nothing until you fell its forest.",
    on_play=on_any_number("Stack a forest on a moor?", Stack("moor")),
)
minor(
    "Clear Felling",
    "Get 2 wood. You may turn up to 2 forests that are not in a stack into moors.",
    needs=(forests_at_most(3),),
    on_play=seq(gain(wood=2), on_up_to(2, "Turn a forest into a moor?", Replace("forest", "moor"))),
    travels=True,
)

_DIG = on_any_number("Remove a moor for 2 fuel and 1 point?", Replace("moor"), gain(fuel=2), Bonus(1))
minor(
    "Peat-cutting Expedition",
    "Remove as many of your moors as you like, for 2 fuel and 1 bonus point each. "
    "With at least 2/4/5/6 horses, also get 1/2/3/4 fuel.",
    on_play=lambda me: seq(gain(fuel=ladder(me.goods["horse"], (2, 4, 5, 6))), _DIG),
    travels=True,
)


def _forest_edges(me: Me) -> Step:
    farm = me.farm
    return gain(
        food=grid.shared_edges(farm.forests, farm.open_fields), fuel=grid.shared_edges(farm.forests, farm.moors)
    )


minor(
    "Edge of the Forest",
    "Wherever a forest of yours borders a field, get 1 food. Wherever one borders a moor, get 1 fuel.",
    on_play=_forest_edges,
    travels=True,
)

# In later rounds


def _due(what: Terrain, *rounds: int) -> Step:
    return schedule_offer(rounds, f"a {what} to place", on_up_to(1, f"Put a {what} on an unused space?", Place(what)))


minor(
    "Surveyor's Map",
    "As rounds 11, 12 and 13 begin, you may put a tile on an unused space: first a field, then a moor, then a forest.",
    needs=(by_round(2),),
    on_play=seq(_due("field", 11), _due("moor", 12), _due("forest", 13)),
)
minor(
    "Swamp",
    "As round 12 begins, you may put a moor on an unused space.",
    needs=(by_round(4),),
    on_play=_due("moor", 12),
)
minor(
    "Tree Nursery",
    "As each of rounds 12 and 13 begins, you may put a forest on an unused space.",
    needs=(improvements_at_most(0),),
    on_play=_due("forest", 12, 13),
)
minor(
    "Forest Swamp",
    "Each time you Cut Peat, you may put a forest on an unused space at the start of the fourth round after.",
    on_special("cut-peat", lambda me: _due("forest", me.round + 4)),
    needs=(majors(2),),
)
