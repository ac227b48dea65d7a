#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace classmate {

struct SheetRow {
    /// Where it begins, counted from 1.
    int line;
    /// Each is trimmed, and has one space between its words.
    QStringList cells;

    [[nodiscard]] qsizetype filledCells() const { return cells.size() - cells.count(QString()); }
};

using SheetRows = std::vector<SheetRow>;

/// Text as a spreadsheet saves or copies it.
struct Sheet {
    static constexpr qsizetype mostColumns = 100;

    QChar separator;
    /// Without the empty ones.
    SheetRows rows;
    /// The line of a quote that is never closed.
    std::optional<int> openQuote;
};

/// It stops after `mostRows`, and passes over the columns beyond the limit.
Sheet readSheet(QStringView text, QChar separator, std::size_t mostRows);

} // namespace classmate
