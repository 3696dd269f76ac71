// The measures of the piles and of one open territory: the twin of engine/dorfromantik/computer/prospects.py.
#pragma once

#include "land.h"
#include "layers.h"

constexpr int ACTIVE_TASKS = 3;
constexpr int BANDS = 3; // markers of 4 or less, of 5, and of 6 or more
inline int band(int number) { return std::clamp(number, 4, 6) - 4; }

// What has yet to appear.
struct Unseen {
    TileSet tiles = 0;
    int landscapes_left = 0;
    std::vector<int> markers[TERRAINS];
};

// What the piles hold for one terrain.
struct Supply {
    TileSet task_tiles, flag_tiles;
    int coming = 0, sum = 0, by_band[BANDS] = {};
    Few<std::pair<int, float>, 16> chances; // of each number
    float step;                             // the draws that it takes for the terrain to come up
    Measures<10> measures;
};

struct Odds {
    TileSet unseen, landscapes;
    int left, tasks_left, marker_sum = 0;
    float each, closing_time, guess;
    Measures<5> clock;
    Supply supplies[TERRAINS];

    explicit Odds(const Unseen &piles)
        : unseen(piles.tiles), landscapes(unseen & ~deck.tasks), left(piles.landscapes_left),
          tasks_left(count(unseen & deck.tasks)), each(1.f / std::max(1, count(landscapes))) {
        closing_time = left + 0.56f * std::min(tasks_left, left) + 0.63f;
        float crowding = std::pow(5.8f * tasks_left / (left + 1), 3);
        clock.set(0, 1, left / 30.f, 4.f / (left + 4), tasks_left / 15.f, crowding / (1 + crowding));
        for (int kind = 0; kind < TERRAINS; kind++) {
            Supply &supply = supplies[kind];
            const std::vector<int> &markers = piles.markers[kind];
            supply.task_tiles = unseen & deck.task_of[kind], supply.flag_tiles = unseen & deck.flag_of[kind];
            supply.coming = markers.size();
            for (int number : markers) {
                supply.sum += number, supply.by_band[band(number)]++;
                supply.chances.add_new({number, 1.f * std::ranges::count(markers, number) / supply.coming});
            }
            float common = share(deck.showing[kind]);
            supply.step = 1 / (common + 0.03f);
            supply.measures.copy(0, clock);
            supply.measures.set(5, supply.sum / 15.f, supply.coming > 0, std::min(count(supply.flag_tiles), 4) / 2.f,
                                2 * common, time_for_tasks(2));
            marker_sum += supply.sum;
        }
        guess = 0.9f * marker_sum * time_for_tasks(1.7f) + 0.8f * left;
    }

    // The chance that the next landscape tile is one of these.
    float share(TileSet tiles) const { return count(tiles & landscapes) * each; }
    int tasks_among(TileSet tiles) const { return count(tiles & unseen & deck.tasks); }
    float time_for_tasks(float draws) const { return std::min(1.f, (left + 1) / draws / std::max(tasks_left, 1)); }
    int tasks_due(int active) const { return std::min(ACTIVE_TASKS - active, tasks_left); }
    bool over(int active) const { return !left && tasks_due(active) <= 0; }
};

// What an open territory promises.
struct Prospect {
    Measures<50> measures;
    float reach;
    TileSet joining = 0, linking = 0, helpful = 0, finishing = 0;
    TileSet starts[BANDS][3] = {}; // the task tiles that would start here 0, 1, or more tiles short of their number

    Prospect(const Land &land, const Odds &odds, int kind, int id)
        : odds(odds), supply(odds.supplies[kind]), territory(land.terrains[kind].territories[id]) {
        int size = territory.size, exits = territory.exits.size, flags = territory.flags;
        for (Cell exit : territory.exits) look_at(land, kind, id, exit);
        TileSet onward = 0;
        float link = 0;
        for (const Opening &opening : openings) {
            joining |= opening.tiles, onward |= opening.onward;
            if (opening.gain == 1) continue;
            linking |= opening.tiles;
            float expected = odds.share(opening.tiles) * odds.left;
            link = std::max(link, (opening.gain - 1) * expected / (1 + expected));
        }
        float growth = odds.share(joining), slowness = closing / odds.closing_time;
        float closes = closable ? 1 / (1 + slowness * slowness) : 0;
        int new_flags = std::min(2, count(joining & supply.flag_tiles));
        reach = size + 0.23f * odds.left * growth + link;

        measures.set(std::min(size, 7) - 1, 1);
        measures.set(7, size / 6.f, exits == 1, exits == 2, exits / 3.f, 2.f * room / (room + 4));
        measures.set(12, 2 * growth, 2 * odds.share(onward), 3 * odds.share(linking), link / 3, closes, worst_fit);
        measures.set(18, odds.tasks_among(joining) / 5.f, territory.doubles);
        measures.set(20, flags, flags * size / 5.f, flags * size * closes / 4, flags * exits / 3.f);
        measures.set(24, flags * closes * growth * odds.left / 8, new_flags, new_flags * closes * size / 4);
        for (int number : territory.numbers) add_hopes(measures.data() + 27, number);
        measures.set(38, territory.numbers.size > 1);
        for (auto [number, chance] : supply.chances) add_head_starts(measures.data() + 39, number, chance);
        measures.set(49, reach / 10);
    }

