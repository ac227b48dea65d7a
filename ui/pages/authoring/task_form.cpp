#include "ui/pages/authoring/task_form.h"

#include "core/activities/authoring/goal_choices.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

TaskForm::TaskForm(LessonEditor& editor)
    : editor_(editor), position_(makeButton("setUpExercise", tr("Set up the position"), "link")),
      goal_(makeComboBox("exerciseGoal")) {
    setRole(*this, "card");
    QLabel* taskCaption = makeLabel("caption", tr("The task"));
    QLabel* goalCaption = makeLabel("caption", tr("What counts"));
    heading_->setObjectName("exerciseHeading");
    heading_->setAccessibleName(tr("Heading"));
    heading_->setMaxLength(course::longestValue);
    setRole(*heading_, "compact");
    task_->setAccessibleName(taskCaption->text());
    task_->setPlaceholderText(tr("What should the learner do?"));
    goal_->setAccessibleName(goalCaption->text());
    setLayout(lineUp<QVBoxLayout>({{lineUp<WrappingRow>({{taskCaption, 1}, {position_}})},
                                   {heading_},
                                   {task_},
                                   {lineUp<QHBoxLayout>({{goalCaption}, {goal_, 1}}, 10)}},
                                  6));
    layout()->setContentsMargins(15, 8, 15, 12);

    onClick(position_, [this] { emit positionWanted(); });
    connect(heading_, &QLineEdit::textEdited, &editor_, &LessonEditor::setHeading);
    connect(task_, &CommentBox::edited, &editor_, &LessonEditor::setTask);
    connect(task_, &CommentBox::done, this, &TaskForm::done);
    connect(goal_, &QComboBox::activated, this, [this] { editor_.setGoal(goal_->currentData().toString()); });
}

void TaskForm::refresh() {
    const ExerciseDraft& exercise = editor_.exercise();
    const auto goal = exercise.goal();
    position_->setVisible(!goal || needsKings(*goal));
    // Only an import brings a heading. Without one, the learner sees the lesson's title.
    if (const QString id = exercise.section().head.value;
        std::exchange(shownExercise_, id) != id || !exercise.heading().isEmpty()) {
        heading_->setVisible(!exercise.heading().isEmpty());
    }
    if (heading_->text() != exercise.heading()) {
        heading_->setText(exercise.heading());
        heading_->setCursorPosition(0);
    }
    task_->follow(exercise.task());
    if (std::exchange(shownGoal_, exercise.goalCode()) != exercise.goalCode()) {
        goal_->clear();
        for (const auto& [code, label] : goalChoices(exercise.goalCode())) {
            goal_->addItem(label, code);
        }
        goal_->setCurrentIndex(goal_->findData(exercise.goalCode()));
    }
    goal_->setEnabled(exercise.start().has_value());
}

} // namespace classmate
