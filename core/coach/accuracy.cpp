#include "core/coach/accuracy.h"

#include <cmath>

namespace classmate {
namespace {

double standardDeviationOf(std::span<const double> values) {
    double sum = 0;
    double squares = 0;
    for (const double value : values) {
        sum += value;
        squares += value * value;
    }
    const auto count = static_cast<double>(values.size());
    return std::sqrt(std::max(0.0, (squares / count) - (sum * sum / count / count)));
}

/// White's, before the first move and after each.
std::vector<double> chancesThrough(std::span<const Assessment> game) {
    std::vector<double> chances{winningChances(game.front().forWhite(game.front().best.score))};
    for (const Assessment& move : game) {
        chances.push_back(winningChances(move.forWhite(move.played.score)));
    }
    return chances;
}

} // namespace

double accuracyOf(double drop) {
    return std::clamp((103.1668 * std::exp(-0.04354 * drop)) - 2.1669, 0.0, 100.0);
}

std::optional<double> accuracyOf(std::span<const Assessment> game, Color side) {
    if (game.empty()) {
        return std::nullopt;
    }
    const std::vector<double> chances = chancesThrough(game);
    const std::size_t window = std::clamp<std::size_t>(game.size() / 10, 2, 8);
    double moves = 0;
    double reciprocals = 0;
    double weights = 0;
    double weighted = 0;
    for (std::size_t ply = 0; ply < game.size(); ++ply) {
        if (game[ply].before.sideToMove() != side || game[ply].isPass() || game[ply].isGiven) {
            continue;
        }
        const double accuracy = accuracyOf(game[ply].drop());
        const std::size_t end = std::max(window, ply + 2);
        const double weight =
            std::clamp(standardDeviationOf(std::span(chances).subspan(end - window, window)), 0.5, 12.0);
        moves += 1;
        reciprocals += 1 / std::max(1.0, accuracy);
        weights += weight;
        weighted += weight * accuracy;
    }
    return moves > 0 ? std::optional(((moves / reciprocals) + (weighted / weights)) / 2) : std::nullopt;
}

} // namespace classmate
