// All that the close look reads of a position: the twin of engine/dorfromantik/computer/survey.py.
#pragma once

#include "terrains.h"

struct Survey {
    struct Node { // an open territory
        int kind;
        Measures<50> prospect;
        Measures<14> surroundings;
    };
    struct Pair { // how one territory lies to another that is near it
        int listener, speaker;
        Measures<16> measures;
    };
    struct Whole { // a terrain
        Measures<10> supply;
        Measures<8> more_supply;
        Measures<12> standing;
        Measures<19> chances;
        // The tiles whose drawing would be lucky: landscape tiles, and task tiles by their marker and shortfall.
        std::array<TileSet, 8> wanted = {};
        TileSet starts[BANDS][3] = {};
    };
    std::vector<Node> nodes;
    std::vector<Pair> pairs;
    Whole terrains[TERRAINS];
    Measures<5> clock;
    Measures<15> map;
    Measures<4> pressure;
    float guess;
};

class Surveyor {
  public:
    void survey(const Land &land, const Odds &odds, Survey &found) {
        this->land = &land, this->odds = &odds;
        found.nodes.clear(), found.pairs.clear(), sites.clear(), joins.clear();
        int needs = 0;
        for (const Terrain &terrain : land.terrains)
            for (int id : terrain.open)
                for (int number : terrain.territories[id].numbers) needs += number - terrain.territories[id].size;
        Standing standings[TERRAINS];
        const Wants *wants[TERRAINS];
        for (int kind = 0; kind < TERRAINS; kind++) {
            add_terrain(kind, needs, standings[kind], found);
            wants[kind] = &standings[kind].wants;
        }
        for (int first = 0; first < int(sites.size()); first++)
            for (int second = 0; second < first; second++) add_pair(first, second, found.pairs);
        found.clock = odds.clock, found.guess = odds.guess;
        found.map = map_measures(odds, land.by_neighbours, land.active, wants);
        found.pressure.set(0, std::min(needs, 12) / 6.f, needs / (needs + odds.left + 1.f), 1.f / (odds.left + 1),
                           odds.marker_sum / 60.f);
    }

  private:
    // Where a territory lies: its exits, and the empty cells within one step of them and within two.
    struct Site {
        Region rings[3];
        TileSet joining, helpful, sealing = 0;
        const Territory *territory;
        int kind, first_join;
    };
    const Land *land;
    const Odds *odds;
    std::vector<Site> sites;
    std::vector<Turned> joins; // for each exit of each site, the tiles that would join there

    void add_terrain(int kind, int needs, Standing &standing, Survey &found) {
        const Terrain &terrain = land->terrains[kind];
        const Supply &supply = odds->supplies[kind];
        Survey::Whole &whole = found.terrains[kind] = {};
        size_t first = sites.size();
        TileSet linking = 0, joining_main = 0, sealing_main = 0;
        for (int id : terrain.open) {
            Prospect prospect(*land, *odds, kind, id);
            standing.add(terrain.territories[id], prospect.reach, prospect.helpful, prospect.finishing);
            linking |= prospect.linking;
            for (int i = 0; i < BANDS; i++)
                for (int j = 0; j < 3; j++) whole.starts[i][j] |= prospect.starts[i][j];
            Site &site = sites.emplace_back();
            site.territory = &terrain.territories[id], site.kind = kind;
            site.joining = prospect.joining, site.helpful = prospect.helpful;
            found.nodes.push_back({kind, prospect.measures, surroundings(site, id)});
        }
        for (size_t i = first; i < sites.size(); i++) {
            const Territory &territory = *sites[i].territory;
            int behind = std::max(terrain.longest, standing.largest) - territory.size;
            found.nodes[i].surroundings.set(12, std::min(behind, 6) / 4.f, standing.is_main(territory));
            if (standing.is_main(territory)) joining_main |= sites[i].joining, sealing_main |= sites[i].sealing;
        }
        whole.supply = supply.measures, whole.standing = standing.measures(*odds, terrain.longest);
        whole.more_supply.set(0, supply.by_band[0], supply.by_band[1] / 2.f, supply.by_band[2] / 2.f,
                              odds->share(deck.showing[kind]) * odds->left / 10,
                              odds->tasks_among(deck.showing[kind] & ~supply.task_tiles) / 3.f, 1.f / (odds->left + 1),
                              kind == GRAIN || kind == STREAM, kind == VILLAGE);
        whole.wanted = {
            standing.wants.helpful,           standing.wants.finishing, joining_main,      sealing_main, linking,
            supply.flag_tiles & joining_main, supply.flag_tiles,        deck.showing[kind]};
        for (int i = 0; i < 5; i++) whole.chances.set(i, 2 * odds->share(whole.wanted[i]));
        whole.chances.set(5, std::min(2, count(whole.wanted[5])), odds->tasks_among(whole.wanted[0]) / 5.f);
        for (int i = 0; i < BANDS; i++) {
            TileSet *starts = whole.starts[i];
            starts[1] |= starts[0], starts[2] |= starts[1];
            for (int j = 0; j < 3; j++)
                whole.chances.set(7 + 3 * i + j, 1.f * count(starts[j]) / std::max(supply.coming, 1));
        }
        int due = odds->tasks_due(land->active);
        whole.chances.set(16, due > 0, due > 1, std::min(needs, 12) / 6.f);
    }

