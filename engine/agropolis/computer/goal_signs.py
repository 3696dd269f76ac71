"""What the computer player measures for each goal, in the terms of ``signs.Reading``.

A sign that is seldom over 2 or 3 is doubled, to keep the inputs on one scale. ``training/agropolis/goal_signs.h`` has
the trainer's copy.
"""

from collections.abc import Callable
from itertools import pairwise

from engine.agropolis.bitboard import Area, Frame, at_least
from engine.agropolis.computer.signs import Reading, Signs, cells_under, counts, spots_over, top_two
from engine.agropolis.farm import Farm
from engine.agropolis.goals import squares


def _doubled(*areas: Area) -> list[int]:
    return [2 * area.bit_count() for area in areas]


def _wine_seller(seen: Reading) -> Signs:
    """Shut roads through no vineyard, one and more; open ones; those lost for good; and those that could be split."""
    roads, lost, long = [0] * 6, 0, 0
    for road in seen.farm.roads:
        vineyards = (road & seen.farm.vineyards).bit_count()
        roads[min(2, vineyards) + (3 if road & seen.ends else 0)] += 1
        lost += vineyards < 2 and not road & seen.shore
        long += vineyards >= 4
    return *roads, lost, long, (seen.stubs & seen.farm.vineyards).bit_count()


def _fewest_gaps(farm: Farm, side: int) -> Area:
    """The empty cells of the first of the fullest squares with this side."""
    bands = []
    for lines in (farm.frame.rows, farm.frame.columns):
        used = [index for index, line in enumerate(lines) if line & farm.blocks]
        bands.append([sum(lines[index : index + side]) for index in used[: max(1, len(used) - side + 1)]])
    empty = ~farm.blocks
    return min([down & across & empty for down in bands[0] for across in bands[1]], key=int.bit_count)


def _cards_to_fill(gaps: Area, frame: Frame) -> int:
    """Roughly: each card fills the first gap and as many others as it can."""
    cards = 0
    while gaps:
        rightward = cells_under(gaps & -gaps, frame)
        gaps ^= max(gaps & rightward, gaps & rightward >> 1, key=int.bit_count)
        cards += 1
    return cards


def _big_country(seen: Reading) -> Signs:
    """For each square that scores, what it lacks and how little time there is for it; then the squares there are."""
    signs = list[int]()
    for side in (5, 6):
        gaps = _fewest_gaps(seen.farm, side)
        needed = _cards_to_fill(gaps, seen.farm.frame)
        spare = seen.cards_left - needed
        hurry = min(5, max(0, 4 - spare)) if needed else 0
        signs += gaps.bit_count() // 2, needed, 2 * min(needed, 2), 4 * (spare < 0), hurry
    fours, fives = counts(*[*squares(seen.farm), 0, 0, 0, 0][3:5])
    return *signs, min(9, fours), min(4, fives)


def _udderly_impossible(seen: Reading) -> Signs:
    """The crowded cows, the places for another cow, and the places where other livestock would crowd none."""
    farm, livestock, beside = seen.farm, seen.farm.livestock, seen.farm.frame.beside
    lines = [line for line in farm.frame.rows + farm.frame.columns if line & livestock]
    crowded = taken = guarded = 0
    for line in lines:
        taken |= line
        if (line & livestock).bit_count() > 1:
            crowded |= line & farm.cows
    alone = farm.cows ^ crowded
    for line in lines:
        if line & alone:
            guarded |= line
    return (
        farm.pens(crowded),
        crowded.bit_count(),
        farm.pens(crowded & seen.shore),
        farm.pens(crowded & seen.exposed),
        2 * alone.bit_count(),
        (seen.rim & ~taken).bit_count(),
        (beside(seen.room) & ~(taken | seen.rim | farm.blocks)).bit_count() // 2,
        (seen.rim & ~guarded).bit_count() // 2,
        *counts(seen.leads & ~guarded, beside(seen.kept & livestock) & seen.rim & ~guarded),
    )


