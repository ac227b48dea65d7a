#pragma once

#include "core/course/course.h"
#include "core/course/fields.h"

namespace classmate::course {

/// A lesson file in UTF-8, from which `readSections` gives the same values, whatever they hold.
QByteArray writeSections(const Sections& sections);

// The values of single keys.

/// "Nc7+ Kd7 Nxa8"
QString writeMoves(Position position, std::span<const Move> moves);
QString writeMarks(const Marks& marks);
/// What stands before the bar of a "mistake".
QString writeMistake(const Position& start, const Exercise::Branch& mistake);
/// The same for a "note" on the last of those moves.
QString writeNotedMove(Position position, std::span<const Move> moves);
/// "Qg6 | Why not."
QString joinWithBar(const QString& subject, const QString& words);

/// For a person: "12. Nc7+ Kd7 13. Nxa8", in their language.
QString namesOfMoves(Position position, std::span<const Move> moves);

} // namespace classmate::course
