// The network of engine/agropolis/computer/evaluation.py: what the cards still to be placed should add to the score.
#pragma once

#include "../network.h"
#include "goal_signs.h"

constexpr int UNITS = 128, TURNS = 14;
constexpr int SHARED_SIGNS = MAP_SIGNS + 2 * CARD_SIGNS;
constexpr float PACE = 2.5; // points a card; the network estimates only the difference from this
using Hidden = Units<UNITS>;

// A position between turns, as the network reads it.
struct Inputs {
    Goals goals;
    int cards_left;
    float shared[SHARED_SIGNS], own[4][MOST_GOAL_SIGNS];

    // `hand` is what the next turn can choose from, and `rest` is every card still to be placed.
    void read(const Deck &deck, const Farm &farm, const Goals &dealt, Cards hand, Cards rest) {
        goals = dealt, cards_left = bit_count(rest);
        Reading seen(farm, {shared});
        static const auto signs_by_card = [&] {
            std::array<CardSigns, CARDS + 1> found = {};
            for (int card = 1; card <= CARDS; card++) found[card] = card_signs(deck.piece(2 * card, 0));
            return found;
        }();
        Signs signs{shared + MAP_SIGNS};
        for (Cards cards : {hand, rest}) {
            CardSigns sums = {};
            for (; cards; cards &= cards - 1)
                for (int i = 0; i < CARD_SIGNS; i++) sums[i] += signs_by_card[lowest_bit(cards)][i];
            for (int sum : sums) signs.put(sum);
        }
        for (int i = 0; i < 3 + goals.easy; i++) goal_signs(seen, goals.numbers[i], cards_left, own[i]);
    }
};

// Each goal has weights for its own signs. It also adjusts those for the shared signs, and those of the answer.
struct GoalLayers {
    Layer<UNITS> own, shared, answer;
};

class Outlook {
  public:
    Network network;

    explicit Outlook(const Deck &deck) {
        Farm farm;
        farm.lay(deck.piece(2, 7 * SIDE + 7), 7 * SIDE + 7);
        float inputs[MAP_SIGNS];
        Reading seen(farm, {inputs});
        for (int goal = 1; goal <= EASY_MODE; goal++) {
            std::string name = goal == EASY_MODE ? "easy" : "goal " + std::to_string(goal);
            by_goal.push_back({{network, name, goal_signs(seen, goal, 1, inputs), 0.08},
                               {network, name + " shared", SHARED_SIGNS, 0},
                               {network, name + " answer", 1, 0}});
        }
    }

    int own_signs(int goal) const { return by_goal[goal - 1].own.rows.size(); }

    // Sums the weights that these goals use, for `points`.
    void choose(const Goals &goals) {
        std::copy_n(shared.rows.begin(), SHARED_SIGNS, summed);
        for (int goal : goals)
            for (int row = 0; row < SHARED_SIGNS; row++) summed[row] += by_goal[goal - 1].shared.rows[row];
    }

    float points(const Inputs &inputs) const {
        if (!inputs.cards_left) return 0;
        Hidden sums = own_sums(inputs);
        for (int row = 0; row < SHARED_SIGNS; row++) sums += summed[row] * inputs.shared[row];
        return PACE * inputs.cards_left + sums.fire().dot(answer_weights(inputs));
    }

    // Gathers the gradient of the squared error, which it returns.
    float learn(const Inputs &inputs, float target) {
        Hidden sums = shared.weigh(inputs.shared, own_sums(inputs)), weights = answer_weights(inputs);
        for (int goal : inputs.goals) sums = by_goal[goal - 1].shared.weigh(inputs.shared, sums);
        Hidden outputs = sums.fire();
        float error = PACE * inputs.cards_left + outputs.dot(weights) - target;
        Hidden errors = (weights * error).where_fired(outputs), answer_errors = outputs * error;
        answer.gradient[0] += answer_errors;
        answer_by_cards_left.gradient[inputs.cards_left - 1] += answer_errors;
        bias.gradient[inputs.cards_left - 1] += errors;
        shared.learn(inputs.shared, errors);
        for (int i = 0; i < 3 + inputs.goals.easy; i++) {
            GoalLayers &layers = by_goal[inputs.goals.numbers[i] - 1];
            layers.own.learn(inputs.own[i], errors);
            layers.shared.learn(inputs.shared, errors);
            layers.answer.gradient[0] += answer_errors;
        }
        return error * error;
    }

  private:
    Layer<UNITS> shared{network, "shared", SHARED_SIGNS, 0.05}, bias{network, "cards left", TURNS - 1, 0.01};
    Layer<UNITS> answer{network, "answer", 1, 0.1}, answer_by_cards_left{network, "cards left answer", TURNS - 1, 0};
    std::vector<GoalLayers> by_goal;
    Hidden summed[SHARED_SIGNS];

    Hidden own_sums(const Inputs &inputs) const {
        Hidden sums = bias.rows[inputs.cards_left - 1];
        for (int i = 0; i < 3 + inputs.goals.easy; i++)
            sums = by_goal[inputs.goals.numbers[i] - 1].own.weigh(inputs.own[i], sums);
        return sums;
    }
    Hidden answer_weights(const Inputs &inputs) const {
        Hidden weights = answer.rows[0] + answer_by_cards_left.rows[inputs.cards_left - 1];
        for (int goal : inputs.goals) weights += by_goal[goal - 1].answer.rows[0];
        return weights;
    }
};
