#pragma once

#include "core/game/game.h"
#include "ui/panels/painted_rows.h"

namespace classmate {

/// A game's main line in two columns. A click on a move asks for it.
class MoveRows : public PaintedRows {
    Q_OBJECT

public:
    explicit MoveRows(const Theme& theme);

    struct Options {
        /// The moves after this one have been taken back, and are drawn faint.
        std::optional<NodeId> present;
        bool showsScores = false;
    };

    void show(const Game& game, NodeId marked, const Options& options);

    [[nodiscard]] QString describeRow(int row) const override;
    /// In the viewport.
    [[nodiscard]] QRect rectOfMove(int row, Color color) const { return cellArea(rectOfRow(row), color); }

signals:
    void moveClicked(classmate::NodeId node);

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Cell {
        NodeId node;
        QString move;
        QString score;
        bool takenBack;
    };
    struct Row {
        int number;
        ByColor<std::optional<Cell>> cells;
    };

    static QRect cellArea(const QRect& row, Color color);

    std::vector<Row> rows_;
    NodeId marked_ = NodeId::start;
    int markedRow_ = 0;
};

} // namespace classmate
