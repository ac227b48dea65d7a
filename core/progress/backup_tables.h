#pragma once

#include "core/storage/database.h"

#include <QJsonObject>

// A profile's rows in the database, as JSON: for each table a list of objects, by the names of its columns.
namespace classmate {

tl::expected<QJsonObject, QString> packTables(Database& database, const QString& profile);

/// Belongs in a transaction. The error names the table and the row.
Stored unpackTables(Database& database, const QString& profile, const QJsonObject& tables);

bool hasNoRows(Database& database, const QString& profile);

} // namespace classmate
