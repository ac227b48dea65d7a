#include "core/standings/class_csv.h"

#include "core/standings/columns.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace classmate {

namespace {

using SkillWord = QString (*)(Skill);

QString csvField(QString text) {
    static const QRegularExpression formula(R"(\A[=+\-@\t\r])");
    // Every separator that a spreadsheet may choose, or a formula could start in the middle of a name.
    static const QRegularExpression special(R"([",;\t\r\n])");
    if (text.contains(formula)) {
        text.prepend('\'');
    }
    return text.contains(special) ? '"' + text.replace('"', R"("")") + '"' : text;
}

QString csvLine(QStringList fields, QChar separator) {
    std::ranges::transform(fields, fields.begin(), csvField);
    return fields.join(separator);
}

QString csvNumber(std::optional<int> number) {
    return number ? QString::number(*number) : QString();
}

QStringList csvLines(const ClassTable& table, QStringList headings, SkillWord wordFor, QChar separator) {
    std::vector<Skill> skills = table.skills;
    std::ranges::sort(skills);
    std::ranges::transform(skills, std::back_inserter(headings), wordFor);
    QStringList lines{csvLine(headings, separator)};
    for (const ClassRow& row : table.rows) {
        const LearnerStanding standing = row.standing.value_or(LearnerStanding());
        // The homework takes two columns, since a spreadsheet would read "4/10" as a date.
        QStringList fields{row.learner.name,
                           standing.lastPractice.toString(Qt::ISODate),
                           csvNumber(standing.stage),
                           csvNumber(standing.puzzleRating),
                           row.homework ? csvNumber(row.homework->done) : QString(),
                           row.homework ? csvNumber(row.homework->total) : QString(),
                           standing.weakestSkill ? wordFor(*standing.weakestSkill) : QString()};
        for (const Skill skill : skills) {
            fields << csvNumber(standing.percentIn(skill));
        }
        lines << csvLine(fields, separator);
    }
    return lines;
}

} // namespace

QByteArray csvForScripts(const ClassTable& table) {
    const QStringList headings{"name",         "lastPractised", "stage",       "puzzleRating",
                               "homeworkDone", "homeworkTotal", "weakestSkill"};
    const SkillWord code = [](Skill skill) { return QString::fromUtf8(codeOf(skill)); };
    return csvLines(table, headings, code, ',').join('\n').toUtf8() + '\n';
}

QByteArray csvForSpreadsheets(const ClassTable& table, const QLocale& country) {
    using enum ClassColumn::Kind;
    const QStringList headings{headingOf({name}),           headingOf({lastPractice}),
                               headingOf({stage}),          headingOf({puzzleRating}),
                               Words::tr("Homework: done"), Words::tr("Homework: in all"),
                               headingOf({weakestSkill})};
    const QChar separator = country.decimalPoint() == "," ? ';' : ',';
    return "\xEF\xBB\xBF" + csvLines(table, headings, nameOf, separator).join("\r\n").toUtf8() + "\r\n";
}

} // namespace classmate