    // How a territory could be closed or grown without opening it further, and what room it has.
    Measures<14> surroundings(Site &site, int id) {
        const Territory &territory = *site.territory;
        for (Cell exit : territory.exits) site.rings[0].add(exit);
        site.rings[1] = site.rings[0], site.first_join = joins.size();
        Few<Cell, 128> beyond;
        TileSet narrow = 0;
        float hardest = 1, closing = 0;
        int pockets = 0;
        for (Cell exit : territory.exits) {
            Turned joining = {}, one_new_exit = {}, two_new_exits = {}, fitting = deck.fitting(land->facing[exit]);
            bool pocket = true;
            for (int side = 0; side < 6; side++) {
                const Turned &shows = deck.shows[side][site.kind];
                Cell next = neighbour(exit, side);
                if (land->facing[exit][side] == site.kind && land->owner[exit][side] == id) joining |= shows;
                if (land->facing[exit][side] != EMPTY || site.rings[0].has(next)) continue;
                two_new_exits |= one_new_exit & shows, one_new_exit |= shows, pocket = false;
                if (!site.rings[1].has(next)) site.rings[1].add(next), beyond.add(next);
            }
            joins.push_back(joining &= fitting);
            site.sealing |= at_any_turn(joining & ~one_new_exit), narrow |= at_any_turn(joining & ~two_new_exits);
            float closers = odds->share(at_any_turn(fitting & ~(joining & one_new_exit)));
            hardest = std::min(hardest, closers), closing += 1 / (closers + 0.05f), pockets += pocket;
        }
        site.rings[2] = site.rings[1];
        int crossed = 0, untouched = 0;
        for (Cell cell : beyond) {
            int faced = 0;
            for (int side = 0; side < 6; side++) {
                faced |= 1 << land->facing[cell][side];
                if (land->facing[cell][side] == EMPTY) site.rings[2].add(neighbour(cell, side));
            }
            crossed += (faced & (1 << TRACK | 1 << STREAM) & ~(1 << site.kind)) != 0, untouched += faced == 1 << EMPTY;
        }
        Measures<14> found;
        found.set(0, 2 * odds->share(site.sealing), 2 * odds->share(narrow), hardest,
                  2 * closing / (closing + odds->left + 1),
                  std::min(2, count(narrow & odds->supplies[site.kind].flag_tiles)), odds->tasks_among(narrow) / 5.f,
                  odds->tasks_among(site.sealing) / 5.f);
        found.set(7, pockets / 2.f, beyond.size / 6.f, crossed / 2.f, untouched / 4.f,
                  odds->share(site.joining) * odds->left / 10);
        return found;
    }

    // The tiles that would join one site, the other, and both, at an exit that they share.
    struct Shared {
        TileSet first = 0, second = 0, both = 0;
    };
    Shared shared(const Site &first, const Site &second) const {
        Turned ones = {}, others = {}, both = {};
        for (int i = 0; i < first.territory->exits.size; i++)
            for (int j = 0; j < second.territory->exits.size; j++)
                if (first.territory->exits.items[i] == second.territory->exits.items[j]) {
                    const Turned &one = joins[first.first_join + i], &other = joins[second.first_join + j];
                    ones |= one, others |= other, both |= one & other;
                }
        return {at_any_turn(ones), at_any_turn(others), at_any_turn(both)};
    }

    void add_pair(int first, int second, std::vector<Survey::Pair> &pairs) const {
        const Site &one = sites[first], &other = sites[second];
        bool kin = one.kind == other.kind;
        int farthest = !kin ? is_line(one.kind) && is_line(other.kind)
                       : std::min(one.territory->size, other.territory->size) > 1 ? 3
                                                                                  : 2;
        for (int steps = 0; steps <= farthest; steps++) {
            int contact = (one.rings[(steps + 1) / 2] & other.rings[steps / 2]).size();
            if (!contact) continue;
            Shared tiles = steps ? Shared{} : shared(one, other), swapped = {tiles.second, tiles.first, tiles.both};
            int exits = steps ? 0 : contact;
            pairs.push_back(
                {first, second, kin ? link(one, other, steps, exits, tiles.both) : rivalry(one, other, exits, tiles)});
            pairs.push_back({second, first,
                             kin ? link(other, one, steps, exits, tiles.both) : rivalry(other, one, exits, swapped)});
            return;
        }
    }

    // What would come of linking two territories of one terrain.
    Measures<16> link(const Site &site, const Site &partner, int steps, int shared_exits, TileSet linking) const {
        const Territory &own = *site.territory, &other = *partner.territory;
        const Supply &supply = odds->supplies[site.kind];
        int size = own.size + other.size + steps + 1;
        bool completes = false, fails = false;
        for (const Territory *territory : {&own, &other})
            for (int number : territory->numbers) completes |= number == size, fails |= number < size;
        float awaited = 0;
        for (auto [number, chance] : supply.chances)
            if (number == size) awaited = chance;
        Measures<16> found;
        found.set(steps, 1);
        found.set(4, shared_exits > 1, 3 * odds->share(linking), odds->tasks_among(linking) / 3.f,
                  (linking & supply.flag_tiles) != 0, size / 10.f, completes, fails, awaited);
        found.set(12, is_line(site.kind) * std::max(0, size - land->terrains[site.kind].longest) / 5.f,
                  other.size / 5.f, (own.flags > 0) * other.size / 5.f,
                  (own.exits.size + other.exits.size - 2 * shared_exits) / 5.f);
        return found;
    }

    // How a territory of another terrain stands in this one's way.
    Measures<16> rivalry(const Site &site, const Site &rival, int shared_exits, const Shared &tiles) const {
        Measures<16> found;
        found.set(0, 1, !shared_exits, is_line(rival.kind), 1.f * shared_exits / site.territory->exits.size,
                  1.f * shared_exits / rival.territory->exits.size);
        found.set(5, 2 * odds->share(tiles.first), 2 * odds->share(tiles.second), 4 * odds->share(tiles.both),
                  odds->tasks_among(tiles.both) / 3.f, 4 * odds->share(tiles.both & site.helpful),
                  4 * odds->share(tiles.both & rival.helpful));
        return found;
    }
};
