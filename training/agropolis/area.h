// Sets of cells, as in engine/agropolis/bitboard.py, but on a fixed board of 16 by 16 that fits one register.
// So a map cannot grow past that, and the signs miss what lies off the board when it comes near an edge.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#if defined(__AVX512BW__) && defined(__AVX512VL__) && defined(__AVX512VPOPCNTDQ__)
#include <immintrin.h>
#define WIDE_REGISTERS
#endif

constexpr int SIDE = 16;
// A number for each row from the north, with a bit for each column from the west.
using Area = uint16_t __attribute__((vector_size(32)));
constexpr Area NOWHERE = {};

inline auto words(Area area) { return std::bit_cast<std::array<uint64_t, 4>>(area); }

// `rows_of` and `columns_of` give a bit for each line that has a cell, and `in_rows` keeps the rows with a bit.
#ifdef WIDE_REGISTERS
inline int rows_of(Area area) { return _mm256_test_epi16_mask(__m256i(area), __m256i(area)); }
inline Area in_rows(Area area, int rows) { return Area(_mm256_maskz_mov_epi16(rows, __m256i(area))); }
inline bool any(Area area) { return !_mm256_testz_si256(__m256i(area), __m256i(area)); }
inline int count(Area area) {
    return _mm_cvtsi128_si32(_mm_sad_epu8(_mm256_cvtepi64_epi8(_mm256_popcnt_epi64(__m256i(area))), __m128i{}));
}
#else
inline int rows_of(Area area) {
    int rows = 0;
    for (int row = 0; row < SIDE; row++) rows |= (area[row] != 0) << row;
    return rows;
}
inline Area in_rows(Area area, int rows) {
    constexpr Area BITS = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    return area & Area((BITS & uint16_t(rows)) != 0);
}
inline bool any(Area area) {
    auto [a, b, c, d] = words(area);
    return a | b | c | d;
}
inline int count(Area area) {
    auto [a, b, c, d] = words(area);
    return std::popcount(a) + std::popcount(b) + std::popcount(c) + std::popcount(d);
}
#endif
inline int columns_of(Area area) {
    auto [a, b, c, d] = words(area);
    uint64_t all = a | b | c | d;
    return uint16_t(all | all >> 16 | all >> 32 | all >> 48);
}

inline int bit_count(unsigned bits) { return std::popcount(bits); }
inline int lowest_bit(unsigned bits) { return std::countr_zero(bits); }
inline int bit_length(unsigned bits) { return std::bit_width(bits); }

// Where these rows and these columns cross.
inline Area crossing(int rows, int columns) { return in_rows(NOWHERE + uint16_t(columns), rows); }
inline Area first_cell(Area area) { return in_rows(area & -area, rows_of(area) & -rows_of(area)); }

// The area moved one step.
inline Area north(Area area) {
    return __builtin_shufflevector(area, NOWHERE, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}
inline Area south(Area area) {
    return __builtin_shufflevector(area, NOWHERE, 16, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14);
}
inline Area east(Area area) { return area << 1; }
inline Area west(Area area) { return area >> 1; }
inline Area beside(Area area) { return north(area) | east(area) | south(area) | west(area); }

// A spot is the cell of a card's top left block. These are the spots that cover a cell, and the cells under a spot.
inline Area spots_over(Area cells) { return cells | west(cells) | north(cells | west(cells)); }
inline Area cells_under(Area spots) { return spots | east(spots) | south(spots | east(spots)); }
inline Area footprint(int spot) { return crossing(3 << spot / SIDE, 3 << spot % SIDE); }

// The cells that are in at least one, two, three and four of the areas added.
struct Overlap {
    Area once = {}, twice = {}, thrice = {}, four_times = {};

    Overlap &add(Area area) {
        four_times |= thrice & area;
        thrice |= twice & area;
        twice |= once & area;
        once |= area;
        return *this;
    }
};

// By how many of a cell's sides have the area, and by how many of its cells a spot covers.
inline Overlap sides(Area area) { return Overlap().add(north(area)).add(east(area)).add(south(area)).add(west(area)); }
inline Overlap covering(Area area) {
    return Overlap().add(area).add(west(area)).add(north(area)).add(north(west(area)));
}

// Calls `visit` with the number of each cell, in reading order.
inline void each_cell(Area area, auto visit) {
    for (int rows = rows_of(area); rows; rows &= rows - 1)
        for (int row = lowest_bit(rows), columns = area[row]; columns; columns &= columns - 1)
            visit(row * SIDE + lowest_bit(columns));
}

// Calls `visit` with the area's cells in each row that has any, and 0; and then in each column, and 1.
inline void each_line(Area area, auto visit) {
    for (int rows = rows_of(area); rows; rows &= rows - 1) visit(in_rows(area, rows & -rows), 0);
    for (int columns = columns_of(area); columns; columns &= columns - 1) visit(area & uint16_t(columns & -columns), 1);
}
