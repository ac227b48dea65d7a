#pragma once

#include "core/homework/homework.h"
#include "core/progress/learner_record.h"

// How far a learner is with their homework. Each thing is ticked off at the moment it is done, so no clock
// has to say whether it came before the homework or after.
namespace classmate {

/// An exercise, a puzzle or a game that has been done for a task.
struct Tick {
    /// Of a puzzle.
    static constexpr int solvedAtOnce = 1;

    /// The exercise's or the puzzle's id, or the name of the game's file.
    QString item;
    /// The best stars, `solvedAtOnce` or 0, or the `LevelResult::Kind`.
    int result = 0;
    /// When it was first done.
    QDateTime time;

    bool operator==(const Tick&) const = default;
};

struct TaskProgress {
    /// Oldest first, and no more than the task asks for.
    std::vector<Tick> ticks;
    int total = 0;

    [[nodiscard]] int done() const { return static_cast<int>(ticks.size()); }
    [[nodiscard]] bool isDone() const { return done() == total; }
    [[nodiscard]] bool has(const QString& item) const;
    [[nodiscard]] int sumOfResults() const;
    /// Whether it is done, and was not on that day.
    [[nodiscard]] bool wasFinishedAfter(QDate due) const;
};

struct HomeworkProgress {
    /// In the order of the homework's.
    std::vector<TaskProgress> tasks;
    /// Exercises, puzzles and games, over all tasks.
    int done = 0;
    int total = 0;
    /// It is done, but was not on the day that it was due.
    bool isLate = false;

    [[nodiscard]] bool isDone() const { return done == total; }
    /// The first that is not done.
    [[nodiscard]] std::optional<int> nextTask() const;
};

/// One query, so it can be asked for each learner of a large class.
HomeworkProgress progressIn(const Homework& homework, const LearnerRecord& learner);

ProgressRow rowOfTick(const LearnerRecord& learner, const QString& homework, int task, const Tick& tick);

/// "8 of 9 stars", "4 of 10 done, 3 at the first try", "Won" or "Not started".
QString resultWordsFor(const HomeworkTask& task, const TaskProgress& progress);

} // namespace classmate
