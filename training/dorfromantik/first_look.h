// The small network, which ranks every legal placement and revalues only the territories that one touches.
#pragma once

#include "survey.h"

struct Candidate {
    Placement placement;
    float gain; // the points that it scores, and those still to come after it
};

class FirstLook {
  public:
    explicit FirstLook(Network &network)
        : kinds{{network, "area "}, {network, "line "}}, map(network, "map", 0.05f), clock(network, "map clock", 0.05f),
          answer(network, "answer", 0.4f) {}

    // The land is changed while placements are tried, and left as it was.
    std::vector<Candidate> candidates(Land &land, const Odds &odds, const Drawn &drawn) {
        prepare(land, odds);
        std::vector<Candidate> found;
        for (Cell cell : land.places) add_place(land, odds, drawn, cell, found);
        return found;
    }

    // The points to come in a position. Given a target, it also gathers the gradient towards that.
    float estimate(const Survey &survey, const float *target = nullptr) {
        static std::vector<Units<32>> units;
        units.resize(survey.nodes.size());
        Pool<32> pools[TERRAINS];
        Units<32> wholes[TERRAINS], biases[TERRAINS], bias_errors[TERRAINS];
        for (int kind = 0; kind < TERRAINS; kind++)
            biases[kind] = of(kind).territory_supply.weigh(survey.terrains[kind].supply);
        for (size_t i = 0; i < units.size(); i++) {
            const Survey::Node &node = survey.nodes[i];
            pools[node.kind].add(units[i] = of(node.kind).territory.weigh(node.prospect, biases[node.kind]).fire());
        }
        Units<16> sums = map.weigh(survey.map, clock.weigh(survey.clock));
        for (int kind = 0; kind < TERRAINS; kind++) {
            const Survey::Whole &whole = survey.terrains[kind];
            wholes[kind] = of(kind).whole(pools[kind], whole.standing, of(kind).terrain_supply.weigh(whole.supply));
            sums = of(kind).share.weigh(wholes[kind], sums);
        }
        float value = survey.guess + sums.fire().dot(answer.rows[0]);
        if (!target) return value;

        float error = std::clamp(value - *target, -12.f, 12.f);
        answer.gradient[0] += sums.fire() * error;
        Units<16> errors = (answer.rows[0] * error).where_fired(sums);
        map.learn(survey.map, errors), clock.learn(survey.clock, errors);
        Units<64> pool_errors[TERRAINS];
        for (int kind = 0; kind < TERRAINS; kind++) {
            Units<32> whole_errors = of(kind).share.learn_back(wholes[kind], errors);
            of(kind).terrain.learn(survey.terrains[kind].standing, whole_errors);
            of(kind).terrain_supply.learn(survey.terrains[kind].supply, whole_errors);
            pool_errors[kind] = of(kind).pooled.learn_back(pools[kind], whole_errors);
        }
        for (size_t i = 0; i < units.size(); i++) {
            int kind = survey.nodes[i].kind;
            Units<32> own = pools[kind].blame(units[i], pool_errors[kind]);
            of(kind).territory.learn(survey.nodes[i].prospect, own), bias_errors[kind] += own;
        }
        for (int kind = 0; kind < TERRAINS; kind++)
            of(kind).territory_supply.learn(survey.terrains[kind].supply, bias_errors[kind]);
        return value;
    }

  private:
    // The three areas share their weights, and so do the two lines.
    struct Kind {
        SparseLayer<50, 32> territory;
        SparseLayer<10, 32> territory_supply;
        SparseLayer<64, 32> pooled;
        SparseLayer<12, 32> terrain;
        SparseLayer<10, 32> terrain_supply;
        SparseLayer<32, 16> share;

        Kind(Network &network, const std::string &name)
            : territory(network, name + "territory", 0.15f),
              territory_supply(network, name + "territory supply", 0.08f), pooled(network, name + "pooled", 0.05f),
              terrain(network, name + "terrain", 0.1f), terrain_supply(network, name + "terrain supply", 0.1f),
              share(network, name + "share", 0.08f) {}

        Units<32> whole(const Pool<32> &pool, const Measures<12> &standing, const Units<32> &bias) const {
            return (pooled.weigh(pool) + terrain.weigh(standing, bias)).fire();
        }
    };
    Kind kinds[2];
    SparseLayer<15, 16> map;
    SparseLayer<5, 16> clock;
    SparseLayer<1, 16> answer;
    Kind &of(int kind) { return kinds[is_line(kind)]; }

    struct Valued { // a territory
        Units<32> units;
        TileSet helpful, finishing;
        float reach;
    };
    struct Gathered { // some of a terrain's territories
        Pool<32> pool;
        Standing standing;

        void add(const Territory &territory, const Valued &valued) {
            pool.add(valued.units), standing.add(territory, valued.reach, valued.helpful, valued.finishing);
        }
    };
    struct Outcome { // a terrain
        Units<16> sums;
        Wants wants;
        int points = 0, tasks_ended = 0;
        bool legal = true;
    };
    // These hold for the position before the placement.
    Valued known[TERRAINS][64];
    Outcome untouched[TERRAINS];
    Units<32> territory_bias[TERRAINS], terrain_bias[TERRAINS];
    Units<16> map_bias;
    // These hold for one place. To one terrain the other areas look like meadow, so many turns are worth the same.
    uint64_t disturbed[TERRAINS];
    Gathered undisturbed[TERRAINS];
    Few<int, 6> patterns[TERRAINS];
    Outcome outcomes[TERRAINS][6];
    Change change;

