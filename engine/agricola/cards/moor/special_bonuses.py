"""Cards that add to what a special action gives."""

from engine.agricola.basics.goods import counted
from engine.agricola.cards.moor.deck import majors, minor
from engine.agricola.cards.patterns import on_special
from engine.agricola.core.card import Me, Need
from engine.agricola.course.turn import placements
from engine.agricola.steps.control import Count, seq
from engine.agricola.steps.menus import offer
from engine.agricola.steps.supply import gain, gain_one_of, pay, schedule

minor(
    "Malthouse",
    "After you Cut Peat, you may turn 1 grain into 4 food.",
    on_special("cut-peat", offer("Turn 1 grain into 4 food", pay(grain=1), gain(food=4))),
)
minor(
    "Moor Birch Tree",
    "Cut Peat also gives you 2 wood.",
    on_special("cut-peat", gain(wood=2)),
    needs=(Need("3 rooms", lambda me: me.farm.rooms.bit_count() >= 3),),
)
minor(
    "Drying Field",
    "Each time that you Cut Peat, 2 more fuel arrive 3 rounds later.",
    on_special("cut-peat", lambda me: schedule([me.round + 3], fuel=2)),
)
minor("Willow Bank", "Fell Trees also gives you 1 reed.", on_special("fell-trees", gain(reed=1)), needs=(majors(1),))
minor(
    "Alder Swamp",
    "Fell Trees also gives you 1 wood or 1 reed.",
    on_special("fell-trees", gain_one_of({"wood": 1}, {"reed": 1})),
)
minor(
    "Loam",
    "The Hiring Fair also gives you 1 clay if you have just one person left to place.",
    on_special("hiring-fair", lambda me: gain(clay=1) if placements(me.state, me.seat) == 1 else None),
)


def _stone_left(me: Me) -> int:
    return (3 if me.state.rules.seats == 3 else 5) - me.counter


minor(
    "Stone Quarry",
    "Your next 5 Hiring Fairs also give you 1 stone each. With three players, only the next 3 do.",
    on_special("hiring-fair", lambda me: seq(Count(1), gain(stone=1)) if _stone_left(me) else None),
    note=lambda me: f"{counted(_stone_left(me), 'use')} left" if _stone_left(me) else "Used up",
)
