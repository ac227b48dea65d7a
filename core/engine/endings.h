#pragma once

#include "core/rules/position.h"
#include "core/rules/score.h"

namespace classmate::engine {

inline bool hasLoneKing(const Board& board) {
    return board.hasOnlyKing(Color::white) || board.hasOnlyKing(Color::black);
}

/// For the side to move, if one side has only its king and the result is certain. All such wins look alike
/// to the network, so this score also rises with each step towards the mate.
std::optional<Score> scoreKnownEnding(const Position& position);

/// Corrects the network's `lead`, in centipawns, at the two extremes that it judges badly: too little
/// material to win, and so much that it sees no difference between one move and another.
int adjustLead(const Board& board, Color leader, int lead);

} // namespace classmate::engine
