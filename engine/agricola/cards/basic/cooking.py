"""Cards for cooking and feeding."""

from engine.agricola.basics.goods import Goods, counted, plus
from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.patterns import at, bakes, cooks, ladder, scores
from engine.agricola.core.card import CARDS, LAST, Me, owned
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.queries import EXCHANGES, EXTRAS, FOOD, HALF_FOOD, Exchange
from engine.agricola.core.triggers import CONVERTED, FIELD_PHASE, Deed
from engine.agricola.state import State, Step
from engine.agricola.steps.control import Count, Report, mark
from engine.agricola.steps.supply import gain


def _is_cooker(card: str) -> bool:
    """A Fireplace or a Cooking Hearth, as which a Cookhouse and the Cooking Corner count here."""
    return card != "" and ("fireplace" in CARDS[card].tags or "hearth" in CARDS[card].tags or card == "cooking-corner")


minor(
    "Simple Fireplace",
    "A Fireplace. At any time, cook a sheep for 1 food, a vegetable or boar for 2, or cattle for 3. "
    "Bake any grain for 2 food each.",
    cooks(vegetable=2, sheep=1, boar=2, cattle=3),
    bakes(2),
    tags=("fireplace", "cooking", "baking"),
)


class Stir(Automatic, tag="gypsys-crock", frozen=True):
    """This many goods join the batch. Goods are cooked one by one, so a batch is all of one turn or harvest."""

    cooked: int

    def run(self, state: State, seat: int) -> Steps:
        player, batch = state.players[seat], f"turn/{self.card}"
        odd = player.marks.get(batch, 0) % 2
        mark(player, batch, self.cooked)
        return [stamped(gain(food=(odd + self.cooked) // 2), self.card)]


def _halves(me: Me, extras: Goods, exchange: Exchange | None) -> Goods:
    if exchange is None:
        return plus(extras, {HALF_FOOD: me.player.marks.get(f"turn/{me.card}", 0) % 2})
    return plus(extras, {HALF_FOOD: sum(exchange.give.values())}) if _is_cooker(exchange.card) else extras


minor(
    "Gypsy's Crock",
    "Get 1 food for every 2 goods that you cook or bake with a Fireplace or Cooking Hearth in one turn or harvest.",
    CONVERTED.own(lambda me, deed: Stir(cooked=sum(deed.source.values())) if _is_cooker(deed.card) else None),
    EXTRAS.own(_halves),
    tags=("batches",),
)


def _takes_spices(card: str, cooked: Goods) -> bool:
    return "vegetable" in cooked and _is_cooker(card) and "cookhouse" not in CARDS[card].tags


def _spiced(me: Me, known: list[Exchange], _: None) -> list[Exchange]:
    return [it._replace(get=plus(it.get, {"food": 1})) if _takes_spices(it.card, it.give) else it for it in known]


minor(
    "Spices",
    "Each vegetable that you cook with a Fireplace or Cooking Hearth (not a Cookhouse) gives 1 more food.",
    EXCHANGES.own(_spiced, LAST),
    CONVERTED.own(lambda me, deed: Report("made 1 of that extra") if _takes_spices(deed.card, deed.source) else None),
)

_MEAT = [
    Exchange("meat-seller", {kind: 1}, {"food": food}) for kind, food in (("sheep", 2), ("boar", 3), ("cattle", 4))
]
occupation(
    "Meat Seller",
    "While you have an oven, at any time turn a sheep into 2 food, a boar into 3, or cattle into 4.",
    EXCHANGES.own(lambda me, known, _: known + _MEAT if owned(me.player, "oven") else known),
)


def _keep_bristles(me: Me, deed: Deed) -> Step | None:
    return Count(deed.source["boar"]) if "boar" in deed.source and "food" in deed.goods else None


occupation(
    "Brush Maker",
    "At the end, 2/3/4 boar that you have turned into food from now on score 1/2/3 points.",
    CONVERTED.own(_keep_bristles),
    scores(lambda me, _: ladder(me.counter, (2, 3, 4))),
    note=lambda me: counted(me.counter, "boar", "boar") + " so far",
)
occupation(
    "Cook",
    "When you feed your family, only two people eat 2 food. The others eat 1.",
    FOOD.own(lambda me, food, babies: food - max(0, len(me.player.people) + me.player.lodgers - babies - 2)),
)
minor(
    "Spindle",
    "In each field phase, get 1 food if you have 3 or 4 sheep, or 2 food if you have more.",
    at(FIELD_PHASE, lambda me: gain(food=ladder(me.goods["sheep"], (3, 5)))),
)
minor(
    "Butter Churn",
    "In each field phase, get 1 food for every 3 sheep and 1 for every 2 cattle.",
    at(FIELD_PHASE, lambda me: gain(food=me.goods["sheep"] // 3 + me.goods["cattle"] // 2)),
)
