#pragma once

#include "core/game/game.h"

namespace classmate {

/// Adds words to a comment, with a space between.
void appendWords(std::string& comment, std::string_view words);

/// Adds a PGN comment to the notes of a position. [%eval] and [%clk] become its score and clock, and
/// other commands, such as arrows, stay in the text.
void addComment(Notes& notes, std::string_view comment, Color sideToMove);

/// The reverse: the text of the PGN comment for those notes.
std::string commentFor(const Notes& notes);

/// White's score when `winner` mates in that many moves.
Score mateScore(Color winner, int moves, Color sideToMove);

} // namespace classmate
