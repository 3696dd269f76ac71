"""Cards that score at the end."""

from engine.agricola.basics.goods import ANIMALS, Goods
from engine.agricola.cards.moor.deck import CRAFTS, minor, moors
from engine.agricola.cards.patterns import converts, scores
from engine.agricola.core.card import Me, Need, owned
from engine.agricola.core.queries import BONUS, SPENDING, Reckoning
from engine.agricola.farm.paying import with_wood
from engine.agricola.steps.supply import gain

minor(
    "Chamber of Commerce",
    "Get 1 wood and 1 reed. At the end, your Joinery, Pottery and Basketmaker's Workshop score 1 more point each.",
    scores(lambda me, _: len(owned(me.player, *CRAFTS))),
    on_play=gain(wood=1, reed=1),
)
minor(
    "Stock-breeding Prize",
    "At the end, each set of a sheep, a boar, a cattle and a horse scores 1 point per opponent, for up to 3 sets.",
    scores(lambda me, _: len(me.opponents) * min(3, *(me.goods[kind] for kind in ANIMALS))),
    needs=(Need("a farm with no unused space", lambda me: not me.farm.unused),),
)
minor(
    "Oven Damper",
    "Get 3 fuel. At the end, your Clay Oven, Stone Oven, Furnace, Heating Stove and Built-in Oven score 1 more point "
    "each.",
    scores(lambda me, _: len(owned(me.player, "clay-oven", "stone-oven", "furnace", "heating-stove", "built-in-oven"))),
    on_play=gain(fuel=3),
)


def _exhibited(me: Me, bonus: dict[str, int], _: Reckoning) -> dict[str, int]:
    museums = owned(me.state.players[me.subject], "museum-of-the-moors", "living-history-museum")
    return {**bonus, me.card: len(museums)} if museums else bonus


minor(
    "Bog Body",
    "At the end, the Museum of the Moors and the Living History Museum each score 1 more point, whoever owns them.",
    BONUS.anyone(_exhibited),
    needs=(moors(1),),
)

Spending = dict[str, list[tuple[Goods, int]]]


def _salaries(me: Me, offers: Spending, _: None) -> Spending:
    return {**offers, me.card: [({"food": n}, n) for n in range(1, len(owned(me.player, "major")) + 1)]}


minor(
    "Administration",
    "Get 2 food now. Food that you have left after the last feeding scores 1 point each, up to the number of your "
    "major improvements.",
    SPENDING.own(_salaries),
    on_play=gain(food=2),
    needs=(Need("4 minor improvements in hand, this included", lambda me: me.player.held.get("minor", 0) >= 4),),
)


def _spirits(me: Me, offers: Spending, _: None) -> Spending:
    return {**offers, me.card: [({"grain": n, "fuel": n}, n) for n in range(1, me.goods["grain"] + 1)]}


minor(
    "Grain Distillery",
    "Once a harvest, when feeding, turn 1 grain and 1 fuel into 5 food. At the end, each further grain and fuel "
    "together can score 1 point, but that grain then counts for nothing else.",
    converts(*((way, {"food": 5}) for way in with_wood({"grain": 1, "fuel": 1})), when="harvest", limit=1),
    SPENDING.own(_spirits),
)
