#pragma once

#include "core/game/game.h"
#include "core/settings/preferences.h"
#include "ui/panels/painted_rows.h"

namespace classmate {

/// A game's main line in two columns. A click on a move asks for it, and Enter for a row's first.
class MoveRows : public PaintedRows {
    Q_OBJECT

public:
    explicit MoveRows(const Theme& theme);

    struct Options {
        /// The moves after this one have been taken back, and are drawn faint.
        std::optional<NodeId> present;
        PieceNames pieceNames = PieceNames::letters;
    };

    void show(const Game& game, NodeId marked, const Options& options);

    [[nodiscard]] QString describeRow(int row) const override;
    [[nodiscard]] QString explainRow(int row) const override;
    /// In the viewport.
    [[nodiscard]] QRect rectOfMove(int row, Color color) const {
        return inViewport(row, cellArea(areaOfRow(row), color));
    }

signals:
    void moveClicked(classmate::NodeId node);

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Cell {
        NodeId node;
        QString move;
        bool takenBack;
        Board before;
        Move played;
    };
    struct Row {
        int number;
        ByColor<std::optional<Cell>> cells;
    };

    void addRows(const Game& game, const Options& options);
    static QRect cellArea(const QRect& area, Color color);
    void paintCell(QPainter& painter, const QRect& plate, const Cell& cell) const;

    std::vector<Row> rows_;
    NodeId marked_ = NodeId::start;
    int markedRow_ = 0;
};

} // namespace classmate
