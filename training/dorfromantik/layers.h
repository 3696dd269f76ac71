// Layers that skip their inputs of 0, which are most of them here, and the pooling of a terrain's territories.
#pragma once

#include <bit>
#ifdef __AVX512F__
#include <immintrin.h>
#endif

#include "../network.h"

// A layer's N inputs, written one after another.
template <int N> struct Measures : Units<(N + 15) / 16 * 16> {
    template <class... Numbers> void set(int from, Numbers... numbers) { ((this->data()[from++] = numbers), ...); }
    template <int M> void copy(int from, const Measures<M> &part) { std::copy_n(part.data(), M, this->data() + from); }
};

template <int N, class Visit> void each_nonzero(const Units<N> &inputs, Visit visit) {
    for (int first = 0; first < N; first += 64) {
        uint64_t found = 0;
#ifdef __AVX512F__
        for (int i = 0; i < 64 && first + i < N; i += 16)
            found |= uint64_t(_mm512_cmpneq_ps_mask(inputs.lanes[(first + i) / 16], Lanes{})) << i;
#else
        for (int i = 0; i < 64 && first + i < N; i++) found |= uint64_t(inputs.data()[first + i] != 0) << i;
#endif
        for (; found; found &= found - 1) visit(first + std::countr_zero(found));
    }
}

template <int INPUTS, int N> struct SparseLayer : Layer<N> {
    using Inputs = Units<(INPUTS + 15) / 16 * 16>;
    SparseLayer(Network &network, const std::string &name, float spread) : Layer<N>(network, name, INPUTS, spread) {}

    Units<N> weigh(const Inputs &inputs, Units<N> sums = {}) const {
        const Units<N> *rows = this->rows.data();
        each_nonzero(inputs, [&](int row) { sums += rows[row] * inputs.data()[row]; });
        return sums;
    }
    void learn(const Inputs &inputs, const Units<N> errors) {
        Units<N> *gradient = this->gradient.data();
        each_nonzero(inputs, [&](int row) { gradient[row] += errors * inputs.data()[row]; });
    }
    // The same when the inputs are another layer's outputs. It returns their errors.
    Inputs learn_back(const Inputs &inputs, const Units<N> errors) {
        Inputs earlier;
        Units<N> *rows = this->rows.data(), *gradient = this->gradient.data();
        each_nonzero(inputs, [&](int row) {
            gradient[row] += errors * inputs.data()[row];
            earlier.data()[row] = rows[row].dot(errors);
        });
        return earlier;
    }
};

// The sum of each of N units over some territories, and then the largest of each.
template <int N> struct Pool : Units<2 * N> {
    static constexpr int HALF = N / 16;

    void add(const Units<N> &outputs) {
        for (int i = 0; i < HALF; i++) {
            Lanes &most = this->lanes[HALF + i];
            this->lanes[i] += outputs.lanes[i];
            most = most > outputs.lanes[i] ? most : outputs.lanes[i];
        }
    }
    // One territory's part of the pool's errors. Of several that are the largest, only the first is answerable.
    Units<N> blame(const Units<N> &outputs, Units<2 * N> &errors) const {
        Units<N> own;
        for (int i = 0; i < HALF; i++) {
            Lanes taken = outputs.lanes[i] >= this->lanes[HALF + i] ? errors.lanes[HALF + i] : Lanes{};
            own.lanes[i] = errors.lanes[i] + taken;
            errors.lanes[HALF + i] -= taken;
        }
        return own.where_fired(outputs);
    }
};
