#pragma once

#include "core/activities/explorer/explorer_activity.h"
#include "ui/pages/explorer/result_rows.h"

namespace classmate {

/// The games of the explorer's answer.
class VisitRows : public ResultRows {
    Q_OBJECT

public:
    VisitRows(const ExplorerActivity& explorer, const Theme& theme);

    void refresh(bool isNew);

    [[nodiscard]] QString describeRow(int row) const override;

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;

private:
    const ExplorerActivity& explorer_;
};

} // namespace classmate
