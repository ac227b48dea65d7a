#pragma once

#include "core/course/course.h"
#include "core/course/fields.h"
#include "core/course/goal.h"
#include "core/rules/history.h"
#include "core/rules/table.h"
#include "core/text/marks.h"

namespace classmate::course {

Parsed<Goal> readGoal(const Field& field);

/// Reads "rook", in English whatever the file's language.
Parsed<PieceType> readPieceName(const Field& field, const QString& word);

Parsed<Square> readSquare(const Field& field, const QString& word);

/// The value, cut at spaces and commas.
QStringList wordsOf(const QString& value);

/// From "fen", or from "white", "black" and "turn". The usual start if there is none of them.
Parsed<Setup> readBoard(const Section& section);

/// Move numbers are passed over.
Parsed<std::vector<Move>> readMoves(const Field& field, const QString& moves, History history);

/// Plays the moves on the history. Move numbers are passed over.
Parsed<void> playMoves(const Field& field, const QString& moves, History& history);

inline constexpr Table<Mark::Tone, const char*, 4> markColours{{"red", "green", "blue", "yellow"}};

/// A square is ringed, and two in one word, as in "e2e4" or "red:e2e4", are an arrow.
Parsed<Marks> readMarks(const Field& field);

/// A "mistake", which may name several moves, an "accept" or a "clue". Its words may be empty.
Parsed<std::vector<Exercise::Branch>> readBranches(const Field& field, const History& start);

/// The place in the solution of the move that a "note" or a "given" is about, from `firstPly` on.
std::optional<std::size_t> plyOfNote(const Field& field, const Position& start,
                                     std::span<const Move> solution, std::size_t firstPly = 0);

/// All but its id and place. It takes the lesson's heading, hint and picture if it has none of its own.
/// `previous` is null for a lesson's first.
Parsed<Exercise> readExercise(const Section& section, const Section& lesson, const Exercise* previous);

/// The codes under "shows".
std::vector<std::string> readClaims(const Section& section);

/// All but its place.
Parsed<Demo> readDemo(const Section& section);

} // namespace classmate::course
