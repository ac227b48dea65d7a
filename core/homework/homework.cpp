#include "core/homework/homework.h"

#include "core/course/built_in.h"
#include "core/players/player_words.h"
#include "core/text/words.h"

#include <QLocale>

namespace classmate {

int HomeworkTask::size() const {
    if (isLesson()) {
        return static_cast<int>(exercises.size());
    }
    return kind == Kind::puzzles ? puzzles : 1;
}

const Pupil* Homework::pupil(const QString& pupilId) const {
    const auto found = std::ranges::find(pupils, pupilId, &Pupil::id);
    return found == pupils.end() ? nullptr : &*found;
}

QString titleOf(const HomeworkTask& task) {
    using enum HomeworkTask::Kind;
    switch (task.kind) {
    case puzzles:
        return task.theme
                   ? Words::tr("%n puzzle(s): %1", nullptr, task.puzzles).arg(wordsFor(task.theme).name)
                   : Words::tr("%n mixed puzzle(s)", nullptr, task.puzzles);
    case game: return Words::tr("A game against %1").arg(opponentName(task.level));
    case ownLesson: return Words::tr("Lesson: %1").arg(task.title);
    case lesson: break;
    }
    const Lesson* builtIn = builtInCourse().find(task.lesson);
    return Words::tr("Lesson: %1").arg(builtIn ? builtIn->title : task.lesson);
}

QString dueWordsFor(QDate due, QDate today) {
    constexpr int daysInAWeek = 7;
    const qint64 daysLeft = today.daysTo(due);
    if (daysLeft == 0) {
        return Words::tr("Due today");
    }
    if (daysLeft > 0 && daysLeft < daysInAWeek) {
        //: %1 is a day of the week.
        return Words::tr("Due %1").arg(QLocale().dayName(due.dayOfWeek()));
    }
    //: The day on which homework is due. %1 is its number, and %2 the name of the month.
    return Words::tr("Due %1 %2").arg(due.day()).arg(QLocale().monthName(due.month()));
}

} // namespace classmate
