#include "core/standings/columns.h"

#include "core/text/words.h"

#include <QCollator>

namespace classmate {

namespace {

std::optional<double> figureIn(const ClassRow& row, ClassColumn column) {
    using enum ClassColumn::Kind;
    if (!row.standing) {
        return std::nullopt;
    }
    const LearnerStanding& standing = *row.standing;
    switch (column.kind) {
    case name: break;
    // Someone who has never practised has been away the longest.
    case lastPractice: return standing.lastPractice.isValid() ? standing.lastPractice.toJulianDay() : 0;
    case stage: return standing.stage;
    case puzzleRating: return standing.puzzleRating;
    case homework:
        return row.homework ? std::optional(1.0 * row.homework->done / std::max(1, row.homework->total))
                            : std::nullopt;
    case weakestSkill:
        return standing.weakestSkill ? std::optional(indexOf(*standing.weakestSkill)) : std::nullopt;
    case skill: return standing.percentIn(column.skill);
    }
    return std::nullopt;
}

QString lastPracticeText(QDate day, QDate today) {
    if (!day.isValid()) {
        return Words::tr("Not yet");
    }
    // A result may come from a computer whose clock is ahead.
    const auto days = static_cast<int>(day.daysTo(today));
    if (days <= 1) {
        return days == 1 ? Words::tr("Yesterday") : Words::tr("Today");
    }
    return Words::tr("%n day(s) ago", nullptr, days);
}

QString homeworkText(const HomeworkProgress& homework) {
    if (homework.isDone()) {
        return homework.isLate ? Words::tr("Done late") : Words::tr("Done");
    }
    return Words::tr("%1 of %2").arg(homework.done).arg(homework.total);
}

} // namespace

void sortRows(std::vector<ClassRow>& rows, ClassOrder order) {
    // The C locale's collator knows neither accents nor numbers.
    QCollator alphabet(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    alphabet.setNumericMode(true);
    alphabet.setCaseSensitivity(Qt::CaseInsensitive);
    const bool namesAreReversed = order.isReversed && order.column.kind == ClassColumn::Kind::name;
    std::ranges::sort(rows, [&](const ClassRow& first, const ClassRow& second) {
        const auto one = figureIn(first, order.column);
        const auto other = figureIn(second, order.column);
        if (one != other) {
            return one && (!other || (*one < *other) != order.isReversed);
        }
        const int byName = alphabet.compare(first.learner.name, second.learner.name);
        return byName == 0 ? first.learner.id < second.learner.id : (byName < 0) != namesAreReversed;
    });
}

QString headingOf(ClassColumn column) {
    using enum ClassColumn::Kind;
    switch (column.kind) {
    case name: return Words::tr("Name");
    case lastPractice: return Words::tr("Last practised");
    case stage: return Words::tr("Stage");
    case puzzleRating: return Words::tr("Puzzle rating");
    case homework: return Words::tr("Homework");
    case weakestSkill: return Words::tr("Weakest skill");
    case skill: break;
    }
    return nameOf(column.skill);
}

QString textOf(const ClassRow& row, ClassColumn column, QDate today) {
    using enum ClassColumn::Kind;
    if (column.kind == name) {
        return row.learner.name;
    }
    const auto figure = figureIn(row, column);
    if (!figure) {
        return {};
    }
    switch (column.kind) {
    case lastPractice: return lastPracticeText(row.standing->lastPractice, today);
    case homework: return homeworkText(*row.homework);
    case weakestSkill: return nameOf(*row.standing->weakestSkill);
    default: return QString::number(*figure);
    }
}

QString describe(const ClassRow& row, ClassColumn column, QDate today) {
    const QString text = textOf(row, column, today);
    if (column.isSkill() && row.standing) {
        const QString stage = nameOf(row.standing->stageIn(column.skill));
        return text.isEmpty() ? stage : Words::tr("%1%").arg(text) + ", " + stage;
    }
    return text.isEmpty() ? Words::tr("Nothing yet") : text;
}

} // namespace classmate
