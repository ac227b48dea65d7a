#pragma once

#include "core/game/game.h"

#include <QString>

// Putting right a move in the middle of a game that is being typed in.
namespace classmate {

/// The moves, in SAN, that came after the main line's end until a correction made the first of them illegal.
/// They are kept in a tag, so they are saved and undone with the game.
std::vector<std::string> waitingMovesOf(const Game& game);
/// For a person, with its number. Empty if none waits.
QString firstWaitingMoveOf(const Game& game);
/// "Nf3" is "Sf3" in German. Unlike `nameOfMove`, it takes a move that is not legal.
std::string withLocalLetters(std::string_view san);
void dropWaitingMoves(Game& game);

/// Puts a move in the place of the one after `from` on the main line, or at its end of the first that waits.
/// The later moves follow with their notes as far as they are legal, and the others wait. If that would lose
/// a note or a variation, the old line stays as a variation.
void replaceMove(Game& game, NodeId from, Move move);

} // namespace classmate
