"""What a farm would score if the game ended now."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from operator import itemgetter

from engine.agricola.basics.goods import ANIMALS, CROPS, NO_GOODS, Goods, covers, plus
from engine.agricola.core.card import CARDS, listeners, printed
from engine.agricola.core.queries import BONUS, COUNTS, POINTS, SPENDING, Reckoning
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

_Way = tuple[Goods, int]
"""Goods to spend at the end, and the points that they buy."""
_Offers = dict[str, list[_Way]]
_NOTHING: _Way = ({}, 0)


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


def _spendings(goods: Goods, offers: _Offers, owed: Goods) -> Iterator[dict[str, int]]:
    """The points by card for each way to spend goods that could be best, besides those owed. No good serves twice."""
    if not offers:
        yield {}
        return
    alone = [[_NOTHING, *(way for way in ways if _can_spend(goods, way[0]))] for ways in offers.values()]

    def affordable(picks: Sequence[_Way]) -> bool:
        return _can_spend(goods, reduce(plus, (price for price, _ in picks), owed))

    most = [max(ways, key=itemgetter(1)) for ways in alone]
    if affordable(most):
        choices = [[way] for way in most]
    else:
        # A card whose goods nothing else wants takes its most in any case.
        wanted = Counter(good for price in (owed, *(price for price, _ in most)) for good in _drawn_on(price))
        contested = [any(wanted[good] > 1 for good in _drawn_on(price)) for price, _ in most]
        choices = [ways if shares else [way] for ways, way, shares in zip(alone, most, contested, strict=True)]
    for picks in filter(affordable, product(*choices)):
        yield {card: gained for card, (_, gained) in zip(offers, picks, strict=True)}


def _drawn_on(price: Goods) -> set[str]:
    return {"wood" if good == "fuel" else good for good in price}


def _can_spend(goods: Goods, cost: Goods) -> bool:
    logs = cost.get("fuel", 0) - goods["fuel"]
    if logs > 0:  # wood stands in for the fuel that is missing
        cost = cost | {"fuel": goods["fuel"], "wood": cost.get("wood", 0) + logs}
    return covers(goods, cost)


def _total(points: dict[str, int]) -> int:
    return sum(points.values())


def _reckon(state: State, seat: int, offers: _Offers, sold: dict[str, _Way]) -> tuple[Reckoning, dict[str, int]]:
    """Given what each card takes of the goods that score."""
    player = state.players[seat]
    counts, earned, owed = counts_of(state, seat), dict(sorted(player.bonus.items())), NO_GOODS
    for card, (price, gained) in sold.items():
        counts = {key: count - price.get(key, 0) for key, count in counts.items()}
        earned[card] = earned.get(card, 0) + gained
        owed = plus(owed, price)
    points = {key: _points(state, seat, key, count) for key, count in counts.items()}
    reckoning = Reckoning(counts, POINTS.ask(state, seat, points, counts))
    spendings = _spendings(player.goods, offers, owed)

    def bonus(spent: dict[str, int]) -> dict[str, int]:
        return BONUS.ask(state, seat, earned | {it: earned.get(it, 0) + spent[it] for it in spent}, reckoning)

    # One card's points can hang on how many others score, so each split is judged by the whole bonus.
    if state.rules.revision >= 2 and listeners(state, seat, BONUS.name):
        return reckoning, max(map(bonus, spendings), key=_total)
    return reckoning, bonus(max(spendings, key=_total))


def reckon(state: State, seat: int) -> tuple[Reckoning, dict[str, int]]:
    """The categories, and the bonus points by card."""
    offers = SPENDING.ask(state, seat, {}, None)
    # Goods that are spent no longer score, so each amount of those is judged by the whole sheet.
    costly = {card: ways for card, ways in offers.items() if any(LABELS.keys() & price for price, _ in ways[:1])}
    if not costly:
        return _reckon(state, seat, offers, {})
    goods, others = state.players[seat].goods, {card: ways for card, ways in offers.items() if card not in costly}
    sheets = [
        _reckon(state, seat, others, dict(zip(costly, picks, strict=True)))
        for picks in product(*([_NOTHING, *ways] for ways in costly.values()))
        if _can_spend(goods, reduce(plus, (price for price, _ in picks)))
    ]
    return max(sheets, key=lambda it: _total(it[0].points) + _total(it[1]))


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
