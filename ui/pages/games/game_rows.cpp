#include "ui/pages/games/game_rows.h"

#include "ui/access/commands.h"

#include <QKeyEvent>
#include <QPainter>

namespace classmate {

GameRows::GameRows(const LibraryActivity& library, const Theme& theme)
    : PaintedRows(theme, 58), library_(library) {
    setAccessibleName(tr("Games"));
    viewport()->setCursor(Qt::PointingHandCursor);
    // Laying out very many rows in one go would hold up the window.
    setLayoutMode(Batched);
    setBatchSize(10'000);
}

void GameRows::refresh() {
    setRowCount(static_cast<int>(library_.games().size()));
    if (std::exchange(shownFilter_, library_.filter()) != library_.filter() || !currentIndex().isValid()) {
        setCurrentIndex(model()->index(0, 0));
        scrollToTop();
    }
}

QString GameRows::describeRow(int row) const {
    const GameEntry& game = library_.entryAt(row);
    return QStringList{headingOf(game), resultTextOf(game), detailsOf(game)}.join(", ");
}

QRect GameRows::linkArea(const QRect& row) {
    return {row.right() - 110, row.center().y() + 1, 110, (row.height() / 2) - 6};
}

void GameRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const GameEntry& game = library_.entryAt(row);
    const bool isAtHand = state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
    if (state.testFlag(QStyle::State_HasFocus)) {
        paintChosen(painter, area.adjusted(0, 1, 0, -1), 8);
    } else if (isAtHand) {
        paintPlate(painter, area.adjusted(0, 1, 0, -1), colors.background, 8);
    }
    const auto learner = game.ownSide;
    const Piece icon{learner.value_or(Color::white), learner ? PieceType::pawn : PieceType::king};
    theme().pieces().draw(painter, icon, QRectF(area.left() + 10, area.top() + 9, 40, 40));

    const QRect upper = area.adjusted(62, 8, -14, -area.height() / 2);
    const int resultWidth = sizeOfText(resultTextOf(game), {{}, 14, QFont::DemiBold}).width();
    paintText(painter, upper.adjusted(0, 0, -resultWidth - 16, 0), headingOf(game),
              {game.error.isEmpty() ? colors.text : colors.danger, 15, QFont::DemiBold});
    paintText(painter, upper.adjusted(0, 22, -110, 22), detailsOf(game), {colors.muted, 13});
    const bool won = learner && game.result == winFor(*learner);
    paintText(painter, upper, resultTextOf(game),
              {won ? colors.accent : colors.muted, 14, QFont::DemiBold, Qt::AlignRight});
    if (isAtHand || isBin()) {
        paintText(painter, upper.translated(0, 22), isBin() ? tr("Bring back") : tr("Delete"),
                  {colors.accent, 13, QFont::DemiBold, Qt::AlignRight});
    }
}

void GameRows::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (row >= 0 && (isBin() ? isEnter : isKeyOf(Command::remove, *event))) {
        emit moveWanted(library_.games()[row]);
    } else if (row >= 0 && isEnter) {
        emit gameChosen(library_.games()[row]);
    } else {
        PaintedRows::keyPressEvent(event);
    }
}

void GameRows::mouseReleaseEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!std::exchange(isSecondClick_, false) && event->button() == Qt::LeftButton && index.isValid() &&
        index == currentIndex()) {
        const GameId id = library_.games()[index.row()];
        rectOfLink(index.row()).contains(event->pos()) ? emit moveWanted(id) : emit gameChosen(id);
    }
}

} // namespace classmate
