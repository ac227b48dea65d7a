#pragma once

#include "ui/pages/classroom/column_plan.h"

#include <QTableView>

namespace classmate {

/// A row for each learner, with as many skills as fit. The keyboard and screen readers go by cell.
class StandingsTable : public QTableView {
    Q_OBJECT

public:
    StandingsTable();

    /// The keyboard stays with its learner.
    void setTable(const ClassTable& table, ClassOrder order);
    void setContent(ColumnPlan::Content content);

    [[nodiscard]] const ColumnPlan& plan() const { return plan_; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void learnerChosen(const QString& profile);
    void sortWanted(classmate::ClassColumn column);
    void fitted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    class Model;
    class Heading;
    class Delegate;

    void adopt(ClassTable table);
    void pointAtRow(int row);
    /// Round the column of the skill to teach next, if that is on show.
    void outline(QPainter& painter, int top, int bottom) const;

    ClassTable table_;
    ClassOrder order_;
    ColumnPlan::Content content_ = ColumnPlan::Content::both;
    ColumnPlan plan_;
    int pointedRow_ = -1;
    Model* model_;
};

} // namespace classmate
