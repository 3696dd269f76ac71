"""Disasters that take goods, or change the rules for a time."""

from collections.abc import Callable
from itertools import combinations_with_replacement
from typing import Any

from engine.agricola.basics import grid
from engine.agricola.basics.goods import CROPS, RESOURCES, Goods, code, counted, covers, plus, tally, words
from engine.agricola.cards.expansion.deck import NO_HARVEST, disaster, on_the_moor
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import LAST, Me, Need, credit
from engine.agricola.core.flow import Automatic
from engine.agricola.core.queries import BARS, FOOD, HEAT, POINTS, REFILL, Bar
from engine.agricola.core.triggers import HARVEST_SKIPPED, HARVEST_START
from engine.agricola.course.board import is_space
from engine.agricola.farm.animals import herd
from engine.agricola.farm.scoring import LADDERS
from engine.agricola.state import HARVESTS, ROUNDS, State, Step
from engine.agricola.steps.control import if_able
from engine.agricola.steps.fields import thin
from engine.agricola.steps.menus import one_of, option
from engine.agricola.steps.reprieve import GrantReprieve
from engine.agricola.steps.supply import lose


def _for_good(state: State) -> int:
    return ROUNDS


def _takes(demand: Callable[[Me], Goods]) -> dict[str, Any]:
    """The traits of a Disaster that takes as much of these goods as there is."""

    def taken(me: Me) -> Goods:
        return plus({}, {good: min(count, me.goods[good]) for good, count in demand(me).items()})

    return {"strike": lambda me: lose(taken(me)), "toll": lambda me: words(taken(me)) if taken(me) else ""}


disaster(
    "Famine",
    "Everyone loses 4 food, or all that they have.",
    cry="The larders stand bare.",
    needs=(NO_HARVEST,),
    **_takes(lambda me: {"food": 4}),
)
disaster(
    "Vermin",
    "Everyone loses all but 1 grain and 1 vegetable from their supply.",
    cry="Rats are in every granary.",
    **_takes(lambda me: {crop: me.goods[crop] - 1 for crop in CROPS}),
)
disaster(
    "Rot and Rust",
    "Everyone loses 1 wood, 1 clay, 1 reed and 1 stone.",
    cry="The damp has got into everything.",
    **_takes(lambda me: dict.fromkeys(RESOURCES, 1)),
)


class Rot(Automatic, tag="crop-rot", frozen=True):
    def run(self, state: State, seat: int) -> None:
        if lost := thin(state.players[seat]):
            state.touch(seat, grid.union(grid.CELL.get(place, 0) for place in lost))
            state.say(seat, f"lost {words(tally(lost.values()))} from the fields{credit(self.card)}")


disaster(
    "Crop Rot",
    "Everyone loses 1 good from each sown field, card and water tile.",
    cry="The fields turn black overnight.",
    strike=Rot(),
    toll=lambda me: words(tally(good for good, _ in me.player.crops.values())) if me.player.crops else "",
)


def _dying(me: Me) -> int:
    return min(3, sum(herd(me.goods).values()))


def _perish(me: Me, animals: Goods) -> Step:
    return if_able(lose(animals), GrantReprieve(animals)) if me.state.rules.revision >= 2 else lose(animals)


def _murrain(me: Me) -> Step:
    losses = map(tally, combinations_with_replacement(herd(me.goods), _dying(me)))
    ways = [option(code(it), f"Lose {words(it)}", _perish(me, it)) for it in losses if covers(me.goods, it)]
    return one_of("Choose the animals to lose", *ways)


