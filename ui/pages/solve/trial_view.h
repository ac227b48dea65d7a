#pragma once

#include "core/activities/solving/trial.h"
#include "ui/board/board_widget.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/page_context.h"
#include "ui/pages/solve/task_heading.h"
#include "ui/panels/move_entry.h"
#include "ui/panels/notice_card.h"

namespace classmate {

/// "Try it yourself".
class TrialView : public BoardFrame {
    Q_OBJECT

public:
    TrialView(const PageContext& context, const Environment& environment);

    void start(const Task& task);

signals:
    void backWanted();
    void solveWanted(const classmate::Task& task);

private:
    QWidget* makeButtonRow();
    QWidget* makeColumn();
    void refresh();
    void leave();
    void bindKeys();

    const Settings& settings_;
    Trial trial_;
    BoardWidget* board_;
    TaskHeading* heading_ = new TaskHeading;
    NoticeCard* notice_ = new NoticeCard;
    MoveEntry* entry_ = new MoveEntry;
    QLabel* moves_;
};

} // namespace classmate
