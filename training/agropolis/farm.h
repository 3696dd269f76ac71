// Cards and maps, as in engine/agropolis/cards.py and farm.py. Groups and roads are kept in the same order as there.
#pragma once

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "area.h"

enum Trait { CORN, ORCHARD, VINEYARD, LIVESTOCK, COW, PIG, HEN, DOUBLE, NORTH, EAST, SOUTH, WEST, TRAITS };
constexpr int KINDS = 4, CARDS = 18;

// A set of cards has a bit for each card's number.
using Cards = unsigned;

// Connected parts of a map: the groups of one kind, or the roads.
struct Runs {
    int size = 0, longest = 0;
    Area parts[32]; // a card adds at most two

    const Area *begin() const { return parts; }
    const Area *end() const { return parts + size; }
    void add(Area part) {
        if (size == std::ssize(parts)) throw std::runtime_error("a map has too many roads");
        parts[size++] = part;
        longest = std::max(longest, count(part));
    }
    // Adds an area's parts. `eastward` and `southward` are the cells that join the next one that way.
    void add_parts(Area area, Area eastward, Area southward) {
        while (any(area)) {
            Area run, grown = first_cell(area);
            do {
                run = grown;
                grown |= east(run & eastward) | (west(run) & eastward);
                grown = (grown | south(run & southward) | (north(run) & southward)) & area;
            } while (any(grown ^ run));
            add(run);
            area ^= run;
        }
    }
    // Becomes `before`, which may be itself, with a new part that absorbs those that it meets.
    void merge(const Runs &before, Area part, Area meeting) {
        int apart = 0;
        for (Area run : before) {
            if (any(run & meeting))
                part |= run;
            else
                parts[apart++] = run;
        }
        size = apart;
        longest = before.longest;
        add(part);
    }
};

// A card on a spot.
struct Piece {
    Area with[TRAITS] = {};
    std::vector<Area> roads;
};

struct Farm {
    Area blocks = {}, with[TRAITS] = {};
    Runs groups[KINDS], roads;

    int pens(Area livestock) const { return count(livestock) + count(livestock & with[DOUBLE]); }
    Area eastward() const { return with[EAST] & west(with[WEST]); }
    Area southward() const { return with[SOUTH] & north(with[NORTH]); }
    Area bends() const { return (with[NORTH] | with[SOUTH]) & (with[EAST] | with[WEST]); }

    // Farms are large, so these two overwrite one that exists.
    void set_cleared(const Farm &before, Area area) {
        blocks = before.blocks & ~area;
        for (int trait = 0; trait < TRAITS; trait++) with[trait] = before.with[trait] & ~area;
        auto split = [&](const Runs &old, Runs &runs, Area eastward, Area southward) {
            Area broken = {};
            runs.size = runs.longest = 0;
            for (Area run : old) {
                if (any(run & area))
                    broken |= run & ~area;
                else
                    runs.add(run);
            }
            runs.add_parts(broken, eastward, southward);
        };
        for (int kind = 0; kind < KINDS; kind++) split(before.groups[kind], groups[kind], ~NOWHERE, ~NOWHERE);
        split(before.roads, roads, eastward(), southward());
    }
    void set_plus(const Farm &cleared, const Piece &piece) {
        for (int trait = 0; trait < TRAITS; trait++) with[trait] = cleared.with[trait] | piece.with[trait];
        blocks = with[CORN] | with[ORCHARD] | with[VINEYARD] | with[LIVESTOCK];
        for (int kind = 0; kind < KINDS; kind++)
            groups[kind].merge(cleared.groups[kind], piece.with[kind], beside(piece.with[kind]));
        const Runs *before = &cleared.roads;
        for (Area road : piece.roads) {
            const Area *card = piece.with, *map = cleared.with;
            Area meeting = (north(road & card[NORTH]) & map[SOUTH]) | (east(road & card[EAST]) & map[WEST]) |
                           (south(road & card[SOUTH]) & map[NORTH]) | (west(road & card[WEST]) & map[EAST]);
            roads.merge(*before, road, meeting);
            before = &roads;
        }
    }
    void lay(const Piece &piece, int spot) {
        Farm cleared;
        cleared.set_cleared(*this, footprint(spot));
        set_plus(cleared, piece);
    }

    // Moves the map towards the middle of the board by at most a step each way, which is all that one card shifts it.
    void centre() {
        auto lean = [](int lines) { return lowest_bit(lines) - (SIDE - bit_length(lines)); };
        int down = lean(rows_of(blocks)), across = lean(columns_of(blocks));
        auto move = [&](Area &area) {
            area = down > 1 ? north(area) : down < -1 ? south(area) : area;
            area = across > 1 ? west(area) : across < -1 ? east(area) : area;
        };
        move(blocks);
        for (Area &area : with) move(area);
        for (Runs &runs : groups) std::for_each_n(runs.parts, runs.size, move);
        std::for_each_n(roads.parts, roads.size, move);
    }
};

// Every face on every spot. A face is twice a card's number, plus 1 if it is turned.
class Deck {
  public:
    // The file has a line for each card in order: its four blocks in the map notation.
    explicit Deck(const std::string &path) : pieces(2 * (CARDS + 1) * SIDE * SIDE) {
        std::ifstream file(path);
        for (int card = 1; card <= CARDS; card++) {
            int upright[4], turned[4];
            for (int corner = 0; corner < 4; corner++) {
                std::string word;
                if (!(file >> word)) throw std::runtime_error("cannot read the deck " + path);
                upright[corner] = traits_of(word);
                int road = upright[corner] >> NORTH, opposite = (road << 2 | road >> 2) & 15;
                turned[3 - corner] = upright[corner] ^ (road ^ opposite) << NORTH;
            }
            add_face(2 * card, upright);
            add_face(2 * card + 1, turned);
        }
    }
    const Piece &piece(int face, int spot) const { return pieces[face * SIDE * SIDE + spot]; }

  private:
    std::vector<Piece> pieces;

    static int traits_of(const std::string &word) {
        const std::string crops = "COV", animals = "cph", directions = "nesw";
        if (size_t crop = crops.find(word[0]); crop != crops.npos)
            return 1 << crop | 1 << (NORTH + directions.find(word[1])) | 1 << (NORTH + directions.find(word[2]));
        return 1 << LIVESTOCK | 1 << (COW + animals.find(word[0])) | (word.back() == '2') << DOUBLE;
    }
    void add_face(int face, const int *blocks) {
        each_cell(crossing(0x7fff, 0x7fff), [&](int spot) {
            Farm card;
            for (int corner = 0; corner < 4; corner++)
                for (int trait = 0; trait < TRAITS; trait++)
                    if (blocks[corner] >> trait & 1)
                        card.with[trait] |= crossing(1 << (spot / SIDE + corner / 2), 1 << (spot % SIDE + corner % 2));
            card.roads.add_parts(footprint(spot) ^ card.with[LIVESTOCK], card.eastward(), card.southward());
            Piece &piece = pieces[face * SIDE * SIDE + spot];
            std::copy_n(card.with, TRAITS, piece.with);
            piece.roads.assign(card.roads.begin(), card.roads.end());
        });
    }
};
