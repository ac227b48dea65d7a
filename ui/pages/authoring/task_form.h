#pragma once

#include "core/activities/authoring/lesson_editor.h"
#include "ui/pages/authoring/words_box.h"

#include <QComboBox>
#include <QFrame>
#include <QLineEdit>
#include <QPushButton>

namespace classmate {

/// What the learner is asked, and what counts as doing it.
class TaskForm : public QFrame {
    Q_OBJECT

public:
    explicit TaskForm(LessonEditor& editor);

    void refresh();

signals:
    void positionWanted();
    /// The keyboard can go back to the board.
    void done();

private:
    LessonEditor& editor_;
    QPushButton* position_;
    QLineEdit* heading_ = new QLineEdit;
    WordsBox* task_ = new WordsBox("exerciseTask");
    QComboBox* goal_;
    std::optional<QString> shownGoal_;
    QString shownExercise_;
};

} // namespace classmate
