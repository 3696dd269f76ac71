"""Cards that score at the end."""

from engine.agricola.basics.goods import ANIMALS
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.patterns import early_wood, for_the_most, ladder, scores
from engine.agricola.core.card import LAST, Me, printed
from engine.agricola.core.queries import BONUS, Reckoning
from engine.agricola.farm.scoring import counts_of

minor(
    "Wooden Strongbox",
    "At the end, 5 rooms score 2 points, and 6 or more score 4.",
    scores(lambda me, reckoning: 2 * ladder(reckoning.counts["rooms"], (5, 6))),
)
minor(
    "Horse",
    "At the end, score 2 points if you lack any kind of animal. This card is not an animal, and needs no room.",
    scores(lambda me, reckoning: 2 if any(reckoning.counts.get(kind) == 0 for kind in ANIMALS) else 0),
    key="minor-horse",
)


def _grand_rooms(me: Me, bonus: dict[str, int], reckoning: Reckoning) -> dict[str, int]:
    others = {card: points for card, points in bonus.items() if card != "half-timbered-house"}
    return {**others, me.card: 2 * reckoning.counts["rooms"]} if me.farm.house == "stone" else bonus


minor(
    "Mansion",
    "At the end, each stone room scores 2 more points. The Half-timbered House then adds nothing.",
    BONUS.own(_grand_rooms, LAST),
)

_EARLY_WOOD = "Get 4/3/2/1 wood if you play this by round 5/8/11/13."
occupation(
    "House Steward",
    f"{_EARLY_WOOD} At the end, every player with the most rooms scores 3 points.",
    for_the_most(lambda state, seat: counts_of(state, seat)["rooms"], 3),
    on_play=early_wood,
)


def _spotless(me: Me, bonus: dict[str, int], reckoning: Reckoning) -> dict[str, int]:
    cards = me.state.players[me.subject].cards
    paid_for = bonus.get("hide-farmer", 0) // (2 if "landscaper" in cards else 1)
    points = reckoning.points | {"unused": reckoning.points["unused"] + paid_for}
    bonus_lines = bonus | {"landscaper": bonus.get("landscaper", 0) + paid_for}
    lines = [points["unused"], points["begging"], bonus_lines["landscaper"]]
    if "yeoman-farmer" not in cards:
        lines += [*points.values(), *bonus_lines.values(), -reckoning.counts.get("gravel", 0)]
        lines += [printed(me.state.rules, card).points for card in cards]
    return {**bonus, me.card: 5} if min(lines) >= 0 else bonus


occupation(
    "Constable",
    f"{_EARLY_WOOD} At the end, every player who loses no points for anything scores 5 points.",
    BONUS.anyone(_spotless, LAST + 1),
    on_play=early_wood,
)
