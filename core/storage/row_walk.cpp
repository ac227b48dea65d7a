#include "core/storage/row_walk.h"

namespace classmate {

Stored forEachReadableRow(Database& database, const QString& table, const QString& columns,
                          const std::function<Stored(const Database::Row&)>& take) {
    constexpr int largestBatch = 256;
    // A table whose last pages are lost never says that it has ended.
    constexpr int singleSteps = 5'000;
    constexpr qint64 lastRow = qint64{1} << 40;
    const QString sql =
        QString("SELECT rowid, %1 FROM %2 WHERE rowid >= ? ORDER BY rowid LIMIT ?").arg(columns, table);
    int batch = largestBatch;
    int misses = 0;
    for (qint64 next = 1; next < lastRow;) {
        const auto rows = database.select(sql, {next, batch});
        if (!rows && database.lastFault() != Database::Fault::damaged) {
            return tl::make_unexpected(rows.error());
        }
        if (!rows) {
            if (std::exchange(batch, 1) == 1) {
                next += ++misses < singleSteps ? 1 : 1 + (next / 100);
            }
            continue;
        }
        if (rows->empty()) {
            break;
        }
        for (const Database::Row& row : *rows) {
            if (auto taken = take(row.mid(1)); !taken) {
                return taken;
            }
        }
        // Damage can give a row any number.
        next = std::clamp(rows->back().front().toLongLong(), next, lastRow) + 1;
        batch = std::min(2 * batch, largestBatch);
        misses = 0;
    }
    return {};
}

Stored storeUnlessRefused(Database& database, const QString& sql, const Database::Row& row) {
    const Stored stored = database.run(sql, row);
    return !stored && database.lastFault() == Database::Fault::refusedRow ? Stored() : stored;
}

QString placeholdersFor(const Database::Row& row) {
    return QString("?, ").repeated(row.size()).chopped(2);
}

} // namespace classmate
