#pragma once

#include "core/rules/move.h"
#include "core/rules/score.h"

#include <chrono>
#include <span>
#include <vector>

namespace classmate {

/// A move, and the play that is expected to follow.
struct Line {
    /// For the side to move.
    Score score;
    /// 0 until the move has been searched: the score is then that of a glance at the position after it.
    int depth = 0;
    /// Legal in turn, and never empty.
    std::vector<Move> moves;

    bool operator==(const Line&) const = default;
};

/// By insertion, which keeps equals in their order and is quick for lines that are nearly sorted.
inline void sortBestFirst(std::span<Line> lines) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const auto place =
            std::ranges::upper_bound(lines.begin(), line, line->score, std::greater(), &Line::score);
        std::rotate(place, line, line + 1);
    }
}

struct SearchReport {
    /// Best first, each as last scored. Empty only if there is no legal move.
    std::vector<Line> lines;
    /// The last depth that was finished for all moves.
    int depth = 0;
    /// The move that is searched next. Nothing in the report that a search returns.
    std::optional<Move> currentMove;
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{};

    [[nodiscard]] std::optional<Move> bestMove() const {
        return lines.empty() ? std::nullopt : std::optional(lines.front().moves.front());
    }
};

} // namespace classmate
