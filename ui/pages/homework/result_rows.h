#pragma once

#include "core/activities/homework/homework_desk.h"
#include "ui/pages/menu_rows.h"

namespace classmate {

/// Each learner's result in each task of one homework.
class HomeworkResultRows : public MenuRows {
    Q_OBJECT

public:
    explicit HomeworkResultRows(const Theme& theme);

    void show(const Homework& homework, std::vector<HomeworkDesk::Row> rows);
    [[nodiscard]] const Profile& learnerAt(int row) const { return rows_.at(row).learner; }
    [[nodiscard]] QString describeRow(int row) const override;
    [[nodiscard]] QString explainRow(int row) const override;

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    [[nodiscard]] int heightOfRow(int row, int width) const override;

private:
    /// Two texts, one above the other.
    struct Entry {
        QRect upper;
        QRect lower;
    };

    [[nodiscard]] QString stateAt(int row) const;
    [[nodiscard]] QString resultAt(int row, std::size_t task) const;
    /// The learner's, and then the tasks', which go on in further lines if they must.
    [[nodiscard]] std::vector<Entry> entriesOf(int row, int width) const;

    std::vector<HomeworkTask> tasks_;
    QStringList titles_;
    QDate due_;
    std::vector<HomeworkDesk::Row> rows_;
};

} // namespace classmate
