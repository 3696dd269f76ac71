// The score of a map, as in engine/agropolis/goals.py and scoring.py.
#pragma once

#include "farm.h"

enum Goal {
    WINE_SELLER = 1,
    BIG_COUNTRY,
    UDDERLY_IMPOSSIBLE,
    COUNT_YOUR_CHICKENS,
    ALL_THE_WAY_HOME,
    FRUITFUL_ENDEAVOR,
    CORNFED,
    COOPS_AND_LOOPS,
    HAPPY_COWS,
    SWINE_COUNTRY,
    TRACTOR_TOURS,
    CORNTRY_ROADS,
    POLYOMINORCHARDS,
    BACON_AND_EGGS,
    CORNERCOPIA,
    THEM_APPLES,
    NOAHS_FARM,
    AGROPOLIS,
    EASY_MODE, // scores nothing, but has signs and weights as a goal does
};

// A game's three goals, and then EASY_MODE if roads are free.
struct Goals {
    int numbers[4] = {0, 0, 0, EASY_MODE};
    bool easy = false;

    const int *begin() const { return numbers; }
    const int *end() const { return numbers + 3 + easy; }
};

// From the top left blocks of the solid squares of one size to those of the next.
inline Area bigger_squares(Area corners) { return corners & west(corners) & north(corners & west(corners)); }

// The whole of every row and column that has two livestock blocks.
inline Area crowded_lines(const Farm &farm) {
    Area livestock = farm.with[LIVESTOCK];
    int once = 0, twice = 0;
    for (int row = 0; row < SIDE; row++) twice |= once & livestock[row], once |= livestock[row];
    return crossing(rows_of(livestock & (livestock - 1)), -1) | uint16_t(twice);
}

// The cells that face a chicken block across a straight road.
inline Area opposite_hens(const Farm &farm) {
    Area hens = farm.with[HEN], down = farm.with[NORTH] & farm.with[SOUTH], across = farm.with[EAST] & farm.with[WEST];
    return east(east(hens) & down) | west(west(hens) & down) | south(south(hens) & across) |
           north(north(hens) & across);
}

inline Area fed_cows(const Farm &farm) {
    Overlap corn = sides(farm.with[CORN]);
    return farm.with[COW] & ((corn.twice & ~farm.with[DOUBLE]) | corn.thrice);
}

inline Overlap roads_beside(const Farm &farm) {
    Overlap roads;
    for (Area road : farm.roads) roads.add(beside(road));
    return roads;
}

// The cells with blocks on two opposite sides, which are not corners.
inline Area hemmed_in(const Farm &farm) {
    return (north(farm.blocks) & south(farm.blocks)) | (east(farm.blocks) & west(farm.blocks));
}

inline bool is_mixed(const Farm &farm, Area herd) {
    return any(herd & farm.with[COW]) + any(herd & farm.with[PIG]) + any(herd & farm.with[HEN]) > 1;
}

// How many more cornfields a road has than blocks of any other one crop.
inline int corn_lead(const Farm &farm, Area road) {
    return count(road & farm.with[CORN]) -
           std::max(count(road & farm.with[ORCHARD]), count(road & farm.with[VINEYARD]));
}

// The pig pens beside the best of the longest runs, less the other pig pens.
inline int pigs_beside(const Farm &farm, const Runs &runs) {
    int pens = 0;
    for (Area run : runs)
        if (count(run) == runs.longest) pens = std::max(pens, farm.pens(beside(run) & farm.with[PIG]));
    return 2 * pens - farm.pens(farm.with[PIG]);
}

inline int goal_points(const Farm &farm, int goal) {
    const Area *with = farm.with;
    int points = 0;
    switch (goal) {
    case WINE_SELLER:
        for (Area road : farm.roads) points += count(road & with[VINEYARD]) >= 2 ? 1 : -1;
        return points;
    case BIG_COUNTRY: {
        int side = 0;
        for (Area corners = farm.blocks; any(corners); corners = bigger_squares(corners)) side++;
        return side >= 6 ? 5 : side == 5 ? 2 : -5;
    }
    case UDDERLY_IMPOSSIBLE:
        return farm.pens(with[COW]) - 3 * farm.pens(with[COW] & crowded_lines(farm));
    case COUNT_YOUR_CHICKENS:
        points = farm.pens(with[HEN] & opposite_hens(farm));
        return points ? points : -4;
    case ALL_THE_WAY_HOME:
        return pigs_beside(farm, farm.roads);
    case FRUITFUL_ENDEAVOR:
        for (auto lines : {rows_of, columns_of})
            points += 2 * bit_count(lines(with[ORCHARD]) & lines(with[VINEYARD])) - bit_count(lines(farm.blocks));
        return points;
    case CORNFED:
        return 2 * count(fed_cows(farm));
    case COOPS_AND_LOOPS:
        if (farm.roads.longest < 8) return 0; // the shortest loop around a block
        for (Area road : farm.roads)
            if (count(road & farm.eastward()) + count(road & farm.southward()) == count(road)) {
                Area inside = road & with[NORTH];
                for (int walked = 1; walked < SIDE; walked *= 2) inside ^= inside << walked;
                points += 2 * farm.pens(inside & with[HEN]);
            }
        return points;
    case HAPPY_COWS:
        return 2 * farm.pens(with[COW]) - 3 * farm.pens(with[COW] & roads_beside(farm).twice);
    case SWINE_COUNTRY:
        return 2 * pigs_beside(farm, farm.groups[VINEYARD]);
    case TRACTOR_TOURS:
        for (Area road : farm.roads)
            if (count(road) == farm.roads.longest) points = std::max(points, count(road & farm.bends()));
        return points;
    case CORNTRY_ROADS:
        for (Area road : farm.roads) points += 2 * (corn_lead(farm, road) > 0);
        return points;
    case POLYOMINORCHARDS:
        for (Area group : farm.groups[ORCHARD])
            if (int size = count(group); size >= 2 && size <= 4) points += 2 * size - 3;
        return points;
    case BACON_AND_EGGS: {
        Area by_pigs = beside(with[PIG]), by_hens = beside(with[HEN]);
        return farm.pens((with[PIG] & by_hens & ~by_pigs) | (with[HEN] & by_pigs & ~by_hens));
    }
    case CORNERCOPIA:
        return 2 * count(with[CORN]) - 4 * count(with[CORN] & hemmed_in(farm));
    case THEM_APPLES: {
        unsigned sizes = 0, shared = 0;
        for (Area group : farm.groups[ORCHARD]) shared |= sizes & 1 << count(group), sizes |= 1 << count(group);
        return 3 * bit_count(sizes & ~shared) + 5 * (sizes && !shared);
    }
    case NOAHS_FARM:
        for (Area herd : farm.groups[LIVESTOCK]) points += 3 * (is_mixed(farm, herd) && farm.pens(herd) % 2 == 0);
        return points;
    case AGROPOLIS: {
        int best[2] = {}; // a line's blocks in the high bits, and its pens in the low ones
        each_line(farm.blocks, [&](Area line, int way) {
            best[way] = std::max(best[way], count(line) * 64 + farm.pens(line & with[LIVESTOCK]));
        });
        return best[0] % 64 + best[1] % 64;
    }
    default:
        return 0;
    }
}

inline int total(const Farm &farm, const Goals &goals) {
    int points = goals.easy ? 0 : -farm.roads.size;
    for (const Runs &groups : farm.groups) points += groups.longest;
    for (int goal : goals) points += goal_points(farm, goal);
    return points;
}
