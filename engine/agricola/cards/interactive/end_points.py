"""Cards that score at the end."""

from engine.agricola.basics.goods import Goods
from engine.agricola.cards.interactive.deck import minor, occupation
from engine.agricola.cards.patterns import early_wood, for_the_most, scores
from engine.agricola.core.card import Hook, Me, improvements, owned
from engine.agricola.core.queries import BONUS, SPENDING, Reckoning
from engine.agricola.course.turn import PLACED
from engine.agricola.state import ROUNDS


def _raked(me: Me, _: Reckoning) -> int:
    needed = 6 if owned(me.player, "plough", "punner", "yoke") else 5
    return 2 if me.farm.open_fields.bit_count() >= needed else 0


minor(
    "Rake",
    "At the end, score 2 points if you have at least 5 field tiles. With a plough card, the Harrow, the Punner or the "
    "Yoke, you need 6.",
    scores(_raked),
)


def _street(*better: str) -> Hook:
    return scores(lambda me, _: 0 if any(key in it.cards for it in me.state.players for key in better) else 2)


minor(
    "Wooden Path",
    "At the end, score 2 points unless anyone has the Clay Path or the Paved Road.",
    _street("clay-path", "paved-road"),
)
minor("Clay Path", "At the end, score 2 more points unless anyone has the Paved Road.", _street("paved-road"))
minor("Paved Road", "At the end, score 2 more points.", _street())

_EARLY_WOOD = "Get 4/3/2/1 wood if you play this by round 5/8/11/13."
occupation(
    "Village Elder",
    f"{_EARLY_WOOD} At the end, every player with the most improvements in play scores 3 points.",
    for_the_most(lambda state, seat: len(improvements(state.players[seat])), 3),
    on_play=early_wood,
)


def _full_pews(me: Me, bonus: dict[str, int], _: Reckoning) -> dict[str, int]:
    busy = me.round == ROUNDS and me.state.players[me.subject].marks.get(PLACED, 0) >= 5
    return {**bonus, me.card: 3} if busy else bonus


occupation(
    "Church Warden",
    f"{_EARLY_WOOD} At the end, every player who placed at least 5 people in round 14, guests included, scores 3 "
    "points.",
    BONUS.anyone(_full_pews),
    on_play=early_wood,
)


def _hides(me: Me, offers: dict[str, list[tuple[Goods, int]]], _: None) -> dict[str, list[tuple[Goods, int]]]:
    each = 2 if "landscaper" in me.player.cards else 1
    return {**offers, me.card: [({"food": n}, each * n) for n in range(1, me.farm.unused.bit_count() + 1)]}


occupation(
    "Hide Farmer",
    "At the end, each food that you have left pays for one unused space, which then costs you no points.",
    SPENDING.own(_hides),
)
