#pragma once

#include "core/game/game.h"
#include "core/text/marks.h"

namespace classmate {

// A move may have several comments, as when two authors of a study have written on it. The text in `Notes`
// holds them all, parted by a control character that neither a file nor a person can put there.

std::vector<std::string_view> eachCommentIn(std::string_view comments);
void appendComment(std::string& comments, std::string_view comment);

/// Adds words to the last comment, with a space between.
void appendWords(std::string& comment, std::string_view words);

/// Adds a PGN comment, unwrapped, to the notes of a position. [%eval] and [%clk] become its score and clock,
/// and other commands, such as arrows, stay in the text.
void addComment(Notes& notes, std::string_view comment, Color sideToMove);

/// The reverse: the text of each PGN comment for those notes.
std::vector<std::string> commentsFor(const Notes& notes);

struct CommentParts {
    /// What a person reads. Each comment starts a line.
    std::string words;
    /// Those such as "[%cal Ge2e4]", which are meant for programs.
    std::string commands;
};

CommentParts partsOf(std::string_view comment);

/// The comment with other words and the same commands. Nothing in the words becomes a command, and `partsOf`
/// gives them back exactly. Of several comments, those whose words are still there stay as they are.
std::string withWords(std::string_view comment, std::string_view words);

/// The arrows and rings that a comment's [%cal] and [%csl] ask for.
Marks marksIn(std::string_view comment);
/// The comment with other arrows and rings, and all else the same.
std::string withMarks(std::string_view comment, const Marks& marks);

/// White's score when `winner` mates in that many moves.
Score mateScore(Color winner, int moves, Color sideToMove);

} // namespace classmate
