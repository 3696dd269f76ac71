// The larger network, which chooses among the first look's favourites: the twin of close_look.py.
#pragma once

#include "survey.h"

// For each terrain, how the tile drawn after a position differed from the average of those that could have been.
using Surprise = std::array<Measures<16>, TERRAINS>;

class CloseLook {
  public:
    // The player has no use for the layers that estimate luck, so they belong to a network that is not saved.
    CloseLook(Network &network, Network &unsaved)
        : kinds{{network, unsaved, "area close "}, {network, unsaved, "line close "}}, map(network, "close map", 0.05f),
          clock(network, "close clock", 0.05f), pressure(network, "close pressure", 0.05f),
          answer(network, "close answer", 0.3f) {}

    // The points to come in a position.
    float estimate(const Survey &survey) {
        nodes.resize(survey.nodes.size()), messages.resize(survey.pairs.size());
        Units<TERRITORY> biases[TERRAINS];
        for (int kind = 0; kind < TERRAINS; kind++) {
            const Survey::Whole &whole = survey.terrains[kind];
            supplies[kind].copy(0, whole.supply), supplies[kind].copy(10, whole.more_supply);
            biases[kind] = of(kind).territory_supply.weigh(supplies[kind]), pools[kind] = {};
        }
        for (size_t i = 0; i < nodes.size(); i++) {
            const Survey::Node &read = survey.nodes[i];
            Node &node = nodes[i];
            Kind &layers = of(read.kind);
            node.sums =
                layers.territory.weigh(read.prospect, biases[read.kind]) + layers.surroundings.weigh(read.surroundings);
            node.alone = node.sums.fire();
            node.listening = layers.listening.weigh(node.alone), node.speaking = layers.speaking.weigh(node.alone);
            node.heard[KIN] = node.heard[RIVAL] = {}, node.heard[SELF] = node.listening.fire();
        }
        for (size_t i = 0; i < messages.size(); i++) {
            const Survey::Pair &pair = survey.pairs[i];
            Units<MESSAGE> sums = nodes[pair.listener].listening + nodes[pair.speaker].speaking;
            Kind &layers = of(survey.nodes[pair.listener].kind);
            sums +=
                source(survey, pair) == KIN ? layers.link.weigh(pair.measures) : layers.rivalry.weigh(pair.measures);
            messages[i] = sums.fire();
            nodes[pair.listener].heard[source(survey, pair)] += messages[i];
        }
        for (size_t i = 0; i < nodes.size(); i++) {
            Node &node = nodes[i];
            int kind = survey.nodes[i].kind;
            pools[kind].add(node.informed = of(kind).heard.weigh(node.all_heard(), node.sums).fire());
        }
        Units<MAP> sums = map.weigh(survey.map, clock.weigh(survey.clock, pressure.weigh(survey.pressure)));
        for (int kind = 0; kind < TERRAINS; kind++) {
            const Survey::Whole &whole = survey.terrains[kind];
            Kind &layers = of(kind);
            wholes[kind] = (layers.pooled.weigh(pools[kind]) + layers.terrain.weigh(whole.standing) +
                            layers.chances.weigh(whole.chances) + layers.terrain_supply.weigh(supplies[kind]))
                               .fire();
            sums += layers.share.weigh(wholes[kind]);
        }
        last = sums.fire();
        return survey.guess + last.dot(answer.rows[0]);
    }

    // What the draw after the position last estimated was worth. Over all draws this averages 0, whatever the weights.
    float luck(const Surprise &surprise) {
        float points = 0;
        for (int kind = 0; kind < TERRAINS; kind++) points += of(kind).luck.weigh(wholes[kind]).dot(surprise[kind]);
        return points;
    }

