#include "core/classroom/sheet.h"

#include "core/text/printable.h"

namespace classmate {

namespace {

/// Takes cell after cell off the front of a text.
class CellReader {
public:
    CellReader(QStringView text, QChar separator) : rest_(text), separator_(separator) {}

    [[nodiscard]] bool atEnd() const { return rest_.isEmpty(); }
    [[nodiscard]] std::optional<int> openQuote() const { return openQuote_; }

    SheetRow takeRow() {
        SheetRow row{line_, {}};
        do {
            const QString cell = takeCell();
            if (row.cells.size() < Sheet::mostColumns) {
                row.cells << (cell.isEmpty() ? cell : printableLine(cell));
            }
        } while (take(separator_));
        take('\n');
        return row;
    }

private:
    bool take(QChar wanted) {
        const bool isNext = rest_.startsWith(wanted);
        if (isNext) {
            takeAny();
        }
        return isNext;
    }

    QChar takeAny() {
        const QChar next = rest_.front();
        rest_ = rest_.sliced(1);
        line_ += next == '\n' ? 1 : 0;
        return next;
    }

    QString takeCell() {
        while (take(' ')) {
        }
        QString cell = take('"') ? takeQuoted() : QString();
        while (!atEnd() && rest_.front() != separator_ && rest_.front() != '\n') {
            cell += takeAny();
        }
        return cell;
    }

    /// A doubled quote stands for one.
    QString takeQuoted() {
        const int opened = line_;
        QString text;
        while (!atEnd()) {
            const QChar next = takeAny();
            if (next == '"' && !take('"')) {
                return text;
            }
            text += next;
        }
        openQuote_ = opened;
        return text;
    }

    QStringView rest_;
    QChar separator_;
    int line_ = 1;
    std::optional<int> openQuote_;
};

} // namespace

Sheet readSheet(QStringView text, QChar separator, std::size_t mostRows) {
    CellReader reader(text, separator);
    SheetRows rows;
    while (!reader.atEnd() && rows.size() < mostRows) {
        if (SheetRow row = reader.takeRow(); row.filledCells() > 0) {
            rows.push_back(std::move(row));
        }
    }
    return {separator, std::move(rows), reader.openQuote()};
}

} // namespace classmate