disaster(
    "Pestilence",
    "Everyone loses 3 animals of their choice, or all that they have. None gives food unless the whole herd is cooked.",
    cry="A sickness runs through the herds.",
    strike=_murrain,
    toll=lambda me: counted(_dying(me), "animal") if _dying(me) else "",
)
disaster(
    "Starvation",
    "At every harvest from now on, each person after a family's first two eats 1 more food.",
    FOOD.own(lambda me, food, _: food + max(0, len(me.player.people) - 2), LAST),
    cry="There are too many mouths to feed.",
    needs=(NO_HARVEST,),
    lasts=_for_good,
    toll=lambda me: (
        f"{len(me.player.people) - 2} food a harvest" if len(me.player.people) > 2 else "food for any child"
    ),
)
disaster(
    "Blizzard",
    "At the next harvest, every home needs 2 more fuel, and clay and stone save none.",
    HEAT.own(lambda me, heat, _: heat._replace(insulation=0, extra=heat.extra + 2), LAST),
    cry="Snow is piling up to the eaves.",
    needs=(NO_HARVEST,),
    lasts=lambda state: state.next_harvest,
    toll=lambda me: f"{'2' if me.farm.house == 'wood' else 'at least 2'} extra fuel at the next harvest",
    dealt=on_the_moor,
)
disaster(
    "Housing Crisis",
    "Stone rooms now score only 1 point each, and clay rooms none.",
    POINTS.own(lambda me, points, counts: {**points, "rooms": counts["rooms"] if me.farm.house == "stone" else 0}),
    cry="Nobody will give a penny for a house.",
    lasts=_for_good,
    toll=lambda me: "1 point for each clay or stone room",
)


def _devalued(me: Me, points: dict[str, int], counts: dict[str, int]) -> dict[str, int]:
    return points | {key: min(3, points[key]) for key in (*LADDERS, "stables")}


disaster(
    "Devaluation",
    "Fields, pastures, grain, vegetables, sheep, boar, cattle and fenced stables now score at most 3 points each.",
    POINTS.own(_devalued),
    cry="Prices have crashed at every market.",
    lasts=_for_good,
    toll=lambda me: "the fourth point of every category",
)


def _no_work(me: Me, bars: frozenset[Bar], key: str) -> frozenset[Bar]:
    return bars | {Bar(70, me.card, "Unemployment has closed it.")} if key in ("day-labourer", "hiring-fair") else bars


disaster(
    "Unemployment",
    "Day Labourer and Hiring Fair are closed for good. Travelling Players gains food only in even rounds.",
    BARS.own(_no_work),
    REFILL.anyone(lambda me, goods, key: {} if me.round % 2 and is_space(key, "players") else goods),
    cry="There is no work to be had.",
    lasts=_for_good,
    toll=lambda me: "the use of Day Labourer and Hiring Fair" if me.state.rules.moor else "the use of Day Labourer",
)
disaster(
    "Pollution",
    "Fishing gains no more food.",
    REFILL.anyone(lambda me, goods, key: {} if key == "fishing" else goods),
    cry="The fish are floating belly up.",
    needs=(Need("a round from 6 to 12", lambda me: 6 <= me.round <= 12),),
    lasts=_for_good,
    shieldable=False,
    toll=lambda me: "the food that Fishing would gain",
)


class Plunder(Automatic, tag="raiders", frozen=True):
    def run(self, state: State, seat: int) -> None:
        loot: Goods = {}
        for key, pile in state.piles.items():
            loot = plus(loot, {**pile, "food": 0})
            state.piles[key] = {"food": pile["food"]} if "food" in pile else {}
        state.say(None, f"Raiders swept the action spaces, and carried off {words(loot)}.")


def _raid(me: Me) -> Step | None:
    return Plunder() if me.seat == me.state.starting else None


disaster(
    "Raiders",
    "As each of the next 2 harvests starts, everything but food is taken from the action spaces.",
    at(HARVEST_START, _raid),
    at(HARVEST_SKIPPED, _raid),
    cry="Riders have been seen on the ridge.",
    needs=(Need("round 11 or earlier", lambda me: me.round <= 11),),
    lasts=lambda state: HARVESTS[HARVESTS.index(state.next_harvest) + 1],
    shieldable=False,
    toll=lambda me: "whatever they leave on the action spaces but food",
)
