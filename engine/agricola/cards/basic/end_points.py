"""Cards that score at the end."""

from engine.agricola.basics.goods import counted
from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.basic.livestock import FARM_ANIMALS
from engine.agricola.cards.patterns import at, early_wood, for_the_most, ladder, scores
from engine.agricola.core.card import CARDS, Hook, Me, improvements, occupations, printed
from engine.agricola.core.queries import BONUS, COUNTS, Reckoning
from engine.agricola.core.triggers import GAME_END
from engine.agricola.farm.scoring import LADDERS
from engine.agricola.state import Step
from engine.agricola.steps.control import Report


def _per_room(material: str) -> Hook:
    return scores(lambda me, reckoning: reckoning.counts["rooms"] if me.farm.house == material else 0)


def _for_house(**points: int) -> Hook:
    return scores(lambda me, _: points.get(me.farm.house, 0))


minor("Half-timbered House", "At the end, each stone room scores 1 more point.", _per_room("stone"))
occupation("Chief", "At the end, each stone room scores 1 more point.", _per_room("stone"))
occupation("Wooden Hut Builder", "At the end, each wooden room scores 1 point.", _per_room("wood"))
minor("Clogs", "At the end, a clay house scores 1 more point and a stone house 2.", _for_house(clay=1, stone=2))
occupation(
    "Chief's Daughter",
    "When an opponent plays the Chief, you may play this for nothing. At the end, a clay house scores 1 more point and "
    "a stone house 3.",
    _for_house(clay=1, stone=3),
    free_after="chief",
)
minor(
    "Manger",
    "At the end, 6/7/8/9 spaces in pastures score 1/2/3/4 points.",
    scores(lambda me, _: ladder(me.farm.fenced.bit_count(), (6, 7, 8, 9))),
)
occupation(
    "Braggart",
    "At the end, 5/6/7/8/9 improvements in play score 1/3/5/7/9 points.",
    scores(lambda me, _: max(0, 2 * ladder(len(improvements(me.player)), (5, 6, 7, 8, 9)) - 1)),
)
occupation(
    "Lord of the Manor",
    "At the end, score 1 point for each of these that scores 4: fields, pastures, grain, vegetables, sheep, boar, "
    "cattle and fenced stables.",
    scores(lambda me, reckoning: sum(reckoning.points[key] == 4 for key in (*LADDERS, "stables"))),
)


def _estate(me: Me, _: Reckoning) -> int:
    beaten = any(player.goods[kind] > me.goods[kind] for player in me.state.players for kind in FARM_ANIMALS)
    return 0 if beaten else me.state.rules.seats - 1


occupation(
    "Estate Manager",
    "At the end, if nobody has more sheep, more boar or more cattle than you, score 2/3/4 points with 3/4/5 players.",
    scores(_estate),
)


def _pupils(me: Me, _: Reckoning) -> int:
    later = [CARDS[key] for key in me.player.cards[me.player.cards.index(me.card) + 1 :]]
    pupils = sum(card.weight for card in later if card.kind == "occupation")
    return min(6, pupils) if me.state.rules.moor else pupils


occupation(
    "Tutor",
    "At the end, each occupation that you played after this one scores 1 point (at most 6 with the Moor).",
    scores(_pupils),
)


occupation(
    "Reeve",
    "Get 4/3/2/1 wood if you play this by round 5/8/11/13. At the end, every player with the most occupations scores 3 "
    "points.",
    for_the_most(lambda state, seat: occupations(state.players[seat]), 3),
    on_play=early_wood,
)


def _refund(me: Me, bonus: dict[str, int], reckoning: Reckoning) -> dict[str, int]:
    lines = [points for key, points in reckoning.points.items() if key not in ("unused", "begging")]
    lines += [printed(me.state.rules, card).points for card in me.player.cards]
    # The Landscaper's loss is for unused spaces.
    lines += [points for card, points in bonus.items() if card != "landscaper"]
    return {**bonus, me.card: -sum(points for points in lines if points < 0)}


def _alms(me: Me) -> Step | None:
    forgiven = min(2, me.player.begging)
    return Report(f"was let off {counted(forgiven, 'begging card')}") if forgiven else None


occupation(
    "Yeoman Farmer",
    "At the end, you get back every point lost, except for unused spaces and begging cards.",
    BONUS.own(_refund),
)
occupation(
    "Mendicant",
    "At the end, up to 2 of your begging cards do not count.",
    COUNTS.own(lambda me, counts, _: {**counts, "begging": max(0, counts["begging"] - 2)}),
    at(GAME_END, _alms),
)
