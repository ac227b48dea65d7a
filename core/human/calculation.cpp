#include "core/human/calculation.h"

#include "core/human/chances.h"

#include <numeric>

namespace classmate::human {
namespace {

std::vector<Move> candidatesAmong(std::span<const Move> moves, std::span<const float> appeals) {
    constexpr std::size_t most = 8;
    constexpr float leastChance = 0.015F;
    const std::vector<float> chances = chancesOf(appeals);
    std::vector<std::size_t> order(moves.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(-chances[index], index); });
    std::vector<Move> candidates;
    for (const std::size_t index : order) {
        if (candidates.size() < most && chances[index] >= leastChance) {
            candidates.push_back(moves[index]);
        }
    }
    return candidates;
}

std::optional<Score> scoreIn(const SearchReport& report, Move move) {
    const auto line =
        std::ranges::find(report.lines, move, [](const Line& each) { return each.moves.front(); });
    return line == report.lines.end() ? std::nullopt : std::optional(line->score);
}

} // namespace

std::vector<Calculation> calculate(Engine& engine, const History& history, const Sight& sight,
                                   std::span<const float> appeals, Effort effort,
                                   const std::stop_token& stop) {
    engine.clear();
    const std::span<const Move> moves = sight.moves();
    SearchLimits limits{.depth = effort.depth, .nodes = effort.nodes};
    const Move enginesChoice = *engine.search(history, limits, stop).bestMove();
    limits.lines = SearchLimits::allLines;
    limits.onlyMoves = candidatesAmong(moves, appeals);
    limits.onlyMoves.push_back(enginesChoice);
    const SearchReport examined = engine.search(history, limits, stop);

    // A move that was not examined is not known to mate, however good the best one is.
    const Score best = std::min(examined.lines.front().score, Score::centipawns(3000));
    const Score bestGlance = std::ranges::max(sight.scores());
    std::vector<Calculation> calculations;
    calculations.reserve(moves.size());
    for (std::size_t move = 0; move < moves.size(); ++move) {
        const Score glance = sight.scores()[move];
        const std::optional<Score> deep = scoreIn(examined, moves[move]);
        const Score guess = glance.isMate() || best.isMate()
                                ? std::min(glance, best)
                                : std::min(glance, Score::centipawns(best.value() - (bestGlance - glance)));
        calculations.push_back({glance, deep.value_or(guess), deep.has_value()});
    }
    return calculations;
}

} // namespace classmate::human
