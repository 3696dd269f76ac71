"""What a farm would score if the game ended now."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from operator import itemgetter

from engine.agricola.basics.goods import ANIMALS, CROPS, NO_GOODS, Goods, covers, plus
from engine.agricola.core.card import CARDS, listeners, printed
from engine.agricola.core.queries import BONUS, COUNTS, POINTS, SPENDING, Reckoning
from engine.agricola.farm.paying import with_wood
from engine.agricola.state import Rules, State
from engine.values import Line, Score, Sheet

LADDERS = {
    "fields": (2, 3, 4, 5),
    "pastures": (1, 2, 3, 4),
    "grain": (1, 4, 6, 8),
    "vegetable": (1, 2, 3, 4),
    "sheep": (1, 4, 6, 8),
    "boar": (1, 3, 5, 7),
    "cattle": (1, 2, 4, 6),
}
"""The least that scores 1, 2, 3 and 4 points. Less than the first scores -1."""

LABELS = {
    "fields": "Fields",
    "pastures": "Pastures",
    "grain": "Grain",
    "vegetable": "Vegetables",
    "sheep": "Sheep",
    "boar": "Boar",
    "cattle": "Cattle",
    "horse": "Horses",
    "unused": "Unused spaces",
    "gravel": "Gravel",
    "stables": "Fenced stables",
    "rooms": "Rooms",
    "people": "People",
    "begging": "Begging cards",
    "unplayed": "Unplayed Disaster",
}
_EACH = {"unused": -1, "gravel": -1, "stables": 1, "begging": -3, "unplayed": -1}
_ROOM = {"wood": 0, "clay": 1, "stone": 2}


def counts_of(state: State, seat: int) -> dict[str, int]:
    player, rules = state.players[seat], state.rules
    farm, goods = player.farm, player.goods
    counts = {"fields": farm.open_fields.bit_count(), "pastures": len(farm.pastures)}
    counts |= {crop: goods[crop] + sum(n for good, n in player.crops.values() if good == crop) for crop in CROPS}
    counts |= {kind: goods[kind] for kind in ANIMALS if rules.moor or kind != "horse"}
    counts["unused"] = farm.unused.bit_count()
    if rules.moor and rules.expansion:
        counts["gravel"] = farm.gravel.bit_count()
    counts["stables"] = (farm.stables & farm.fenced).bit_count()
    counts |= {"rooms": farm.rooms.bit_count(), "people": len(player.people), "begging": player.begging}
    if rules.disasters:
        counts["unplayed"] = player.held.get("disaster", 0)
    return COUNTS.ask(state, seat, counts, None)


def _points(state: State, seat: int, key: str, count: int) -> int:
    player = state.players[seat]
    if key in LADDERS:
        return bisect_right(LADDERS[key], count) or -1
    if key == "horse":
        return count or -1
    if key == "people":
        return 3 * count - 2 * sum(person.sick for person in player.people)
    return count * (_ROOM[player.farm.house] if key == "rooms" else _EACH[key])


def _spendings(state: State, seat: int) -> Iterator[dict[str, int]]:
    """The points by card for each way to spend goods at the end that could be best. No good serves two cards."""
    goods = state.players[seat].goods
    offers = SPENDING.ask(state, seat, {}, None)
    if not offers:
        yield {}
        return
    nothing: tuple[Goods, int] = ({}, 0)
    alone = [[nothing, *(way for way in ways if _can_spend(goods, way[0]))] for ways in offers.values()]

    def affordable(picks: Sequence[tuple[Goods, int]]) -> bool:
        return _can_spend(goods, reduce(plus, (price for price, _ in picks), NO_GOODS))

    most = [max(ways, key=itemgetter(1)) for ways in alone]
    for picks in [most] if affordable(most) else filter(affordable, product(*alone)):
        yield {card: gained for card, (_, gained) in zip(offers, picks, strict=True)}


def _can_spend(goods: Goods, cost: Goods) -> bool:
    return not cost or any(covers(goods, way) for way in with_wood(cost))


def _total(points: dict[str, int]) -> int:
    return sum(points.values())


def reckon(state: State, seat: int) -> tuple[Reckoning, dict[str, int]]:
    """The categories, and the bonus points by card."""
    counts = counts_of(state, seat)
    points = {key: _points(state, seat, key, count) for key, count in counts.items()}
    reckoning = Reckoning(counts, POINTS.ask(state, seat, points, counts))
    earned = dict(sorted(state.players[seat].bonus.items()))

    def bonus(spent: dict[str, int]) -> dict[str, int]:
        return BONUS.ask(state, seat, earned | {it: earned.get(it, 0) + spent[it] for it in spent}, reckoning)

    # One card's points can hang on how many others score, so each split is judged by the whole bonus.
    if state.rules.revision >= 2 and listeners(state, seat, BONUS.name):
        return reckoning, max(map(bonus, _spendings(state, seat)), key=_total)
    return reckoning, bonus(max(_spendings(state, seat), key=_total))


def sheet(state: State, seat: int) -> Sheet:
    """The categories, then a line keyed ``card:KEY`` for each card that scores."""
    player = state.players[seat]
    (counts, points), bonus = reckon(state, seat)
    lines = [Line(key, LABELS[key], points[key], str(counts[key])) for key in counts]
    face = {card: printed(state.rules, card).points for card in player.cards + player.disasters}
    for card in face | bonus:
        parts = {"printed": face.get(card, 0), "bonus": bonus.get(card, 0)}
        if any(parts.values()):
            note = ", ".join(f"{count} {name}" for name, count in parts.items() if count)
            lines.append(Line(f"card:{card}", CARDS[card].name, sum(parts.values()), note))
    return Sheet((seat,), tuple(lines))


def solo_target(rules: Rules) -> int | None:
    if rules.seats > 1:
        return None
    if not rules.moor:
        return 50
    return 72 if rules.cards else 70 if rules.moor_minors else 65


def score(state: State) -> Score:
    return Score(tuple(sheet(state, seat) for seat in range(state.rules.seats)), solo_target(state.rules))
