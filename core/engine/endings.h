#pragma once

#include "core/rules/position.h"
#include "core/rules/score.h"

namespace classmate::engine {

inline bool hasLoneKing(const Board& board) {
    return !board.pieces(Color::white).several() || !board.pieces(Color::black).several();
}

/// For the side to move, if one side has only its king and the result is certain. All such wins look alike
/// to the network, so this score also rises with each step towards the mate.
std::optional<Score> scoreKnownEnding(const Position& position);

} // namespace classmate::engine
