// The layers of engine/network.py in floating point, with what it takes to fit them. Every game's trainer uses these.
#pragma once

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

// Sixteen units, which the compiler works on at once.
using Lanes = float __attribute__((vector_size(64)));

// A number for each of a layer's N units.
template <int N> struct Units {
    static_assert(N % 16 == 0);
    static constexpr int GROUPS = N / 16;
    Lanes lanes[GROUPS] = {};

    float *data() { return reinterpret_cast<float *>(lanes); }
    const float *data() const { return reinterpret_cast<const float *>(lanes); }

    Units &operator+=(const Units &other) {
        for (int i = 0; i < GROUPS; i++) lanes[i] += other.lanes[i];
        return *this;
    }
    Units operator+(const Units &other) const { return Units(*this) += other; }
    Units operator*(float factor) const {
        Units product;
        for (int i = 0; i < GROUPS; i++) product.lanes[i] = lanes[i] * factor;
        return product;
    }
    float dot(const Units &other) const {
        Lanes products = {};
        for (int i = 0; i < GROUPS; i++) products += lanes[i] * other.lanes[i];
        float sum = 0;
        for (int i = 0; i < 16; i++) sum += products[i];
        return sum;
    }
    // These numbers for the units whose output is positive, and 0 for the rest, which pass no error back.
    Units where_fired(const Units &outputs) const {
        Units kept;
        for (int i = 0; i < N; i++) kept.data()[i] = outputs.data()[i] > 0 ? data()[i] : 0;
        return kept;
    }
    // Each unit's output: its sum if that is positive, and otherwise 0.
    Units fire() const { return where_fired(*this); }
};

// Every layer's weights under the names that weights.json gives them, and the state of the Adam optimiser.
class Network {
  public:
    // Takes charge of a layer's weights, and starts them at random with this standard deviation.
    void add(const std::string &name, int rows, int units, float *weights, float *gradient, float spread) {
        std::normal_distribution<float> normal;
        int size = rows * units;
        for (int i = 0; i < size; i++) weights[i] = spread * normal(chance);
        std::vector<float> zeros(size);
        tables.push_back({name, rows, units, weights, gradient, zeros, zeros, {weights, weights + size}});
    }

    // Moves the weights against the gradient gathered since the last step. `decay` draws them towards 0, and
    // `smoothing` is this step's share in the running average that `save` writes.
    void step(float rate, float decay, float smoothing) {
        rate *= std::min(1.f, ++steps / 1000.f); // Adam's first steps are erratic
        for (Table &table : tables) {
            float *__restrict weights = table.weights, *__restrict gradient = table.gradient;
            float *__restrict mean = table.mean.data(), *__restrict square = table.square.data();
            float *__restrict average = table.average.data();
            for (int i = 0, size = table.rows * table.units; i < size; i++) {
                mean[i] = 0.9f * mean[i] + 0.1f * gradient[i];
                square[i] = 0.998f * square[i] + 0.002f * gradient[i] * gradient[i];
                weights[i] -= rate * (mean[i] / std::sqrt(square[i] + 1e-6f) + decay * weights[i]);
                average[i] += smoothing * (weights[i] - average[i]);
                gradient[i] = 0;
            }
        }
    }

    // Reads a weights.json. A layer, row or unit that the file lacks keeps its random start, so a network can grow.
    void load(const std::string &path) {
        std::ifstream file(path);
        if (!file) throw std::runtime_error("cannot read " + path);
        // Between its quotation marks, the file has names and lists of rows by turns.
        std::map<std::string, std::string> stored;
        std::string name;
        std::getline(file, name, '"');
        while (std::getline(file, name, '"')) std::getline(file, stored[name], '"');
        for (Table &table : tables) {
            std::string text = stored[table.name], line;
            std::replace_if(text.begin(), text.end(), [](char c) { return c == ':' || c == '[' || c == ','; }, ' ');
            std::istringstream rows(text);
            for (int row = 0; row < table.rows && std::getline(rows, line, ']'); row++) {
                std::istringstream numbers(line);
                for (int i = row * table.units, weight; i < (row + 1) * table.units && numbers >> weight; i++)
                    table.weights[i] = table.average[i] = weight / SCALE;
            }
        }
    }

    void save(const std::string &path) const {
        std::ofstream file(path);
        for (const Table &table : tables) {
            file << (&table == &tables[0] ? "{\n\"" : ",\n\"") << table.name << "\": [";
            for (int row = 0; row < table.rows; row++) {
                file << (row ? ",\n[" : "\n[");
                for (int unit = 0; unit < table.units; unit++)
                    file << (unit ? "," : "") << std::lrint(table.average[row * table.units + unit] * SCALE);
                file << "]";
            }
            file << "\n]";
        }
        if (!(file << "\n}\n" << std::flush)) throw std::runtime_error("cannot write " + path);
    }

  private:
    static constexpr float SCALE = 1024; // a stored weight is in 1024ths
    struct Table {
        std::string name;
        int rows, units;
        float *weights, *gradient;
        std::vector<float> mean, square, average;
    };
    std::vector<Table> tables;
    std::mt19937 chance;
    int steps = 0;
};

// A row of weights for each input, and a column for each of N units.
template <int N> struct Layer {
    std::vector<Units<N>> rows, gradient;

    Layer(Network &network, const std::string &name, int inputs, float spread) : rows(inputs), gradient(inputs) {
        network.add(name, inputs, N, rows[0].data(), gradient[0].data(), spread);
    }
    // A move leaves the rows where the network has them, and a copy would not.
    Layer(Layer &&) = default;

    // Adds each unit's weighted sum of the inputs to `sums`.
    Units<N> weigh(const float *inputs, Units<N> sums = {}) const {
        for (size_t row = 0; row < rows.size(); row++)
            for (int i = 0; i < N / 16; i++) sums.lanes[i] += rows[row].lanes[i] * inputs[row];
        return sums;
    }
    // Gathers the gradient, given the error of each unit's sum for these inputs.
    void learn(const float *inputs, const Units<N> errors) {
        for (size_t row = 0; row < rows.size(); row++)
            for (int i = 0; i < N / 16; i++) gradient[row].lanes[i] += errors.lanes[i] * inputs[row];
    }
    // The errors of the first M inputs, when those are another layer's outputs.
    template <int M> Units<M> pass_back(const Units<N> &errors) const {
        Units<M> earlier;
        for (int row = 0; row < M; row++) earlier.data()[row] = rows[row].dot(errors);
        return earlier;
    }
};
