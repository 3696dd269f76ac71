"""Cards that add to what an action space gives."""

from engine.agricola.basics.goods import RESOURCES, Goods
from engine.agricola.cards.moor.deck import holding, majors, minor, on_pile
from engine.agricola.cards.patterns import at, on_space, on_special
from engine.agricola.core.card import Me
from engine.agricola.core.triggers import GREW, ROUND_END
from engine.agricola.state import Step
from engine.agricola.steps.control import Bonus, if_able, seq
from engine.agricola.steps.menus import offer
from engine.agricola.steps.supply import Holds, gain, gain_one_of, pay

minor("Nosebag", "The Grain space also gives you a horse.", on_space("grain", gain(horse=1)), needs=(majors(1),))
minor(
    "Ploughhorse Market",
    "After using Plough or Plough and Sow, you may buy a horse for 1 food.",
    on_space("ploughing", offer("Pay 1 food for a horse", pay(food=1), gain(horse=1))),
    needs=(majors(1),),
)
minor("Peat Barge", "Fishing also gives you 2 fuel.", on_space("fishing", gain(fuel=2)))
minor("River Clay", "Fishing also gives you 2 clay.", on_space("fishing", gain(clay=2)), needs=(majors(1),))
minor(
    "Riverside Woods",
    "Fishing also gives you 1 wood for each of your forest spaces, up to 3.",
    on_space("fishing", lambda me: gain(wood=min(3, me.farm.forest_spaces))),
    needs=(majors(3),),
)
minor(
    "Fish Smokehouse",
    "After Fishing, you may pay 1 fuel for 3 more food.",
    on_space("fishing", offer("Pay 1 fuel for 3 food", pay(fuel=1), gain(food=3))),
)
minor("Stone Wagon", "Day Labourer also gives you 1 stone.", on_space("day-labourer", gain(stone=1)))
minor(
    "Coal Seam",
    "Get 1 fuel now, and 1 each time that you use Day Labourer or the Hiring Fair.",
    on_space("day-labourer", gain(fuel=1)),
    on_special("hiring-fair", gain(fuel=1)),
    on_play=gain(fuel=1),
)
minor(
    "Birthing House",
    "Each child that you have brings 1 fuel, 1 food and 1 point.",
    at(GREW, seq(gain(fuel=1, food=1), Bonus(1))),
)
minor(
    "Village Hall",
    "At the end of each round, get 1 food if you are holding no special action card.",
    at(ROUND_END, lambda me: None if any(it.holder == me.seat for it in me.state.specials) else gain(food=1)),
)


def _haul(me: Me, pile: Goods) -> Step | None:
    wood = 2 if pile["wood"] >= 4 else 1
    return offer(f"Pay 1 food for {wood} wood", pay(food=1), gain(wood=wood)) if me.goods["horse"] else None


minor(
    "Draughthorses",
    "If you have a horse when you take a pile of at least 3 wood, you may pay 1 food for 1 more wood, or for 2 if "
    "the pile held 4 or more.",
    on_pile({"wood": 3}, _haul),
)
minor(
    "Farm Cart",
    "Get 1 grain whenever you take a pile of at least 5 wood, 4 clay, 3 reed or 2 stone.",
    on_pile({"wood": 5, "clay": 4, "reed": 3, "stone": 2}, lambda me, pile: gain(grain=1)),
    **holding(horse=2),
)


# Wood could stand in for the fuel, but to no purpose. Another card may bring the fuel with the same pile.
_MILLED = if_able(gain(wood=1), offer("Pay 1 fuel for 1 wood", Holds({"fuel": 1}), pay(fuel=1), gain(wood=1)))
minor(
    "Timber Mill",
    "When you Fell Trees or take a pile of 4 or more wood, get 1 more wood. You may pay 1 fuel for another.",
    on_special("fell-trees", _MILLED),
    on_pile({"wood": 4}, lambda me, pile: _MILLED),
)
minor(
    "Wheelbarrow",
    "Get 1 fuel whenever you take a pile with 4 or more of one building resource. Cut Peat also gives you a building "
    "resource of your choice.",
    on_pile(dict.fromkeys(RESOURCES, 4), lambda me, pile: gain(fuel=1)),
    on_special("cut-peat", gain_one_of(*({good: 1} for good in RESOURCES))),
    needs=(majors(1),),
)
