"""What the computer player measures on a map: in general, and for each goal.

Nothing here is a rule. These are the network's inputs, and its weights were fitted to exactly these, in this order and
at this scale.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.agropolis.bitboard import Area, at_least
from engine.agropolis.cards import Card
from engine.agropolis.farm import Farm
from engine.agropolis.goals import squares


class Supply(NamedTuple):
    """What is on the cards that are still to be placed, wherever they are."""

    cards: int
    cows: int
    """In pens, as are the pigs and chickens."""
    pigs: int
    chickens: int
    bends: int


def supply_of(cards: Sequence[Card]) -> Supply:
    blocks = [block for card in cards for block in card.blocks]
    cows, pigs, chickens = (sum(b.pens for b in blocks if b.animal == animal) for animal in ("cow", "pig", "chicken"))
    return Supply(len(cards), cows, pigs, chickens, sum(block.is_bent for block in blocks))


class Reading:
    """A farm's general signs, and the areas behind them that the goals' signs use too."""

    __slots__ = ("ends", "farm", "leads", "rim", "shore", "signs", "supply")

    def __init__(self, farm: Farm, supply: Supply) -> None:
        blocks, stride, beside = farm.blocks, farm.frame.stride, farm.frame.beside
        self.farm, self.supply = farm, supply
        self.rim = rim = beside(blocks) & ~blocks
        """The empty cells beside a block."""
        self.shore = shore = beside(rim) & blocks
        """The blocks with a free side."""
        north, east = farm.north >> stride & rim, farm.east << 1 & rim
        south, west = farm.south << stride & rim, farm.west >> 1 & rim
        self.ends = north << stride | east >> 1 | south >> stride | west << 1
        """The road sections that lead to an empty cell."""
        leads, meetings, _ = at_least((north, east, south, west))
        self.leads = leads
        """The cells that they lead to."""

        self.signs = signs = list[int]()
        kept = 0
        for groups, kind in zip(
            farm.groups, (farm.cornfields, farm.orchards, farm.vineyards, farm.livestock), strict=True
        ):
            biggest, second = _top_two(groups)
            around = beside(biggest)
            bridges = around & beside(kind ^ biggest) & (rim | shore)
            signs += biggest.bit_count(), second, len(groups), (around & rim).bit_count(), bridges.bit_count()
            kept |= biggest
        flanks = leads << 1 | leads >> 1
        signs += (
            *road_signs(self),
            meetings.bit_count(),
            (leads & beside(leads)).bit_count(),
            (leads & (flanks << stride | flanks >> stride)).bit_count(),
            max(map(int.bit_count, farm.roads), default=0),
            blocks.bit_count() // 2,
            shore.bit_count() // 2,
            (at_least(farm.frame.sides(blocks))[1] & rim).bit_count(),
            (shore & ~kept).bit_count(),
            (leads & beside(kept & ~farm.livestock)).bit_count(),
            (leads & beside(kept & farm.livestock)).bit_count(),
            *supply[1:],
        )


Signs = Sequence[int]


def _top_two(areas: list[Area]) -> tuple[Area, int]:
    """The biggest area, and the size of the next."""
    *_, second, biggest = 0, 0, *sorted(areas, key=int.bit_count)
    return biggest, second.bit_count()


def _counts(*areas: Area) -> list[int]:
    return list(map(int.bit_count, areas))


def _lines(farm: Farm, lines: Iterable[Area]) -> list[Area]:
    return [blocks for line in lines if (blocks := line & farm.blocks)]


def road_signs(seen: Reading) -> Signs:
    """All the roads, those that can grow, lone sections that are easily covered, and the open ends."""
    growing = stubs = 0
    for road in seen.farm.roads:
        if road & seen.shore:
            growing += road & seen.ends != 0
            stubs += road.bit_count() == 1
    return len(seen.farm.roads), growing, stubs, seen.ends.bit_count()


def _wine_seller(seen: Reading) -> Signs:
    """Shut roads through no vineyard, one and more, and then open ones."""
    roads = [0] * 6
    for road in seen.farm.roads:
        roads[min(2, (road & seen.farm.vineyards).bit_count()) + (3 if road & seen.ends else 0)] += 1
    return roads


def _big_country(seen: Reading) -> Signs:
    farm = seen.farm
    rows, columns = _lines(farm, farm.frame.rows), _lines(farm, farm.frame.columns)

    def fullest(side: int) -> int:
        down, across = (
            [sum(lines[i : i + side]) for i in range(max(1, len(lines) - side + 1))] for lines in (rows, columns)
        )
        return max([(band & other).bit_count() for band in down for other in across])

    five, six = fullest(5), fullest(6)
    threes, fours, fives = _counts(*[*squares(farm), 0, 0, 0, 0][2:5])
    missing = max(0, 36 - six - 2 * seen.supply.cards)
    return max(0, six - 20), max(0, five - 15), min(16, threes), min(9, fours), min(4, fives), missing


def _udderly_impossible(seen: Reading) -> Signs:
    farm, livestock, crowded = seen.farm, seen.farm.livestock, 0
    for line in farm.frame.rows + farm.frame.columns:
        if line & farm.cows and (line & livestock).bit_count() > 1:
            crowded |= line & farm.cows
    herd, _ = _top_two(farm.livestock_groups)
    return farm.pens(crowded), *_counts(crowded, crowded & seen.shore, livestock, herd), seen.supply.cows


def _count_your_chickens(seen: Reading) -> Signs:
    farm, opposite = seen.farm, 0
    for step, crossing in ((1, farm.north & farm.south), (farm.frame.stride, farm.east & farm.west)):
        opposite |= (farm.chickens << step & crossing) << step | (farm.chickens >> step & crossing) >> step
    scoring, coming = opposite & farm.chickens, seen.supply.chickens
    places = _counts(opposite & seen.rim, opposite & seen.shore & ~farm.chickens)
    return (
        4 * bool(scoring),
        *places,
        farm.pens(farm.chickens & ~scoring & seen.shore),
        coming,
        0 if scoring else coming,
    )


def _longest_road(seen: Reading) -> tuple[Area, Signs]:
    """With its length, its lead over the next, and its open ends."""
    road, second = _top_two(seen.farm.roads)
    return road, (road.bit_count(), road.bit_count() - second, 2 * (road & seen.ends).bit_count())


def _all_the_way_home(seen: Reading) -> Signs:
    farm, (road, signs) = seen.farm, _longest_road(seen)
    around = farm.frame.beside(road)
    return *signs, (around & seen.rim).bit_count(), farm.pens(farm.pigs & ~around & seen.shore), seen.supply.pigs


def _fruitful_endeavor(seen: Reading) -> Signs:
    """Lines with neither crop, one and both, and how far the map is from square."""
    farm, lines = seen.farm, [0] * 3
    rows, columns = _lines(farm, farm.frame.rows), _lines(farm, farm.frame.columns)
    for line in rows + columns:
        lines[(line & farm.orchards != 0) + (line & farm.vineyards != 0)] += 1
    return *lines, abs(len(rows) - len(columns))


def _cornfed(seen: Reading) -> Signs:
    farm, shore = seen.farm, seen.shore
    by_one, by_two, by_three = at_least(farm.frame.sides(farm.cornfields))
    hungry = farm.cows & ~(by_two & ~farm.doubles | by_three)
    nearly = hungry & (by_one & ~farm.doubles | by_two)
    cows = [2 * count for count in _counts(nearly & shore, nearly & ~shore, hungry & ~nearly & shore)]
    return *cows, *_counts(by_two & seen.rim, by_two & shore), seen.supply.cows


def _coops_and_loops(seen: Reading) -> Signs:
    """The chicken pens that an open road passes on two sides or more. A road with one open end is less use."""
    farm = seen.farm
    poorly = twice = thrice = nearly = 0
    for road in farm.roads:
        if road.bit_count() > 2 and road & seen.ends:
            north, east, south, west = sides = [side & farm.chickens for side in farm.frame.sides(road)]
            _, two, three = map(farm.pens, at_least(sides))
            nearly += farm.pens(north & east & south & west)
            if (road & seen.ends).bit_count() > 1:
                twice, thrice = twice + two, thrice + three
            else:
                poorly += two + three
    passing = (seen.leads & farm.frame.beside(farm.chickens)).bit_count()
    return 2 * poorly, 2 * twice, 2 * thrice, 2 * nearly, passing, seen.supply.chickens


def _happy_cows(seen: Reading) -> Signs:
    farm = seen.farm
    _, busy, _ = at_least(map(farm.frame.beside, farm.roads))
    cows = map(farm.pens, (farm.cows & busy, farm.cows & busy & seen.shore, farm.cows & ~busy & seen.shore))
    return *cows, (farm.frame.beside(farm.livestock) & seen.rim & ~busy).bit_count(), seen.supply.cows


def _swine_country(seen: Reading) -> Signs:
    farm, (vineyard, second) = seen.farm, _top_two(seen.farm.vineyard_groups)
    around, size = farm.frame.beside(vineyard), vineyard.bit_count()
    strays = map(farm.pens, (farm.pigs & ~around, farm.pigs & ~around & seen.shore))
    return size, size - second, (around & seen.rim).bit_count(), *strays, seen.supply.pigs


def _tractor_tours(seen: Reading) -> Signs:
    farm, (longest, signs) = seen.farm, _longest_road(seen)
    bends = (farm.north | farm.south) & (farm.east | farm.west)
    rival = max([(road & bends).bit_count() for road in farm.roads if road & seen.ends and road != longest], default=0)
    return *signs, rival, bends.bit_count(), seen.supply.bends


def _corntry_roads(seen: Reading) -> Signs:
    """Shut roads where corn is behind, level and ahead, and then open ones."""
    farm, roads = seen.farm, [0] * 6
    for road in farm.roads:
        corn = (road & farm.cornfields).bit_count()
        other = max((road & farm.orchards).bit_count(), (road & farm.vineyards).bit_count())
        roads[(corn >= other) + (corn > other) + (3 if road & seen.ends else 0)] += 1
    return roads


def _polyominorchards(seen: Reading) -> Signs:
    """Groups by size, leaving out the small ones that cannot grow."""
    groups = [0] * 5
    for group in seen.farm.orchard_groups:
        if group.bit_count() > 3 or group & seen.shore:
            groups[min(group.bit_count(), 5) - 1] += 2
    return *groups, seen.farm.orchards.bit_count()


def _bacon_and_eggs(seen: Reading) -> Signs:
    farm = seen.farm
    by_pigs, by_chickens = farm.frame.beside(farm.pigs), farm.frame.beside(farm.chickens)
    lonely = seen.shore & ~by_pigs & ~by_chickens
    places = _counts(by_pigs & ~by_chickens & seen.rim, by_chickens & ~by_pigs & seen.rim)
    pens = farm.pens(farm.pigs & lonely), farm.pens(farm.chickens & lonely)
    return *pens, *places, seen.supply.pigs, seen.supply.chickens


def _cornercopia(seen: Reading) -> Signs:
    farm, beside = seen.farm, seen.farm.frame.beside
    north, east, south, west = farm.frame.sides(farm.blocks)
    hemmed = farm.cornfields & (north & south | east & west)
    field, _ = _top_two(farm.corn_groups)
    counts = _counts(hemmed, hemmed & seen.shore, field, beside(farm.cornfields & ~hemmed) & seen.rim)
    return *counts, seen.shore.bit_count() // 2, (seen.leads & ~beside(farm.cornfields)).bit_count()


def _them_apples(seen: Reading) -> Signs:
    groups = seen.farm.orchard_groups
    sizes = _counts(*groups)
    different, growing = len(set(sizes)), sum([group & seen.shore != 0 for group in groups])
    return 2 * different, 2 * (len(sizes) - different), 2 * sizes.count(1), 2 * sizes.count(2), growing, sum(sizes)


def _noahs_farm(seen: Reading) -> Signs:
    """Herds that can grow: of one animal with even and odd pens, and then mixed ones."""
    farm, herds = seen.farm, [0] * 4
    for herd in farm.livestock_groups:
        if herd & seen.shore:
            mixed = herd not in (herd & farm.cows, herd & farm.pigs, herd & farm.chickens)
            herds[2 * mixed + farm.pens(herd) % 2] += 2
    return *herds, len(farm.livestock_groups), farm.livestock.bit_count()


def _agropolis(seen: Reading) -> Signs:
    """For rows and then columns: the most blocks, the most pens, and the most pens less the blocks behind."""
    farm, livestock, signs = seen.farm, seen.farm.livestock, list[int]()
    for lines in (_lines(farm, farm.frame.rows), _lines(farm, farm.frame.columns)):
        sizes, pens = _counts(*lines), [farm.pens(line & livestock) for line in lines]
        signs += max(sizes), max(pens), max(map(int.__add__, sizes, pens)) - max(sizes)
    return signs


GOAL_SIGNS: dict[int, Callable[[Reading], Signs]] = {
    1: _wine_seller,
    2: _big_country,
    3: _udderly_impossible,
    4: _count_your_chickens,
    5: _all_the_way_home,
    6: _fruitful_endeavor,
    7: _cornfed,
    8: _coops_and_loops,
    9: _happy_cows,
    10: _swine_country,
    11: _tractor_tours,
    12: _corntry_roads,
    13: _polyominorchards,
    14: _bacon_and_eggs,
    15: _cornercopia,
    16: _them_apples,
    17: _noahs_farm,
    18: _agropolis,
}
