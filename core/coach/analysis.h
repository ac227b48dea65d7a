#pragma once

#include "core/coach/searches.h"

namespace classmate {

/// What the searches found about one move. Both lines start before it, and are scored for the mover.
struct MoveAnalysis {
    Line best;
    Line played;

    bool operator==(const MoveAnalysis&) const = default;
};

/// Analyses the moves of a game in turn. Each position gets a glance of a quarter of the nodes, and a move
/// gets more where its grade or its cause is in doubt. The same move in the same position gets the same
/// analysis, whatever was searched before.
class MoveAnalyser {
public:
    MoveAnalyser(const Searches& searches, History history);

    MoveAnalysis next(Move move);

private:
    [[nodiscard]] std::optional<Line> glance() const;

    Searches quick_;
    History history_;
    /// Nothing once there is no legal move.
    std::optional<Line> best_;
};

inline MoveAnalysis analyseMove(const Searches& searches, const History& before, Move move) {
    return MoveAnalyser(searches, before).next(move);
}

/// The far end of a line has hardly been searched, and may hold moves that nobody would play. This searches
/// again at each step of what the line claims, so that both sides get their best moves.
Line confirmed(const Searches& searches, const History& before, Line line);

} // namespace classmate
