"""Goods, and bundles of them. A bundle is a plain dict that is never changed once it has been passed on."""

from collections import Counter
from collections.abc import Iterable, Sequence

Goods = dict[str, int]

NO_GOODS: Goods = {}

RESOURCES = ("wood", "clay", "reed", "stone")
CROPS = ("grain", "vegetable")
ANIMALS = ("sheep", "boar", "cattle", "horse")
GOODS = (*RESOURCES, *CROPS, "food", "fuel", *ANIMALS)

_RANK = {good: rank for rank, good in enumerate(GOODS)}
_AND = "and"
_PLURALS = {"vegetable": "vegetables", "horse": "horses"}


def plus(goods: Goods, more: Goods, times: int = 1) -> Goods:
    """The sum, without the goods that come to nothing or less. With ``times=-1`` it is a discount."""
    total = dict(goods)
    for good, count in more.items():
        total[good] = total.get(good, 0) + count * times
    return {good: count for good, count in total.items() if count > 0}


def tally(goods: Iterable[str]) -> Goods:
    """The bundle that has one of a good for each time that it is named."""
    return dict(Counter(goods))


def covers(have: Goods, cost: Goods) -> bool:
    for good, count in cost.items():  # noqa: SIM110 - the hottest loop in the game, and twice as fast as all()
        if have.get(good, 0) < count:
            return False
    return True


def cheapest(costs: Sequence[Goods]) -> list[Goods]:
    """The alternatives worth offering: no repeats, and none that asks for all that another does and more."""
    kept: list[Goods] = []
    for cost in costs:
        if not any(covers(cost, other) for other in kept):
            kept = [other for other in kept if not covers(other, cost)] + [cost]
    return kept


def ordered(goods: Goods) -> list[tuple[str, int]]:
    """The goods that are there, in the order of ``GOODS``."""
    return [(good, goods[good]) for good in sorted(goods, key=_RANK.__getitem__) if goods[good]]


def code(goods: Goods) -> str:
    """A bundle as one word of a move: ``5wood+2reed``, or ``nothing``."""
    return "+".join([f"{count}{good}" for good, count in ordered(goods)]) or "nothing"


def listed(parts: Iterable[str], last: str = _AND) -> str:
    """``a, b and c``."""
    *most, final = list(parts) or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def joined(clauses: Sequence[str]) -> str:
    """As :func:`listed`, but with commas alone if an earlier clause has an "and", since a further one would mislead."""
    return ", ".join(clauses) if any(f" {_AND} " in clause for clause in clauses[:-1]) else listed(clauses)


def plural(good: str) -> str:
    return _PLURALS.get(good, good)


def words(goods: Goods) -> str:
    """``5 wood and 2 reed``, or ``nothing``."""
    return listed([f"{count} {good if count == 1 else plural(good)}" for good, count in ordered(goods)])


def price_words(costs: Iterable[Goods]) -> str:
    """``1 wood or 1 clay``."""
    return " or ".join(map(words, costs))


def counted(count: int, one: str, many: str = "") -> str:
    """``1 room``, ``2 rooms``."""
    return f"{count} {one if count == 1 else many or one + 's'}"
