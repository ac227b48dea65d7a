#include "core/opponents/full_strength.h"

#include "core/opponents/dice.h"

namespace classmate {

ChoiceResult FullStrength::choose(const History& history, std::optional<ClockState> clock,
                                  std::stop_token stop) {
    constexpr std::uint64_t nodes = 1'500'000;
    constexpr std::size_t variedPlies = 6;
    constexpr int tolerance = 15;

    const bool varies = history.start() == Position::initial() && history.moves().size() < variedPlies;
    engine_.clear();
    const SearchReport report = engine_.search(
        history, {.nodes = varies ? nodes / 2 : nodes, .clock = clock, .lines = varies ? 4 : 1}, stop);
    if (stop.stop_requested()) {
        return failure(OpponentFailure::Kind::stopped);
    }
    const auto soundLines = std::ranges::count_if(
        report.lines, [&](const Line& line) { return report.lines.front().score - line.score <= tolerance; });
    const Line& line = report.lines[diceFor(seed_, history).below(soundLines)];
    return Choice{line.moves.front(), line.score};
}

} // namespace classmate
