#pragma once

#include "core/homework/homework.h"

#include <QSet>

namespace classmate {

/// Homework while the teacher is still choosing.
struct HomeworkDraft {
    struct Task {
        HomeworkTask task;
        /// Of an own lesson, whose text is read only when the homework is set.
        QString file;

        bool operator==(const Task&) const = default;
    };

    /// Of the homework that is being changed, whose tasks then stay as they are. Empty for new homework.
    QString id;
    /// If it is empty, `suggestedTitle` serves.
    QString title;
    QDate due;
    bool isForAll = true;
    /// Profiles' ids, unless it is for all.
    QSet<QString> learners;
    std::vector<Task> tasks;

    [[nodiscard]] bool isFor(const QString& learner) const { return isForAll || learners.contains(learner); }
    [[nodiscard]] QString suggestedTitle() const;
};

/// Due in a week, with that built-in lesson, and puzzles on the skill or else on the lesson's. With neither,
/// a mix.
HomeworkDraft draftFor(const QString& lessonId, std::optional<Skill> skill, QDate today);

/// All that a task of that kind can be about, in the order in which it is offered.
std::vector<HomeworkDraft::Task> choicesFor(HomeworkTask::Kind kind, const QString& dataFolder);
/// Its entry in that list.
QString labelOf(const HomeworkTask& choice);

} // namespace classmate
