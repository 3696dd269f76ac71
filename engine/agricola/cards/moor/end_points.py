"""Cards that score at the end."""

from engine.agricola.basics.goods import ANIMALS
from engine.agricola.cards.moor.deck import CRAFTS, minor
from engine.agricola.cards.patterns import scores
from engine.agricola.core.card import Need, owned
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
