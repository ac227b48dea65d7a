#include "app/devtools/human/examples.h"
#include "app/devtools/human/fits.h"
#include "app/devtools/human/fitting.h"
#include "core/human/chances.h"
#include "core/rules/random.h"

#include <numeric>
#include <utility>

namespace classmate::fitting {
namespace {

using human::Intuition;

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
    return isOf(human::cue::placement) || isOf(human::cue::lastArrival) ? 14 : 16;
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

/// In play no cue is hidden, so each must count for less.
Intuition readyForPlay(Intuition model) {
    for (std::size_t index = 0; index < model.byCue.size(); ++index) {
        for (float& weight : model.byCue[index]) {
            weight *= static_cast<float>(shareShownOf(index)) / 16;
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
    const std::vector<Intuition::Response> responses = model.respond(example.sight, skill);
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

/// Its rate falls evenly to nothing over the games that it is to be shown.
class Trainer {
public:
    Trainer(const Schedule& schedule, std::size_t games)
        : model_(randomIntuition(random_)),
          optimiser_(model_.rows(), gradients_.rows(), schedule.decay, schedule.softening),
          rate_(schedule.rate), fallPerGame_(rate_ / static_cast<float>(games)) {}

    /// Goes once through the examples of so many games, and leaves them shuffled.
    Scorecard learn(std::span<Example> examples, std::size_t games) {
        constexpr std::size_t batch = 512;
        const float fall = fallPerGame_ * static_cast<float>(games);
        Scorecard seen;
        for (std::size_t index = 0; index < examples.size(); ++index) {
            std::swap(examples[index], examples[index + random_.below(examples.size() - index)]);
            learnFrom(partlyHidden(examples[index], random_), model_, gradients_, seen, random_);
            if (++shown_ % batch == 0) {
                optimiser_.step(rate_ -
                                (fall * static_cast<float>(index) / static_cast<float>(examples.size())));
            }
        }
        rate_ -= fall;
        return seen;
    }

    [[nodiscard]] Intuition result() const { return readyForPlay(model_); }

private:
    Random random_{1};
    Intuition model_;
    Intuition gradients_;
    Optimiser optimiser_;
    float rate_;
    float fallPerGame_;
    std::size_t shown_ = 0;
};

} // namespace

Intuition fitIntuition(const Corpus& corpus, const Schedule& schedule, std::ostream& progress) {
    // The examples of so many games take under a gigabyte.
    constexpr std::size_t gamesAtOnce = 2000;
    const std::vector<Example> unseen = examplesOf(corpus.forJudgement);
    Trainer trainer(schedule, corpus.forGrounding.size() + (schedule.epochs * corpus.forIntuition.size()));
    const auto learn = [&](std::span<Example> examples, std::size_t games) {
        const Scorecard seen = trainer.learn(examples, games);
        const Scorecard inGames = examine(trainer.result(), unseen, true);
        const Scorecard alone = examine(trainer.result(), unseen, false);
        progress << examples.size() << " moves: loss " << seen.loss() << "; unseen games: loss "
                 << inGames.loss() << ", " << inGames.percentRight()
                 << "% right; without the last moves: loss " << alone.loss() << ", " << alone.percentRight()
                 << "% right\n";
    };
    for (std::span<const RatedGame> rest = corpus.forGrounding; !rest.empty();) {
        const std::size_t games = std::min(gamesAtOnce, rest.size());
        std::vector<Example> examples = examplesOf(rest.first(games));
        learn(examples, games);
        rest = rest.subspan(games);
    }
    std::vector<Example> examples = examplesOf(corpus.forIntuition);
    for (int epoch = 1; epoch <= schedule.epochs; ++epoch) {
        learn(examples, corpus.forIntuition.size());
    }
    return trainer.result();
}

} // namespace classmate::fitting
