#include "ui/panels/move_rows.h"

#include "core/notation/move_writing.h"
#include "core/wording/scores.h"

#include <QMouseEvent>

namespace classmate {
namespace {

QString moversScore(const Notes& notes, Color mover) {
    return notes.score ? scoreText(mover == Color::white ? *notes.score : -*notes.score) : QString();
}

} // namespace

MoveRows::MoveRows(const Theme& theme) : PaintedRows(theme, 30) {
    setAccessibleName(tr("Moves"));
    // The page's arrow keys step through the moves.
    setFocusPolicy(Qt::NoFocus);
}

void MoveRows::show(const Game& game, NodeId marked, const Options& options) {
    const std::size_t rowsBefore = rows_.size();
    rows_.clear();
    markedRow_ = 0;
    bool takenBack = false;
    for (const NodeId node : game.mainLine()) {
        const Position& before = game.position(*game.parent(node));
        const Color mover = before.sideToMove();
        if (rows_.empty() || mover == Color::white) {
            rows_.push_back({before.moveNumber(), {}});
        }
        takenBack = takenBack || game.parent(node) == options.present;
        rows_.back().cells[mover] = {node, QString::fromStdString(toSan(before, game.move(node))),
                                     options.showsScores ? moversScore(game.notes(node), mover) : QString(),
                                     takenBack};
        markedRow_ = node == marked ? static_cast<int>(rows_.size()) - 1 : markedRow_;
    }
    setRowCount(static_cast<int>(rows_.size()));
    if (std::exchange(marked_, marked) != marked || rowsBefore != rows_.size()) {
        scrollTo(model()->index(markedRow_, 0));
    }
}

QString MoveRows::describeRow(int row) const {
    QString text = QString::number(rows_[row].number) + '.';
    for (const auto& cell : rows_[row].cells.values) {
        text += ' ' + (cell ? cell->move + ' ' + cell->score : QString());
    }
    return text.simplified();
}

QRect MoveRows::cellArea(const QRect& row, Color color) {
    constexpr int numberWidth = 36;
    constexpr int gap = 10;
    const int width = std::min(150, (row.width() - numberWidth - (2 * gap)) / 2);
    return {row.left() + numberWidth + (indexOf(color) * (width + gap)), row.top() + 1, width,
            row.height() - 2};
}

void MoveRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State /*state*/) const {
    const Colors& colors = theme().colors();
    paintText(painter, area, QString::number(rows_[row].number) + '.', {colors.muted});
    for (const Color color : bothColors) {
        const auto& cell = rows_[row].cells[color];
        if (!cell) {
            continue;
        }
        const QRect plate = cellArea(area, color);
        const bool marked = cell->node == marked_;
        if (marked) {
            paintPlate(painter, plate, colors.accentSoft);
        }
        const QRect inner = plate.adjusted(10, 0, -10, 0);
        paintText(
            painter, inner, cell->takenBack ? '(' + cell->move + ')' : cell->move,
            {cell->takenBack ? colors.faint : colors.text, 15, marked ? QFont::DemiBold : QFont::Medium});
        paintText(painter, inner, cell->score, {colors.muted, 13, QFont::Normal, Qt::AlignRight});
    }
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

} // namespace classmate
