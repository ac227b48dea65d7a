#include "app/devtools/human/fits.h"
#include "app/devtools/human/fitting.h"
#include "core/human/chances.h"
#include "core/human/intuition.h"

namespace classmate::fitting {
namespace {

using human::Judgement;

struct Deliberation {
    std::vector<Judgement::Reasons> reasons;
    std::size_t played;
    human::Observer observer;
};

std::vector<Deliberation> deliberationsOf(std::span<const RatedGame> games) {
    std::vector<Deliberation> deliberations;
    Engine engine({1});
    forEachDecision(games, [&](const History& before, Move played, int rating) {
        const human::Sight sight(before, engine);
        const std::vector<float> appeals = human::Intuition::fitted().appeals(sight, {rating});
        const auto calculations = human::calculate(engine, before, sight, appeals, {});
        const std::size_t index = std::ranges::find(sight.moves(), played) - sight.moves().begin();
        deliberations.push_back({Judgement::reasonsFor(appeals, calculations), index, {rating}});
    });
    return deliberations;
}

Scorecard addGradients(const Judgement& model, std::span<const Deliberation> deliberations,
                       Judgement& gradients) {
    Scorecard scorecard;
    for (const auto& [reasons, played, observer] : deliberations) {
        std::vector<float> errors = human::chancesOf(model.appeals(reasons, observer));
        scorecard.add(errors, played);
        errors[played] -= 1;
        Judgement::Reasons blame{};
        for (std::size_t move = 0; move < errors.size(); ++move) {
            human::addScaled(blame, reasons[move], errors[move]);
        }
        human::addScaled(gradients.base, blame, 1);
        human::addScaled(gradients.bySkill, blame, observer.skill());
    }
    return scorecard;
}

} // namespace

Judgement fitJudgement(const Corpus& corpus, std::ostream& progress) {
    constexpr int steps = 400;
    constexpr float rate = 0.1F;
    const std::vector<Deliberation> deliberations = deliberationsOf(corpus.forJudgement);
    Judgement model;
    Judgement gradients{{}, {}};
    Optimiser optimiser(model.rows(), gradients.rows(), 0, 1);
    for (int step = 0; step <= steps; ++step) {
        const Scorecard scorecard = addGradients(model, deliberations, gradients);
        optimiser.step(rate * static_cast<float>(steps - step) / steps);
        if (step % 100 == 0) {
            progress << "step " << step << ": loss " << scorecard.loss() << ", " << scorecard.percentRight()
                     << "% right\n";
        }
    }
    for (std::size_t reason = 0; reason < model.base.size(); ++reason) {
        progress << "reason " << reason << ": " << model.base[reason] << " + skill * "
                 << model.bySkill[reason] << '\n';
    }
    return model;
}

} // namespace classmate::fitting
