"""Cards that put their own tile or water on the farm."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations, permutations

from engine.agricola.basics import grid
from engine.agricola.basics.goods import ANIMALS, CROPS, Goods, words
from engine.agricola.cards.expansion.deck import minor, on_the_moor
from engine.agricola.cards.patterns import at, ladder, scores
from engine.agricola.core.card import FIRST, LAST, Me, credit
from engine.agricola.core.queries import COUNTS, EXCHANGES, HEAT, PENS, Exchange, Heating, Pen
from engine.agricola.core.triggers import CONVERTED, FIELD_PHASE, ROUND_START, SOWN, WRECKED, Deed
from engine.agricola.farm.animals import herd
from engine.agricola.state import State, Step
from engine.agricola.steps.control import Count, Report, seq
from engine.agricola.steps.menus import offer, one_of, option, recurring
from engine.agricola.steps.supply import Store, gain, pay
from engine.agricola.steps.tiles import Lay, OnCells, choose_cells, empty_shapes

_NO_ROOM_BESIDE = "Your farm has no unused space beside a room."


def _anywhere(*steps: Step, size: int = 1) -> Callable[[Me], Step]:
    title = "Choose its space" if size == 1 else f"Choose its {size} spaces"
    return lambda me: choose_cells(title, empty_shapes(me.farm, size), *steps)


def _by_the_house(*steps: Step) -> Callable[[Me], Step]:
    def place(me: Me) -> Step:
        cells = grid.each(me.farm.unused & grid.beside(me.farm.rooms))
        return choose_cells("Choose its space", cells, *steps, reason=_NO_ROOM_BESIDE)

    return place


def _put_on(goods: Goods, where: str) -> Step:
    return seq(Store(goods), Report(f"put {words(goods)} {where}"))


minor(
    "Barn",
    "Place it on 2 adjacent unused spaces. It holds 4 animals, in any mix.",
    PENS.own(lambda me, pens, _: [*pens, Pen("card", 4, me.tile, me.card, ANIMALS)] if me.tile else pens, FIRST),
    on_play=_anywhere(Lay(), size=2),
)
minor("Patio", "Place it on an unused space beside a room.", on_play=_by_the_house(Lay()))
minor(
    "Porch",
    "Place it on an unused space beside a room. It scores as a room, for cards too, but is one for nothing else.",
    COUNTS.own(lambda me, counts, _: {**counts, "rooms": counts["rooms"] + bool(me.tile)}),
    on_play=_by_the_house(Lay()),
)


def _around_the_maze(me: Me) -> int:
    farm = me.farm
    return farm.forests | farm.water | farm.open_fields | grid.union(cells for _, cells in farm.tiles)


def _around_the_topiary(me: Me) -> int:
    return me.farm.gravel | me.farm.water | me.farm.rooms | me.farm.tile("porch")


minor(
    "Hedge Maze",
    "Place it on an unused space. At the end, each forest, water, field or card's tile beside it scores 1 point.",
    scores(lambda me, _: (grid.beside(me.tile) & _around_the_maze(me)).bit_count()),
    on_play=_anywhere(Lay()),
)
minor(
    "Topiary",
    "Place it on an unused space. At the end, each gravel, water or room beside it scores 1 point.",
    scores(lambda me, _: (grid.beside(me.tile) & _around_the_topiary(me)).bit_count()),
    on_play=_anywhere(Lay()),
)


def _irrigate(me: Me, deed: Deed) -> Step | None:
    return (
        _put_on(dict.fromkeys(deed.goods, 1), "in the channels")
        if deed.cells & me.farm.fields & grid.beside(me.tile)
        else None
    )


def _draw_off(me: Me) -> Step | None:
    crops = [crop for crop in CROPS if crop in me.store]
    ways = [option(crop, f"Take 1 {crop}", Store({crop: -1}), gain({crop: 1})) for crop in crops]
    return recurring(one_of("Choose a crop", *ways)) if len(ways) > 1 else next(iter(ways), None)


minor(
    "Irrigation System",
    "Place it on an unused space. Each field that you sow beside it adds 1 of that crop to it. "
    "At the start of each round, take 1 crop from it.",
    SOWN.own(_irrigate),
    at(ROUND_START, _draw_off),
    COUNTS.own(lambda me, counts, _: counts | {crop: counts[crop] + more for crop, more in me.store.items()}),
    on_play=_anywhere(Lay()),
)


def _rabbits(me: Me, known: list[Exchange], _: None) -> list[Exchange]:
    if me.store and any(herd(it.give) and "food" in it.get for it in known):
        return [*known, Exchange(me.card, {}, {"food": 1}, limit=me.store["food"])]
    return known


minor(
    "Rabbit Hutch",
    "Place it on an unused space, with 2 of your food. It gains 1 food a round while it holds 2 or more. If you can "
    "cook animals, take food from it at any time. At the end, 5/7/10/12 food on it score 1/2/3/4 points.",
    at(ROUND_START, lambda me: _put_on({"food": 1}, "onto the hutch") if me.store.get("food", 0) >= 2 else None),
    EXCHANGES.own(_rabbits, LAST + 1),
    CONVERTED.own(lambda me, deed: Store({"food": -deed.goods["food"]}) if deed.card == me.card else None),
    scores(lambda me, _: ladder(me.store.get("food", 0), (5, 7, 10, 12))),
    surcharge={"food": 2},
    on_play=_anywhere(Lay(), Store({"food": 2})),
)

_STEAM = recurring(offer("Turn 1 stone into 2 fuel", pay(stone=1), Store({"stone": 1}), gain(fuel=2)))
minor(
    "Sauna",
    "Place it on an unused space beside a room. In each field phase, you may put 1 stone on it for 2 fuel. "
    "At the end, each stone on it scores 1 point, up to 4.",
    at(FIELD_PHASE, lambda me: _STEAM if me.tile else None),
    scores(lambda me, _: min(4, me.store.get("stone", 0))),
    on_play=_by_the_house(Lay()),
    dealt=on_the_moor,
)

minor("Pond", "Put water on 2 adjacent unused spaces.", on_play=_anywhere(Lay("water"), size=2))


def _crosses(shape: int, sides: tuple[int, ...]) -> bool:
    """Whether two different cells lie on two different sides of the farmyard."""
    ends = permutations(grid.each(shape), 2)
    return any(one & near and other & far for one, other in ends for near, far in combinations(sides, 2))


@lru_cache(maxsize=16)
def _courses(yard: int) -> list[int]:
    sides = grid.sides(yard)
    return [shape for shape in grid.shapes(3, yard) if _crosses(shape, sides)]


minor(
    "River",
    "Put water on 3 connected unused spaces. Two of them must touch different sides of your farmyard.",
    on_play=lambda me: choose_cells(
        "Choose its 3 spaces", (it for it in _courses(me.farm.yard) if not it & ~me.farm.unused), Lay("water")
    ),
)


class WellUp(OnCells, tag="hot-springs", frozen=True):
    """The water is like any other, so the card's own number remembers its cell."""

    def run(self, state: State, seat: int) -> None:
        state.players[seat].counts[self.card] = self.cells
        state.say(seat, f"need not heat the rooms beside {grid.NAME[self.cells]}{credit(self.card)}")


def _warmth(me: Me, heat: Heating, _: None) -> Heating:
    return heat._replace(rooms=heat.rooms - (grid.beside(me.counter) & me.farm.rooms).bit_count())


minor(
    "Hot Springs",
    "Put water on an unused space beside a room. Rooms beside that water need no heating.",
    HEAT.own(_warmth),
    WRECKED.own(lambda me, deed: Count(-me.counter) if deed.cells & me.counter else None),
    on_play=_by_the_house(Lay("water"), WellUp()),
    note=lambda me: f"At {grid.NAME[me.counter]}" if me.counter else "Dried up",
    dealt=on_the_moor,
)