def _count_your_chickens(seen: Reading) -> Signs:
    """Whether any pen scores, the places that face a chicken, and the pens still waiting."""
    farm, hens, opposite = seen.farm, seen.farm.chickens, 0
    for step, crossing in ((1, farm.north & farm.south), (farm.frame.stride, farm.east & farm.west)):
        opposite |= (hens << step & crossing) << step | (hens >> step & crossing) >> step
    waiting, places = hens & ~opposite, opposite & ~hens
    return (
        4 * (waiting != hens),
        *_doubled(places & seen.rim, places & seen.room, places & seen.shore, places & seen.loose),
        *map(farm.pens, (waiting, waiting & seen.shore, waiting & farm.frame.beside(seen.room))),
        (farm.frame.beside(hens) & seen.room).bit_count(),
    )


def _longest_road(seen: Reading) -> tuple[Area, Area, Signs]:
    """With the cells that a card joining it could fill; and its lead over the next road, and its open ends."""
    (road, second), frame = top_two(seen.farm.roads), seen.farm.frame
    leads = seen.leads_of(road)
    near = cells_under(spots_over(leads, frame), frame)
    return road, near, (road.bit_count() - second, *_doubled(leads, leads & seen.room))


def _all_the_way_home(seen: Reading) -> Signs:
    """The longest road, the places beside it, and the pigs that are not."""
    farm, (road, near, signs) = seen.farm, _longest_road(seen)
    around = farm.frame.beside(road)
    strays = farm.pigs & ~around
    return (
        *signs,
        *counts(around & seen.rim, around & seen.room, around & seen.loose & ~(road | farm.pigs)),
        *map(farm.pens, (strays, strays & seen.shore, strays & farm.frame.beside(near & seen.rim))),
    )


def _fruitful_endeavor(seen: Reading) -> Signs:
    """For rows and then columns: all, those with neither crop, with one, failing side by side, and failing inside."""
    farm, signs, lacking = seen.farm, list[int](), seen.rim | seen.shore
    for lines in (farm.frame.rows, farm.frame.columns):
        used = [line for line in lines if line & farm.blocks]
        crops = [(line & farm.orchards != 0) + (line & farm.vineyards != 0) for line in used]
        failing = [number < 2 for number in crops]
        signs += len(used), 2 * crops.count(0), 2 * crops.count(1)
        signs += 2 * sum(map(all, pairwise(failing))), 2 * sum(failing[1:-1])
        lacking &= sum([line for line, fails in zip(used, failing, strict=True) if fails])
    return *signs, lacking.bit_count()


def _cornfed(seen: Reading) -> Signs:
    """The hungry cows, the places where one cornfield would feed them, and the places for more cows."""
    farm, rim, shore, beside = seen.farm, seen.rim, seen.shore, seen.farm.frame.beside
    by_one, by_two, by_three = at_least(farm.frame.sides(farm.cornfields))
    hungry = farm.cows & ~(by_two & ~farm.doubles | by_three)
    nearly = hungry & (by_one & ~farm.doubles | by_two)
    feeding = beside(nearly) & ~farm.cornfields
    return (
        *_doubled(nearly & shore, nearly & ~shore, hungry & ~nearly & shore),
        *counts(feeding & seen.room, feeding & seen.loose, feeding & beside(seen.kept & farm.cornfields) & rim),
        *counts(by_one & seen.room, by_two & rim, by_two & shore),
        2 * (by_three & (rim | shore)).bit_count(),
    )


def _coops_and_loops(seen: Reading) -> Signs:
    """The chicken pens that an open road passes on two sides and on three, by how near it is to closing."""
    farm, frame, pens = seen.farm, seen.farm.frame, [0] * 6
    for road in farm.roads:
        if road.bit_count() > 2 and road & seen.ends:
            leads, closeness = seen.leads_of(road), 0
            if (road & seen.ends).bit_count() > 1:
                near, other = cells_under(spots_over(leads & -leads, frame), frame), leads & leads - 1
                closeness = 2 if not other & ~near else other & frame.beside(frame.beside(near)) != 0
            _, twice, thrice = at_least(frame.sides(road))
            pens[2 * closeness] += 2 * farm.pens(twice & farm.chickens)
            pens[2 * closeness + 1] += 2 * farm.pens(thrice & farm.chickens)
    return *pens, (seen.leads & frame.beside(farm.chickens)).bit_count()


