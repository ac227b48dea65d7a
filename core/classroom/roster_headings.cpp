#include "core/classroom/roster_headings.h"

#include <QRegularExpression>

namespace classmate {

namespace {

/// A heading's small letters alone, so that "First_Name*" is "firstname" and "Schüler/in" is "schulerin".
QString lettersOfHeading(const QString& cell) {
    static const QRegularExpression others(R"(\P{L})");
    constexpr qsizetype longestHeading = 40;
    return cell.size() > longestHeading
               ? QString()
               : cell.normalized(QString::NormalizationForm_D).toCaseFolded().remove(others);
}

NameColumns columnsHeaded(const QStringList& headings, const QRegularExpression& pattern) {
    NameColumns columns;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        if (pattern.match(headings[column]).hasMatch()) {
            columns << column;
        }
    }
    return columns;
}

/// A word such as "Student" may also be a role or a surname, so it counts only if `takesPeople`.
NameColumns nameColumnsIn(const SheetRow& row, bool takesPeople) {
    static const QRegularExpression whole(
        "^((full|display|learners?|students?|pupils?|players?|childs?|schuler|spieler|vollstandiger)?name[sn]"
        "?|"
        "(nach)?namevorname|vorname(nach)?name|vorundnachname|(last|sur)namefirstname|firstandlastname|"
        "namedes(kindes|schulers)|nombre(completo|y?apellidos?|del(alumno|estudiante))|apellidos?y?nombres?)"
        "$");
    static const QRegularExpression first(
        "^((student|pupil)?(first|given|fore|christian)names?|vornamen?|rufname|nombres?)$");
    static const QRegularExpression last(
        "^((student|pupil)?(last|family|sur)names?|(nach|familien|zu)name|(primer|segundo)?apellidos?"
        "(paterno|materno)?)$");
    static const QRegularExpression people(
        "^((learner|student|pupil|player|member|participant|estudiante|participante)s?|child(ren)?|kind(er)?|"
        "(schuler|spieler|teilnehmer)(in|innen)?|lernende|alumn(o|a|oa|os|as|ado)|jugador(es)?)$");
    static const QRegularExpression shortFirst("^first$");
    static const QRegularExpression shortLast("^last$");
    QStringList headings;
    for (const QString& cell : row.cells) {
        headings << lettersOfHeading(cell);
    }
    const bool isShort = headings.contains("first") && headings.contains("last");
    const NameColumns names = columnsHeaded(headings, whole).mid(0, 1);
    const NameColumns firsts = columnsHeaded(headings, isShort ? shortFirst : first).mid(0, 1);
    const NameColumns lasts = columnsHeaded(headings, isShort ? shortLast : last).mid(0, 2);
    // Beside one half of a name, "Name" is the other half.
    const NameColumns columns = firsts.isEmpty() ? names + lasts : firsts + (lasts.isEmpty() ? names : lasts);
    return columns.isEmpty() && takesPeople ? columnsHeaded(headings, people).mid(0, 1) : columns;
}

bool isRosterTitle(const SheetRow& row) {
    static const QRegularExpression signs(
        R"(:( |$)|\b(19|20)\d\d\b|\b(chess|schach(klub|club|kurs|gruppe|verein)?|ajedrez|club|class|klasse|clase|)"
        R"(curso|group|gruppe|grupo|roster|school|\w*schule|colegio|escuela|list of|\w*liste|lista de|)"
        R"(export\w*|report)\b)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    // In a learner's row, a class or a date comes after the name.
    const auto text = std::ranges::find_if_not(row.cells, &QString::isEmpty);
    return text != row.cells.end() && signs.match(*text).hasMatch() && row.filledCells() <= 2;
}

} // namespace

std::optional<RosterHeading> findRosterHeading(const SheetRows& rows) {
    std::optional<RosterHeading> best;
    qsizetype widestAbove = 0;
    for (std::size_t place = 0; place < std::min(rows.size(), mostRowsAboveHeading); ++place) {
        const qsizetype width = rows[place].filledCells();
        const NameColumns columns = nameColumnsIn(rows[place], width > widestAbove);
        const bool isRepeatedBelow = !columns.isEmpty() && place + 1 < rows.size() &&
                                     rows[place + 1].cells.value(columns[0]) == rows[place].cells[columns[0]];
        // A title may be "Pupils", with the real heading under it.
        if (!columns.isEmpty() && !isRepeatedBelow &&
            (!best || (width > 1 && rows[best->row].filledCells() == 1))) {
            best = {place, columns};
        }
        widestAbove = std::max(widestAbove, width);
    }
    return best;
}

std::ptrdiff_t rowsOfTitleIn(const SheetRows& rows) {
    const auto isNumbered = [](const SheetRow& row) {
        return row.cells[0].toInt() > 0 && row.filledCells() > 1;
    };
    const auto first = std::ranges::find_if(rows, isNumbered);
    const bool isInNumberedColumns =
        first != rows.end() && first->cells[0].toInt() == 1 && std::all_of(first, rows.end(), isNumbered);
    return (isInNumberedColumns ? first : std::ranges::find_if_not(rows, isRosterTitle)) - rows.begin();
}

bool isRosterRemark(const SheetRow& row) {
    static const QRegularExpression remark(R"(^(# |```|(total|sum|summe|gesamt|anzahl)\b\W*\d*$))",
                                           QRegularExpression::CaseInsensitiveOption);
    return remark.match(row.cells.value(0)).hasMatch();
}

} // namespace classmate