    Valued value(const Land &land, const Odds &odds, int kind, int id) {
        Prospect prospect(land, odds, kind, id);
        Units<32> units = of(kind).territory.weigh(prospect.measures, territory_bias[kind]).fire();
        return {units, prospect.helpful, prospect.finishing, prospect.reach};
    }

    void sum_up(const Odds &odds, int kind, const Gathered &all, int longest, Outcome &outcome) {
        Units<32> whole = of(kind).whole(all.pool, all.standing.measures(odds, longest), terrain_bias[kind]);
        outcome.sums = of(kind).share.weigh(whole), outcome.wants = all.standing.wants;
    }

    void prepare(const Land &land, const Odds &odds) {
        map_bias = clock.weigh(odds.clock);
        for (int kind = 0; kind < TERRAINS; kind++) {
            const Terrain &terrain = land.terrains[kind];
            territory_bias[kind] = of(kind).territory_supply.weigh(odds.supplies[kind].measures);
            terrain_bias[kind] = of(kind).terrain_supply.weigh(odds.supplies[kind].measures);
            Gathered all;
            for (int id : terrain.open) all.add(terrain.territories[id], known[kind][id] = value(land, odds, kind, id));
            sum_up(odds, kind, all, terrain.longest, untouched[kind]);
        }
    }

    // Finds the territories that a tile here could change: by their exits, or by what they could link to.
    void prepare_place(const Land &land, Cell cell) {
        std::ranges::fill(disturbed, 0);
        auto disturb = [&](Cell exit, int kinds) {
            for (int side = 0; side < 6; side++)
                if (kinds >> land.facing[exit][side] & 1)
                    disturbed[land.facing[exit][side]] |= 1ull << land.owner[exit][side];
        };
        for (int side = 0; side < 6; side++) {
            int faced = land.facing[cell][side];
            if (faced == EMPTY) disturb(neighbour(cell, side), (1 << TERRAINS) - 1);
            if (faced < TERRAINS)
                for (Cell exit : land.terrains[faced].territories[land.owner[cell][side]].exits)
                    disturb(exit, 1 << faced);
        }
        for (Few<int, 6> &seen : patterns) seen.size = 0;
    }

    const Outcome &outcome(Land &land, const Odds &odds, const Drawn &drawn, const Placement &at, int kind) {
        if (!disturbed[kind] && !(drawn.tile().shows >> kind & 1)) return untouched[kind];
        int pattern = 0;
        for (int edge : at.edges) pattern = 8 * pattern + (edge < TRACK && edge != kind ? MEADOW : edge);
        int index = std::ranges::find(patterns[kind], pattern) - patterns[kind].begin();
        Outcome &found = outcomes[kind][index];
        if (index < patterns[kind].size) return found;

        Terrain &terrain = land.terrains[kind];
        if (!index) {
            undisturbed[kind] = Gathered();
            for (int id : terrain.open)
                if (!(disturbed[kind] >> id & 1)) undisturbed[kind].add(terrain.territories[id], known[kind][id]);
        }
        patterns[kind].add(pattern);
        land.try_on(kind, drawn, at, change);
        found.points = change.points, found.tasks_ended = change.tasks_ended, found.legal = change.legal;
        if (change.legal) {
            Gathered all = undisturbed[kind];
            for (uint64_t ids = disturbed[kind] | 1ull << terrain.next; ids; ids &= ids - 1) {
                int id = std::countr_zero(ids);
                if (terrain.territories[id].exits.size) all.add(terrain.territories[id], value(land, odds, kind, id));
            }
            sum_up(odds, kind, all, change.longest, found);
        }
        terrain.undo(change);
        return found;
    }

    void add_place(Land &land, const Odds &odds, const Drawn &drawn, Cell cell, std::vector<Candidate> &found) {
        prepare_place(land, cell);
        std::array<int, 7> places = land.by_neighbours_after(cell);
        for (const Edges &edges : drawn.tile().turns) {
            Placement at = {cell, edges};
            if (!land.fits(at)) continue;
            land.show(at);
            Units<16> sums = map_bias;
            const Wants *wants[TERRAINS];
            int points = 0, active = land.active + (drawn.marker > 0);
            bool legal = true;
            for (int kind = 0; kind < TERRAINS && legal; kind++) {
                const Outcome &after = outcome(land, odds, drawn, at, kind);
                sums += after.sums, wants[kind] = &after.wants;
                points += after.points, active -= after.tasks_ended, legal = after.legal;
            }
            land.show({cell, {EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY}});
            if (!legal) continue;
            sums = map.weigh(map_measures(odds, places, active, wants), sums);
            found.push_back({at, points + (odds.over(active) ? 0 : odds.guess + sums.fire().dot(answer.rows[0]))});
        }
    }
};
