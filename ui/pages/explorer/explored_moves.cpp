#include "ui/pages/explorer/explored_moves.h"

#include "core/text/move_names.h"
#include "core/text/words.h"

namespace classmate {

ExploredMoves::ExploredMoves(const ExplorerActivity::Answer& answer, const Theme& theme)
    : ResultRows(theme, 27, 3), answer_(answer) {
    setAccessibleName(tr("Moves from this position"));
}

void ExploredMoves::refresh(bool isNew) {
    showRows(static_cast<int>(isEstimate() ? answer_.estimate.size() : answer_.found.moves.size()), isNew);
}

Move ExploredMoves::moveAt(int row) const {
    return isEstimate() ? answer_.estimate[row].move : answer_.found.moves[row].move;
}

QString ExploredMoves::chanceText(int row) const {
    //: A percentage that is estimated.
    return tr("about %1%").arg(qRound(100 * answer_.estimate[row].chance));
}

QString ExploredMoves::describeRow(int row) const {
    // The view asks about its current row while rows are being taken away.
    if (row >= (isEstimate() ? std::ssize(answer_.estimate) : std::ssize(answer_.found.moves))) {
        return {};
    }
    return numberedNameOfMove(answer_.position, moveAt(row)) + ", " +
           (isEstimate() ? chanceText(row)
                         : describeResults(answer_.found.moves[row].results, answer_.scope.ownSide()));
}

void ExploredMoves::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const auto figureAt = [this](int place) {
        return isEstimate() ? chanceText(place)
                            : QLocale().toString(answer_.found.moves[place].results.games);
    };
    const TextStyle moveStyle{colors.text, 14, QFont::DemiBold};
    const TextStyle figureStyle{colors.text, 13, QFont::Normal, Qt::AlignRight};
    int moveWidth = 56;
    for (int place = 0; place < rowCount(); ++place) {
        moveWidth =
            std::max(moveWidth,
                     sizeOfText(numberedNameOfMove(answer_.position, moveAt(place)), moveStyle).width() + 2);
    }
    // The first figure is the largest.
    const QRect move(area.left() + 8, area.top(), moveWidth, area.height());
    const QRect figure(move.right(), area.top(), sizeOfText(figureAt(0), figureStyle).width() + 12,
                       area.height());
    const QRect bar(QPoint(figure.right() + 12, area.top() + 4), area.bottomRight() - QPoint(4, 4));

    paintGround(painter, area, state);
    paintText(painter, move, numberedNameOfMove(answer_.position, moveAt(row)), moveStyle);
    paintText(painter, figure, figureAt(row), figureStyle);
    if (isEstimate()) {
        QRectF track(bar.left(), bar.center().y() - 3, bar.width(), 8);
        paintPlate(painter, track, colors.track, 4);
        track.setWidth(std::max(8.0, track.width() * answer_.estimate[row].chance));
        paintPlate(painter, track, colors.accent, 4);
    } else {
        paintResults(painter, bar, answer_.found.moves[row].results, answer_.scope.ownSide());
    }
}

} // namespace classmate
