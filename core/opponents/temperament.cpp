#include "core/opponents/temperament.h"

#include "core/opponents/levels.h"

namespace classmate {
namespace {

/// Tuned until `./dev bench ladder blunders` met its targets.
constexpr std::array<Temperament, highestLevel - 1> temperaments{{
    {0.72F, 0.64F, 0.0F, {2, 8'000}},
    {0.41F, 0.78F, 0.0F, {3, 8'000}},
    {0.18F, 0.88F, 0.0F, {4, 8'000}},
    {0.03F, 0.97F, 0.0F, {5, 8'000}},
    {0.00F, 0.98F, 0.0F, {5, 8'000}},
    {0.00F, 0.99F, 0.0F, {5, 8'000}},
    {0.00F, 1.02F, 0.1F, {5, 8'000}},
    {0.00F, 1.05F, 0.2F, {5, 8'000}},
    {0.00F, 1.09F, 0.4F, {5, 8'000}},
    {0.00F, 1.12F, 0.8F, {6, 10'000}},
    {0.00F, 1.14F, 1.2F, {7, 16'000}},
}};

} // namespace

Temperament temperamentAt(int rating) {
    int level = lowestLevel;
    while (level + 2 < highestLevel && rating >= ratingOfLevel(level + 1)) {
        ++level;
    }
    const Temperament& low = temperaments[level - 1];
    const Temperament& high = temperaments[level];
    const int span = *ratingOfLevel(level + 1) - *ratingOfLevel(level);
    const int above = std::clamp(rating - *ratingOfLevel(level), 0, span);
    const auto blend = [&]<typename Number>(Number from, Number to) {
        return from + ((to - from) * static_cast<Number>(above) / static_cast<Number>(span));
    };
    return {blend(low.carelessness, high.carelessness),
            blend(low.sharpness, high.sharpness),
            blend(low.rigour, high.rigour),
            {blend(low.effort.depth, high.effort.depth), blend(low.effort.nodes, high.effort.nodes)}};
}

} // namespace classmate
