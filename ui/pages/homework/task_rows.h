#pragma once

#include "core/homework/homework_progress.h"
#include "ui/pages/menu_rows.h"

namespace classmate {

/// A learner's tasks, each with how far it is.
class TaskRows : public MenuRows {
    Q_OBJECT

public:
    explicit TaskRows(const Theme& theme);

    void show(std::vector<HomeworkTask> tasks, HomeworkProgress progress);
    [[nodiscard]] QString describeRow(int row) const override;

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    [[nodiscard]] int heightOfRow(int row, int width) const override;

private:
    [[nodiscard]] QString resultAt(int row) const {
        return resultWordsFor(tasks_[row], progress_.tasks[row]);
    }
    /// Of the title and of the result.
    [[nodiscard]] std::pair<int, int> heightsOfText(int row, int rowWidth) const;

    std::vector<HomeworkTask> tasks_;
    HomeworkProgress progress_;
};

} // namespace classmate
