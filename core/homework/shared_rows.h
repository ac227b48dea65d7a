#pragma once

#include "core/progress/progress_tables.h"

// The rows of progress that travel from a learner to their teacher.
namespace classmate {

/// Whether its table travels, and its values are such as Classmate writes.
bool isSharable(const ProgressRow& row);
/// The day that it is about. Invalid if it names none.
QDate dayOf(const ProgressRow& row);
/// The value that names a game's file. Null if it has none.
QVariant* gameIn(ProgressRow& row);
/// A file's name stays only if Classmate has made it from a date, since a person may have put names into it.
QString sharedKeyOf(const QString& game);

/// Of one learner's rows, those that the class's table needs, as far as they are recent. Imported games,
/// other teachers' lessons and repertoires stay private.
ProgressRows rowsToShare(ProgressRows own);
/// Those that add something to the `known` rows of the same learner, ready to be stored.
ProgressRows newsAmong(ProgressRows rows, const ProgressRows& known);

} // namespace classmate
