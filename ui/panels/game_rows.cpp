#include "ui/panels/game_rows.h"

#include "core/wording/endings.h"

#include <QKeyEvent>
#include <QPainter>

namespace classmate {

GameRows::GameRows(const Theme& theme) : PaintedRows(theme, 62) {
    setAccessibleName(tr("Games"));
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListView::clicked, this, &GameRows::choose);
}

void GameRows::show(std::vector<GameSummary> games) {
    games_ = std::move(games);
    setRowCount(static_cast<int>(games_.size()));
    if (!currentIndex().isValid()) {
        setCurrentIndex(model()->index(0, 0));
    }
}

QString GameRows::titleOf(const GameSummary& game) {
    //: White's name, then Black's.
    return game.error.isEmpty() ? tr("%1 – %2").arg(game.names[Color::white], game.names[Color::black])
                                : tr("This game cannot be read");
}

QString GameRows::detailsOf(const GameSummary& game) {
    if (!game.error.isEmpty()) {
        return game.error;
    }
    //: The format of a game's date.
    QStringList parts{QLocale().toString(game.date, tr("d MMMM yyyy")),
                      QLocale().toString(game.time, QLocale::ShortFormat),
                      tr("%n move(s)", nullptr, game.moves)};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QString GameRows::resultOf(const GameSummary& game) {
    if (game.learner && game.result == winFor(*game.learner)) {
        return tr("You won");
    }
    if (game.learner && game.result == winFor(opposite(*game.learner))) {
        return tr("You lost");
    }
    return game.error.isEmpty() ? nameOf(game.result) : QString();
}

QString GameRows::describeRow(int row) const {
    return QStringList{titleOf(games_[row]), resultOf(games_[row]), detailsOf(games_[row])}.join(", ");
}

void GameRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const GameSummary& game = games_[row];
    if (state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
        paintPlate(painter, area.adjusted(0, 1, 0, -1),
                   state.testFlag(QStyle::State_HasFocus) ? colors.accentSoft : colors.background, 8);
    }
    const Piece icon{game.learner.value_or(Color::white), game.learner ? PieceType::pawn : PieceType::king};
    theme().pieces().draw(painter, icon, QRectF(area.left() + 10, area.top() + 11, 40, 40));

    const bool readable = game.error.isEmpty();
    const QRect text = area.adjusted(62, 10, readable ? -130 : -12, -10);
    paintText(painter, text.adjusted(0, 0, 0, -20), titleOf(game),
              {readable ? colors.text : colors.danger, 15, QFont::DemiBold});
    paintText(painter, text.adjusted(0, 22, 0, 0), detailsOf(game), {colors.muted, 13});
    const bool won = game.learner && game.result == winFor(*game.learner);
    paintText(painter, area.adjusted(0, 0, -16, 0), resultOf(game),
              {won ? colors.accent : colors.muted, 14, QFont::DemiBold, Qt::AlignRight});
}

void GameRows::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(currentIndex());
    } else {
        PaintedRows::keyPressEvent(event);
    }
}

void GameRows::choose(const QModelIndex& index) {
    if (index.isValid()) {
        emit gameChosen(games_[index.row()].source);
    }
}

} // namespace classmate
