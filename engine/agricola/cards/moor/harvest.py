"""Cards for heating and health, and those that act at each harvest."""

from engine.agricola.cards.moor.deck import holding, majors, minor
from engine.agricola.cards.patterns import at, on_space
from engine.agricola.core.card import Me, TradeIn
from engine.agricola.core.queries import HEAT, INFIRMARY_PAYS, Heating
from engine.agricola.core.triggers import FIELD_PHASE, HARVEST_START, USED, Deed
from engine.agricola.course.turn import INFIRMARY
from engine.agricola.state import Step
from engine.agricola.steps.control import Count, Lot
from engine.agricola.steps.hand import PassOn
from engine.agricola.steps.menus import one_of, option
from engine.agricola.steps.supply import gain, schedule

# Heating

minor(
    "Built-in Oven",
    "Heating your home costs nothing, except in a Blizzard. The Furnace goes under its stack.",
    HEAT.own(lambda me, heat, _: heat._replace(cap=0)),
    trade_in=TradeIn("the Furnace", ("furnace",), fate="bottom"),
)


def _spun(me: Me, heat: Heating, _: None) -> Heating:
    """The card's own number is the sheep of the latest field phase. Until the next, those in hand are the forecast."""
    sheep = me.counter if me.state.phase == "feeding" else me.goods["sheep"]
    return heat._replace(rebate=heat.rebate + sheep // 2)


minor(
    "Spinning Mill",
    "Heating costs 1 fuel less for every 2 sheep that you had in that harvest's field phase.",
    at(FIELD_PHASE, lambda me: Count(me.goods["sheep"] - me.counter)),
    HEAT.own(_spun),
    **holding(sheep=1),
)
minor(
    "Firewood",
    "Get 1 fuel now. At each harvest, the first wood that you burn for heating counts as 2 fuel.",
    HEAT.own(lambda me, heat, _: heat._replace(first_wood=2)),
    on_play=gain(fuel=1),
    needs=(majors(1),),
)
minor(
    "Peat Iron",
    "As each harvest starts, get 1 fuel if you have at least 2 moors.",
    at(HARVEST_START, lambda me: gain(fuel=1) if me.farm.moor_count >= 2 else None),
)

# The Infirmary


def _visit_pays(me: Me) -> bool:
    return INFIRMARY_PAYS.ask(me.state, me.seat, True, None)


def _poultice(me: Me, deed: Deed) -> Step | None:
    return gain(food=1) if deed.key == INFIRMARY and deed.n and _visit_pays(me) else None


def _bathe(me: Me) -> Step | None:
    return schedule(range(me.round + 1, me.round + 1 + me.farm.moor_count), food=1) if _visit_pays(me) else None


minor(
    "Healing Clay",
    "Get 1 food now, and 1 more whenever a sick person of yours goes to the Infirmary.",
    USED.own(_poultice),
    on_play=gain(food=1),
)
minor(
    "Peat Bath",
    "Whenever you use the Infirmary, get 1 food in each of the next rounds, for as many rounds as you have moors.",
    on_space(INFIRMARY, _bathe),
)

# Lots drawn at the harvest

minor(
    "Wild Harvest",
    "Get 1 food now. As each harvest starts, draw a number from 1 to 9. If you have at least that many forests, get "
    "1 food.",
    at(HARVEST_START, lambda me: Lot(me.farm.forest_count, (gain(food=1),)) if me.farm.forests else None),
    on_play=gain(food=1),
)

_REPAYMENT = one_of(
    "Choose what to take",
    option("keep", "Take 2 food", gain(food=2)),
    option("pass", "Take 6 food and pass the card on", gain(food=6), PassOn()),
)
minor(
    "Loan",
    "As each harvest starts, draw a number from 1 to 9. If you have at least that much clay, take 2 food, or take 6 "
    "and pass this card to the next player's hand.",
    at(HARVEST_START, lambda me: Lot(me.goods["clay"], (_REPAYMENT,)) if me.goods["clay"] else None),
)
