"""What a map promises beyond its score: the signs that the computer player reads, and their weights.

Nothing here is a rule. The weights are hundredths of a point, fitted to what followed in games that the computer
played alone, and rounded. Each counts for less as the cards run out, and for nothing after the last.
"""

from collections.abc import Callable, Iterable, Sequence

from engine.agropolis.bitboard import Area
from engine.agropolis.cards import Animal, Card
from engine.agropolis.farm import Farm
from engine.agropolis.goals import GOALS, squares
from engine.agropolis.view import Mode

Sign = tuple[int, Callable[[Farm], int]]
"""A weight, and how much of something a farm has."""


def outlook(farm: Farm, goals: Sequence[int], mode: Mode, left: int) -> int:
    """What to add to the farm's score, in hundredths, with this many cards left to place."""
    worth = sum(weight * measure(farm) for weight, measure in (_GROUPS if mode == "easy" else _GROUPS + _ROADS))
    for number in goals:
        worth += sum(weight * measure(farm) for weight, measure in _SIGNS.get(number, ()))
        if number in _DISCOUNTS:
            worth -= _DISCOUNTS[number] * sum(award[0] for award in GOALS[number].awards(farm))
    return _faded(worth, left)


def reserve(cards: Iterable[Card], goals: Sequence[int], left: int) -> int:
    """What these cards would have been worth later, in hundredths. It keeps a good card from being spent cheaply."""
    weights = [_PENS[number] for number in goals if number in _PENS]
    blocks = [block for card in cards for block in card.blocks if block.pens]
    return _faded(sum(block.pens * by.get(block.animal, 0) for block in blocks for by in weights), left)


def _faded(worth: int, left: int) -> int:
    """All of it at first, and a quarter with one card left. In whole numbers, so that every machine agrees."""
    whole: int = 4**left
    unfaded: int = whole - 3**left
    return worth * unfaded // whole


def _biggest(areas: list[Area]) -> Area:
    return max(areas, key=int.bit_count, default=0)


def _shore(farm: Farm) -> Area:
    """The blocks with a free side."""
    north, east, south, west = farm.frame.sides(farm.blocks)
    return farm.blocks & ~(north & east & south & west)


def _ends(farm: Farm) -> Area:
    """The road sections that lead to an empty cell."""
    north, east, south, west = farm.frame.sides(farm.blocks)
    return farm.north & ~north | farm.east & ~east | farm.south & ~south | farm.west & ~west


def _open_roads(farm: Farm) -> list[Area]:
    ends = _ends(farm)
    return [road for road in farm.roads if road & ends]


def _failures(number: int, farm: Farm) -> list[Area]:
    return [area for points, area, _ in GOALS[number].awards(farm) if points < 0]


def _fullest_square(farm: Farm) -> int:
    """The most blocks in any six rows by six columns."""

    def bands(lines: list[Area]) -> list[Area]:
        used = [line & farm.blocks for line in lines if line & farm.blocks]
        return [sum(used[first : first + 6]) for first in range(max(1, len(used) - 5))]

    across = bands(farm.frame.columns)
    return max((rows & columns).bit_count() for rows in bands(farm.frame.rows) for columns in across)


def _small_squares(farm: Farm) -> int:
    """How many solid squares of side 3 there are, up to the 16 that one of side 6 holds."""
    corners = squares(farm)
    return min(16, corners[2].bit_count()) if len(corners) > 2 else 0


def _nearly_corn_roads(farm: Farm) -> int:
    return sum(
        (road & farm.cornfields).bit_count()
        == max((road & farm.orchards).bit_count(), (road & farm.vineyards).bit_count())
        for road in _open_roads(farm)
    )


def _growing_orchards(farm: Farm) -> int:
    shore = _shore(farm)
    return sum(group.bit_count() in (2, 3) for group in farm.orchard_groups if group & shore)


def _lonely_pens(farm: Farm) -> int:
    animals = farm.pigs | farm.chickens
    return farm.pens(animals & _shore(farm) & ~farm.frame.beside(animals))


def _room_by_vineyard(farm: Farm) -> int:
    return min(4, (farm.frame.beside(_biggest(farm.vineyard_groups)) & ~farm.blocks).bit_count())


_GROUPS: tuple[Sign, ...] = (
    (-14, lambda farm: sum(_biggest(groups).bit_count() for groups in farm.groups)),
    (-20, lambda farm: sum(map(len, farm.groups))),
    (-12, lambda farm: farm.blocks.bit_count()),
)
_ROADS: tuple[Sign, ...] = ((25, lambda farm: len(farm.roads)), (28, lambda farm: _ends(farm).bit_count()))
_SIGNS: dict[int, tuple[Sign, ...]] = {
    1: (
        (70, lambda farm: sum((road & farm.vineyards).bit_count() == 1 for road in _open_roads(farm))),
        (25, lambda farm: len(farm.roads)),
    ),
    2: ((50, _small_squares), (25, _fullest_square)),
    5: ((28, lambda farm: (_biggest(farm.roads) & _shore(farm)).bit_count()),),
    6: ((40, lambda farm: len(_failures(6, farm))),),
    7: ((15, lambda farm: (farm.cows & _shore(farm) & farm.frame.beside(farm.cornfields)).bit_count()),),
    9: ((90, lambda farm: farm.pens(sum(_failures(9, farm)))),),
    10: ((55, lambda farm: _biggest(farm.vineyard_groups).bit_count()), (40, _room_by_vineyard)),
    11: ((40, lambda farm: (_biggest(farm.roads) & _ends(farm)).bit_count()),),
    12: ((70, _nearly_corn_roads),),
    13: ((70, _growing_orchards), (75, lambda farm: farm.orchards.bit_count())),
    14: ((30, _lonely_pens),),
    16: (
        (50, lambda farm: farm.orchards.bit_count()),
        (-160, lambda farm: len({group.bit_count() for group in farm.orchard_groups})),
    ),
    17: ((110, lambda farm: len(farm.livestock_groups)),),
}
_DISCOUNTS = {2: 90, 3: 45, 4: 45, 6: 35, 7: 20, 10: 15, 11: 20, 13: 70, 14: 10, 15: 20, 16: 15, 17: 20, 18: 20}
"""How much of each point that a goal has now is not to be counted on, being easily lost or as easily won later."""
_PENS: dict[int, dict[Animal | None, int]] = {
    5: {"pig": 45},
    9: {"cow": 30},
    10: {"pig": 90},
    14: {"pig": 25, "chicken": 25},
}
"""What a pen that is still to be placed is worth under each goal."""
