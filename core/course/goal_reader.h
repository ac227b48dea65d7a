#pragma once

#include "core/course/fields.h"
#include "core/course/goal.h"

namespace classmate::course {

Parsed<Goal> readGoal(const Field& field);

/// Reads "rook", in English whatever the file's language.
Parsed<PieceType> readPieceName(const Field& field, const QString& word);

Parsed<Square> readSquare(const Field& field, const QString& word);

/// The value, cut at spaces and commas.
QStringList wordsOf(const QString& value);

} // namespace classmate::course
