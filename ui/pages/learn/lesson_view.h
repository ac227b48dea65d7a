#pragma once

#include "ui/board/board_widget.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/learn/exercise_card.h"
#include "ui/pages/learn/lesson_rows.h"
#include "ui/pages/page_context.h"
#include "ui/panels/notice_card.h"

namespace classmate {

/// The board, the exercise, and the other lessons of its stage.
class LessonView : public BoardFrame {
    Q_OBJECT

public:
    LessonView(LearnActivity& learn, const PageContext& context);

    /// A lesson must be open.
    void refresh();

protected:
    void arranged() override;

private:
    QWidget* makeBottomBar();
    QWidget* makeColumn();
    void refreshBoard();
    void refreshBottomBar();
    void bindKeys(Sounds& sounds);
    [[nodiscard]] bool canGoOn() const;

    Session& session_;
    LearnActivity& learn_;
    ExerciseRound& round_;
    const Settings& settings_;
    BoardWidget* board_;
    QPushButton* back_;
    QLabel* title_;
    QPushButton* watch_;
    QLabel* side_;
    QLabel* clock_;
    ExerciseCard* card_;
    NoticeCard* notice_ = new NoticeCard;
    QFrame* stageCard_;
    QLabel* stageTitle_;
    LessonRows* lessons_;
    QString shownLesson_;
};

} // namespace classmate