def _happy_cows(seen: Reading) -> Signs:
    """The cows beside two roads, the risks to the others, and the quiet places."""
    farm, beside = seen.farm, seen.farm.frame.beside
    by_one, by_two, _ = at_least(map(beside, farm.roads))
    upset, happy = farm.cows & by_two, farm.cows & ~by_two
    return (
        *map(farm.pens, (upset, upset & seen.shore, upset & beside(seen.stubs), happy & seen.shore)),
        *counts(beside(happy & by_one) & seen.rim, beside(happy) & seen.leads),
        *counts(beside(farm.livestock) & seen.rim & ~by_two, seen.room & ~by_one),
    )


def _swine_country(seen: Reading) -> Signs:
    """The places beside the largest vineyard, and the pigs that are not."""
    farm, beside = seen.farm, seen.farm.frame.beside
    vineyard = seen.kept & farm.vineyards
    around = beside(vineyard)
    strays, free = farm.pigs & ~around, around & seen.rim
    return (
        *counts(around & seen.room, around & seen.shore & ~(vineyard | farm.pigs)),
        *counts(free & beside(farm.livestock), free & seen.leads),
        *map(farm.pens, (strays, strays & seen.shore, strays & seen.exposed)),
        *map(farm.pens, (strays & beside(free), strays & beside(farm.vineyards))),
    )


def _tractor_tours(seen: Reading) -> Signs:
    """The longest road; the most bends on another open road, and on one that a card might join to it; all the bends."""
    farm, (longest, near, signs) = seen.farm, _longest_road(seen)
    bends = (farm.north | farm.south) & (farm.east | farm.west)
    rival = joinable = 0
    for road in farm.roads:
        if road & seen.ends and road != longest:
            rival = max(rival, (road & bends).bit_count())
            if seen.leads_of(road) & near:
                joinable = max(joinable, (road & bends).bit_count())
    return *signs, 2 * rival, 2 * joinable, *counts(bends, bends & seen.ends, longest & seen.shore)


def _corntry_roads(seen: Reading) -> Signs:
    """Shut roads where corn is behind, level and ahead; open ones; those well ahead; and those a card could tip."""
    farm, roads, safe, tipping = seen.farm, [0] * 6, 0, 0
    for road in farm.roads:
        other = max((road & farm.orchards).bit_count(), (road & farm.vineyards).bit_count())
        lead = (road & farm.cornfields).bit_count() - other
        roads[(lead >= 0) + (lead > 0) + (3 if road & seen.ends else 0)] += 1
        safe += lead > 1
        tipping += lead == 0 and road & seen.exposed & ~farm.cornfields != 0
    return *roads, safe, tipping, *counts(seen.stubs & farm.cornfields, seen.ends & farm.cornfields)


def _polyominorchards(seen: Reading) -> Signs:
    """Groups by size, the small ones with room to grow, and the places that would grow them."""
    farm, beside, groups, roomy, small = seen.farm, seen.farm.frame.beside, [0] * 5, [0] * 3, 0
    for group in farm.orchard_groups:
        size = group.bit_count()
        groups[min(size, 5) - 1] += 2
        if size < 4:
            roomy[size - 1] += 2 * (beside(group) & seen.room != 0)
            small |= group
    spoiling = beside(farm.orchards ^ small)
    growth = beside(small) & ~(spoiling | small)
    return *groups, *roomy, *counts(growth & seen.rim, growth & seen.shore, seen.leads & spoiling)


def _bacon_and_eggs(seen: Reading) -> Signs:
    """For pigs and then chickens: the lonely pens, those beside their own kind, and the places for a partner."""
    farm, signs = seen.farm, list[int]()
    for own, other in ((farm.pigs, farm.chickens), (farm.chickens, farm.pigs)):
        by_own, by_other = farm.frame.beside(own), farm.frame.beside(other)
        lonely, places = own & ~(by_own | by_other), by_own & ~by_other
        signs += map(farm.pens, (lonely, lonely & seen.shore, own & by_own))
        signs += counts(places & seen.rim, places & seen.room, places & seen.loose & ~(own | other))
    return signs


