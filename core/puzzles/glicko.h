#pragma once

#include <span>

namespace classmate {

/// A rating in Mark Glickman's Glicko-2 system, on the usual scale.
struct Glicko {
    static constexpr double widestDeviation = 350;

    double rating = 1500;
    /// How far off the rating may be.
    double deviation = widestDeviation;
    /// How much the player's strength wanders.
    double volatility = 0.06;

    bool operator==(const Glicko&) const = default;
};

struct RatedResult {
    Glicko opponent;
    /// 1 for a win and 0 for a loss.
    double score;
};

/// After one rating period. There must be a result.
Glicko ratedAfter(const Glicko& player, std::span<const RatedResult> results);

/// After periods without a result, which make the rating less sure.
Glicko afterRest(const Glicko& player, double periods);

} // namespace classmate
