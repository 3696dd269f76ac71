"""Cards for baking, cooking and the harvest's trades."""

from engine.agricola.basics.goods import Goods
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.majors import MAY_BAKE
from engine.agricola.cards.patterns import at, bakes, converts, cooks, ladder, scores
from engine.agricola.core.card import LAST, Me, TradeIn, owned
from engine.agricola.core.queries import EXCHANGES, SPENDING, Exchange
from engine.agricola.core.triggers import FIELD_PHASE
from engine.agricola.steps.supply import gain

_ALSO_MAJOR = "With the Moor it also counts as a major improvement."

minor(
    "Bakehouse",
    f"Bake up to 2 grain for 5 food each. You may bake now. It is not an oven. {_ALSO_MAJOR}",
    bakes(5, limit=2),
    tags=("baking", "major"),
    trade_in=TradeIn("an oven", ("oven",)),
    on_play=MAY_BAKE,
)
minor(
    "Cooking Hearth",
    "At any time, cook a sheep for 2 food, a vegetable or boar for 3, or cattle for 4. Bake any grain for 3 food "
    f"each. {_ALSO_MAJOR}",
    cooks(vegetable=3, sheep=2, boar=3, cattle=4),
    bakes(3),
    key="minor-hearth",
    tags=("hearth", "cooking", "baking", "major"),
    trade_in=TradeIn("a Fireplace", ("fireplace",)),
)

_Offers = dict[str, list[tuple[Goods, int]]]


def _sawn_timber(me: Me, offers: _Offers, _: None) -> _Offers:
    ways = [({"wood": wood}, points) for points, wood in enumerate((2, 4, 5), 1)]
    return {card: it for card, it in offers.items() if card != "joinery"} | {me.card: ways}


minor(
    "Sawmill",
    "Once a harvest, turn 1 wood into 3 food. At the end, 2/4/5 wood score 1/2/3 points, and a Joinery's wood scores "
    f"none. {_ALSO_MAJOR}",
    converts(({"wood": 1}, {"food": 3}), when="harvest", limit=1),
    SPENDING.own(_sawn_timber, LAST),
    tags=("major",),
    trade_in=TradeIn("the Joinery", ("joinery",)),
)
minor(
    "Brewery",
    "Once a harvest, when feeding, turn 1 grain into 3 food. At the end, score 1 point if you have at least 9 grain.",
    converts(({"grain": 1}, {"food": 3}), when="harvest", limit=1),
    scores(lambda me, reckoning: int(reckoning.counts["grain"] >= 9)),
)
occupation(
    "Schnaps Distiller",
    "Once a harvest, when feeding, turn 1 vegetable into 5 food.",
    converts(({"vegetable": 1}, {"food": 5}), when="harvest", limit=1),
)


def _by_the_well(me: Me, known: list[Exchange], _: None) -> list[Exchange]:
    dug = any(owned(player, "well") for player in me.state.players)
    return [*known, Exchange(me.card, {"clay": 2}, {"food": 3})] if dug else known


occupation(
    "Tinsmith",
    "At any time, turn clay into 1 food each. While anyone has the Well or Village Well, 2 clay give 3 food.",
    converts(({"clay": 1}, {"food": 1})),
    EXCHANGES.own(_by_the_well),
)

minor(
    "Milking Stool",
    "In each field phase, 1/3/5 cattle give 1/2/3 food. At the end, every 2 cattle score 1 point.",
    at(FIELD_PHASE, lambda me: gain(food=ladder(me.goods["cattle"], (1, 3, 5)))),
    scores(lambda me, reckoning: reckoning.counts["cattle"] // 2),
)
minor(
    "Loom",
    "In each field phase, 1/4/7 sheep give 1/2/3 food. At the end, every 3 sheep score 1 point.",
    at(FIELD_PHASE, lambda me: gain(food=ladder(me.goods["sheep"], (1, 4, 7)))),
    scores(lambda me, reckoning: reckoning.counts["sheep"] // 3),
)
