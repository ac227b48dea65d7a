#include "core/opponents/match_score.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace classmate {

int MatchScore::count(HalfPoints result) const {
    return static_cast<int>(
        std::ranges::count_if(results_, [&](const auto& game) { return game.second == result; }));
}

double MatchScore::share() const {
    return (count(win) + (count(draw) / 2.0)) / games();
}

double MatchScore::shareError() const {
    const double mean = share();
    std::map<int, double> surplusByPair;
    for (const auto& [game, result] : results_) {
        surplusByPair[game / 2] += (static_cast<int>(result) / 2.0) - mean;
    }
    // A win and a loss are added to the spread, or a few equal pairs would claim to have no error at all.
    double squares = 0.5;
    for (const auto& [pair, surplus] : surplusByPair) {
        squares += surplus * surplus;
    }
    return 1.96 * std::sqrt(squares) / games();
}

std::optional<double> MatchScore::ratingDifference() const {
    if (count(win) == games() || count(loss) == games()) {
        return std::nullopt;
    }
    return 400 * std::log10(share() / (1 - share()));
}

std::optional<double> MatchScore::ratingError() const {
    if (!ratingDifference()) {
        return std::nullopt;
    }
    return shareError() * 400 / (std::numbers::ln10 * share() * (1 - share()));
}

} // namespace classmate
