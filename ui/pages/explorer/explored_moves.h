#pragma once

#include "core/activities/explorer/explorer_activity.h"
#include "ui/pages/explorer/result_rows.h"

namespace classmate {

/// The moves of the explorer's answer: each with its games and their results, or else with its chance.
class ExploredMoves : public ResultRows {
    Q_OBJECT

public:
    ExploredMoves(const ExplorerActivity::Answer& answer, const Theme& theme);

    void refresh(bool isNew);

    [[nodiscard]] Move moveAt(int row) const;
    [[nodiscard]] QString describeRow(int row) const override;

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;

private:
    [[nodiscard]] bool isEstimate() const { return answer_.found.moves.empty(); }
    [[nodiscard]] QString chanceText(int row) const;

    const ExplorerActivity::Answer& answer_;
};

} // namespace classmate
