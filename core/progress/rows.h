#pragma once

#include "core/storage/database.h"

#include <QDate>

namespace classmate {

/// For what is only shown: a file that cannot be read shows nothing, and the next write reports why.
inline std::vector<Database::Row> rowsOf(Database& database, const QString& sql,
                                         const QVariantList& values = {}) {
    return database.select(sql, values).value_or(std::vector<Database::Row>());
}

inline QString storedDate(QDate date) {
    return date.toString(Qt::ISODate);
}

inline QDate dateIn(const QVariant& stored) {
    return QDate::fromString(stored.toString(), Qt::ISODate);
}

} // namespace classmate
