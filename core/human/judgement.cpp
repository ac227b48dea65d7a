#include "core/human/judgement.h"

#include "core/human/chances.h"
#include "core/human/intuition.h"
#include "core/human/weights_file.h"

#include <numeric>

namespace classmate::human {
namespace {

/// In pawns. A mate is worth more than any lead, and a quick one more than a slow one.
float pawnsOf(Score score) {
    constexpr int widestLead = 3000;
    const int bonus = score.isMate() ? 1500 - (100 * std::min(*score.matePlies(), 12)) : 0;
    const int value = std::clamp(score.value(), -widestLead, widestLead);
    return static_cast<float>(value + (score.isMated() ? -bonus : bonus)) / 100;
}

/// A loss is felt in three ways: in the chance to win, as any slip at all, and as a large one.
std::array<float, 3> painsOf(Score score, Score best) {
    const auto chanceToWin = [](Score each) { return 1 / (1 + exponential(-0.368F * pawnsOf(each))); };
    const float loss = pawnsOf(best) - pawnsOf(score);
    return {chanceToWin(best) - chanceToWin(score), loss / (loss + 0.5F), loss / (loss + 4)};
}

/// How much each of the reasons counts for rigour: only what deep calculation shows.
constexpr Judgement::Reasons deepPains{0, 0, 0, 0, 2, 0.5F, 2};

} // namespace

const Judgement& Judgement::fitted() {
    static const Judgement judgement = [] {
        Judgement loaded;
        unpackWeights(judgementFile(), loaded.rows());
        return loaded;
    }();
    return judgement;
}

std::vector<Judgement::Reasons> Judgement::reasonsFor(std::span<const float> appeals,
                                                      std::span<const Calculation> calculations) {
    const Score bestGlance = std::ranges::max(calculations, {}, &Calculation::glance).glance;
    const Score bestDeep = std::ranges::max(calculations, {}, &Calculation::deep).deep;
    const float mostAppeal = std::ranges::max(appeals);
    const auto oneIf = [](bool fact) { return fact ? 1.0F : 0.0F; };
    std::vector<Reasons> reasons;
    reasons.reserve(appeals.size());
    for (std::size_t move = 0; move < appeals.size(); ++move) {
        const auto [glance, deep, isExamined] = calculations[move];
        const auto [glanceChance, glanceSlip, glanceBlunder] = painsOf(glance, bestGlance);
        const auto [deepChance, deepSlip, deepBlunder] = painsOf(deep, bestDeep);
        reasons.push_back({appeals[move] - mostAppeal, glanceChance, glanceSlip, glanceBlunder, deepChance,
                           deepSlip, deepBlunder, oneIf(isExamined), oneIf(isExamined && deep == bestDeep),
                           oneIf(deep.isMating()), oneIf(deep.isMated())});
    }
    return reasons;
}

std::vector<float> Judgement::appeals(std::span<const Reasons> reasons, const Observer& observer,
                                      float rigour) const {
    Reasons weights = base;
    addScaled(weights, bySkill, observer.skill());
    addScaled(weights, deepPains, -rigour);
    std::vector<float> values(reasons.size());
    std::ranges::transform(reasons, values.begin(), [&](const Reasons& each) {
        return std::inner_product(each.begin(), each.end(), weights.begin(), 0.0F);
    });
    return values;
}

} // namespace classmate::human
