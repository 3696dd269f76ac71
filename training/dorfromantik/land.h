// The map and the rules of laying a tile. Hearts, the warehouse and what special tiles score are left out.
#pragma once

#include <algorithm>
#include <numeric>

#include "tiles.h"

// A list that needs no allocation. What does not fit is dropped.
template <class T, int CAPACITY> struct Few {
    int size = 0;
    T items[CAPACITY];

    void add(const T &item) {
        if (size < CAPACITY) items[size++] = item;
    }
    void add_new(const T &item) {
        if (!has(item)) add(item);
    }
    void remove(const T &item) { size = std::remove(items, items + size, item) - items; }
    bool has(const T &item) const {
        for (const T &other : *this)
            if (other == item) return true;
        return false;
    }
    const T *begin() const { return items; }
    const T *end() const { return items + size; }
};

// Q + 32 R. The table wraps round, but no map that is played well is wide enough to meet itself.
using Cell = int16_t;
constexpr int CELLS = 1024;
inline Cell neighbour(Cell cell, int side) {
    static constexpr int STEPS[6] = {-32, -31, 1, 32, 31, -1};
    return (cell + STEPS[side]) & (CELLS - 1);
}
inline int opposite(int side) { return side < 3 ? side + 3 : side - 3; }

// A set of cells.
struct Region {
    Bits bits = {};

    void add(Cell cell) { bits[cell / 64] |= 1ull << cell % 64; }
    bool has(Cell cell) const { return bits[cell / 64] >> cell % 64 & 1; }
    Region operator&(const Region &other) const { return {bits & other.bits}; }
    Region operator|(const Region &other) const { return {bits | other.bits}; }
    int size() const {
        int cells = 0;
        for (int i = 0; i < 16; i++) cells += std::popcount(bits[i]);
        return cells;
    }
};

struct Territory {
    int16_t size = 0, flags = 0, doubles = 0;
    Few<int16_t, 4> numbers; // of its active tasks
    Few<Cell, 36> exits;
};

// A tile in hand, with its marker's number or 0.
struct Drawn {
    int index, marker;
    const Tile &tile() const { return deck.tiles[index]; }
};

struct Placement {
    Cell cell;
    Edges edges;
};

// What a placement does to one terrain, and what it takes to undo that.
struct Change {
    int points = 0, tasks_ended = 0, longest = 0;
    bool legal = true;
    Few<int, 6> touched;
    Territory before[6];
};

// One terrain's territories. Each tile that shows the terrain makes a new one, which absorbs those that it joins.
struct Terrain {
    Territory territories[64];
    uint8_t now[64]; // where each has gone, while a placement is being tried
    Few<uint8_t, 64> open;
    int next = 0, longest = 0;

    Terrain() { std::iota(now, now + 64, 0); }
    void undo(const Change &change) {
        for (int i = 0; i < change.touched.size; i++) {
            int id = change.touched.items[i];
            territories[id] = change.before[i], now[id] = id;
        }
    }
};

struct Land {
    Edges facing[CELLS], owner[CELLS]; // of each side of an empty cell: the edge that it meets, and whose that is
    Few<Cell, 256> places;
    Terrain terrains[TERRAINS];
    std::array<int, 7> by_neighbours = {1}; // how many places touch no tile, one, and so on
    int active = 0, score = 0;

    Land() {
        for (Edges &edges : facing) edges.fill(EMPTY);
        places.add(0);
    }

    int neighbours(Cell cell) const { return 6 - std::count(facing[cell].begin(), facing[cell].end(), EMPTY); }

    bool fits(const Placement &at) const {
        for (int side = 0; side < 6; side++)
            if (!meets(at.edges[side], facing[at.cell][side])) return false;
        return true;
    }

    std::array<int, 7> by_neighbours_after(Cell cell) const {
        std::array<int, 7> after = by_neighbours;
        after[neighbours(cell)]--;
        for (int side = 0; side < 6; side++) {
            if (facing[cell][side] != EMPTY) continue;
            int before = neighbours(neighbour(cell, side));
            after[before]--, after[before + 1]++;
        }
        return after;
    }

