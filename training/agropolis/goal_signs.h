// Each goal's own inputs, as in engine/agropolis/computer/goal_signs.py, which says what they are.
#pragma once

#include "signs.h"

constexpr int MOST_GOAL_SIGNS = 16;

inline void wine_seller(const Reading &seen, Signs &signs) {
    int roads[6] = {}, lost = 0, long_roads = 0;
    for (Area road : seen.farm.roads) {
        int vineyards = std::min(2, count(road & seen.farm.with[VINEYARD]));
        roads[vineyards + 3 * any(road & seen.ends)]++;
        lost += vineyards < 2 && !any(road & seen.shore);
        long_roads += count(road & seen.farm.with[VINEYARD]) >= 4;
    }
    for (int each : roads) signs.put(each);
    signs.put(lost, long_roads, count(seen.stubs & seen.farm.with[VINEYARD]));
}

// The empty cells of the first of the fullest squares with this side.
inline Area fewest_gaps(Area blocks, int side) {
    int rows = rows_of(blocks), columns = columns_of(blocks), band = (1 << side) - 1, most = 0;
    Area gaps = {};
    for (int top = lowest_bit(rows); top <= std::max(lowest_bit(rows), bit_length(rows) - side); top++)
        for (int left = lowest_bit(columns); left <= std::max(lowest_bit(columns), bit_length(columns) - side);
             left++) {
            Area square = crossing(band << top, band << left);
            if (int filled = count(square & blocks); filled > most) most = filled, gaps = square & ~blocks;
        }
    return gaps;
}

inline int cards_to_fill(Area gaps) {
    int cards = 0;
    for (; any(gaps); cards++) {
        Area rightward = cells_under(first_cell(gaps)), leftward = west(rightward);
        gaps &= ~(count(gaps & leftward) > count(gaps & rightward) ? leftward : rightward);
    }
    return cards;
}

inline void big_country(const Reading &seen, int cards_left, Signs &signs) {
    for (int side : {5, 6}) {
        Area gaps = fewest_gaps(seen.farm.blocks, side);
        int needed = cards_to_fill(gaps), spare = cards_left - needed;
        signs.put(count(gaps) / 2, needed, 2 * std::min(needed, 2), 4 * (spare < 0),
                  needed ? std::clamp(4 - spare, 0, 5) : 0);
    }
    Area fours = bigger_squares(bigger_squares(bigger_squares(seen.farm.blocks)));
    signs.put(std::min(9, count(fours)), std::min(4, count(bigger_squares(fours))));
}

inline Area lines_through(Area area) { return crossing(rows_of(area), -1) | uint16_t(columns_of(area)); }

inline void udderly_impossible(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    Area crowded = farm.with[COW] & crowded_lines(farm), alone = farm.with[COW] ^ crowded;
    Area taken = lines_through(farm.with[LIVESTOCK]), guarded = lines_through(alone);
    signs.put(farm.pens(crowded), count(crowded), farm.pens(crowded & seen.shore), farm.pens(crowded & seen.exposed),
              2 * count(alone), count(seen.rim & ~taken),
              count(beside(seen.room) & ~taken & ~seen.rim & ~farm.blocks) / 2, count(seen.rim & ~guarded) / 2,
              count(seen.leads & ~guarded), count(beside(seen.kept & farm.with[LIVESTOCK]) & seen.rim & ~guarded));
}

inline void count_your_chickens(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    Area hens = farm.with[HEN], opposite = opposite_hens(farm), waiting = hens & ~opposite;
    signs.put(4 * any(hens & opposite), 2 * count(opposite & seen.rim), 2 * count(opposite & seen.room),
              2 * count(opposite & seen.shore & ~hens), 2 * count(opposite & seen.loose & ~hens), farm.pens(waiting),
              farm.pens(waiting & seen.shore), farm.pens(waiting & beside(seen.room)), count(beside(hens) & seen.room));
}

inline void all_the_way_home(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    TopTwo road(farm.roads);
    Area around = beside(road.first), strays = farm.with[PIG] & ~around, leads = seen.leads_of(road.first);
    signs.put(road.size - road.second, 2 * count(leads), 2 * count(leads & seen.room), count(around & seen.rim),
              count(around & seen.room), count(around & seen.loose & ~road.first & ~farm.with[PIG]), farm.pens(strays),
              farm.pens(strays & seen.shore), farm.pens(strays & beside(cells_under(spots_over(leads)) & seen.rim)));
}

inline void fruitful_endeavor(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    Area lacking[2] = {};
    for (int way = 0; way < 2; way++) {
        auto lines = way ? columns_of : rows_of;
        int all = lines(farm.blocks), orchards = lines(farm.with[ORCHARD]), vineyards = lines(farm.with[VINEYARD]);
        int poor = all & ~(orchards & vineyards);
        signs.put(bit_count(all), 2 * bit_count(all & ~orchards & ~vineyards), 2 * bit_count(orchards ^ vineyards),
                  2 * bit_count(poor & poor >> 1), 2 * bit_count(poor & all >> 1 & all << 1));
        lacking[way] = way ? crossing(-1, poor) : crossing(poor, -1);
    }
    signs.put(count(lacking[0] & lacking[1] & (seen.rim | seen.shore)));
}

