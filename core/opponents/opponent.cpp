#include "core/opponents/opponent.h"

#include "core/engine/table_search.h"
#include "core/rules/dead_position.h"

namespace classmate {

bool Opponent::acceptsDraw(const History& history, Color ownColor, const std::stop_token& stop) {
    constexpr Score clearlyWorse = Score::centipawns(-150);
    constexpr Score slightlyBetter = Score::centipawns(40);
    constexpr int lateMove = 30;

    const Position& position = history.current();
    if (!mayEverMate(position, ownColor)) {
        return true;
    }
    Engine engine({1});
    const SearchReport report = searchWithTables(engine, history, {.nodes = 20'000}, stop);
    if (report.lines.empty() || stop.stop_requested()) {
        return false;
    }
    const Score moversScore = report.lines.front().score;
    const Score score = position.sideToMove() == ownColor ? moversScore : -moversScore;
    const bool isLate = position.moveNumber() >= lateMove || position.board().occupied().count() <= 12 ||
                        history.occurrences() > 1;
    return score <= (isLate ? slightlyBetter : clearlyWorse);
}

} // namespace classmate
