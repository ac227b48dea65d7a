#include "app/devtools/human/fits.h"
#include "app/devtools/human/fitting.h"
#include "core/human/chances.h"
#include "core/rules/random.h"

#include <numeric>
#include <utility>

namespace classmate::fitting {
namespace {

using human::Intuition;

struct Example {
    human::Sight sight;
    std::size_t played;
    int rating;
};

std::vector<Example> examplesOf(std::span<const RatedGame> games) {
    std::vector<Example> examples;
    Engine engine({.hashMegabytes = 1});
    forEachDecision(games, [&](const History& before, Move played, int rating) {
        human::Sight sight(before, engine);
        const std::size_t index = std::ranges::find(sight.moves(), played) - sight.moves().begin();
        examples.push_back({std::move(sight), index, rating});
    });
    return examples;
}

Intuition randomIntuition(Random& random) {
    Intuition intuition;
    const auto scatter = [&](std::span<float> row, double width) {
        std::ranges::generate(row, [&] { return static_cast<float>(width * ((2 * random.fraction()) - 1)); });
    };
    for (Intuition::Wide& row : intuition.byCue) {
        scatter(row, 0.02);
    }
    for (Intuition::Wide& row : intuition.byMeasure) {
        scatter(row, 0.05);
    }
    for (Intuition::Narrow& row : intuition.second) {
        scatter(row, 0.18);
    }
    scatter(intuition.bySkill, 0.1);
    scatter(intuition.output, 0.4);
    return intuition;
}

/// Sums in lanes, which compilers turn into vector instructions.
float dotProduct(const Intuition::Narrow& one, const Intuition::Narrow& other) {
    std::array<float, 8> lanes{};
    for (std::size_t start = 0; start < one.size(); start += lanes.size()) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            lanes[lane] += one[start + lane] * other[start + lane];
        }
    }
    return std::accumulate(lanes.begin(), lanes.end(), 0.0F);
}

/// Adds to the gradients of the later layers, and gives the blame that falls on the first.
Intuition::Wide passBack(const Intuition& model, const Intuition::Response& response, float error,
                         Intuition& gradients) {
    human::addScaled(gradients.output, response.second, error);
    Intuition::Narrow secondBlame{};
    for (std::size_t unit = 0; unit < Intuition::narrow; ++unit) {
        secondBlame[unit] = response.second[unit] > 0 ? error * model.output[unit] : 0;
    }
    human::addScaled(gradients.secondBias, secondBlame, 1);
    Intuition::Wide firstBlame{};
    for (std::size_t unit = 0; unit < Intuition::wide; ++unit) {
        if (response.first[unit] > 0) {
            human::addScaled(gradients.second[unit], secondBlame, response.first[unit]);
            firstBlame[unit] = dotProduct(secondBlame, model.second[unit]);
        }
    }
    return firstBlame;
}

/// Turns chances into errors. Most are tiny, so to save work a few of those stand for them all.
void thinOut(std::span<float> chances, std::size_t played, Random& random) {
    constexpr float least = 0.02F;
    chances[played] = 0;
    for (float& chance : chances) {
        if (chance < least) {
            chance = random.fraction() * least < chance ? least : 0;
        }
    }
    chances[played] = -std::accumulate(chances.begin(), chances.end(), 0.0F);
}

/// In sixteenths. Shown every piece every time, the network would learn the games by heart.
int shareShownOf(std::size_t cueIndex) {
    const auto isOf = [&](const auto& family) {
        return std::cmp_greater_equal(cueIndex, family.first) && std::cmp_less(cueIndex, family.end());
    };
    return isOf(human::cue::placement) || isOf(human::cue::lastArrival) ? 8 : 15;
}

/// For each example, one in so many of the first layer's units is silenced, so that none is relied on.
constexpr int silencedOneIn = 4;

Intuition::Wide partlySilenced(Intuition::Wide resting, Random& random) {
    constexpr float outOfReach = -1e6F;
    for (float& unit : resting) {
        unit = random.below(silencedOneIn) == 0 ? outOfReach : unit;
    }
    return resting;
}

/// Also hides the dangers or the last moves at times, to learn what people would play without them.
Example partlyHidden(const Example& example, Random& random) {
    const human::Observer observer{example.rating, random.below(12) != 0, random.below(5) >= 2};
    const std::uint64_t scrambler = random.next() | 1;
    const std::uint64_t offset = random.next();
    const auto isShown = [&](human::CueIndex index) {
        const auto lot = static_cast<int>(((index * scrambler) + offset) >> 60);
        return observer.notices(index) && lot < shareShownOf(index);
    };
    return {example.sight.narrowedTo(isShown, observer.isCareful), example.played, example.rating};
}

