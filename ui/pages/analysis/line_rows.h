#pragma once

#include "core/activities/analysis/analysis_board.h"
#include "ui/panels/painted_rows.h"

namespace classmate {

/// The engine's lines, each with its score, its arrow, its reason, and how often people choose it.
/// It is as tall as its rows if there is room, and else it scrolls.
class LineRows : public PaintedRows {
    Q_OBJECT

public:
    explicit LineRows(const Theme& theme);

    /// Room is kept for `expected` rows, so that nothing jumps while they are on their way.
    void show(const Position& position, const std::vector<AnalysisBoard::Row>& rows, int expected);
    /// One row is always seen.
    void setMostHeight(int height);

    [[nodiscard]] QString describeRow(int row) const override;
    [[nodiscard]] QString explainRow(int row) const override { return rows_[row].explanation; }
    /// The row that the mouse or the keyboard is on, if any.
    [[nodiscard]] const AnalysisBoard::Row* pointedRow() const;

signals:
    void pointerMoved();
    void chosen(const classmate::AnalysisBoard::Row& row);

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    [[nodiscard]] int heightOfRow(int row, int width) const override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    struct Entry {
        AnalysisBoard::Row source;
        QString score;
        QStringList moves;
        QString reason;
        QString explanation;
        QString popularity;
    };

    void pointAt(int row);
    void choose(int row);
    void fitHeight();
    void paintChip(QPainter& painter, const QRect& area, const Entry& row) const;
    void paintMoves(QPainter& painter, QRect area, const QStringList& moves) const;
    void paintPopularity(QPainter& painter, const QRect& area, const Entry& row) const;

    std::optional<Position> position_;
    std::vector<Entry> rows_;
    int expected_ = 0;
    int mostHeight_ = QWIDGETSIZE_MAX;
    int pointed_ = -1;
};

} // namespace classmate
