#pragma once

#include "core/activities/games/review_activity.h"
#include "core/session/session.h"
#include "ui/board/board_widget.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace classmate {

/// Over the board: the way back to the list, what the game is, and what can be done with the whole of it.
class ReviewHeader : public QWidget {
    Q_OBJECT

public:
    ReviewHeader(ReviewActivity& review, const BoardWidget& board, Session& session);

    void refresh();
    /// Of the position on the board.
    void makeExercise() { exercise_->trigger(); }
    /// The heading goes between the links if there is room, and else under them.
    void fitWidth(int width);

signals:
    void flipWanted();

private:
    void showOpponent();

    ReviewActivity& review_;
    QGridLayout* grid_ = new QGridLayout(this);
    QWidget* heading_;
    QLabel* opponent_ = new QLabel;
    QLabel* name_;
    QLabel* facts_;
    QPushButton* close_;
    QPushButton* new_;
    QAction* exercise_ = nullptr;
    QPushButton* present_;
};

} // namespace classmate
