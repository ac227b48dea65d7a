#include "core/puzzles/glicko.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace classmate {
namespace {

/// Rating points in one unit of the system's own scale.
constexpr double glickoScale = 173.7178;
/// The system's τ, which limits how fast the volatility changes.
constexpr double volatilityLimit = 0.5;

constexpr double squared(double value) {
    return value * value;
}

/// The root of the system's equation for the new volatility, by bisection.
double nextVolatility(double volatility, double phi, double variance, double improvement) {
    const double old = std::log(squared(volatility));
    const auto equation = [&](double guess) {
        const double spread = squared(phi) + variance + std::exp(guess);
        return (std::exp(guess) * (squared(improvement) - spread) / (2 * squared(spread))) -
               ((guess - old) / squared(volatilityLimit));
    };
    double low = old - 10;
    double high = old + 10;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (equation(middle) > 0 ? low : high) = middle;
    }
    return std::exp(low / 2);
}

} // namespace

Glicko ratedAfter(const Glicko& player, std::span<const RatedResult> results) {
    double information = 0;
    double surprise = 0;
    for (const auto& [opponent, score] : results) {
        const double weight =
            1 / std::sqrt(1 + (3 * squared(opponent.deviation / glickoScale / std::numbers::pi)));
        const double gap = std::clamp((player.rating - opponent.rating) / glickoScale, -20.0, 20.0);
        const double expected = 1 / (1 + std::exp(-weight * gap));
        information += squared(weight) * expected * (1 - expected);
        surprise += weight * (score - expected);
    }
    const double phi = player.deviation / glickoScale;
    const double volatility = nextVolatility(player.volatility, phi, 1 / information, surprise / information);
    const double newPhi = 1 / std::sqrt((1 / (squared(phi) + squared(volatility))) + information);
    return {player.rating + (glickoScale * squared(newPhi) * surprise), glickoScale * newPhi, volatility};
}

Glicko afterRest(const Glicko& player, double periods) {
    const double deviation = std::sqrt(squared(player.deviation) +
                                       (std::max(periods, 0.0) * squared(glickoScale * player.volatility)));
    return {player.rating, std::min(deviation, Glicko::widestDeviation), player.volatility};
}

} // namespace classmate
