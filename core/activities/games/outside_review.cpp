#include "core/activities/games/outside_review.h"

#include "core/coach/candidates.h"
#include "core/coach/coach.h"
#include "core/library/analysis_store.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/uci/analyst.h"

namespace classmate {
namespace {

/// All that can change the engine's opinion.
QString signatureOf(const OutsideEngine& engine) {
    return (QStringList{engine.path, engine.arguments} + engine.options.keys() + engine.options.values())
        .join('\n');
}

/// No line if there is no legal move.
tl::expected<std::optional<Line>, OpponentFailure> bestLineBy(Analyst& analyst, const History& history,
                                                              const std::stop_token& stop) {
    if (countLegalMoves(history.current()) == 0) {
        return std::optional<Line>();
    }
    const auto report = analyst.analyse(history, {.depth = 14, .time = std::chrono::seconds(1)}, stop);
    if (stop.stop_requested()) {
        return failure(OpponentFailure::Kind::stopped);
    }
    return report.map([](const SearchReport& found) { return std::optional(found.lines.front()); });
}

} // namespace

tl::expected<std::vector<MoveAnalysis>, OpponentFailure>
outsideAnalysisOf(Database& database, const History& game, const OutsideEngine& engine,
                  const std::function<void(std::size_t pliesDone)>& onProgress, const std::stop_token& stop) {
    if (auto kept = loadAnalysis(database, game, signatureOf(engine))) {
        return *kept;
    }
    Analyst analyst(engine);
    Engine own(coachEngine);
    const Searches searches(own, Coach::nodes, stop);
    std::vector<MoveAnalysis> analysis;
    History before(game.start());
    auto best = bestLineBy(analyst, before, stop);
    for (const Move move : game.moves()) {
        History after = before;
        after.play(move);
        auto reply = best.and_then([&](const auto& /*line*/) { return bestLineBy(analyst, after, stop); });
        if (!reply) {
            return tl::unexpected(reply.error());
        }
        const Line played = lineOfLastMove(after, endsGame(statusOf(after)) ? std::nullopt : *reply);
        analysis.push_back({checkedLine(searches, before, best->value()),
                            move.isNull() ? played : checkedLine(searches, before, played)});
        before = std::move(after);
        best = std::move(reply);
        onProgress(analysis.size());
    }
    if (stop.stop_requested()) {
        return failure(OpponentFailure::Kind::stopped);
    }
    // If it cannot be kept, it is only made again the next time.
    saveAnalysis(database, game, analysis, signatureOf(engine));
    return analysis;
}

} // namespace classmate
