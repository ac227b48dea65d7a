#include "core/classroom/roster_reader.h"

#include "core/classroom/roster_headings.h"
#include "core/formats/encodings.h"
#include "core/progress/profiles.h"
#include "core/text/words.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace classmate {

namespace {

/// One more than can be learners, a heading and what stands above it.
constexpr std::size_t mostRosterRows = mostLearners + mostRowsAboveHeading + 1;

tl::unexpected<RosterProblem> refuseRoster(const QString& message) {
    return tl::make_unexpected(RosterProblem{message, {}});
}

tl::unexpected<RosterProblem> refuseTooMany() {
    return refuseRoster(Words::tr("A class can have up to %L1 learners.").arg(mostLearners));
}

tl::expected<QString, RosterProblem> textOfRoster(const QByteArray& bytes) {
    // A zip, as .xlsx, .ods and .numbers are, or an old .xls.
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return refuseRoster(
            Words::tr("Classmate cannot read a spreadsheet's own format. Save the list as CSV, "
                      "or copy the names and paste them."));
    }
    if (bytes.size() > largestRoster) {
        return refuseRoster(Words::tr("This is too long for a list of names, which can have up to 1 MB."));
    }
    const std::string_view all(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    std::string text;
    if (const auto decoded = TextDecoder(all, {}).append(text, all, true); !decoded) {
        return refuseRoster(Words::tr("This is not a list of names (%1).").arg(decoded.error()));
    }
    // Two files that have been joined leave the second one's byte-order mark in front of a name.
    return QString::fromStdString(text).remove(QChar::ByteOrderMark).normalized(QString::NormalizationForm_C);
}

bool hasHeadingOverColumns(const Sheet& sheet) {
    const auto heading = findRosterHeading(sheet.rows);
    return heading && sheet.rows[heading->row].filledCells() > 1;
}

Sheet sheetOfRoster(const QString& text) {
    static const QRegularExpression announcement(R"re(\A"?sep=([^\n" ])"?[,;\t]*(?=\n))re");
    if (const auto announced = announcement.match(text); announced.hasMatch()) {
        const QChar separator = announced.captured(1).front();
        return readSheet(QStringView(text).sliced(announced.capturedLength()), separator, mostRosterRows);
    }
    // The comma is last, because names and titles have them too.
    std::vector<Sheet> sheets;
    for (const QChar separator : QStringLiteral("\t;,")) {
        sheets.push_back(readSheet(text, separator, mostRosterRows));
    }
    const auto dividesHalf = [](const Sheet& sheet) {
        const auto isDivided = [](const SheetRow& row) { return row.cells.size() > 1; };
        return 2 * std::ranges::count_if(sheet.rows, isDivided) >= std::ssize(sheet.rows);
    };
    auto chosen = std::ranges::find_if(sheets, hasHeadingOverColumns);
    chosen = chosen != sheets.end() ? chosen : std::ranges::find_if(sheets, dividesHalf);
    return chosen != sheets.end() ? *chosen : sheets.back();
}

RosterNames namesIn(const SheetRows& rows, const NameColumns& columns) {
    QStringList names;
    for (const SheetRow& row : rows) {
        QStringList parts;
        for (const qsizetype column : columns) {
            parts << spokenName(row.cells.value(column));
        }
        const QString name = parts.join(' ').simplified();
        if (name.size() > Profiles::longestName) {
            return refuseRoster(
                Words::tr("Line %1 is too long for a name, which can have up to %2 letters: “%3”")
                    .arg(QString::number(row.line), QString::number(Profiles::longestName),
                         excerptOf(name.toStdString())));
        }
        if (!name.isEmpty()) {
            names << name;
        }
    }
    return names;
}

/// Those in which most of the filled cells match.
NameColumns columnsLike(const SheetRows& rows, const QRegularExpression& pattern) {
    std::array<int, Sheet::mostColumns> votes{};
    for (const SheetRow& row : rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (!row.cells[column].isEmpty()) {
                votes[column] += pattern.match(spokenName(row.cells[column])).hasMatch() ? 1 : -1;
            }
        }
    }
    NameColumns columns;
    for (qsizetype column = 0; column < Sheet::mostColumns; ++column) {
        if (votes[column] > 0) {
            columns << column;
        }
    }
    return columns;
}

/// "Anna, Ben, Cara" as a list of its own.
SheetRows oneToARow(const SheetRow& row) {
    SheetRows rows;
    for (const QString& cell : row.cells) {
        rows.push_back({row.line, {cell}});
    }
    return rows;
}

tl::unexpected<RosterProblem> askWhichColumns(const SheetRows& rows, qsizetype left, qsizetype right) {
    const SheetRow& example = *std::ranges::max_element(rows, {}, &SheetRow::filledCells);
    RosterProblem problem{
        Words::tr(
            "Line %1 has “%2” and “%3”, and it is not clear which is the name. A row above the list can "
            "say so, with “Name”, or with “First name” and “Last name”.")
            .arg(QString::number(example.line), excerptOf(example.cells.value(left).toStdString()),
                 excerptOf(example.cells.value(right).toStdString())),
        {}};
    for (const RosterNames& names : {namesIn(rows, {left, right}), namesIn(rows, {right, left}),
                                     namesIn(rows, {left}), namesIn(rows, {right})}) {
        if (names) {
            problem.readings.push_back(*names);
        }
    }
    return tl::make_unexpected(problem);
}

/// With no heading, the columns are known by what they hold. `isTyped` if spaces follow the commas.
RosterNames namesWithoutHeading(const SheetRows& rows, bool isTyped) {
    static const QRegularExpression words(R"(^[^\d@]*\p{L}[^\d@]+$)");
    static const QRegularExpression severalWords(R"(^[^\d@]+ [^\d@]+$)");
    static const QRegularExpression letters(R"(^[^@]*\p{L}[^@]*$)");
    NameColumns columns = columnsLike(rows, words);
    if (columns.size() < 2) {
        return namesIn(rows, columns.isEmpty() ? columnsLike(rows, letters).mid(0, 1) : columns);
    }
    const bool startsWithWholeNames = columnsLike(rows, severalWords).contains(columns[0]);
    if (rows.size() == 1 && columns.size() == rows[0].filledCells() &&
        (columns.size() > 2 || startsWithWholeNames)) {
        return namesIn(oneToARow(rows[0]), {0});
    }
    if (isTyped && columns == NameColumns{0, 1} && !startsWithWholeNames) {
        return namesIn(rows, {1, 0});
    }
    return askWhichColumns(rows, columns[0], columns[1]);
}

RosterNames namesInText(const QString& text) {
    Sheet sheet = sheetOfRoster(text);
    if (sheet.rows.size() == mostRosterRows) {
        return refuseTooMany();
    }
    if (sheet.openQuote) {
        return refuseRoster(Words::tr("Line %1 opens a quote that is never closed.").arg(*sheet.openQuote));
    }
    SheetRows& rows = sheet.rows;
    std::erase_if(rows, isRosterRemark);
    if (const auto heading = findRosterHeading(rows)) {
        const SheetRow top = rows[heading->row];
        // A list of several pages has it on each.
        std::erase_if(rows,
                      [&](const SheetRow& row) { return row.line <= top.line || row.cells == top.cells; });
        const auto fitsUnder = [&](const SheetRow& row) {
            return row.filledCells() == 1 && row.cells.size() == 1;
        };
        if (top.filledCells() > 1 || std::ranges::all_of(rows, fitsUnder)) {
            return namesIn(rows, heading->columns);
        }
    } else {
        rows.erase(rows.begin(), rows.begin() + rowsOfTitleIn(rows));
    }
    return namesWithoutHeading(rows, sheet.separator == ',' && text.count(", ") == text.count(','));
}

} // namespace

QString spokenName(const QString& cell) {
    // An apostrophe keeps a spreadsheet from taking a name for a formula.
    static const QRegularExpression guarded(R"(^'[=+\-@'])");
    static const QRegularExpression trimmings(
        R"(^(\d{1,4} ?[.):-] ?|\d{1,4} |[-*•–] )(?=\p{L})| ?<\S+@\S+>$)");
    static const QRegularExpression lastNameFirst(R"(^([^,()]+), ?(?![JS]r\.?$)([^,()]+)$)");
    // A longer cell is no name, and would keep the patterns busy.
    constexpr qsizetype longestCell = 200;
    if (cell.size() > longestCell) {
        return cell;
    }
    if (guarded.match(cell).hasMatch()) {
        return cell.sliced(1);
    }
    return QString(cell).remove(trimmings).replace(lastNameFirst, R"(\2 \1)").simplified();
}

RosterNames readRoster(const QByteArray& bytes) {
    return textOfRoster(bytes).and_then(namesInText).and_then([](const QStringList& names) -> RosterNames {
        if (names.isEmpty()) {
            return refuseRoster(Words::tr("No names were found. Write one on each line."));
        }
        return names.size() > mostLearners ? refuseTooMany() : RosterNames(names);
    });
}

RosterNames readRosterFile(const QString& path) {
    QFile file(path);
    const QString name = QFileInfo(path).fileName();
    if (!file.open(QIODevice::ReadOnly)) {
        return refuseRoster(Words::tr("%1 could not be read: %2.").arg(name, file.errorString()));
    }
    return readRoster(file.read(largestRoster + 1)).map_error([&](RosterProblem problem) {
        problem.message = name + ": " + problem.message;
        return problem;
    });
}

} // namespace classmate