inline void cornfed(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    Overlap corn = sides(farm.with[CORN]);
    Area hungry = farm.with[COW] & ~fed_cows(farm), nearly = hungry & ((corn.once & ~farm.with[DOUBLE]) | corn.twice);
    Area crib = beside(seen.kept & farm.with[CORN]);
    signs.put(2 * count(nearly & seen.shore), 2 * count(nearly & ~seen.shore), 2 * count(hungry & ~nearly & seen.shore),
              count(beside(nearly) & seen.room), count(beside(nearly) & seen.loose & ~farm.with[CORN]),
              count(beside(nearly) & crib & seen.rim), count(corn.once & seen.room), count(corn.twice & seen.rim),
              count(corn.twice & seen.shore), 2 * count(corn.thrice & (seen.rim | seen.shore)));
}

inline void coops_and_loops(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    int pens[6] = {}; // passed on two sides and on three, for each closeness of the road's ends
    for (Area road : farm.roads) {
        if (count(road) < 3 || !any(road & seen.ends)) continue;
        Area leads = seen.leads_of(road), one = first_cell(leads), other = leads ^ one;
        Area near = cells_under(spots_over(one));
        int closeness = count(road & seen.ends) < 2 ? 0 : !any(other & ~near) ? 2 : any(other & beside(beside(near)));
        Overlap passed = sides(road);
        pens[2 * closeness] += farm.pens(passed.twice & farm.with[HEN]);
        pens[2 * closeness + 1] += farm.pens(passed.thrice & farm.with[HEN]);
    }
    for (int each : pens) signs.put(2 * each);
    signs.put(count(seen.leads & beside(farm.with[HEN])));
}

inline void happy_cows(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    Overlap roads = roads_beside(farm);
    Area upset = farm.with[COW] & roads.twice, happy = farm.with[COW] ^ upset;
    signs.put(farm.pens(upset), farm.pens(upset & seen.shore), farm.pens(upset & beside(seen.stubs)),
              farm.pens(happy & seen.shore), count(beside(happy & roads.once) & seen.rim),
              count(beside(happy) & seen.leads), count(beside(farm.with[LIVESTOCK]) & seen.rim & ~roads.twice),
              count(seen.room & ~roads.once));
}

inline void swine_country(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    Area vineyard = seen.kept & farm.with[VINEYARD], around = beside(vineyard), strays = farm.with[PIG] & ~around;
    signs.put(count(around & seen.room), count(around & seen.shore & ~vineyard & ~farm.with[PIG]),
              count(around & seen.rim & beside(farm.with[LIVESTOCK])), count(around & seen.leads), farm.pens(strays),
              farm.pens(strays & seen.shore), farm.pens(strays & seen.exposed),
              farm.pens(strays & beside(around & seen.rim)), farm.pens(strays & beside(farm.with[VINEYARD])));
}

inline void tractor_tours(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    TopTwo longest(farm.roads);
    Area leads = seen.leads_of(longest.first), near = cells_under(spots_over(leads)), bends = farm.bends();
    int rival = 0, joinable = 0;
    for (Area road : farm.roads)
        if (any(road & seen.ends & ~longest.first)) {
            rival = std::max(rival, count(road & bends));
            if (any(seen.leads_of(road) & near)) joinable = std::max(joinable, count(road & bends));
        }
    signs.put(longest.size - longest.second, 2 * count(leads), 2 * count(leads & seen.room), 2 * rival, 2 * joinable,
              count(bends), count(bends & seen.ends), count(longest.first & seen.shore));
}

inline void corntry_roads(const Reading &seen, Signs &signs) {
    int roads[6] = {}, safe = 0, tipping = 0;
    for (Area road : seen.farm.roads) {
        int lead = corn_lead(seen.farm, road);
        roads[std::clamp(lead + 1, 0, 2) + 3 * any(road & seen.ends)]++;
        safe += lead > 1;
        tipping += lead == 0 && any(road & seen.exposed & ~seen.farm.with[CORN]);
    }
    for (int each : roads) signs.put(each);
    signs.put(safe, tipping, count(seen.stubs & seen.farm.with[CORN]), count(seen.ends & seen.farm.with[CORN]));
}

inline void polyominorchards(const Reading &seen, Signs &signs) {
    int groups[5] = {}, roomy[3] = {};
    Area small = {}, full = {};
    for (Area group : seen.farm.groups[ORCHARD]) {
        int size = count(group);
        groups[std::min(size, 5) - 1] += 2;
        if (size < 4) roomy[size - 1] += 2 * any(beside(group) & seen.room);
        (size < 4 ? small : full) |= group;
    }
    for (int each : groups) signs.put(each);
    for (int each : roomy) signs.put(each);
    Area growth = beside(small) & ~beside(full) & ~small;
    signs.put(count(growth & seen.rim), count(growth & seen.shore), count(seen.leads & beside(full)));
}

