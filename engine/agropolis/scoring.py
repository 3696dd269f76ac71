"""The score of a map, line by line, and the target that it must reach."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.agropolis.bitboard import Area, largest, singles
from engine.agropolis.cards import KINDS, Animal, Block
from engine.agropolis.farm import Farm, Mark, survey
from engine.agropolis.goals import GOALS, Award
from engine.agropolis.grid import Cell
from engine.agropolis.view import Mode, View
from engine.values import Line, Score, Sheet

CHARGES: dict[int, Animal] = {3: "cow", 4: "chicken", 5: "pig", 7: "cow", 8: "chicken", 9: "cow", 10: "pig"}
"""The goals that charge a feed fee, and for which animal."""

# fmt: off
_FEED: dict[Animal, tuple[int, ...]] = {
    # goal      1  2  3  4  5  6  7  8  9  10 11 12 13 14 15 16 17 18
    "pig":     (1, 1, 0, 1, 0, 2, 2, 0, 2, 0, 2, 2, 2, 2, 0, 2, 2, 2),
    "cow":     (2, 2, 0, 2, 2, 2, 0, 2, 0, 0, 2, 0, 0, 1, 2, 2, 1, 1),
    "chicken": (2, 2, 2, 0, 1, 0, 0, 0, 1, 2, 1, 2, 2, 2, 2, 0, 2, 2),
}
# fmt: on
_ROAD_COST: dict[Mode, int] = {"standard": 1, "easy": 0, "fees": 1}
_GROUP_LABELS = {"cornfield": "Cornfields", "orchard": "Orchards", "vineyard": "Vineyards", "livestock": "Livestock"}


class Reckoning(NamedTuple):
    """A line of the score, with the things on the map that make it up."""

    line: Line
    marks: list[Mark]


def strip(goal: int) -> dict[Animal, int]:
    """The animals on a goal's feed strip."""
    return {animal: counts[goal - 1] for animal, counts in _FEED.items()}


def fees(goals: Sequence[int]) -> dict[int, int]:
    """For each of these goals that charges an animal, how many of it are on all their strips."""
    return {goal: sum(strip(each)[CHARGES[goal]] for each in goals) for goal in goals if goal in CHARGES}


def target(goals: Sequence[int], mode: Mode) -> int:
    """The goals' numbers, and in that mode their fees."""
    return sum(goals) + (sum(fees(goals).values()) if mode == "fees" else 0)


def lines(view: View) -> list[Line]:
    """Every line of the score. The keys are the four kinds, ``roads``, then ``goal N`` for each goal."""
    return [line for line, _ in _awarded(survey(view.blocks), view)]


def explain(view: View) -> list[Reckoning]:
    """The same lines, each with its marks."""
    farm = survey(view.blocks)
    return [Reckoning(line, _marks(farm, awards)) for line, awards in _awarded(farm, view)]


def _awarded(farm: Farm, view: View) -> list[tuple[Line, list[Award]]]:
    groups = [largest(groups)[0] for groups in farm.groups]
    awards: list[list[Award]] = [[(group.bit_count(), group, "blocks")] for group in groups]
    awards.append([(-_ROAD_COST[view.mode], road, "road") for road in farm.roads])
    awards += [GOALS[number].awards(farm) for number in view.goals]
    headings = [
        *((kind, _GROUP_LABELS[kind], "largest group") for kind in KINDS),
        ("roads", "Roads", "free in easy mode" if view.mode == "easy" else "each costs 1"),
        *((f"goal {number}", GOALS[number].name, GOALS[number].summary) for number in view.goals),
    ]
    return [
        (Line(key, label, sum(award[0] for award in found), note), found)
        for (key, label, note), found in zip(headings, awards, strict=True)
    ]


def score(view: View) -> Score:
    """The team's one sheet, against the target."""
    team = tuple(range(len(view.hand_sizes)))
    return Score((Sheet(team, tuple(lines(view))),), view.target)


def total(blocks: Mapping[Cell, Block], goals: Sequence[int], mode: Mode) -> int:
    """The total alone."""
    return farm_total(survey(blocks), goals, mode)


def farm_total(farm: Farm, goals: Sequence[int], mode: Mode) -> int:
    """The sum of the :func:`lines`, for trying many placements."""
    points = -_ROAD_COST[mode] * len(farm.roads)
    for groups in farm.groups:
        if groups:
            points += max(map(int.bit_count, groups))
    for number in goals:
        for award in GOALS[number].awards(farm):
            points += award[0]
    return points


def _marks(farm: Farm, awards: list[Award]) -> list[Mark]:
    """A mark for each shape, and one for each block that scores by itself. What scores nothing has none."""
    marks, by_block = [], Counter[Area]()
    for points, area, shape in awards:
        if shape == "each pen" or shape == "each block":
            count = farm.pens if shape == "each pen" else int.bit_count
            by_block.update({block: points * count(block) // count(area) for block in singles(area)})
        else:
            marks.append(Mark(points, farm.frame.cells(area), shape))
    marks += [Mark(points, farm.frame.cells(block)) for block, points in sorted(by_block.items())]
    return [mark for mark in marks if mark.points]
