// Fits the two networks of Dorfromantik's computer, by playing against the piles and learning from what followed each
// position (temporal-difference learning). `python -m training dorfromantik` builds and runs it.
#include <cstdio>
#include <iostream>
#include <memory>

#include "dorfromantik/first_look.h"
#include "dorfromantik/piles.h"
#include "settings.h"

// A position just after a placement, and what came of it.
struct Lesson {
    Survey survey;
    Surprise surprise;
    float target; // the points that followed, without the luck of any draw but the first
};

struct Result {
    int score;
    float fair_score; // without the luck of the draws, and without what exploring cost
};

class Trainer {
  public:
    Network network, unsaved;
    FirstLook first_look{network};
    CloseLook close_look{network, unsaved};

    explicit Trainer(const Settings &settings)
        : shortlist(std::max(1., settings.number("shortlist"))), margin(settings.number("margin")),
          exploring(settings.number("exploring")), trace(settings.number("trace")), decay(settings.number("decay")) {}

    // Plays a game, and remembers its positions.
    Result play(Piles piles) {
        struct Step {
            Lesson *lesson;
            float best, estimate, luck = 0; // `best` is what the best placement promised before this one was chosen
        };
        std::vector<Step> steps;
        std::optional<Odds> odds;
        Land land;
        float unfair = 0;
        for (bool just_laid = false; auto drawn = piles.draw(land.active);) {
            if (just_laid) {
                Step &step = steps.back();
                step.lesson->surprise = surprise(step.lesson->survey, *odds, *drawn);
                unfair += step.luck = close_look.luck(step.lesson->surprise);
            }
            std::vector<Candidate> best = favourites(land, odds.emplace(piles.unseen), *drawn);
            if (!(just_laid = !best.empty())) continue;
            float most = std::ranges::max(best, {}, &Candidate::gain).gain;
            Candidate chosen = explore(best);
            unfair -= most - chosen.gain;
            land.lay(*drawn, chosen.placement);
            if (odds->over(land.active)) {
                steps.push_back({nullptr, most, 0});
                break;
            }
            Lesson &lesson = lessons[remembered++ % lessons.size()];
            lesson.surprise = {};
            surveyor.survey(land, *odds, lesson.survey);
            steps.push_back({&lesson, most, close_look.estimate(lesson.survey)});
        }
        // A target is the next move's promise, corrected by a fading share of the later moves' errors.
        float later = 0;
        for (auto step = steps.rbegin(); step != steps.rend(); step++) {
            if (step->lesson) step->lesson->target = later;
            later = step->best + trace * (later - step->estimate - step->luck);
        }
        return {land.score, land.score - unfair};
    }

    // One step of gradient descent on remembered positions. Returns their mean squared error.
    float learn(float rate) {
        float squares = 0;
        for (int i = 0; i < BATCH; i++) {
            const Lesson &lesson = lessons[chance() % std::min(remembered, lessons.size())];
            float estimate = close_look.estimate(lesson.survey);
            float error = estimate + close_look.luck(lesson.surprise) - lesson.target;
            close_look.learn(lesson.survey, lesson.surprise, std::clamp(error, -6.f, 6.f));
            // The first look imitates the close look, whose estimates hold no luck, so fewer lessons are enough.
            if (i % 4 == 0) first_look.estimate(lesson.survey, &estimate);
            squares += error * error;
        }
        network.step(rate, decay, 0.001f), unsaved.step(rate, 0, 0);
        return squares / BATCH;
    }

    bool remembers_enough() const { return remembered > 5000; }

  private:
    static constexpr int BATCH = 64;
    size_t shortlist, remembered = 0;
    float margin, exploring, trace, decay;
    std::vector<Lesson> lessons = std::vector<Lesson>(60000);
    Surveyor surveyor;
    Survey survey;
    Chance chance;

    // The first look's best placements, with the close look's opinion of each.
    std::vector<Candidate> favourites(Land &land, const Odds &odds, const Drawn &drawn) {
        std::vector<Candidate> all = first_look.candidates(land, odds, drawn);
        auto end = all.begin() + std::min(shortlist, all.size());
        std::ranges::partial_sort(all, end, std::greater(), &Candidate::gain);
        all.erase(std::find_if(all.begin(), end, [&](auto &each) { return each.gain < all[0].gain - margin; }),
                  all.end());
        for (Candidate &candidate : all) {
            Land after = land;
            after.lay(drawn, candidate.placement);
            candidate.gain = after.score - land.score;
            if (odds.over(after.active)) continue;
            surveyor.survey(after, odds, survey);
            candidate.gain += close_look.estimate(survey);
        }
        return all;
    }

