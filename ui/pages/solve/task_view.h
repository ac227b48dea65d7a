#pragma once

#include "ui/board/board_widget.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/page_context.h"
#include "ui/pages/solve/task_heading.h"
#include "ui/panels/notice_card.h"

namespace classmate {

/// What the solution and the trial of a problem share: its heading, the board, and a notice over a card.
class TaskView : public BoardFrame {
    Q_OBJECT

public:
    void start(const Task& task);

signals:
    void backWanted();

protected:
    explicit TaskView(const PageContext& context);

    /// `buttons` go under the board.
    void setContent(QWidget* buttons, QWidget* card);
    void showScene(BoardScene scene);
    void leave();

    virtual void startWork(const Task& task) = 0;
    virtual void stopWork() = 0;

    [[nodiscard]] BoardWidget& board() const { return *board_; }
    [[nodiscard]] NoticeCard& noticeCard() const { return *notice_; }

private:
    const Settings& settings_;
    BoardWidget* board_;
    TaskHeading* heading_ = new TaskHeading;
    NoticeCard* notice_ = new NoticeCard;
};

} // namespace classmate
