#pragma once

#include "core/rules/history.h"

namespace classmate::course {

/// A move that the mate tables call perfect: the quickest mate, the longest defence, or in a drawn ending
/// one that asks the other side a question. The tables must hold the position, and there must be a move.
Move perfectMove(const History& history);

/// Perfect moves for both sides until the game is over, or so many half-moves.
std::vector<Move> perfectLine(History history, std::size_t plies);

/// The same three pieces on other squares, where the side to move still wins but needs some moves for it.
/// The position itself if that side does not win.
Position shuffled(const Position& position, std::uint64_t seed);

} // namespace classmate::course
