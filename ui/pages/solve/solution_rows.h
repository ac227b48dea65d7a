#pragma once

#include "core/activities/solving/solve_activity.h"
#include "ui/theme/theme.h"

#include <QTreeWidget>

namespace classmate {

/// The solution as a tree. Choosing a row shows its position, and a row gets its children when it is opened.
class SolutionRows : public QTreeWidget {
    Q_OBJECT

public:
    SolutionRows(SolveActivity& activity, const Theme& theme);

protected:
    void drawBranches(QPainter* painter, const QRect& area, const QModelIndex& index) const override;

private:
    void rebuild();
    void addRow(QTreeWidgetItem* parent, NodeId node);
    void openDown(QTreeWidgetItem* row, int levels);
    void fill(QTreeWidgetItem* row);
    void follow();

    SolveActivity& activity_;
    const Theme& theme_;
    std::map<NodeId, QTreeWidgetItem*> rows_;
};

} // namespace classmate
