#pragma once

#include "core/human/hazards.h"

#include <span>
#include <vector>

namespace classmate::human {

enum class Stage : std::uint8_t { opening, middle, ending };

/// What the cues of every move in a position are compared with.
struct Survey {
    /// `moves` are all the legal ones.
    Survey(const Position& position, std::span<const Move> moves);

    Hazards ours;
    Hazards theirs;
    int lead;
    /// The `settledLead` that each move reaches, and the best of them.
    std::vector<int> outcomes;
    int bestOutcome = 0;
    Stage stage;
    Bitboard theirReach;
    ByColor<Bitboard> passedPawns{};
    bool canCastle = false;
    /// The pieces that can go to each square.
    BySquare<Bitboard> comers{};
    /// How many moves the piece on each square has that lose no exchange.
    BySquare<int> safeWays{};
};

/// All that a side's pieces attack.
Bitboard reachOf(const Board& board, Color side);

} // namespace classmate::human