inline void bacon_and_eggs(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    for (auto [own, other] : {std::pair(farm.with[PIG], farm.with[HEN]), std::pair(farm.with[HEN], farm.with[PIG])}) {
        Area lonely = own & ~beside(own | other), places = beside(own) & ~beside(other);
        signs.put(farm.pens(lonely), farm.pens(lonely & seen.shore), farm.pens(own & beside(own)),
                  count(places & seen.rim), count(places & seen.room), count(places & seen.loose & ~own & ~other));
    }
}

inline void cornercopia(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    Area blocks = farm.blocks, hemmed = farm.with[CORN] & hemmed_in(farm), corners = farm.with[CORN] ^ hemmed;
    Area spoiling = (north(corners & north(blocks)) | east(corners & east(blocks)) | south(corners & south(blocks)) |
                     west(corners & west(blocks))) &
                    seen.rim;
    Area safe = spots_over(seen.rim) & ~spots_over(blocks | spoiling);
    signs.put(2 * count(hemmed), 2 * count(hemmed & seen.shore), 2 * count(hemmed & seen.exposed), count(spoiling) / 2,
              count(safe) / 2, count(safe & spots_over(seen.leads)), count(seen.leads & ~spoiling),
              count(beside(seen.kept & ~farm.with[CORN]) & cells_under(safe)));
}

inline void them_apples(const Reading &seen, Signs &signs) {
    int groups[6] = {}, stuck = 0, missing = 0;
    unsigned sizes = 0, shared = 0, growing = 0, taken = 0;
    for (Area group : seen.farm.groups[ORCHARD]) {
        int size = count(group), grown = size;
        groups[std::min(size, 6) - 1] += 2;
        shared |= sizes & 1 << size, sizes |= 1 << size;
        if (any(group & seen.shore))
            growing |= 1 << size;
        else
            stuck++;
        while (taken >> grown & 1) grown++;
        taken |= 1 << grown, missing += grown - size;
    }
    for (int each : groups) signs.put(each);
    signs.put(2 * bit_count(sizes), 4 * (shared != 0), 2 * missing, 2 * stuck, 4 * bit_count(shared & ~growing),
              2 * bit_count(growing & ~(sizes >> 1)), 2 * bit_count(growing & shared & ~(sizes >> 1)));
}

inline void noahs_farm(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    int herds[4] = {};
    Area sorts[4] = {};
    for (Area herd : farm.groups[LIVESTOCK]) {
        int sort = 2 * is_mixed(farm, herd) + farm.pens(herd) % 2;
        herds[sort] += 2 * any(herd & seen.shore);
        sorts[sort] |= herd;
    }
    for (int each : herds) signs.put(each);
    Area places = seen.room & ~beside(sorts[2]), unmixed = (sorts[0] | sorts[1]) & seen.shore;
    signs.put(count(places & beside(sorts[0])), count(places & beside(sorts[1])), count(places & beside(sorts[3])),
              count(seen.loose & beside(unmixed | sorts[3]) & ~farm.with[LIVESTOCK]));
    for (int animal : {COW, PIG, HEN}) signs.put(2 * count(unmixed & farm.with[animal]));
}

inline void agropolis(const Reading &seen, Signs &signs) {
    const Farm &farm = seen.farm;
    struct {
        int most = 0, second = 0, promise = -1;
        Area best = {};
    } ways[2];
    each_line(farm.blocks, [&](Area line, int way) {
        auto &found = ways[way];
        int size = count(line), promise = size + farm.pens(line & farm.with[LIVESTOCK]);
        found.second = std::max(found.second, std::min(found.most, size));
        found.most = std::max(found.most, size);
        if (promise > found.promise) found.promise = promise, found.best = line;
    });
    for (int way = 0; way < 2; way++) {
        auto [most, second, promise, best] = ways[way];
        Area crops = best & ~farm.with[LIVESTOCK],
             whole = way ? crossing(-1, columns_of(best)) : crossing(rows_of(best), -1);
        signs.put(most, 2 * (most - second), promise - count(best), 2 * (most - count(best)), count(crops),
                  count(crops & seen.shore), count(whole & seen.rim));
    }
}

// Writes a constant, the goal's points and its own signs, and returns how many that makes.
inline int goal_signs(const Reading &seen, int goal, int cards_left, float *inputs) {
    Signs signs{inputs};
    signs.put(4, goal_points(seen.farm, goal));
    constexpr void (*OWN[])(const Reading &, Signs &) = {
        nullptr,          wine_seller,       nullptr,       udderly_impossible, count_your_chickens,
        all_the_way_home, fruitful_endeavor, cornfed,       coops_and_loops,    happy_cows,
        swine_country,    tractor_tours,     corntry_roads, polyominorchards,   bacon_and_eggs,
        cornercopia,      them_apples,       noahs_farm,    agropolis,          nullptr};
    if (goal == BIG_COUNTRY)
        big_country(seen, cards_left, signs);
    else if (OWN[goal])
        OWN[goal](seen, signs);
    return signs.next - inputs;
}
