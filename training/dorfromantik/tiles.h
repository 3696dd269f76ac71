// The deck, and which of its tiles could go where: the twin of engine/dorfromantik/computer/odds.py.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

enum Edge : uint8_t { FOREST, GRAIN, VILLAGE, TRACK, STREAM, MEADOW, CLOUD, EMPTY };
constexpr int TERRAINS = 5; // those that have tasks
using Edges = std::array<uint8_t, 6>;

inline bool is_line(int edge) { return edge == TRACK || edge == STREAM; }
inline bool meets(int own, int other) {
    return own == other || other >= CLOUD || own == CLOUD || !(is_line(own) || is_line(other));
}

// A bit for each tile of the deck.
using TileSet = unsigned __int128;
inline TileSet only(int tile) { return TileSet(1) << tile; }
inline int count(TileSet tiles) { return std::popcount(uint64_t(tiles)) + std::popcount(uint64_t(tiles >> 64)); }

// 1,024 bits, which the compiler works on at once.
using Bits = uint64_t __attribute__((vector_size(128)));
// A TileSet for each of the six turns.
using Turned = Bits;
inline TileSet at_any_turn(Turned tiles) {
    uint64_t low = 0, high = 0;
    for (int turn = 0; turn < 6; turn++) low |= tiles[2 * turn], high |= tiles[2 * turn + 1];
    return TileSet(high) << 64 | low;
}

struct Tile {
    std::vector<Edges> turns; // the distinct ones
    int set, task, doubles;   // the last two are terrains, or -1
    int flags, shows = 0;     // a bit for each terrain
    bool special;
};

struct Marker {
    int set, terrain, number;
};

// The tiles that could join a territory in some way, and those after which it could grow again.
struct Joiners {
    TileSet tiles = 0, onward = 0;
};

// What a tile is asked to do with a terrain on a side that faces it. These take the codes of the three areas, so that
// one number of three bits a side says all about an exit. Any other area is then written as MEADOW.
enum Role { JOIN, PARTNER, AVOID };

struct Deck {
    std::vector<Tile> tiles;
    std::vector<Marker> markers;
    int sets = 0;
    TileSet tasks = 0, showing[TERRAINS] = {}, task_of[TERRAINS] = {}, flag_of[TERRAINS] = {};
    Turned shows[6][8] = {}, fits[6][8] = {}; // by side and edge

    // Reads what deck() in training/dorfromantik.py writes.
    void read(const std::string &path) {
        std::ifstream file(path);
        for (std::string kind; file >> kind;) {
            if (kind == "marker") {
                Marker &marker = markers.emplace_back();
                file >> marker.set >> marker.terrain >> marker.number;
            } else {
                Tile tile;
                std::string letters;
                file >> tile.set >> letters >> tile.task >> tile.doubles >> tile.flags >> tile.special;
                add(tile, letters);
            }
        }
        if (tiles.empty()) throw std::runtime_error("cannot read a deck from " + path);
    }

    Turned fitting(const Edges &facing) const {
        Turned found = fits[0][facing[0]];
        for (int side = 1; side < 6; side++) found &= fits[side][facing[side]];
        return found;
    }

    // `asked` has a Role or an Edge for each side.
    const Joiners &joiners(int terrain, int asked) {
        Known &known = known_joiners[terrain << 18 | asked];
        if (!known.ready) known = {find_joiners(terrain, asked), true};
        return known.joiners;
    }

  private:
    struct Known {
        Joiners joiners;
        bool ready;
    };
    std::vector<Known> known_joiners = std::vector<Known>(TERRAINS << 18);

    void add(Tile tile, const std::string &letters) {
        int index = tiles.size();
        if (index == 128) throw std::runtime_error("the trainer takes at most 128 tiles");
        for (int turn = 0; turn < 6; turn++) {
            Edges edges;
            int word = 2 * turn + index / 64;
            for (int side = 0; side < 6; side++) {
                edges[side] = std::string("FGVTSMC").find(letters[(side + 6 - turn) % 6]);
                tile.shows |= 1 << edges[side];
                shows[side][edges[side]][word] |= 1ull << index % 64;
                for (int other = 0; other <= EMPTY; other++)
                    if (meets(edges[side], other)) fits[side][other][word] |= 1ull << index % 64;
            }
            if (turn < int((letters + letters).find(letters, 1))) tile.turns.push_back(edges);
        }
        for (int terrain = 0; terrain < TERRAINS; terrain++) {
            if (tile.shows >> terrain & 1) showing[terrain] |= only(index);
            if (tile.flags >> terrain & 1) flag_of[terrain] |= only(index);
            if (tile.task == terrain) task_of[terrain] |= only(index), tasks |= only(index);
            if (count(showing[terrain]) == 64) throw std::runtime_error("the trainer takes 63 tiles of a terrain");
        }
        sets = std::max(sets, tile.set + 1);
        tiles.push_back(tile);
    }

    // With no JOIN side, these are all the tiles that fit.
    Joiners find_joiners(int terrain, int asked) const {
        Edges facing;
        Turned by_role[8] = {};
        bool used[8] = {};
        for (int side = 0; side < 6; side++) {
            int role = asked >> 3 * side & 7;
            facing[side] = role <= AVOID ? terrain : role;
            by_role[role] |= shows[side][terrain];
            used[role] = true;
        }
        Turned found = fitting(facing) & ~by_role[AVOID];
        for (int role : {JOIN, PARTNER})
            if (used[role]) found &= by_role[role];
        return {at_any_turn(found), at_any_turn(found & by_role[EMPTY])};
    }
};

inline Deck deck;
