// Dealing and drawing, and how surprising a draw was.
#pragma once

#include <optional>

#include "close_look.h"

using Chance = std::mt19937_64;
inline float uniform(Chance &chance) { return ((chance() >> 41) + 0.5f) / (1 << 23); }

struct Piles {
    Unseen unseen;
    std::vector<int> landscapes, tasks;

    // Each set but the starting game's is in play with the chance `unlocked`.
    Piles(Chance &chance, float unlocked) {
        std::vector<bool> in_play = {true};
        while (int(in_play.size()) < deck.sets) in_play.push_back(uniform(chance) < unlocked);
        std::vector<int> special;
        for (int index = 0; index < int(deck.tiles.size()); index++) {
            const Tile &tile = deck.tiles[index];
            if (!in_play[tile.set]) continue;
            unseen.tiles |= only(index);
            (tile.task >= 0 ? tasks : tile.special ? special : landscapes).push_back(index);
        }
        std::ranges::shuffle(landscapes, chance);
        landscapes.resize(landscapes.size() - 3);
        landscapes.insert(landscapes.end(), special.begin(), special.end());
        std::ranges::shuffle(landscapes, chance), std::ranges::shuffle(tasks, chance);
        unseen.landscapes_left = landscapes.size();
        for (const Marker &marker : deck.markers)
            if (in_play[marker.set]) unseen.markers[marker.terrain].push_back(marker.number);
        for (std::vector<int> &markers : unseen.markers) std::ranges::shuffle(markers, chance);
    }

    // Changes the markers and may take tasks away, so that the networks can cope with an owner's deck.
    void vary(Chance &chance) {
        for (std::vector<int> &markers : unseen.markers)
            for (int &number : markers) number = std::max(1, number + int(chance() % 5) - 2);
        for (int dropped = chance() % 2 ? chance() % tasks.size() : 0; dropped; dropped--) draw(0);
    }

    // Nothing once the game is over.
    std::optional<Drawn> draw(int active) {
        bool task = active < ACTIVE_TASKS && !tasks.empty();
        std::vector<int> &pile = task ? tasks : landscapes;
        if (pile.empty()) return {};
        Drawn drawn = {pile.back(), 0};
        pile.pop_back();
        if (task) {
            std::vector<int> &markers = unseen.markers[drawn.tile().task];
            drawn.marker = markers.back();
            markers.pop_back();
        }
        unseen.tiles &= ~only(drawn.index), unseen.landscapes_left = landscapes.size();
        return drawn;
    }
};

// For each thing that a terrain was hoping for, 1 if the draw brought it, less the chance that it would.
inline Surprise surprise(const Survey &survey, const Odds &odds, const Drawn &drawn) {
    Surprise found;
    auto among = [&](TileSet tiles) { return float(tiles >> drawn.index & 1); };
    for (int kind = 0; kind < TERRAINS; kind++) {
        const Survey::Whole &whole = survey.terrains[kind];
        const Supply &supply = odds.supplies[kind];
        float *events = found[kind].data();
        if (!drawn.marker) {
            for (int i = 0; i < 8; i++) events[i] = among(whole.wanted[i]) - odds.share(whole.wanted[i]);
            continue;
        }
        auto task_among = [&](TileSet tiles, float marker_came, float marker_chance) {
            return among(tiles) * marker_came - odds.tasks_among(tiles) * marker_chance / odds.tasks_left;
        };
        for (int i = 0; i < 2; i++) events[8 + i] = task_among(whole.wanted[i], 1, 1);
        for (int i = 0; i < BANDS && supply.coming; i++) {
            float came = band(drawn.marker) == i, chance = 1.f * supply.by_band[i] / supply.coming;
            events[10 + i] = task_among(supply.task_tiles, came, chance);
            for (int j = 0; j < 3; j++) events[13 + j] += task_among(whole.starts[i][j], came, chance);
        }
    }
    return found;
}
