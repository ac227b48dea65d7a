#pragma once

#include "core/storage/database.h"

namespace classmate {

/// Hands over each row of a table that can be read, stepping over those that damage hides. It stops at any
/// other fault, or at the first of `take`'s. The names go into SQL, so they must be the program's own.
Stored forEachReadableRow(Database& database, const QString& table, const QString& columns,
                          const std::function<Stored(const Database::Row&)>& take);

/// Runs a statement that stores a row. One that breaks the table's rules is left out, and is no fault.
Stored storeUnlessRefused(Database& database, const QString& sql, const Database::Row& row);

/// Such as "?, ?, ?".
QString placeholdersFor(const Database::Row& row);

} // namespace classmate