def _cornercopia(seen: Reading) -> Signs:
    """The corn that is not on a corner, the cells that would spoil a corner, and the spots that fill none of those."""
    farm, frame, stride = seen.farm, seen.farm.frame, seen.farm.frame.stride
    north, east, south, west = frame.sides(farm.blocks)
    hemmed = farm.cornfields & (north & south | east & west)
    corners = farm.cornfields ^ hemmed
    spoiling = (corners & north) << stride | (corners & east) >> 1 | (corners & south) >> stride | (corners & west) << 1
    safe = spots_over(seen.rim, frame) & ~spots_over(farm.blocks | spoiling, frame)
    return (
        *_doubled(hemmed, hemmed & seen.shore, hemmed & seen.exposed),
        spoiling.bit_count() // 2,
        safe.bit_count() // 2,
        *counts(safe & spots_over(seen.leads, frame), seen.leads & ~spoiling),
        (frame.beside(seen.kept & ~farm.cornfields) & cells_under(safe, frame)).bit_count(),
    )


def _them_apples(seen: Reading) -> Signs:
    """Groups by size, the blocks that they lack to all differ, and which can grow into a size that is not taken."""
    groups, stuck, missing = [0] * 6, 0, 0
    sizes = shared = growing = taken = 0  # each has a bit for a size
    for group in seen.farm.orchard_groups:
        grown = size = group.bit_count()
        groups[min(size, 6) - 1] += 2
        shared |= sizes & 1 << size
        sizes |= 1 << size
        if group & seen.shore:
            growing |= 1 << size
        else:
            stuck += 1
        while taken >> grown & 1:
            grown += 1
        taken |= 1 << grown
        missing += grown - size
    free = growing & ~(sizes >> 1)
    clashes = 4 * (shared != 0), 2 * missing, 2 * stuck, 4 * (shared & ~growing).bit_count()
    return *groups, 2 * sizes.bit_count(), *clashes, *_doubled(free, free & shared)


def _noahs_farm(seen: Reading) -> Signs:
    """Herds that can grow: of one animal with even and odd pens, and then mixed ones; and the places beside them."""
    farm, beside, herds, sorts = seen.farm, seen.farm.frame.beside, [0] * 4, [0] * 4
    for herd in farm.livestock_groups:
        sort = 2 * (herd not in (herd & farm.cows, herd & farm.pigs, herd & farm.chickens)) + farm.pens(herd) % 2
        herds[sort] += 2 * (herd & seen.shore != 0)
        sorts[sort] |= herd
    even, odd, scoring, mixed = sorts
    places, unmixed = seen.room & ~beside(scoring), (even | odd) & seen.shore
    return (
        *herds,
        *counts(places & beside(even), places & beside(odd), places & beside(mixed)),
        (seen.loose & beside(unmixed | mixed) & ~farm.livestock).bit_count(),
        *_doubled(unmixed & farm.cows, unmixed & farm.pigs, unmixed & farm.chickens),
    )


def _agropolis(seen: Reading) -> Signs:
    """For rows and then columns: the fullest line's lead, and the line with the most blocks and pens together."""
    farm, livestock, signs = seen.farm, seen.farm.livestock, list[int]()
    for lines in (farm.frame.rows, farm.frame.columns):
        used = [line for line in lines if line & farm.blocks]
        sizes = [(line & farm.blocks).bit_count() for line in used]
        promises = [size + farm.pens(line & livestock) for line, size in zip(used, sizes, strict=True)]
        best = promises.index(max(promises))
        second, most = sorted(sizes)[-2:]
        crops = used[best] & farm.blocks & ~livestock
        signs += most, 2 * (most - second), promises[best] - sizes[best], 2 * (most - sizes[best])
        signs += counts(crops, crops & seen.shore, used[best] & seen.rim)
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
