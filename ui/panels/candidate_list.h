#pragma once

#include "core/engine/report.h"
#include "core/rules/position.h"
#include "ui/panels/painted_rows.h"

namespace classmate {

/// Every move with its score and a bar for its winning chances, the best first.
class CandidateList : public PaintedRows {
    Q_OBJECT

public:
    explicit CandidateList(const Theme& theme);

    void show(const Position& position, const SearchReport& report);

    [[nodiscard]] QString describeRow(int row) const override;

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;

private:
    struct Row {
        QString move;
        /// Unset until the move has been searched.
        std::optional<Score> score;
        QString remark;
    };

    std::vector<Row> rows_;
};

} // namespace classmate
