#include "core/opponents/full_strength.h"

#include "core/engine/table_search.h"
#include "core/opponents/opponent.h"

namespace classmate {

ChoiceResult FullStrength::choose(const History& history, std::optional<ClockState> clock,
                                  std::stop_token stop) {
    const bool facesLoneKing =
        history.current().board().hasOnlyKing(opposite(history.current().sideToMove()));
    SearchLimits limits = limits_.value_or(SearchLimits{.nodes = facesLoneKing ? 150'000 : 1'500'000});
    limits.clock = clock;
    if (!limits_) {
        engine_.clear();
    }
    Choice choice{};
    if (isEarlyOpening(history)) {
        choice = chooseOpeningMove(engine_, history, limits, seed_, stop);
    } else {
        const Line best = searchWithTables(engine_, history, limits, stop).lines.front();
        choice = {best.moves.front(), best.score};
    }
    return unlessStopped(choice, stop);
}

bool isEarlyOpening(const History& history) {
    return history.moves().size() < 6 && history.start() == Position::initial();
}

Choice chooseOpeningMove(Engine& engine, const History& history, SearchLimits limits, std::uint64_t seed,
                         std::stop_token stop) {
    constexpr int tolerance = 25;
    limits.lines = 4;
    const std::vector<Line> lines = engine.search(history, limits, std::move(stop)).lines;
    const auto soundLines = std::ranges::count_if(
        lines, [&](const Line& line) { return lines.front().score - line.score <= tolerance; });
    const Line& line = lines[diceFor(seed, history).below(soundLines)];
    return {line.moves.front(), line.score};
}

} // namespace classmate
