// The network's general inputs, as in engine/agropolis/computer/signs.py, which says what each is.
#pragma once

#include "goals.h"

// Appends whole numbers to an array of the network's inputs.
struct Signs {
    float *next;

    void put(auto... values) { ((*next++ = int(values) / 4.f), ...); }
};

// The last of the longest runs, and the size of the next.
struct TopTwo {
    Area first = {};
    int size = 0, second = 0;

    explicit TopTwo(const Runs &runs) {
        for (Area run : runs) {
            int cells = count(run);
            second = std::max(second, std::min(size, cells));
            if (cells >= size) size = cells, first = run;
        }
    }
};

constexpr int CARD_SIGNS = 14;
using CardSigns = std::array<int, CARD_SIGNS>;

inline CardSigns card_signs(const Piece &card) {
    CardSigns signs = {};
    const Area *with = card.with;
    for (int animal = 0; animal < 3; animal++) signs[2 * animal + any(with[DOUBLE])] = any(with[COW + animal]);
    for (int crop = 0; crop < 3; crop++) {
        for (Area road : card.roads) signs[6 + crop] += !any(road ^ with[crop]);
        signs[9 + crop] = !any(with[crop] & beside(with[LIVESTOCK]));
    }
    signs[12] = card.roads.size() == 1;
    signs[13] = count(with[EAST] & with[WEST]);
    return signs;
}

constexpr int MAP_SIGNS = 62;

// The areas behind a farm's signs.
struct Reading {
    const Farm &farm;
    Area rim, shore, room, exposed, ends, leads, kept = {}, loose, stubs = {};
    Area going_north, going_east, going_south, going_west;

    // Writes the MAP_SIGNS general signs.
    Reading(const Farm &farm, Signs signs) : farm(farm) {
        const Area blocks = farm.blocks, *with = farm.with;
        rim = beside(blocks) & ~blocks;
        shore = beside(~blocks) & blocks;
        Overlap covered = covering(blocks);
        room = rim & ~(covered.once & east(covered.once) & south(covered.once & east(covered.once)));
        exposed = cells_under(covered.once & ~covered.twice) & blocks;
        going_north = north(with[NORTH]) & rim, going_east = east(with[EAST]) & rim;
        going_south = south(with[SOUTH]) & rim, going_west = west(with[WEST]) & rim;
        ends = south(going_north) | west(going_east) | north(going_south) | east(going_west);
        leads = going_north | going_east | going_south | going_west;

        TopTwo tops[] = {TopTwo(farm.groups[0]), TopTwo(farm.groups[1]), TopTwo(farm.groups[2]),
                         TopTwo(farm.groups[3])};
        for (TopTwo &top : tops) kept |= top.first;
        loose = shore & ~kept;
        Overlap gains;
        for (int kind = 0; kind < KINDS; kind++) {
            Area biggest = tops[kind].first, around = beside(biggest), others = with[kind] ^ biggest;
            Area bridges = around & beside(others) & (rim | shore), bridged = {};
            for (Area group : farm.groups[kind])
                if (any(group & others & beside(bridges))) bridged |= group;
            gains.add(spots_over(around & (rim | loose)));
            signs.put(tops[kind].size, tops[kind].second, farm.groups[kind].size, count(others), count(around & rim),
                      count(around & loose), count(bridges), count(bridged));
        }

        Overlap joins;
        int growing = 0, buried = 0, short_roads = 0;
        for (Area road : farm.roads) {
            if (!any(road & shore)) {
                buried++;
                continue;
            }
            if (any(road & ends)) growing++, joins.add(spots_over(leads_of(road)));
            if (count(road) == 1) stubs |= road;
            short_roads += count(road) == 2;
        }
        Area light = ~(covered.thrice | spots_over(kept)), flanks = east(leads) | west(leads);
        Area eastward = farm.eastward(), southward = farm.southward();
        Area inner = Overlap().add(eastward).add(east(eastward)).add(southward).add(south(southward)).twice;
        Area meetings = Overlap().add(going_north).add(going_east).add(going_south).add(going_west).twice;
        signs.put(farm.roads.size, growing, buried, short_roads, count(stubs), count(stubs & exposed), count(ends),
                  farm.roads.longest, count(meetings), count(leads & beside(leads)),
                  count(leads & (north(flanks) | south(flanks))),
                  count((east(going_east) & going_west) | (south(going_south) & going_north)), count(leads & room),
                  count(joins.twice & ~covered.once), count(joins.twice & light),
                  count(shore & ~inner & ~with[LIVESTOCK] & ~ends));
        signs.put(count(blocks) / 2, count(shore) / 2, count(rim & ~room), count(sides(blocks).twice & rim),
                  bit_count(rows_of(blocks)) + bit_count(columns_of(blocks)), count(loose), count(loose & ~inner),
                  count(loose & exposed & ~inner), count(leads & beside(kept & ~with[LIVESTOCK])),
                  count(leads & beside(kept & with[LIVESTOCK])), count(gains.twice & light),
                  count(gains.thrice & light), count(gains.once & joins.once & light),
                  count(gains.twice & joins.once & light));
    }

    // The empty cells that a road leads to.
    Area leads_of(Area road) const {
        return (north(road) & going_north) | (east(road) & going_east) | (south(road) & going_south) |
               (west(road) & going_west);
    }
};
