"""Cards that give goods once, when they are played."""

from engine.agricola.basics.goods import ANIMALS, CROPS, RESOURCES
from engine.agricola.cards.moor.deck import CRAFTS, forests, holding, improvements_at_most, majors, minor
from engine.agricola.cards.patterns import ladder
from engine.agricola.core.card import Me, Need, owned
from engine.agricola.core.flow import Automatic
from engine.agricola.core.triggers import for_seat
from engine.agricola.state import State, Step
from engine.agricola.steps.control import Bonus, seq
from engine.agricola.steps.supply import gain

_BASICS = (*RESOURCES, "grain", "food", "fuel")

minor(
    "Basic Supplies",
    "Get 1 wood, clay, reed, stone, grain, food and fuel, but only of those that you have none of.",
    on_play=lambda me: gain({good: 1 for good in _BASICS if not me.goods[good]}),
    travels=True,
)
minor(
    "Advance Payment",
    "Get 1 each of wood, clay, reed, stone, grain, food and fuel, and a sheep.",
    on_play=gain(dict.fromkeys(_BASICS, 1), sheep=1),
)


def _pheromones(me: Me) -> Step:
    farms = [(seat, me.state.players[seat].farm) for seat in me.state.order(me.seat)]
    return seq(gain(food=1), *(for_seat(seat, gain(food=2)) for seat, farm in farms if farm.stables or farm.pastures))


minor(
    "Pheromones",
    "Get 1 food. Then everyone who has a stable or a pasture gets 2 food, you included.",
    on_play=_pheromones,
    needs=(improvements_at_most(2),),
)
minor(
    "Tinker",
    "If you own the Joinery, Pottery or Basketmaker's Workshop, get 1 of each building resource.",
    on_play=lambda me: gain(dict.fromkeys(RESOURCES, 1)) if owned(me.player, *CRAFTS) else None,
    needs=(majors(3),),
    travels=True,
)

_WARES = dict(zip(CRAFTS, (("wood", 3), ("clay", 3), ("reed", 2)), strict=True))
minor(
    "Out on the Wallaby",
    "Get 3 wood if you own the Joinery, 3 clay if the Pottery, and 2 reed if the Basketmaker's Workshop.",
    on_play=lambda me: gain(dict(ware for craft, ware in _WARES.items() if craft in me.player.cards)),
    travels=True,
)
minor(
    "Lawn Turf",
    "Get 1/2/3/4/5 fuel if you have exactly 3/4/5/6/7 unused spaces.",
    on_play=lambda me: gain(fuel=spaces - 2) if 3 <= (spaces := me.farm.unused.bit_count()) <= 7 else None,
    travels=True,
)


def _inventory(me: Me) -> Step | None:
    spaces = me.farm.unused.bit_count()
    goods = ("reed", "grain", "cattle", "stone", "vegetable", "horse")
    return gain(dict.fromkeys(goods[: spaces - 4], 1)) if 5 <= spaces <= 10 else None


minor(
    "Household Inventory",
    "With exactly 5/6/7/8/9/10 unused spaces, get the first 1/2/3/4/5/6 of: reed, grain, cattle, stone, vegetable, "
    "horse.",
    on_play=_inventory,
    needs=(Need("a field, pasture or stable", lambda me: me.farm.open_fields or me.farm.pastures or me.farm.stables),),
    travels=True,
)
minor(
    "Peat Pellets",
    "Get 1 fuel for each of your moors.",
    on_play=lambda me: gain(fuel=me.farm.moor_count),
    needs=(majors(1),),
    travels=True,
)


def _brigade(me: Me) -> Step:
    points = ladder(me.farm.forest_spaces, (2, 3, 4, 5))
    return seq(gain(food=2), Bonus(points)) if points else gain(food=2)


minor(
    "Fire Brigade",
    "Get 2 food, and earn 1/2/3/4 points if you now have at least 2/3/4/5 forest spaces.",
    on_play=_brigade,
    **holding(food=4, fuel=4),
)


def _niche(me: Me) -> Step:
    others = [me.state.players[seat] for seat in me.opponents]
    unique = any(me.goods[kind] and not any(other.goods[kind] for other in others) for kind in ANIMALS)
    sown = {good for good, _ in me.player.crops.values() if good in CROPS}
    sown -= {good for other in others for good, _ in other.crops.values()}
    most_forests = me.farm.forest_count > max((other.farm.forest_count for other in others), default=0)
    most_moors = me.farm.moor_count > max((other.farm.moor_count for other in others), default=0)
    return gain(food=2 * unique + len(sown), fuel=most_forests + most_moors)


minor(
    "Ecological Niche",
    "Get 2 food if you alone keep some kind of animal, 1 food each if you alone have grain or vegetables sown, and "
    "1 fuel each if you have more forests or more moors than anyone else.",
    on_play=_niche,
    travels=True,
)


class TakeBlame(Automatic, tag="forest-path", frozen=True):
    """The lost point is kept with those earned in play, so that it stays even if the card is discarded."""

    def run(self, state: State, seat: int) -> None:
        for player in state.players:
            player.bonus.pop(self.card, None)
        state.players[seat].bonus[self.card] = -1


minor(
    "Forest Path",
    "Get 3 wood. At the end, the last player to whom this card was passed loses 1 point.",
    on_play=gain(wood=3),
    on_pass=TakeBlame(),
    needs=(forests(1),),
    travels=True,
)
