"""The 18 goals: what each says and how it scores."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from engine.agropolis.bitboard import Area, at_least, largest
from engine.agropolis.farm import Farm

Award = tuple[int, Area, Literal["blocks", "road", "line", "each block", "each pen"]]
"""Points, where they come from, and whether that is one shape or blocks or pens that earn an equal share each."""


class Goal(NamedTuple):
    """The back of a card. Its number is its share of the target."""

    number: int
    name: str
    summary: str
    """At most 40 characters, for the picture."""
    text: str
    """The exact rule."""
    awards: Callable[[Farm], list[Award]]


def _each_pen(farm: Farm, animals: Area, met: Area, gain: int, loss: int = 0) -> list[Award]:
    good, bad = animals & met, animals & ~met
    return [(gain * farm.pens(good), good, "each pen"), (loss * farm.pens(bad), bad, "each pen")]


def _pigs_beside(farm: Farm, shapes: list[Area], gain: int) -> list[Award]:
    met = max([farm.frame.beside(shape) & farm.pigs for shape in largest(shapes)], key=farm.pens)
    return _each_pen(farm, farm.pigs, met, gain, -gain)


def _wine_seller(farm: Farm) -> list[Award]:
    return [(1 if (road & farm.vineyards).bit_count() >= 2 else -1, road, "road") for road in farm.roads]


def squares(farm: Farm) -> list[Area]:
    """The top left blocks of the solid squares of side 1, of side 2, and so on while there are any."""
    found, corners, stride = [], farm.blocks, farm.frame.stride
    while corners:
        found.append(corners)
        # Four squares that lie one step apart make one that is a block bigger.
        corners &= corners >> 1 & corners >> stride & corners >> stride + 1
    return found


def _big_country(farm: Farm) -> list[Award]:
    corners, stride = squares(farm), farm.frame.stride
    side, square = len(corners), corners[-1] & -corners[-1]
    for _ in range(side - 1):
        square |= square << 1 | square << stride | square << stride + 1
    return [(5 if side >= 6 else 2 if side == 5 else -5, square, "blocks")]


def _udderly_impossible(farm: Farm) -> list[Award]:
    livestock, crowded = farm.livestock, 0
    for line in farm.frame.rows + farm.frame.columns:
        if line & farm.cows and (line & livestock).bit_count() > 1:
            crowded |= line
    return _each_pen(farm, farm.cows, ~crowded, 1, -2)


def _count_your_chickens(farm: Farm) -> list[Award]:
    facing = 0
    for step, crossing in ((1, farm.north & farm.south), (farm.frame.stride, farm.east & farm.west)):
        between = crossing & farm.chickens << step & farm.chickens >> step
        facing |= between << step | between >> step
    return _each_pen(farm, facing, facing, 1) if facing else [(-4, 0, "blocks")]


def _all_the_way_home(farm: Farm) -> list[Award]:
    return _pigs_beside(farm, farm.roads, 1)


def _fruitful_endeavor(farm: Farm) -> list[Award]:
    return [
        (1 if blocks & farm.orchards and blocks & farm.vineyards else -1, blocks, "line")
        for line in farm.frame.rows + farm.frame.columns
        if (blocks := line & farm.blocks)
    ]


def _cornfed(farm: Farm) -> list[Award]:
    _, by_two, by_three = at_least(farm.frame.sides(farm.cornfields))
    fed = farm.cows & (by_two & ~farm.doubles | by_three)
    return [(2 * fed.bit_count(), fed, "each block")]


def _coops_and_loops(farm: Farm) -> list[Award]:
    eastward, southward = farm.joins()
    awards: list[Award] = []
    for road in farm.roads:
        # A road with ends has one join fewer than it has sections.
        if (road & eastward).bit_count() + (road & southward).bit_count() == road.bit_count():
            # Walking west along the top of a row crosses a loop an odd number of times only from inside it.
            inside, walked = road & farm.north, 1
            while walked < road.bit_length():
                inside ^= inside << walked
                walked *= 2
            cooped = inside & farm.chickens & (1 << road.bit_length()) - 1
            awards.append((2 * farm.pens(cooped), cooped, "each pen"))
    return awards


def _happy_cows(farm: Farm) -> list[Award]:
    near = farm.frame.beside(farm.cows)
    _, by_two_roads, _ = at_least([farm.frame.beside(road) for road in farm.roads if road & near])
    return _each_pen(farm, farm.cows, ~by_two_roads, 2, -1)


def _swine_country(farm: Farm) -> list[Award]:
    return _pigs_beside(farm, farm.vineyard_groups, 2)


def _tractor_tours(farm: Farm) -> list[Award]:
    bends = (farm.north | farm.south) & (farm.east | farm.west)
    return [max([((road & bends).bit_count(), road, "road") for road in largest(farm.roads)])]


def _corntry_roads(farm: Farm) -> list[Award]:
    return [
        (2, road, "road")
        for road in farm.roads
        if (road & farm.orchards).bit_count()
        < (road & farm.cornfields).bit_count()
        > (road & farm.vineyards).bit_count()
    ]


def _polyominorchards(farm: Farm) -> list[Award]:
    worth = {2: 1, 3: 3, 4: 5}
    return [(worth[size], group, "blocks") for group in farm.orchard_groups if (size := group.bit_count()) in worth]


def _bacon_and_eggs(farm: Farm) -> list[Award]:
    by_pigs, by_chickens = farm.frame.beside(farm.pigs), farm.frame.beside(farm.chickens)
    mingling = farm.pigs & by_chickens & ~by_pigs | farm.chickens & by_pigs & ~by_chickens
    return [(farm.pens(mingling), mingling, "each pen")]


def _cornercopia(farm: Farm) -> list[Award]:
    north, east, south, west = farm.frame.sides(farm.blocks)
    hemmed = farm.cornfields & (north & south | east & west)
    corners = farm.cornfields & ~hemmed
    return [(2 * corners.bit_count(), corners, "each block"), (-2 * hemmed.bit_count(), hemmed, "each block")]


def _them_apples(farm: Farm) -> list[Award]:
    groups = farm.orchard_groups
    sizes = [group.bit_count() for group in groups]
    unique = {size for size in set(sizes) if sizes.count(size) == 1}
    awards: list[Award] = [(3, group, "blocks") for group in groups if group.bit_count() in unique]
    return [*awards, (5, 0, "blocks")] if groups and len(awards) == len(groups) else awards


def _noahs_farm(farm: Farm) -> list[Award]:
    return [
        (3, group, "blocks")
        for group in farm.livestock_groups
        if group not in (group & farm.cows, group & farm.pigs, group & farm.chickens) and farm.pens(group) % 2 == 0
    ]


def _agropolis(farm: Farm) -> list[Award]:
    livestock = farm.livestock
    return [
        max([(farm.pens(line & livestock), line, "line") for line in largest([line & farm.blocks for line in lines])])
        for lines in (farm.frame.rows, farm.frame.columns)
    ]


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
