// The measures of one terrain and of the whole map: the twin of terrains.py and evaluation.py.
#pragma once

#include "prospects.h"

// The steps from one cell to another, by the difference between them. Any more than two count as three.
inline const std::array<uint8_t, CELLS> STEPS_APART = [] {
    std::array<uint8_t, CELLS> steps;
    steps.fill(3);
    for (int q = -2; q <= 2; q++)
        for (int r = -2; r <= 2; r++)
            steps[(q + 32 * r) & (CELLS - 1)] = std::min(3, std::max({std::abs(q), std::abs(r), std::abs(q + r)}));
    return steps;
}();

// The tiles and places that a terrain's tasks and flags are waiting for.
struct Wants {
    TileSet helpful = 0, finishing = 0;
    Region task_exits, flag_exits;
};

// A terrain's open territories, taken together.
struct Standing {
    Few<const Territory *, 64> territories;
    Wants wants;
    float reach = 0;
    int largest = 0, largest_flagged = 0, tasks = 0;

    void add(const Territory &territory, float its_reach, TileSet helpful, TileSet finishing) {
        territories.add(&territory);
        reach = std::max(reach, its_reach), largest = std::max<int>(largest, territory.size);
        if (territory.numbers.size) {
            tasks += territory.numbers.size, wants.helpful |= helpful, wants.finishing |= finishing;
            for (Cell exit : territory.exits) wants.task_exits.add(exit);
        }
        if (territory.flags) {
            largest_flagged = std::max<int>(largest_flagged, territory.size);
            for (Cell exit : territory.exits) wants.flag_exits.add(exit);
        }
    }

    // The main territory is the largest with a flag, or else the largest. There may be several.
    bool is_main(const Territory &territory) const {
        return largest_flagged ? territory.flags && territory.size == largest_flagged : territory.size == largest;
    }

    Measures<12> measures(const Odds &odds, int longest) const {
        Measures<12> found;
        if (longest)
            found.set(0, longest / 8.f, std::max(0.f, reach - longest) / 3, std::min(longest - largest, 6) / 3.f);
        bool flagged = largest_flagged;
        int within[3] = {}; // the largest other territory within so many steps of the main one
        for (const Territory *main : territories) {
            if (!is_main(*main) || (!flagged && largest <= 2)) continue;
            for (const Territory *other : territories)
                if (other != main && other->size > within[0])
                    for (int steps = steps_between(*main, *other); steps < 3; steps++)
                        within[steps] = std::max<int>(within[steps], other->size);
        }
        float time = odds.left / (odds.left + 10.f) / 3;
        found.set(3, tasks, tasks > 0, territories.size / 6.f, time * within[0], time * within[1], time * within[2]);
        found.set(9, flagged, (flagged ? largest_flagged : largest) / 6.f, flagged * time * within[1]);
        return found;
    }

  private:
    static int steps_between(const Territory &first, const Territory &second) {
        int steps = 3;
        for (Cell from : first.exits)
            for (Cell to : second.exits) steps = std::min<int>(steps, STEPS_APART[(from - to) & (CELLS - 1)]);
        return steps;
    }
};

inline Measures<15> map_measures(const Odds &odds, const std::array<int, 7> &places, int active,
                                 const Wants *const wants[TERRAINS]) {
    TileSet helpful = 0, twice_helpful = 0, finishing = 0;
    for (int kind = 0; kind < TERRAINS; kind++) {
        twice_helpful |= helpful & wants[kind]->helpful;
        helpful |= wants[kind]->helpful, finishing |= wants[kind]->finishing;
    }
    Region areas, area_flags, between_areas, with_flags;
    for (int kind : {FOREST, GRAIN, VILLAGE}) {
        const Region &tasks = wants[kind]->task_exits, &flags = wants[kind]->flag_exits;
        between_areas = between_areas | (areas & tasks);
        with_flags = with_flags | (area_flags & (tasks | flags)) | (areas & flags);
        areas = areas | tasks, area_flags = area_flags | flags;
    }
    const Region &track = wants[TRACK]->task_exits, &stream = wants[STREAM]->task_exits, lines = track | stream;
    auto few = [](const Region &cells) { return std::min(2, cells.size()); };
    int due = odds.tasks_due(active);
    Measures<15> found;
    found.set(0, places[1] / 15.f, places[2] / 15.f, places[3] / 10.f, (places[4] + places[5] + places[6]) / 10.f);
    found.set(4, due > 0, due > 1, due > 2);
    found.set(7, few(between_areas), few(areas & lines), few(track & stream), few(with_flags), few(area_flags & lines));
    found.set(12, 2 * odds.share(helpful), 2 * odds.share(finishing), 2 * odds.share(twice_helpful));
    return found;
}
