#pragma once

#include "core/activities/puzzles/puzzle_activity.h"
#include "ui/pages/menu_rows.h"

namespace classmate {

/// The kinds of puzzle to choose from: a mix, one's own mistakes, and each theme.
class SourceRows : public MenuRows {
    Q_OBJECT

public:
    explicit SourceRows(const Theme& theme);

    void show(PuzzleSource chosen, const ByPuzzleTheme<int>& solved, int mistakesDue);
    [[nodiscard]] QString describeRow(int row) const override;
    static int rowOf(PuzzleSource source);

signals:
    void chosen(classmate::PuzzleSource source);

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    [[nodiscard]] int heightOfRow(int row, int width) const override;

private:
    [[nodiscard]] QString tallyOf(PuzzleSource source) const;
    [[nodiscard]] int textWidthOf(PuzzleSource source, int rowWidth) const;

    int chosenRow_ = -1;
    ByPuzzleTheme<int> solved_{};
    int mistakesDue_ = 0;
};

} // namespace classmate