    // A placement that promises `exploring` points less than another is chosen e times less often.
    Candidate explore(const std::vector<Candidate> &candidates) {
        std::vector<float> noisy;
        for (const Candidate &each : candidates)
            noisy.push_back(each.gain - exploring * std::log(-std::log(uniform(chance))));
        return candidates[std::ranges::max_element(noisy) - noisy.begin()];
    }
};

// The mean of some numbers, and its standard error.
struct Mean {
    double count = 0, sum = 0, squares = 0;

    void add(double number) { count++, sum += number, squares += number * number; }
    double value() const { return sum / std::max(count, 1.); }
    double error() const { return std::sqrt(std::max(0., squares - sum * value())) / std::max(count, 1.); }
};

void fit(Trainer &trainer, const Settings &settings) {
    int games = settings.number("games"), steps = settings.number("steps");
    double first_rate = settings.number("rate"), last_rate = settings.number("last_rate");
    Mean score, fair_score, everything, squares;
    for (int game = 0; game < games; game++) {
        Chance chance(uint64_t(settings.number("seed")) + game);
        // Half the games with unlocks have them all.
        float unlocked = uniform(chance) < settings.number("unlocks") ? std::min(1.f, 2 * uniform(chance)) : 0;
        Piles piles(chance, unlocked);
        if (unlocked > 0 && unlocked < 1 && chance() % 2) piles.vary(chance);
        Result result = trainer.play(piles);
        if (unlocked == 0) score.add(result.score), fair_score.add(result.fair_score);
        if (unlocked == 1) everything.add(result.fair_score);

        double progress = 1. * game / games;
        for (int step = 0; step < steps && trainer.remembers_enough(); step++)
            squares.add(trainer.learn(first_rate + (last_rate - first_rate) * progress));
        if ((game + 1) % 1000 && game + 1 < games) continue;
        std::printf("%d games: mean %.1f ± %.1f; without luck or exploring %.1f ± %.1f, and %.0f with all unlocks; "
                    "error %.2f\n",
                    game + 1, score.value(), score.error(), fair_score.value(), fair_score.error(), everything.value(),
                    std::sqrt(squares.value()));
        std::fflush(stdout);
        score = fair_score = everything = squares = {};
        trainer.network.save(settings.text("to"));
    }
    trainer.network.save(settings.text("to"));
}

// Each line is a position from positions() in dorfromantik.py. The answer is its score and each network's estimate.
void read(Trainer &trainer) {
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        Land land;
        Unseen unseen;
        words >> unseen.landscapes_left;
        for (std::string word; words >> word;) {
            int index, number, q, r, turns;
            words >> index;
            if (word == "unseen") unseen.tiles |= only(index);
            if (word == "marker" && words >> number) unseen.markers[index].push_back(number);
            if (word == "laid" && words >> number >> q >> r >> turns)
                land.lay({index, number}, {Cell((q + 32 * r) & (CELLS - 1)), deck.tiles[index].turns[turns]});
        }
        Survey survey;
        Surveyor().survey(land, Odds(unseen), survey);
        std::printf("%f %f\n", land.score + trainer.first_look.estimate(survey),
                    land.score + trainer.close_look.estimate(survey));
    }
}

int main(int count, char **words) try {
    std::map<std::string, std::string> defaults = {
        {"games", "24000"},       // to play
        {"seed", "0"},            // of the first game
        {"unlocks", "0.06"},      // the share of games with unlocked tiles
        {"steps", "5"},           // of learning after each game; with 0 it only measures the weights
        {"rate", "0.0004"},       // of learning, at the first game
        {"last_rate", "0.00003"}, // and at the last; it falls evenly
        {"decay", "0.02"},        // draws the weights towards 0
        {"trace", "0.6"},         // how much of the next move's error a position answers for: TD's lambda
        {"exploring", "0.03"},    // in points
        {"shortlist", "8"},       // the most placements that get a close look
        {"margin", "1.2"},        // and how far behind the best they may be, in points
    };
    Settings settings(count, words, defaults);
    deck.read(settings.text("deck"));
    auto trainer = std::make_unique<Trainer>(settings);
    if (!settings.text("from").empty()) trainer->network.load(settings.text("from"));
    if (settings.command == "read")
        read(*trainer);
    else
        fit(*trainer, settings);
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
