#pragma once

#include "core/activities/homework/homework_draft.h"

#include <QComboBox>

namespace classmate {

/// One task of the form: what it is about, for puzzles how many, and a way to drop it.
class TaskLine : public QWidget {
    Q_OBJECT

public:
    /// The choices are all of the task's kind.
    TaskLine(const HomeworkDraft::Task& task, std::vector<HomeworkDraft::Task> choices);

    [[nodiscard]] HomeworkDraft::Task task() const;

signals:
    void changed();
    void dropped();

private:
    std::vector<HomeworkDraft::Task> choices_;
    QComboBox* subject_;
    QComboBox* count_;
};

QString nameOf(HomeworkTask::Kind kind);

} // namespace classmate
