#pragma once

#include "core/storage/database.h"

#include <QDate>
#include <QJsonObject>

#include <span>

namespace classmate {

// The tables of progress. Every change is a row that can be added twice with no harm, so the same rows serve
// to save, to try again later, to back up and to restore. docs/developers/storage.md says what the columns
// mean.

enum class ProgressTable : std::uint8_t {
    profiles,
    stars,
    bestScores,
    puzzleTries,
    reviews,
    mistakes,
    practice,
    activity,
    // A file or a backup may lack any from here on.
    gameDetails,
    chances,
    faults,
    ownNames,
    setPuzzles,
    setTries,
    openingCards,
    pictures,
    aliases,
    classes,
    homeworkSet,
    homeworkReceived,
    homeworkTicks,
    classPlaces,
};

struct ProgressRow {
    ProgressTable table;
    /// In the order of the columns. The first is the profile's id.
    QVariantList values;
};

using ProgressRows = std::vector<ProgressRow>;

inline constexpr int progressVersion = 2;

/// Those that it lacks.
Stored makeProgressTables(Database& database);
/// From the database that is attached as `stored`.
Stored copyStoredTables(Database& database);
/// Runs a statement on each table. %1 stands for the table, and %2 for its column of profiles' ids.
Stored runOnProgressTables(Database& database, const QString& sql, const QVariantList& values = {});

/// Of two rows about one thing, the best result, the first try, or else the later row stays.
Stored storeRows(Database& database, std::span<const ProgressRow> rows);
/// One profile's, or everyone's. A table that cannot be read gives none.
ProgressRows rowsIn(Database& database, const std::optional<QString>& profile = std::nullopt);

/// For each table, a list of objects by the names of its columns.
QJsonObject toJson(std::span<const ProgressRow> rows);
/// With a `profile`, all rows become that profile's. The error names the table and the row.
tl::expected<ProgressRows, QString> rowsFromJson(const QJsonObject& tables,
                                                 const std::optional<QString>& profile = std::nullopt);

inline QString storedDate(QDate date) {
    return date.toString(Qt::ISODate);
}

inline QDate dateIn(const QVariant& stored) {
    return QDate::fromString(stored.toString().left(10), Qt::ISODate);
}

} // namespace classmate
