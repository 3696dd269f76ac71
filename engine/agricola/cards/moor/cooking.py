"""Cards that turn goods into food, or reward it."""

from engine.agricola.basics.goods import Goods, plus, words
from engine.agricola.cards.moor.deck import CRAFTS, holding, improvements_at_most, majors, minor
from engine.agricola.cards.patterns import at, bakes, converts, cooks
from engine.agricola.core.card import CARDS, LAST, Me, Need, TradeIn, owned
from engine.agricola.core.queries import EXCHANGES, EXTRAS, Exchange
from engine.agricola.core.triggers import CONVERTED, FED, Deed
from engine.agricola.state import HARVESTS, Step
from engine.agricola.steps.control import Bonus, if_able, later_for_each, once
from engine.agricola.steps.fields import ovens
from engine.agricola.steps.menus import may, one_of, option, recurring
from engine.agricola.steps.supply import Convert, gain

minor(
    "Open Grill",
    "At any time, cook a vegetable, sheep or horse for 2 food, or a boar or cattle for 3. Bake any grain for 2 food "
    "each.",
    cooks(vegetable=2, sheep=2, boar=3, cattle=3, horse=2),
    bakes(2),
    tags=("cooking", "baking"),
    trade_in=TradeIn("a Fireplace", ("fireplace",)),
)

_MEAT = {"sheep": 1, "boar": 2, "cattle": 3, "horse": 2}
minor(
    "Horse Butcher",
    "At any time, cook a sheep for 1 food, a boar or horse for 2, cattle for 3, or 2 horses together for 5. "
    "The Horse Slaughterhouse leaves the game.",
    converts(*(({kind: 1}, {"food": food}) for kind, food in _MEAT.items()), ({"horse": 2}, {"food": 5})),
    tags=("cooking",),
    trade_in=TradeIn("a Horse Slaughterhouse", ("horse-slaughterhouse-a", "horse-slaughterhouse-b"), fate="out"),
)


def _roasts(me: Me, known: list[Exchange], _: None) -> list[Exchange]:
    return known + [Exchange(cooker, {"horse": 1}, {"food": 2}) for cooker in owned(me.player, "fireplace", "hearth")]


minor(
    "Pot Roast Recipe",
    "Your Fireplaces and Cooking Hearths also cook horses, for 2 food each.",
    EXCHANGES.own(_roasts),
    **holding(horse=2),
)
minor(
    "Chimney Hood",
    "Get the food that your best baking improvement gives for 1 grain. This uses no grain, and is not baking.",
    on_play=lambda me: gain(food=max((oven.get["food"] for oven in ovens(me.state, me.seat)), default=0)),
    travels=True,
)

_CUTS = [
    option(kind, f"Turn {words({kind: 1})} into {food} food", Convert({kind: 1}, {"food": food}))
    for kind, food in _MEAT.items()
]
minor(
    "Butcher's Block",
    "Each opponent must turn 1 of their animals into food, and you may: a sheep gives 1, a boar or horse 2, and "
    "cattle 3.",
    on_play=lambda me: if_able(
        later_for_each(me.opponents, one_of("Choose an animal to slaughter", *_CUTS)),
        may("Slaughter an animal?", *_CUTS),
    ),
    needs=(Need("a round with no harvest", lambda me: me.round not in HARVESTS),),
)


def _slaughtered(give: Goods, get: Goods, *kinds: str) -> int:
    return sum(give.get(kind, 0) for kind in kinds) if "food" in get else 0


def _saddles(me: Me, deed: Deed) -> Step | None:
    hides = _slaughtered(deed.source, deed.goods, "cattle")
    return Bonus(hides) if hides and me.goods["horse"] >= 3 else None


minor(
    "Leather Saddle",
    "While you have at least 3 horses, earn 1 point for each cattle that you turn into food.",
    CONVERTED.own(_saddles),
    **holding(horse=2),
)


def _bark(give: Goods, get: Goods) -> Goods:
    return plus({}, {"wood": _slaughtered(give, get, "boar", "cattle", "horse")})


minor(
    "Oak Bark",
    "Get 2 wood now, and 1 wood for each boar, cattle or horse that you turn into food.",
    CONVERTED.own(lambda me, deed: gain(wood) if (wood := _bark(deed.source, deed.goods)) else None),
    EXTRAS.own(lambda me, extras, trade: plus(extras, _bark(trade.give, trade.get)) if trade else extras),
    on_play=gain(wood=2),
    needs=(majors(2),),
)

_WAGES = ("food", "fuel")


def _routine(me: Me, known: list[Exchange], _: None) -> list[Exchange]:
    """As the craft's own exchanges, these share its one use a harvest."""
    crafts = owned(me.player, *CRAFTS)
    return known + [Exchange(craft, {}, {good: 1}, "harvest", 1) for craft in crafts for good in _WAGES]


def _idle_crafts(me: Me) -> Step:
    """What was not taken while feeding is not lost."""

    def wage(craft: str) -> Step:
        ways = [option(good, f"Take 1 {good}", gain({good: 1})) for good in _WAGES]
        return once("round", craft, recurring(one_of(f"Choose what the {CARDS[craft].name} gives", *ways)))

    return if_able(*map(wage, owned(me.player, *CRAFTS)))


minor(
    "Routine Work",
    "At each feeding, your Joinery, Pottery and Basketmaker's Workshop may each give 1 food or 1 fuel instead of "
    "converting anything.",
    EXCHANGES.own(_routine, LAST + 1),  # after the Plane has changed the Joinery's rates
    at(FED, _idle_crafts),
    needs=(improvements_at_most(0),),
)