  private:
    struct Opening {
        int gain;
        TileSet tiles, onward;
    };
    const Odds &odds;
    const Supply &supply;
    const Territory &territory;
    Few<Opening, 16> openings; // the tiles that could add to the territory, by the tiles gained, largest first
    int room = 0;
    float closing = 0, worst_fit = 1;
    bool closable = true;

    void look_at(const Land &land, int kind, int id, Cell exit) {
        const Terrain &terrain = land.terrains[kind];
        int asked = 0, plain = 0, owners[6];
        Few<int, 6> partners;
        for (int side = 0; side < 6; side++) {
            int faced = land.facing[exit][side], edge = faced < TRACK ? MEADOW : faced;
            owners[side] = faced == kind ? terrain.now[land.owner[exit][side]] : -1;
            if (faced == kind && owners[side] != id) partners.add_new(owners[side]);
            plain |= edge << 3 * side;
            asked |= (faced != kind ? edge : owners[side] == id ? JOIN : AVOID) << 3 * side;
            room += faced == EMPTY;
        }
        TileSet fitting = deck.joiners(0, plain).tiles & odds.unseen;
        float fit = odds.share(fitting);
        closable &= fitting != 0, worst_fit = std::min(worst_fit, fit), closing += 2.4f + 1.4f / (fit + 0.02f);

        add_opening(1, deck.joiners(kind, asked), false);
        for (int other : partners) {
            int linked = asked;
            for (int side = 0; side < 6; side++)
                if (owners[side] == other) linked -= (AVOID - PARTNER) << 3 * side;
            const Territory &partner = terrain.territories[other];
            add_opening(1 + partner.size, deck.joiners(kind, linked), partner.exits.size > 1);
        }
    }

    void add_opening(int gain, const Joiners &joiners, bool leads_on) {
        TileSet tiles = joiners.tiles & odds.unseen;
        TileSet onward = leads_on || territory.exits.size > 1 ? tiles : joiners.onward & tiles;
        Opening *all = openings.items;
        int at = 0;
        while (at < openings.size && all[at].gain > gain) at++;
        if (at < openings.size && all[at].gain == gain) {
            all[at].tiles |= tiles, all[at].onward |= onward;
        } else {
            openings.add({gain, tiles, onward});
            for (int i = openings.size - 1; i > at; i--) std::swap(all[i], all[i - 1]);
        }
    }

    // How an active task stands: what it needs, which tiles would help, and how long those should take.
    void add_hopes(float *sums, int number) {
        constexpr float LEAST_ODDS = 0.011f;
        int need = number - territory.size, points = number * (1 + territory.doubles);
        TileSet counted = 0;
        float chance = 0, ending = 0, later = LEAST_ODDS * (need - 1);
        for (const Opening &opening : openings) {
            if (opening.gain > need) continue;
            TileSet tiles = opening.gain == need ? opening.tiles : opening.onward;
            float share = odds.share(tiles & ~counted);
            counted |= tiles, chance += share, later += share * (need - opening.gain);
            if (opening.gain == need) ending = share, finishing |= tiles;
        }
        helpful |= counted;
        float wait = (1 + later * supply.step) / (chance + LEAST_ODDS) + (need - 1) * supply.step / (room + 1);
        float lateness = 2 * wait / (odds.left + 2);
        sums[std::min(need, 5) - 1] += 1;
        sums[5] += 2 * chance, sums[6] += 3 * ending, sums[7] += 2 * wait / (wait + 10);
        sums[8] += points / (1 + lateness * lateness) / 4, sums[9] += points / 5.f;
        sums[10] += odds.tasks_among(counted) / 5.f;
    }

    // How far a new task of this number would be at once if laid here, and the tiles that it would be spared.
    void add_head_starts(float *sums, int number, float chance) {
        TileSet by_shortfall[3] = {};
        int best = 0;
        for (const Opening &opening : openings) {
            int shortfall = number - territory.size - opening.gain;
            if (shortfall < 0) continue;
            TileSet tiles = (shortfall ? opening.onward : opening.tiles) & supply.task_tiles;
            by_shortfall[std::min(shortfall, 2)] |= tiles;
            best = std::max(best, count(tiles) * (territory.size + opening.gain - 1));
        }
        auto [exact, near, far] = by_shortfall;
        for (int i = 0; i < 3; i++) starts[band(number)][i] |= by_shortfall[i];
        float each = chance / supply.coming;
        sums[band(number)] += 2 * each * count(exact), sums[3 + band(number)] += each * best / 2;
        sums[6] += 2 * each * count(near & ~exact), sums[7] += 2 * each * count(far & ~near & ~exact);
        if (number > territory.size) sums[8] += chance;
        if (territory.numbers.size && number == std::ranges::min(territory.numbers)) sums[9] += chance;
    }
};
