#include "core/coach/review.h"

#include <atomic>
#include <mutex>
#include <thread>
#include <utility>

namespace classmate {
namespace {

History prefixOf(const History& game, std::size_t plies) {
    History prefix = game;
    while (prefix.moves().size() > plies) {
        prefix.takeBack();
    }
    return prefix;
}

} // namespace

std::optional<std::vector<MoveAnalysis>> analyseGame(const History& game, const ReviewOptions& options,
                                                     const std::stop_token& stop) {
    std::vector<MoveAnalysis> analysis(game.moves().size());
    // What one thread takes at a time. Each stretch costs one more search.
    const std::size_t stretchPlies = options.threads > 1 ? 12 : analysis.size();
    std::atomic<std::size_t> nextStart = 0;
    std::mutex progress;
    std::size_t done = 0;
    const auto tell = [&] {
        if (const std::scoped_lock lock(progress); options.onProgress) {
            options.onProgress(++done);
        }
    };
    const auto work = [&] {
        Engine engine(coachEngine);
        for (std::size_t start = 0;
             (start = nextStart.fetch_add(stretchPlies)) < analysis.size() && !stop.stop_requested();) {
            MoveAnalyser analyser({engine, options.nodes, stop}, prefixOf(game, start));
            const std::size_t end = std::min(start + stretchPlies, analysis.size());
            for (std::size_t ply = start; ply < end && !stop.stop_requested(); ++ply) {
                analysis[ply] = analyser.next(game.moves()[ply]);
                tell();
            }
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
