#pragma once

#include "core/rules/move.h"
#include "core/rules/setup.h"

#include <vector>

namespace classmate::course {

/// Where a "collect" exercise stands. One side makes all the moves.
struct Tour {
    Setup setup;
    /// The stars that are left, or the pieces that are still to be captured.
    Bitboard targets;
    /// The pieces that only stand in the way.
    Bitboard fixed;

    [[nodiscard]] std::vector<Move> moves() const;
    [[nodiscard]] Tour after(Move move) const;
    /// A capture that the other side could make.
    [[nodiscard]] std::optional<Move> punishment() const;
};

/// The fewest moves that finish it with no piece left open to capture. Nothing if there is no way, or none
/// among the first `mostTourPositions`.
std::optional<std::vector<Move>> shortestWay(const Tour& start);

inline constexpr std::size_t mostTourPositions = 200'000;

} // namespace classmate::course
