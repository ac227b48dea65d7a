#pragma once

#include "core/activities/homework/homework_desk.h"
#include "core/activities/homework/my_homework.h"
#include "tests/activities/rig/activity_rig.h"

namespace classmate::test {

/// One computer, at school or at home.
class HomeworkRig : public ActivityRig {
public:
    /// Gives their ids.
    [[nodiscard]] QStringList enrol(const QStringList& names) const;
    /// A file with the lesson "mine" of two exercises, another lesson and a comment.
    [[nodiscard]] HomeworkDraft::Task ownLesson() const;
    /// For those learners, or else for all.
    [[nodiscard]] Homework set(const std::vector<HomeworkDraft::Task>& tasks,
                               const QStringList& learners = {}) const;
    /// The shown homework's file, outside the data folder.
    [[nodiscard]] QString saveFile(const QString& name = "week") const;
    /// Gives the report.
    [[nodiscard]] ResultCollector::Report collect(const QStringList& paths) const;

    /// Opens the file, and picks that learner.
    void openAs(const QString& path, const QString& pupil) const;
    void pick(const QString& pupil) const;
    /// Does so many exercises, puzzles or games, with Continue between them. A game is lost.
    void work(int items) const;
    /// Into that folder, which is made if it is missing. Gives the file's path.
    [[nodiscard]] QString handIn(const QString& folder) const;
    void passDays(int days) { passTime(std::chrono::hours(24) * days); }

    [[nodiscard]] HomeworkDesk& teacher() const { return session().homeworkDesk(); }
    [[nodiscard]] MyHomework& mine() const { return session().myHomework(); }
    [[nodiscard]] HomeworkProgress progress() const { return mine().shown().value().progress; }
    [[nodiscard]] HomeworkProgress progressOf(const QString& learner) const {
        return progressIn(teacher().shown().value(), profiles().recordOf(learner));
    }
    /// All of a learner's rows as text, in an order that does not depend on how they came.
    [[nodiscard]] QStringList recordOf(const QString& learner) const;

private:
    /// Gives the card that it ends with.
    [[nodiscard]] Notice finishItem() const;
};

HomeworkDraft::Task lessonTask(const QString& id);
HomeworkDraft::Task puzzlesTask(int count);
HomeworkDraft::Task gameTask(int level);

} // namespace classmate::test
