"""The 18 goals: what each says and how it scores."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.agropolis.cards import Animal
from engine.agropolis.farm import Cells, Farm, Mark, largest, points
from engine.agropolis.grid import STEPS, Cell, beside


class Goal(NamedTuple):
    """The back of a card. Its number is its share of the target."""

    number: int
    name: str
    summary: str
    """At most 40 characters, for the picture."""
    text: str
    """The exact rule."""
    marks: Callable[[Farm], list[Mark]]


def _each_pen(farm: Farm, animal: Animal, is_met: Callable[[Cell], bool], gain: int, loss: int = 0) -> list[Mark]:
    marks = [Mark(pens * (gain if is_met(cell) else loss), (cell,)) for cell, pens in farm.pens(animal)]
    return [mark for mark in marks if mark.points]


def _pigs_beside(farm: Farm, shapes: Sequence[Cells], gain: int) -> list[Mark]:
    def marks(shape: Cells) -> list[Mark]:
        return _each_pen(farm, "pig", lambda cell: any(other in shape for other in beside(cell)), gain, -gain)

    return max(map(marks, largest(shapes)), key=points)


def _wine_seller(farm: Farm) -> list[Mark]:
    return [Mark(1 if farm.kinds(road).count("vineyard") >= 2 else -1, road, "road") for road in farm.roads]


def _big_country(farm: Farm) -> list[Mark]:
    # The side of the biggest square whose bottom right block is each cell.
    sides: dict[Cell, int] = {}
    for row, column in sorted(farm.blocks):
        before = (row - 1, column), (row, column - 1), (row - 1, column - 1)
        sides[row, column] = 1 + min(sides.get(cell, 0) for cell in before)
    (row, column), side = max(sides.items(), key=lambda item: item[1])
    square = tuple((row - up, column - left) for up in range(side) for left in range(side))
    return [Mark(5 if side >= 6 else 2 if side == 5 else -5, square[::-1])]


def _udderly_impossible(farm: Farm) -> list[Mark]:
    livestock = [cell for cell, block in farm.blocks.items() if block.pens]
    in_row, in_column = Counter(row for row, _ in livestock), Counter(column for _, column in livestock)
    return _each_pen(farm, "cow", lambda cell: in_row[cell[0]] == in_column[cell[1]] == 1, 1, -2)


def _count_your_chickens(farm: Farm) -> list[Mark]:
    def has_chicken_across_road(cell: Cell) -> bool:
        for down, right in STEPS.values():
            between = farm.blocks.get((cell[0] + down, cell[1] + right))
            beyond = farm.blocks.get((cell[0] + 2 * down, cell[1] + 2 * right))
            if between and beyond and beyond.animal == "chicken" and between.road == ("ew" if down else "ns"):
                return True
        return False

    return _each_pen(farm, "chicken", has_chicken_across_road, 1) or [Mark(-4, ())]


def _all_the_way_home(farm: Farm) -> list[Mark]:
    return _pigs_beside(farm, farm.roads, 1)


def _fruitful_endeavor(farm: Farm) -> list[Mark]:
    fruit = {"orchard", "vineyard"}
    return [Mark(1 if fruit.issubset(farm.kinds(line)) else -1, line, "line") for line in farm.rows + farm.columns]


def _cornfed(farm: Farm) -> list[Mark]:
    return [
        Mark(2, (cell,))
        for cell, pens in farm.pens("cow")
        if sum(block.kind == "cornfield" for block in farm.neighbours(cell)) > pens
    ]


def _coops_and_loops(farm: Farm) -> list[Mark]:
    def is_inside(cell: Cell, loop: Cells) -> bool:
        # Walking west along the top of the cell's row crosses a loop an odd number of times only from inside it.
        crossings = [
            row == cell[0] and column < cell[1] and "n" in farm.blocks[row, column].road for row, column in loop
        ]
        return sum(crossings) % 2 == 1

    return [
        Mark(2 * pens * loops, (cell,))
        for cell, pens in farm.pens("chicken")
        if (loops := sum(is_inside(cell, loop) for loop in farm.loops))
    ]


def _happy_cows(farm: Farm) -> list[Mark]:
    road_at = {cell: index for index, road in enumerate(farm.roads) for cell in road}
    return _each_pen(farm, "cow", lambda cell: len({road_at[at] for at in beside(cell) if at in road_at}) <= 1, 2, -1)


def _swine_country(farm: Farm) -> list[Mark]:
    return _pigs_beside(farm, farm.groups["vineyard"], 2)


def _tractor_tours(farm: Farm) -> list[Mark]:
    bends, road = max((sum(farm.blocks[cell].is_bent for cell in road), road) for road in largest(farm.roads))
    return [Mark(bends, road, "road")] if bends else []


def _corntry_roads(farm: Farm) -> list[Mark]:
    def is_mostly_corn(road: Cells) -> bool:
        kinds = farm.kinds(road)
        return kinds.count("cornfield") > max(kinds.count("orchard"), kinds.count("vineyard"))

    return [Mark(2, road, "road") for road in farm.roads if is_mostly_corn(road)]


def _polyominorchards(farm: Farm) -> list[Mark]:
    worth = {2: 1, 3: 3, 4: 5}
    return [Mark(worth[len(group)], group) for group in farm.groups["orchard"] if len(group) in worth]


def _bacon_and_eggs(farm: Farm) -> list[Mark]:
    def mingling(animal: Animal, friend: Animal) -> list[Mark]:
        def is_met(cell: Cell) -> bool:
            near = [block.animal for block in farm.neighbours(cell)]
            return friend in near and animal not in near

        return _each_pen(farm, animal, is_met, 1)

    return mingling("pig", "chicken") + mingling("chicken", "pig")


def _cornercopia(farm: Farm) -> list[Mark]:
    def is_corner(cell: Cell) -> bool:
        north, east, south, west = (other not in farm.blocks for other in beside(cell))
        return (north or south) and (east or west)

    cornfields = [cell for cell, block in farm.blocks.items() if block.kind == "cornfield"]
    return [Mark(2 if is_corner(cell) else -2, (cell,)) for cell in cornfields]


def _them_apples(farm: Farm) -> list[Mark]:
    groups = farm.groups["orchard"]
    sizes = Counter(map(len, groups))
    marks = [Mark(3, group) for group in groups if sizes[len(group)] == 1]
    return [*marks, Mark(5, ())] if groups and len(marks) == len(groups) else marks


def _noahs_farm(farm: Farm) -> list[Mark]:
    def is_ark(group: Cells) -> bool:
        blocks = [farm.blocks[cell] for cell in group]
        return sum(block.pens for block in blocks) % 2 == 0 and len({block.animal for block in blocks}) >= 2

    return [Mark(3, group) for group in farm.groups["livestock"] if is_ark(group)]


def _agropolis(farm: Farm) -> list[Mark]:
    marks = [
        max(Mark(sum(farm.blocks[cell].pens for cell in line), line, "line") for line in largest(lines))
        for lines in (farm.rows, farm.columns)
    ]
    return [mark for mark in marks if mark.points]


GOALS = {
    goal.number: goal
    for goal in (
        Goal(
            1,
            "Wine Seller",
            "Roads through 2+ vineyards",
            "A road that runs through at least two vineyard blocks earns 1. Every other road costs 1.",
            _wine_seller,
        ),
        Goal(
            2,
            "Big Country",
            "A solid square, 5×5 or bigger",
            "Find the largest square of blocks with no hole in it. At 6×6 or more it earns 5, at 5×5 it earns 2, "
            "and anything smaller costs 5.",
            _big_country,
        ),
        Goal(
            3,
            "Udderly Impossible",
            "Cows alone in row and column",
            "A cow pen earns 1 when its block is the only livestock block in its whole row and its whole column, "
            "looking across any gaps. Every other cow pen costs 2.",
            _udderly_impossible,
        ),
        Goal(
            4,
            "Count Your Chickens",
            "Chickens facing across a road",
            "A chicken pen earns 1, once only, when it faces another chicken block in its row or column with just "
            "one block between them, whose road runs straight through between the two. If no pen earns this, lose 4.",
            _count_your_chickens,
        ),
        Goal(
            5,
            "All the Way Home",
            "Pigs beside the longest road",
            "A pig pen earns 1 when it is beside any block that the longest road runs through. "
            "Every other pig pen costs 1.",
            _all_the_way_home,
        ),
        Goal(
            6,
            "Fruitful Endeavor",
            "Orchard + vineyard in every line",
            "A row or column earns 1 when it has at least one orchard and at least one vineyard. "
            "Every other row or column of the map costs 1.",
            _fruitful_endeavor,
        ),
        Goal(
            7,
            "Cornfed",
            "Cows beside 2+ cornfields",
            "A cow block earns 2 when enough cornfields are beside it: two or more for a single pen, "
            "three or more for a double.",
            _cornfed,
        ),
        Goal(
            8,
            "Coops and Loops",
            "Chickens inside road loops",
            "A chicken pen earns 2 for every closed loop of road that surrounds it.",
            _coops_and_loops,
        ),
        Goal(
            9,
            "Happy Cows",
            "Cows beside one road at most",
            "A cow pen earns 2 when no more than one road runs through the blocks beside it. "
            "Every other cow pen costs 1.",
            _happy_cows,
        ),
        Goal(
            10,
            "Swine Country",
            "Pigs beside the largest vineyard",
            "A pig pen earns 2 when it is beside the largest group of vineyards. Every other pig pen costs 2.",
            _swine_country,
        ),
        Goal(
            11,
            "Tractor Tours",
            "Bends in the longest road",
            "Every block in which the longest road bends earns 1.",
            _tractor_tours,
        ),
        Goal(
            12,
            "Corntry Roads",
            "Roads mostly through corn",
            "A road earns 2 when it runs through more cornfields than orchards, and more cornfields than vineyards.",
            _corntry_roads,
        ),
        Goal(
            13,
            "Polyominorchards",
            "Orchards of 2, 3 or 4 blocks",
            "A group of orchards earns 1 with two blocks, 3 with three and 5 with four. Other sizes earn nothing.",
            _polyominorchards,
        ),
        Goal(
            14,
            "Bacon and Eggs",
            "Pigs by chickens, not their own",
            "A pig pen earns 1 when it has chickens beside it but no other pig block. "
            "A chicken pen earns 1 when it has pigs beside it but no other chicken block.",
            _bacon_and_eggs,
        ),
        Goal(
            15,
            "Cornercopia",
            "Cornfields on corners",
            "A cornfield earns 2 when it is a corner: two sides that meet both face empty space, outside the map or "
            "in a hole. Every other cornfield costs 2.",
            _cornercopia,
        ),
        Goal(
            16,
            "Them Apples",
            "Orchards all of different sizes",
            "A group of orchards earns 3 when it is the only one of its size. "
            "If there are orchards and every group earns this, gain another 5.",
            _them_apples,
        ),
        Goal(
            17,
            "Noah's Farm",
            "Mixed herds with even pens",
            "A group of livestock earns 3 when it mixes at least two kinds of animal and its pens add up to an "
            "even number.",
            _noahs_farm,
        ),
        Goal(
            18,
            "Agropolis",
            "Pens in the fullest row and column",
            "Take the row with the most blocks, then the column with the most blocks. Every pen in each earns 1, "
            "so a pen in both counts twice.",
            _agropolis,
        ),
    )
}