/// In play no cue is hidden and no unit silenced, so each must count for less.
Intuition readyForPlay(Intuition model) {
    for (std::size_t index = 0; index < model.byCue.size(); ++index) {
        for (float& weight : model.byCue[index]) {
            weight *= static_cast<float>(shareShownOf(index)) / 16;
        }
    }
    for (Intuition::Narrow& row : model.second) {
        for (float& weight : row) {
            weight *= 1 - (1.0F / silencedOneIn);
        }
    }
    return model;
}

void learnFrom(const Example& example, const Intuition& model, Intuition& gradients, Scorecard& scorecard,
               Random& random) {
    const float skill = human::Observer{example.rating}.skill();
    const auto blameCues = [&](std::span<const human::CueIndex> cues, const Intuition::Wide& blame) {
        for (const human::CueIndex index : cues) {
            human::addScaled(gradients.byCue[index], blame, 1);
        }
    };
    const std::vector<Intuition::Response> responses =
        model.respond(example.sight, partlySilenced(model.restingFor(skill), random));
    std::vector<float> appeals(responses.size());
    std::ranges::transform(responses, appeals.begin(), &Intuition::Response::appeal);
    std::vector<float> errors = human::chancesOf(appeals);
    scorecard.add(errors, example.played);
    thinOut(errors, example.played, random);

    Intuition::Wide sharedBlame{};
    for (std::size_t move = 0; move < errors.size(); ++move) {
        if (errors[move] != 0) {
            const Intuition::Wide blame = passBack(model, responses[move], errors[move], gradients);
            blameCues(example.sight.cuesOfMove(move), blame);
            for (std::size_t measure = 0; measure < gradients.byMeasure.size(); ++measure) {
                human::addScaled(gradients.byMeasure[measure], blame,
                                 human::inputOf(example.sight.measuresOfMove(move)[measure]));
            }
            human::addScaled(sharedBlame, blame, 1);
        }
    }
    blameCues(example.sight.cuesOfPosition(), sharedBlame);
    human::addScaled(gradients.firstBias, sharedBlame, 1);
    human::addScaled(gradients.bySkill, sharedBlame, skill);
}

Scorecard examine(const Intuition& model, std::span<const Example> examples, bool remembers) {
    Scorecard scorecard;
    for (const Example& example : examples) {
        const human::Observer observer{.rating = example.rating, .remembers = remembers};
        scorecard.add(human::chancesOf(model.appeals(example.sight, observer)), example.played);
    }
    return scorecard;
}

} // namespace

Intuition fitIntuition(const Corpus& corpus, const Schedule& schedule, std::ostream& progress) {
    constexpr std::size_t batch = 512;
    std::vector<Example> examples = examplesOf(corpus.forIntuition);
    const std::vector<Example> unseen = examplesOf(corpus.forJudgement);
    progress << examples.size() << " moves to learn from, " << unseen.size() << " to check with\n";

    Random random(1);
    Intuition model = randomIntuition(random);
    Intuition gradients;
    Optimiser optimiser(model.rows(), gradients.rows(), schedule.decay, schedule.softening);
    const auto total = static_cast<float>(examples.size() * schedule.epochs);
    std::size_t done = 0;
    for (int epoch = 1; epoch <= schedule.epochs; ++epoch) {
        Scorecard seen;
        for (std::size_t index = 0; index < examples.size(); ++index) {
            std::swap(examples[index], examples[index + random.below(examples.size() - index)]);
            learnFrom(partlyHidden(examples[index], random), model, gradients, seen, random);
            if (++done % batch == 0) {
                optimiser.step(schedule.rate * (1 - (static_cast<float>(done) / total)));
            }
        }
        const Scorecard inGames = examine(readyForPlay(model), unseen, true);
        const Scorecard alone = examine(readyForPlay(model), unseen, false);
        progress << "epoch " << epoch << ": loss " << seen.loss() << "; unseen games: loss " << inGames.loss()
                 << ", " << inGames.percentRight() << "% right; without the last moves: loss " << alone.loss()
                 << ", " << alone.percentRight() << "% right\n";
    }
    return readyForPlay(model);
}

} // namespace classmate::fitting
