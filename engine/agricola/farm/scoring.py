"""What a farm would score if the game ended now."""

from bisect import bisect_right
from itertools import product

from engine.agricola.basics.goods import ANIMALS, CROPS, Goods, covers, plus
from engine.agricola.core.card import CARDS, printed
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


def _best_spending(state: State, seat: int) -> dict[str, int]:
    """The same wood cannot serve two cards, so every combination is tried."""
    goods = state.players[seat].goods
    offers = SPENDING.ask(state, seat, {}, None)
    nothing: tuple[Goods, int] = ({}, 0)
    best: dict[str, int] = {}
    for picks in product(*([nothing, *ways] for ways in offers.values())):
        cost: Goods = {}
        for price, _ in picks:
            cost = plus(cost, price)
        points = {card: gained for card, (_, gained) in zip(offers, picks, strict=True)}
        if sum(points.values()) > sum(best.values()) and any(covers(goods, way) for way in with_wood(cost)):
            best = points
    return best


def reckon(state: State, seat: int) -> tuple[Reckoning, dict[str, int]]:
    """The categories, and the bonus points by card."""
    counts = counts_of(state, seat)
    points = {key: _points(state, seat, key, count) for key, count in counts.items()}
    reckoning = Reckoning(counts, POINTS.ask(state, seat, points, counts))
    bonus = dict(sorted(state.players[seat].bonus.items()))
    for card, gained in _best_spending(state, seat).items():
        bonus[card] = bonus.get(card, 0) + gained
    return reckoning, BONUS.ask(state, seat, bonus, reckoning)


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
