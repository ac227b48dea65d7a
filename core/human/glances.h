#pragma once

#include "core/engine/engine.h"

namespace classmate::human {

/// What the engine makes of one move, from no look ahead at all to a short one.
struct Glance {
    static constexpr int deepest = 3;

    /// By depth. At depth 0 not even the captures are played out.
    std::array<Score, deepest + 1> scores;
    /// The move, and the play that the deepest look expects.
    std::vector<Move> line;
};

struct Glances {
    /// In the order of the moves.
    std::vector<Glance> ofMoves;
    /// The best move's score at each depth.
    std::array<Score, Glance::deepest + 1> best;
    /// The position's own score at depth 0.
    Score standing;
    /// What would be left of it after passing, so what the other side threatens.
    Score afterPassing;

    /// In pawns.
    [[nodiscard]] float lossOf(std::size_t move, int depth) const;
};

/// `moves` must be all the legal ones. The result depends on no earlier use of the engine.
Glances glanceAt(Engine& engine, const History& history, std::span<const Move> moves,
                 const std::stop_token& stop);

/// A mate is worth more than any lead, and a quick one more than a slow one.
float pawnsOf(Score score);

/// From 0 to 1.
float chanceToWin(Score score);

/// A loss is felt in three ways: in the chance to win, as any slip at all, and as a large one.
std::array<float, 3> painsOf(Score score, Score best);

} // namespace classmate::human
