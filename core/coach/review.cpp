#include "core/coach/review.h"

#include "core/rules/legal_moves.h"
#include "core/rules/status.h"

#include <atomic>
#include <mutex>
#include <thread>
#include <utility>

namespace classmate {
namespace {

/// What one thread takes at a time.
constexpr std::size_t stretchPlies = 12;

History prefixOf(const History& game, std::size_t plies) {
    History prefix = game;
    while (prefix.moves().size() > plies) {
        prefix.takeBack();
    }
    return prefix;
}

/// As `analyseMove` for each move from `history` on, but a position is searched only once.
void analyseStretch(const Searches& searches, History history, std::span<const Move> moves,
                    std::span<MoveAnalysis> stretch, const std::stop_token& stop,
                    const std::function<void()>& onMoveDone) {
    std::optional<Line> best = searches.afresh().bestLine(history);
    for (std::size_t index = 0; index < stretch.size() && !stop.stop_requested(); ++index) {
        const History before = history;
        history.play(moves[index]);
        const auto reply = countLegalMoves(history.current()) > 0
                               ? std::optional(searches.afresh().bestLine(history))
                               : std::nullopt;
        const Line played = lineOfLastMove(history, endsGame(statusOf(history)) ? std::nullopt : reply);
        stretch[index] = lookCloser(searches, before, {*best, played});
        best = reply;
        onMoveDone();
    }
}

} // namespace

std::optional<std::vector<MoveAnalysis>> analyseGame(const History& game, const ReviewOptions& options,
                                                     const std::stop_token& stop) {
    std::vector<MoveAnalysis> analysis(game.moves().size());
    std::atomic<std::size_t> nextStart = 0;
    std::mutex progress;
    std::size_t done = 0;
    const auto tell = [&] {
        if (const std::scoped_lock lock(progress); options.onProgress) {
            options.onProgress(++done);
        }
    };
    const auto work = [&] {
        Engine engine({.hashMegabytes = 4});
        for (std::size_t start = 0;
             (start = nextStart.fetch_add(stretchPlies)) < analysis.size() && !stop.stop_requested();) {
            const std::size_t plies = std::min(stretchPlies, analysis.size() - start);
            analyseStretch({engine, options.nodes, stop}, prefixOf(game, start), game.moves().subspan(start),
                           std::span(analysis).subspan(start, plies), stop, tell);
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t count = 1;
             std::cmp_less(count, options.threads) && count * stretchPlies < analysis.size(); ++count) {
            helpers.emplace_back(work);
        }
        work();
    }
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(analysis));
}

std::vector<Assessment> assessGame(const History& game, std::span<const MoveAnalysis> analysis,
                                   std::span<const Move> given) {
    const auto givenPlies = std::ranges::mismatch(given, game.moves()).in1 - given.begin();
    std::vector<Assessment> assessments;
    History before(game.start());
    for (const MoveAnalysis& move : analysis) {
        assessments.push_back(assess(before, move.best, move.played));
        assessments.back().isGiven = std::ssize(assessments) <= givenPlies;
        before.play(move.played.moves.front());
    }
    return assessments;
}

} // namespace classmate
