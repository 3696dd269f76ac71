"""Ovens, and the cards that reward baking."""

from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.majors import MAY_BAKE
from engine.agricola.cards.patterns import at, bakes
from engine.agricola.core.card import CARDS, Me, TradeIn
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.triggers import BAKED, FEEDING_START, PLAYED, Deed
from engine.agricola.state import State, Step
from engine.agricola.steps.control import later
from engine.agricola.steps.fields import Bake
from engine.agricola.steps.menus import may, option, recurring
from engine.agricola.steps.supply import gain

minor(
    "Baker's Oven",
    "An oven. Bake up to 2 grain for 5 food each. You may bake now. With the Moor it also counts as a major "
    "improvement.",
    bakes(5, limit=2),
    tags=("oven", "baking", "major"),
    trade_in=TradeIn("an oven", ("oven",)),
    on_play=MAY_BAKE,
)
minor(
    "Wood-fired Oven",
    "An oven. Bake any grain for 3 food each. You may bake now.",
    bakes(3),
    tags=("oven", "baking"),
    on_play=MAY_BAKE,
)
minor("Millstone", "Each time you bake, get 2 more food in all.", at(BAKED, gain(food=2)))
occupation(
    "Baker",
    "You may bake now, and at the start of each feeding phase.",
    at(FEEDING_START, MAY_BAKE),
    on_play=MAY_BAKE,
)
occupation(
    "Bread Seller",
    "Get 1 food for each grain that anyone bakes, you included.",
    BAKED.anyone(lambda me, deed: gain(food=deed.n)),
)
occupation(
    "Charcoal Burner",
    "When anyone, you included, gets an improvement that can bake, get 1 wood and 1 food.",
    PLAYED.anyone(lambda me, deed: gain(wood=1, food=1) if "baking" in CARDS[deed.key].tags else None),
)


class BakeToo(Automatic, tag="master-baker", frozen=True):
    """Each option settles the amount as well, so that a standing answer leaves nothing to wait for."""

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        most = len(list(Bake().choices(state, seat))) if self.card in player.cards else 0
        amounts = [option(str(grain), f"Bake {grain} grain", Bake(grain)) for grain in range(1, most + 1)]
        if in_hand := min(most, player.goods["grain"]):
            amounts.append(option("all", "Bake as much as you can", Bake(in_hand)))
        return [stamped(recurring(may("Bake too?", *amounts)), self.card)]


def _master_baker(me: Me, deed: Deed) -> Step | None:
    if me.subject != me.seat:
        return later(me.seat, BakeToo())
    return None if deed.card == me.card else gain(food=1)


occupation(
    "Master Baker",
    "When an opponent bakes, you may bake too. Each of your other bakes gives 1 more food.",
    BAKED.anyone(_master_baker),
)
