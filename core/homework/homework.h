#pragma once

#include "core/puzzles/theme.h"

#include <QDate>
#include <QStringList>

namespace classmate {

/// One thing to do. It does not change once the homework is set, so all results are results of the same.
struct HomeworkTask {
    enum class Kind : std::uint8_t { lesson, ownLesson, puzzles, game };

    Kind kind = Kind::lesson;
    /// Its id in the built-in course, or in `text`.
    QString lesson;
    /// Their ids, such as "pin/3".
    QStringList exercises;
    /// Of a teacher's own lesson.
    QString title;
    /// That lesson in the lesson format, as it was when the homework was set.
    QString text;
    /// A mix, if there is none.
    std::optional<PuzzleTheme> theme;
    int puzzles = 0;
    int level = 0;

    [[nodiscard]] bool isLesson() const { return kind == Kind::lesson || kind == Kind::ownLesson; }
    /// How many exercises, puzzles or games it has.
    [[nodiscard]] int size() const;

    bool operator==(const HomeworkTask&) const = default;
};

/// A learner as the teacher's list has them. At home their profile has another id.
struct Pupil {
    QString id;
    QString name;
    int picture = 0;

    bool operator==(const Pupil&) const = default;
};

struct Homework {
    static constexpr int longestTitle = 60;
    static constexpr int mostTasks = 12;
    static constexpr int mostPuzzles = 50;

    QString id;
    /// It rises with each change, so that an old copy never replaces a new one.
    int revision = 1;
    QString classId;
    QString className;
    QString title;
    QDate due;
    bool isWithdrawn = false;
    std::vector<Pupil> pupils;
    std::vector<HomeworkTask> tasks;

    /// Null unless it is for them.
    [[nodiscard]] const Pupil* pupil(const QString& pupilId) const;

    bool operator==(const Homework&) const = default;
};

/// "10 puzzles: Forks"
QString titleOf(const HomeworkTask& task);
/// "Due Friday", or the date if that is not within a week from today. It never says that it is late.
QString dueWordsFor(QDate due, QDate today);

} // namespace classmate
