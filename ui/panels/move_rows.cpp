#include "ui/panels/move_rows.h"

#include "core/text/move_names.h"
#include "core/wording/events.h"

#include <QMouseEvent>
#include <QPainter>

namespace classmate {

MoveRows::MoveRows(const Theme& theme) : PaintedRows(theme, 30) {
    setAccessibleName(tr("Moves"));
    // After a click, the arrow keys still step through the moves.
    setFocusPolicy(Qt::TabFocus);
}

void MoveRows::show(const Game& game, NodeId marked, const Options& options) {
    const std::size_t rowsBefore = rows_.size();
    rows_.clear();
    addRows(game, options);
    const auto found = std::ranges::find_if(rows_, [marked](const Row& row) {
        return std::ranges::any_of(row.cells.values,
                                   [marked](const auto& cell) { return cell && cell->node == marked; });
    });
    markedRow_ = found == rows_.end() ? 0 : static_cast<int>(found - rows_.begin());
    setRowCount(static_cast<int>(rows_.size()));
    if (std::exchange(marked_, marked) != marked || rowsBefore != rows_.size()) {
        setCurrentIndex(model()->index(markedRow_, 0));
        scrollTo(currentIndex());
    }
}

void MoveRows::addRows(const Game& game, const Options& options) {
    const auto name = options.pieceNames == PieceNames::figurines ? figurineNameOfMove : nameOfMove;
    bool takenBack = false;
    for (const NodeId node : game.mainLine()) {
        const Position& before = game.position(*game.parent(node));
        if (rows_.empty() || before.sideToMove() == Color::white) {
            rows_.push_back({before.moveNumber(), {}});
        }
        takenBack = takenBack || game.parent(node) == options.present;
        rows_.back().cells[before.sideToMove()] =
            Cell{node, name(before, game.move(node)), takenBack, before.board(), game.move(node)};
    }
}

QString MoveRows::describeRow(int row) const {
    QString text = QString::number(rows_[row].number) + '.';
    for (const auto& cell : rows_[row].cells.values) {
        text += cell ? ' ' + cell->move : QString();
    }
    return text;
}

QString MoveRows::explainRow(int row) const {
    QStringList sentences;
    for (const auto& cell : rows_[row].cells.values) {
        if (cell) {
            sentences << describeMove(cell->before, cell->played);
        }
    }
    return sentences.join(' ');
}

QRect MoveRows::cellArea(const QRect& area, Color color) {
    constexpr int gap = 10;
    constexpr int start = 36;
    const int width = std::min(190, (area.width() - start - (2 * gap)) / 2);
    return {area.left() + start + (indexOf(color) * (width + gap)), area.top() + 1, width, area.height() - 2};
}

void MoveRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    if (state.testFlag(QStyle::State_HasFocus)) {
        paintPlate(painter, area, colors.track);
    }
    paintText(painter, area, QString::number(rows_[row].number) + '.', {colors.muted});
    for (const Color color : bothColors) {
        if (const auto& cell = rows_[row].cells[color]) {
            paintCell(painter, cellArea(area, color), *cell);
        } else if (color == Color::white) {
            paintText(painter, cellArea(area, color).adjusted(10, 0, 0, 0), "…", {colors.muted});
        }
    }
}

void MoveRows::paintCell(QPainter& painter, const QRect& plate, const Cell& cell) const {
    const Colors& colors = theme().colors();
    const bool marked = cell.node == marked_;
    if (marked) {
        paintChosen(painter, plate);
    }
    paintText(painter, plate.adjusted(10, 0, -10, 0), cell.takenBack ? '(' + cell.move + ')' : cell.move,
              {cell.takenBack ? colors.muted : colors.text, 15, marked ? QFont::DemiBold : QFont::Medium});
}

void MoveRows::resizeEvent(QResizeEvent* event) {
    PaintedRows::resizeEvent(event);
    scrollTo(model()->index(markedRow_, 0));
}

void MoveRows::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    for (const Color color : bothColors) {
        if (index.isValid() && rectOfMove(index.row(), color).contains(event->pos()) &&
            rows_[index.row()].cells[color]) {
            emit moveClicked(rows_[index.row()].cells[color]->node);
            return;
        }
    }
}

void MoveRows::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        const auto& [white, black] = rows_[currentIndex().row()].cells.values;
        emit moveClicked(white ? white->node : black->node);
    } else {
        PaintedRows::keyPressEvent(event);
    }
}

} // namespace classmate
