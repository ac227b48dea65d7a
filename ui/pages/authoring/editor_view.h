#pragma once

#include "ui/board/board_widget.h"
#include "ui/pages/authoring/answers_card.h"
#include "ui/pages/authoring/exercise_bar.h"
#include "ui/pages/authoring/task_form.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/page_context.h"
#include "ui/panels/move_entry.h"
#include "ui/panels/notice_card.h"

namespace classmate {

/// The board on which an exercise is made, and the cards for its words.
class EditorView : public BoardFrame {
    Q_OBJECT

public:
    EditorView(LessonEditor& editor, const PageContext& context);

    /// A lesson must be open.
    void refresh();
    void askForTitle();

private:
    QWidget* makeHeader();
    QWidget* makeSteppers();
    QWidget* makeFoot();
    void bindKeys();
    void askForPosition();
    void refreshBoard();

    LessonEditor& editor_;
    PageContext context_;
    BoardWidget* board_;
    QLineEdit* title_ = new QLineEdit;
    QPushButton* undo_;
    QPushButton* redo_;
    QPushButton* first_;
    QPushButton* back_;
    QPushButton* next_;
    QPushButton* removeMove_;
    MoveEntry* entry_ = new MoveEntry;
    ExerciseBar* exercises_;
    NoticeCard* notice_ = new NoticeCard;
    TaskForm* task_;
    AnswersCard* answers_;
    QPushButton* preview_;
    QPushButton* toGame_;
    QString shownTitle_;
};

} // namespace classmate
