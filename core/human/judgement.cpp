#include "core/human/judgement.h"

#include "core/human/glances.h"
#include "core/human/intuition.h"
#include "core/human/weights_file.h"

#include <numeric>

namespace classmate::human {
namespace {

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