    // Shows these edges to the empty cells round a place. Six EMPTY edges take them away again.
    void show(const Placement &at) {
        for (int side = 0; side < 6; side++)
            if (facing[at.cell][side] == EMPTY) facing[neighbour(at.cell, side)][opposite(side)] = at.edges[side];
    }

    // Changes one terrain's territories as the placement would. Terrain::undo takes it back.
    void try_on(int kind, const Drawn &drawn, const Placement &at, Change &change) {
        Terrain &terrain = terrains[kind];
        const Tile &tile = drawn.tile();
        Territory &grown = terrain.territories[terrain.next];
        grown.size = tile.shows >> kind & 1, grown.flags = tile.flags >> kind & 1, grown.doubles = tile.doubles == kind;
        grown.numbers.size = grown.exits.size = change.touched.size = change.points = change.tasks_ended = 0;
        for (int side = 0; side < 6; side++) {
            int faced = facing[at.cell][side], id = owner[at.cell][side];
            if (faced == kind && !change.touched.has(id)) {
                change.before[change.touched.size] = terrain.territories[id];
                change.touched.add(id);
                terrain.territories[id].exits.remove(at.cell);
            }
            if (at.edges[side] != kind) continue;
            if (faced == kind) terrain.now[id] = terrain.next;
            if (faced == EMPTY) {
                grown.exits.add(neighbour(at.cell, side));
                owner[neighbour(at.cell, side)][opposite(side)] = terrain.next;
            }
        }
        for (int id : change.touched) {
            if (terrain.now[id] == id)
                settle(terrain.territories[id], change);
            else
                absorb(grown, terrain.territories[id]);
        }
        change.legal =
            tile.task != kind || grown.size == drawn.marker || (grown.size < drawn.marker && grown.exits.size);
        if (tile.task == kind) grown.numbers.add(drawn.marker);
        settle(grown, change);
        change.longest = is_line(kind) ? std::max<int>(terrain.longest, grown.size) : 0;
        change.points += change.longest - terrain.longest;
    }

    void lay(const Drawn &drawn, const Placement &at) {
        by_neighbours = by_neighbours_after(at.cell);
        show(at);
        active += drawn.marker > 0;
        for (int kind = 0; kind < TERRAINS; kind++) {
            Terrain &terrain = terrains[kind];
            Change change;
            try_on(kind, drawn, at, change);
            score += change.points, active -= change.tasks_ended, terrain.longest = change.longest;
            for (int id : change.touched)
                if (!terrain.territories[id].exits.size) terrain.open.remove(id);
            const Territory &grown = terrain.territories[terrain.next];
            if (!grown.exits.size) continue;
            for (Cell exit : grown.exits)
                for (int side = 0; side < 6; side++)
                    if (facing[exit][side] == kind) owner[exit][side] = terrain.now[owner[exit][side]];
            terrain.open.add(terrain.next++);
        }
        places.remove(at.cell);
        for (int side = 0; side < 6; side++)
            if (facing[at.cell][side] == EMPTY) places.add_new(neighbour(at.cell, side));
    }

  private:
    static void absorb(Territory &grown, Territory &joined) {
        grown.size += joined.size, grown.flags += joined.flags, grown.doubles |= joined.doubles;
        for (int number : joined.numbers) grown.numbers.add(number);
        for (Cell exit : joined.exits) grown.exits.add_new(exit);
        joined.exits.size = 0;
    }

    // Scores or fails a territory's tasks, and scores its flags if it is closed.
    static void settle(Territory &territory, Change &change) {
        Few<int16_t, 4> still_active;
        for (int number : territory.numbers) {
            if (number == territory.size) change.points += number * (1 + territory.doubles);
            if (number > territory.size && territory.exits.size)
                still_active.add(number);
            else
                change.tasks_ended++;
        }
        territory.numbers = still_active;
        if (!territory.exits.size) change.points += territory.flags * territory.size;
    }
};
