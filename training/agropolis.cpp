// Fits Agropolis's network by temporal-difference learning. Run it through `python -m training agropolis`.

#include <cstdio>
#include <iostream>
#include <numeric>

#include "agropolis/outlook.h"
#include "settings.h"

constexpr int MIDDLE = 7 * SIDE + 7;

// A solo game.
struct Game {
    Goals goals;
    Farm farm;
    Cards hand = 0, rest = 0;
    std::vector<int> pile; // top card last

    Game(const Deck &deck, std::mt19937 &chance, bool easy) : pile(CARDS) {
        std::iota(pile.begin(), pile.end(), 1);
        std::shuffle(pile.begin(), pile.end(), chance);
        goals = {{draw(), draw(), draw(), EASY_MODE}, easy};
        farm.lay(deck.piece(2 * draw(), MIDDLE), MIDDLE);
        for (int card : pile) rest |= 1 << card;
        for (int i = 0; i < 3; i++) hand |= 1 << draw();
    }
    int draw() {
        int card = pile.back();
        pile.pop_back();
        return card;
    }
};

struct Trial {
    int total, face, spot;
};

// A position between turns, and the outlook that the network should learn for it.
struct Example {
    Inputs inputs;
    int total;
    float outlook, target;
};

// Plays the card with the best total and outlook, of those with the best totals. Returns the position after.
Example play_turn(const Deck &deck, const Outlook &outlook, Game &game, int judged) {
    static std::vector<Trial> trials;
    trials.clear();
    Farm cleared, grown;
    Area spots = spots_over(beside(game.farm.blocks)) & crossing(0x7fff, 0x7fff);
    // A card that covers three blocks or four is seldom the best before the end.
    if (bit_count(game.rest) > 2) spots &= ~covering(game.farm.blocks).thrice;
    each_cell(spots, [&](int spot) {
        cleared.set_cleared(game.farm, footprint(spot));
        for (Cards cards = game.hand; cards; cards &= cards - 1)
            for (int face : {2 * lowest_bit(cards), 2 * lowest_bit(cards) + 1}) {
                grown.set_plus(cleared, deck.piece(face, spot));
                trials.push_back({total(grown, game.goals), face, spot});
            }
    });
    auto last = trials.begin() + std::min<int>(judged, trials.size() - 1);
    std::nth_element(trials.begin(), last, trials.end(), [](Trial a, Trial b) { return a.total > b.total; });

    if (!game.pile.empty()) game.hand |= 1 << game.draw();
    Example best, next;
    Trial chosen = trials[0];
    for (auto trial = trials.begin(); trial <= last; trial++) {
        Cards others = ~(1 << trial->face / 2);
        cleared.set_cleared(game.farm, footprint(trial->spot));
        grown.set_plus(cleared, deck.piece(trial->face, trial->spot));
        next.inputs.read(deck, grown, game.goals, game.hand & others, game.rest & others);
        next.total = trial->total, next.outlook = outlook.points(next.inputs);
        if (trial == trials.begin() || next.total + next.outlook > best.total + best.outlook)
            best = next, chosen = *trial;
    }
    game.farm.lay(deck.piece(chosen.face, chosen.spot), chosen.spot);
    game.farm.centre();
    game.hand &= ~(1 << chosen.face / 2), game.rest &= ~(1 << chosen.face / 2);
    return best;
}

void fit(const Deck &deck, Outlook &outlook, const Settings &settings) {
    const long games = settings.number("games"), memory = 300'000;
    const int judged = settings.number("judged"), batch = settings.number("batch");
    const double lambda = settings.number("lambda"), replays = settings.number("replays");
    const double first_rate = settings.number("first_rate"), last_rate = settings.number("last_rate");
    const double decay = settings.number("decay");
    if (batch < 1 || first_rate == 0) throw std::runtime_error("batch and first_rate must be more than 0");
    std::mt19937 chance(settings.number("seed"));
    std::vector<Example> examples(memory);
    long seen = 0, replayed = 0;
    double points = 0, scored = 0, squares = 0, learnt = 0;
    for (long number = 1; number <= games; number++) {
        Game game(deck, chance, number % 16 == 0); // one game in 16 is in easy mode
        outlook.choose(game.goals);
        Example turns[TURNS];
        for (Example &turn : turns) turn = play_turn(deck, outlook, game, judged);
        if (!game.goals.easy) points += turns[TURNS - 1].total, scored++;

        // A target is the next turn's gain, plus a blend of that turn's estimate and its own target.
        turns[TURNS - 1].target = 0;
        for (int turn = TURNS - 2; turn >= 0; turn--) {
            const Example &next = turns[turn + 1];
            turns[turn].target = next.total - turns[turn].total + (1 - lambda) * next.outlook + lambda * next.target;
            examples[seen++ % memory] = turns[turn];
        }

        // Early play soon goes out of date, so only the latest part of it is replayed.
        long window = std::min({seen, memory, 2000 + seen / 4});
        double rate = first_rate * std::pow(last_rate / first_rate, double(number) / games);
        for (; replayed + batch <= replays * seen; replayed += batch) {
            for (int i = 0; i < batch; i++, learnt++) {
                const Example &example = examples[(seen - 1 - chance() % window) % memory];
                squares += outlook.learn(example.inputs, example.target);
            }
            outlook.network.step(rate, decay, /* smoothing */ 0.001);
        }
        if (number % std::max(1L, games / 10) == 0) {
            std::printf("%ld games: mean score %.2f, error %.3f\n", number, points / std::max(1., scored),
                        std::sqrt(squares / std::max(1., learnt)));
            std::fflush(stdout);
            points = scored = squares = learnt = 0;
        }
    }
    outlook.network.save(settings.text("to"));
}

// A line has the goals, whether roads are free, the hand and the rest as sets, and each card's face and spot.
void read_positions(const Deck &deck, Outlook &outlook) {
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        Goals goals;
        Cards hand, rest;
        words >> goals.numbers[0] >> goals.numbers[1] >> goals.numbers[2] >> goals.easy >> hand >> rest;
        Farm farm;
        for (int face, spot; words >> face >> spot;) farm.lay(deck.piece(face, spot), spot);
        Inputs inputs;
        inputs.read(deck, farm, goals, hand, rest);
        outlook.choose(goals);
        std::cout << total(farm, goals);
        for (float input : inputs.shared) std::cout << ' ' << 4 * input;
        for (int i = 0; i < 3; i++)
            for (int row = 0; row < outlook.own_signs(goals.numbers[i]); row++)
                std::cout << ' ' << 4 * inputs.own[i][row];
        std::cout << ' ' << outlook.points(inputs) << '\n';
    }
}

int main(int count, char **words) try {
    std::map<std::string, std::string> defaults = {
        {"games", "20000"},       // to play
        {"seed", "1"},            // of the deals and the replays
        {"judged", "64"},         // placements that the network values, besides the one with the best total
        {"lambda", "0.3"},        // the share of a target that rests on later turns
        {"replays", "4"},         // times that a position is learnt from, on average
        {"batch", "512"},         // positions in a step
        {"first_rate", "0.0002"}, // the size of a step falls steadily from this
        {"last_rate", "0.00005"}, // to this
        {"decay", "0.02"},        // how strongly weights are drawn towards 0
    };
    Settings settings(count, words, defaults);
    Deck deck(settings.text("deck"));
    Outlook outlook(deck);
    if (!settings.text("from").empty()) outlook.network.load(settings.text("from"));
    if (settings.command == "read")
        read_positions(deck, outlook);
    else
        fit(deck, outlook, settings);
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 2;
}
