#pragma once

#include "core/activities/explorer/my_openings.h"
#include "ui/pages/explorer/result_rows.h"

namespace classmate {

/// The learner's openings: each with its name, its moves, its results and its score.
class OpeningRows : public ResultRows {
    Q_OBJECT

public:
    OpeningRows(const MyOpenings& openings, const Theme& theme);

    void refresh();

    [[nodiscard]] QString describeRow(int row) const override;
    [[nodiscard]] QString explainRow(int row) const override;

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    [[nodiscard]] int heightOfRow(int row, int width) const override;

private:
    const MyOpenings& openings_;
    Color shownColor_ = Color::white;
};

} // namespace classmate
