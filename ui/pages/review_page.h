#pragma once

#include "core/activities/review_activity.h"
#include "ui/board/board_widget.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/page_context.h"
#include "ui/panels/move_rows.h"
#include "ui/panels/notice_card.h"

namespace classmate {

/// Steps through a stored game.
class ReviewPage : public BoardFrame {
    Q_OBJECT

public:
    ReviewPage(ReviewActivity& review, const PageContext& context);

signals:
    void closed();
    void continueWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeSteppers();
    QWidget* makeCards();
    void askWhereToExport();
    void showGame();
    void refresh();

    ReviewActivity& review_;
    const Settings& settings_;
    BoardWidget* board_;
    QLabel* heading_;
    NoticeCard* notice_ = new NoticeCard;
    QLabel* scoreNote_;
    MoveRows* moves_;
    QLabel* fileName_;
    QPushButton* first_;
    QPushButton* back_;
    QPushButton* next_;
    QPushButton* last_;
    QPushButton* continue_;
};

} // namespace classmate