    // Gathers the gradient for the position last estimated, where estimate and luck together were `error` too high.
    void learn(const Survey &survey, const Surprise &surprise, float error) {
        answer.gradient[0] += last * error;
        Units<MAP> errors = (answer.rows[0] * error).where_fired(last);
        map.learn(survey.map, errors), clock.learn(survey.clock, errors), pressure.learn(survey.pressure, errors);
        Units<2 * TERRITORY> pool_errors[TERRAINS];
        for (int kind = 0; kind < TERRAINS; kind++) {
            Kind &layers = of(kind);
            Units<TERRAIN> own = layers.share.learn_back(wholes[kind], errors) +
                                 layers.luck.learn_back(wholes[kind], surprise[kind] * error);
            layers.terrain.learn(survey.terrains[kind].standing, own);
            layers.chances.learn(survey.terrains[kind].chances, own);
            layers.terrain_supply.learn(supplies[kind], own);
            pool_errors[kind] = layers.pooled.learn_back(pools[kind], own);
        }
        // From here on, a node's sums, heard, listening and speaking hold the errors of those numbers.
        for (size_t i = 0; i < nodes.size(); i++) {
            Node &node = nodes[i];
            int kind = survey.nodes[i].kind;
            node.sums = pools[kind].blame(node.informed, pool_errors[kind]);
            node.set_heard(of(kind).heard.learn_back(node.all_heard(), node.sums));
            node.listening = node.heard[SELF], node.speaking = {};
        }
        for (size_t i = 0; i < messages.size(); i++) {
            const Survey::Pair &pair = survey.pairs[i];
            Units<MESSAGE> own = nodes[pair.listener].heard[source(survey, pair)].where_fired(messages[i]);
            Kind &layers = of(survey.nodes[pair.listener].kind);
            if (source(survey, pair) == KIN)
                layers.link.learn(pair.measures, own);
            else
                layers.rivalry.learn(pair.measures, own);
            nodes[pair.listener].listening += own, nodes[pair.speaker].speaking += own;
        }
        Units<TERRITORY> bias_errors[TERRAINS];
        for (size_t i = 0; i < nodes.size(); i++) {
            const Survey::Node &read = survey.nodes[i];
            Node &node = nodes[i];
            Kind &layers = of(read.kind);
            node.sums += layers.listening.learn_back(node.alone, node.listening);
            node.sums += layers.speaking.learn_back(node.alone, node.speaking);
            layers.territory.learn(read.prospect, node.sums), layers.surroundings.learn(read.surroundings, node.sums);
            bias_errors[read.kind] += node.sums;
        }
        for (int kind = 0; kind < TERRAINS; kind++) of(kind).territory_supply.learn(supplies[kind], bias_errors[kind]);
    }

  private:
    static constexpr int TERRITORY = 48, MESSAGE = 32, TERRAIN = 48, MAP = 32; // the units of each step
    enum Source { KIN, RIVAL, SELF };

    struct Kind {
        SparseLayer<50, TERRITORY> territory;
        SparseLayer<14, TERRITORY> surroundings;
        SparseLayer<18, TERRITORY> territory_supply;
        SparseLayer<TERRITORY, MESSAGE> listening, speaking;
        SparseLayer<16, MESSAGE> link;
        SparseLayer<11, MESSAGE> rivalry;
        SparseLayer<3 * MESSAGE, TERRITORY> heard;
        SparseLayer<2 * TERRITORY, TERRAIN> pooled;
        SparseLayer<12, TERRAIN> terrain;
        SparseLayer<19, TERRAIN> chances;
        SparseLayer<18, TERRAIN> terrain_supply;
        SparseLayer<TERRAIN, MAP> share;
        SparseLayer<TERRAIN, 16> luck;

        Kind(Network &network, Network &unsaved, const std::string &name)
            : territory(network, name + "territory", 0.15f), surroundings(network, name + "surroundings", 0.1f),
              territory_supply(network, name + "territory supply", 0.08f), listening(network, name + "listening", 0.1f),
              speaking(network, name + "speaking", 0.1f), link(network, name + "link", 0.2f),
              rivalry(network, name + "rivalry", 0.2f), heard(network, name + "heard", 0.02f),
              pooled(network, name + "pooled", 0.04f), terrain(network, name + "terrain", 0.1f),
              chances(network, name + "chances", 0.1f), terrain_supply(network, name + "terrain supply", 0.1f),
              share(network, name + "share", 0.06f), luck(unsaved, name + "luck", 0) {}
    };
    Kind kinds[2];
    SparseLayer<15, MAP> map;
    SparseLayer<5, MAP> clock;
    SparseLayer<4, MAP> pressure;
    SparseLayer<1, MAP> answer;
    Kind &of(int kind) { return kinds[is_line(kind)]; }

    static Source source(const Survey &survey, const Survey::Pair &pair) {
        return survey.nodes[pair.listener].kind == survey.nodes[pair.speaker].kind ? KIN : RIVAL;
    }

    // What the latest estimate worked out on its way.
    struct Node {
        Units<TERRITORY> sums, alone, informed;
        Units<MESSAGE> listening, speaking;
        std::array<Units<MESSAGE>, 3> heard; // by Source

        Units<3 * MESSAGE> all_heard() const { return std::bit_cast<Units<3 * MESSAGE>>(heard); }
        void set_heard(const Units<3 * MESSAGE> &all) { heard = std::bit_cast<decltype(heard)>(all); }
    };
    std::vector<Node> nodes;
    std::vector<Units<MESSAGE>> messages;
    Measures<18> supplies[TERRAINS];
    Pool<TERRITORY> pools[TERRAINS];
    Units<TERRAIN> wholes[TERRAINS];
    Units<MAP> last;
};
