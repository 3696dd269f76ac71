"""Cards that make food, and those that act at each harvest."""

from engine.agricola.cards.interactive.deck import minor, occupation
from engine.agricola.cards.majors import MAY_BAKE
from engine.agricola.cards.patterns import at, bakes, converts, cooks, ladder, scores
from engine.agricola.core.card import LAST, Me, TradeIn
from engine.agricola.core.queries import FOOD, HEAT, SKIPS_HARVEST
from engine.agricola.core.triggers import CROPS_IN, FIELD_PHASE, HARVEST_SKIPPED, HARVEST_START, Deed
from engine.agricola.state import HARVESTS, Step
from engine.agricola.steps.control import Count, Report, if_able
from engine.agricola.steps.menus import may, offer, option, recurring
from engine.agricola.steps.supply import Convert, gain
from engine.agricola.steps.transfers import Transfer
from engine.values import who

minor(
    "Baker's Kitchen",
    "Bake up to 2 grain for 5 food each. You may bake now. It is not an oven. With the Moor it also counts as a major "
    "improvement.",
    bakes(5, limit=2),
    tags=("baking", "major"),
    trade_in=TradeIn("an oven", ("oven",)),
    on_play=MAY_BAKE,
)
minor(
    "Cooking Corner",
    "At any time, cook a sheep for 2 food, a boar for 3, or a vegetable or cattle for 4. Bake any grain for 3 food "
    "each. Gypsy's Crock and Spices work with it. With the Moor it also counts as a major improvement.",
    cooks(vegetable=4, sheep=2, boar=3, cattle=4),
    bakes(3),
    tags=("cooking", "baking", "major"),
    trade_in=TradeIn("a Cooking Hearth", ("hearth",)),
)
occupation(
    "Butcher",
    "At any time, turn a sheep into 1 food, a boar into 2, or cattle into 3.",
    cooks(sheep=1, boar=2, cattle=3),
)
minor(
    "Hand Mill",
    "Twice a harvest, when feeding, turn 1 grain into 2 food. This is not baking.",
    converts(({"grain": 1}, {"food": 2}), when="harvest", limit=2),
)
minor(
    "Schnaps Distillery",
    "Once a harvest, when feeding, turn 1 vegetable into 4 food. At the end, 5/6 vegetables score 1/2 points.",
    converts(({"vegetable": 1}, {"food": 4}), when="harvest", limit=1),
    scores(lambda me, reckoning: ladder(reckoning.counts["vegetable"], (5, 6))),
)
occupation(
    "Stone Carver",
    "Once a harvest, when feeding, turn 1 stone into 3 food.",
    converts(({"stone": 1}, {"food": 3}), when="harvest", limit=1),
)
occupation(
    "Cabinetmaker",
    "Once a harvest, when feeding, turn 1 wood into 2 food.",
    converts(({"wood": 1}, {"food": 2}), when="harvest", limit=1),
)


def _grind(me: Me, deed: Deed) -> Step | None:
    flour = Convert({"grain": 1}, {"food": 3})
    if me.subject == me.seat:
        return recurring(offer("Turn 1 grain into 3 food", flour))
    if deed.card:
        return None
    # Each part of an offer is tested at the start, when the food is not there yet.
    toll = if_able(Transfer(me.subject, me.seat, {"food": 1}))
    title = f"Turn 1 grain into 3 food, of which {who(me.seat)} gets 1?"
    return recurring(may(title, option("yes", "Grind 1 grain for 2 food", flour, toll)))


minor(
    "Water Mill",
    "After each field phase, every player may turn 1 grain into 3 food. An opponent who does gives you 1 of it. This "
    "is not baking.",
    CROPS_IN.lent(_grind),
)


def _milk_for_all(me: Me) -> Step:
    sheep, cattle = (sum(player.goods[kind] for player in me.state.players) for kind in ("sheep", "cattle"))
    return gain(food=sheep // 5 + cattle // 3)


minor(
    "Milking Shed",
    "As each harvest starts, get 1 food for every 5 sheep and 1 for every 3 cattle on all the farms together.",
    at(HARVEST_START, _milk_for_all),
)
occupation(
    "Milking Hand",
    "In each field phase, 1/3/5 cattle give you 1/2/3 food. At the end, every 2 cattle score 1 point.",
    at(FIELD_PHASE, lambda me: gain(food=ladder(me.goods["cattle"], (1, 3, 5)))),
    scores(lambda me, reckoning: reckoning.counts["cattle"] // 2),
)


def _turn_in(me: Me) -> Step | None:
    """The card's own number is the round of the harvest that is skipped: the first that has not begun."""
    begun = me.state.phase in ("field", "feeding")
    return next((Count(it) for it in HARVESTS if it >= me.round + begun), None)


def _asleep(me: Me) -> bool:
    return me.counter == me.state.next_harvest


occupation(
    "Layabout",
    "You take no part in the next harvest: no crops, feeding, heating or breeding, and none of your harvest cards.",
    SKIPS_HARVEST.own(lambda me, skips, _: skips or _asleep(me)),
    FOOD.own(lambda me, food, _: 0 if _asleep(me) else food, LAST + 1),
    HEAT.own(lambda me, heat, _: heat._replace(cap=0, extra=0) if _asleep(me) else heat, LAST + 1),
    at(HARVEST_SKIPPED, Report("skipped the harvest")),
    on_play=_turn_in,
    note=lambda me: f"Skips the harvest of round {me.counter}" if me.counter >= me.round else "",
)
