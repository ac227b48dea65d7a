#include "ui/pages/authoring/exercise_bar.h"

#include "core/text/move_names.h"
#include "ui/access/commands.h"
#include "ui/pages/authoring/menu_entry.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

namespace {

/// It tells the exercises apart in less room than their tasks would.
QString firstMoveOf(const ExerciseDraft& exercise) {
    const auto lines = exercise.lines();
    return lines.empty() || lines.front().kind != ExerciseDraft::Line::Kind::solution
               ? QString()
               : numberedNameOfMove(exercise.start()->current(), lines.front().branch.moves.front());
}

} // namespace

ExerciseBar::ExerciseBar(LessonEditor& editor)
    : editor_(editor), list_(makeComboBox("exercises")), add_(makeButton("addExercise", tr("Add"), "soft")) {
    QPushButton* more = makeButton("exerciseMenu", tr("More"));
    list_->setAccessibleName(tr("Exercises"));
    add_->setAccessibleName(tr("Add an exercise"));
    setLayout(lineUp<QHBoxLayout>({{list_, 1}, {add_}, {more}}, 6));
    connect(list_, &QComboBox::activated, this, [this](int row) { editor_.select(row); });
    onClick(add_, [this] { editor_.addExercise(); }, keysOf(Command::startNew));
    onClick(more, [this, more] {
        fillMenu();
        menu_->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
}

void ExerciseBar::fillMenu() {
    const LessonDocument::Content& content = editor_.document().content();
    const std::size_t place = content.current;
    menu_->clear();
    addMenuEntry(*menu_, "duplicateExercise", tr("Make a copy of this exercise"), editor_.hasRoom(),
                 [this] { editor_.duplicateExercise(); });
    addMenuEntry(*menu_, "exerciseEarlier", tr("Move it earlier"), place > 0,
                 [this, place] { editor_.moveExercise(place - 1); });
    addMenuEntry(*menu_, "exerciseLater", tr("Move it later"), place + 1 < content.exercises.size(),
                 [this, place] { editor_.moveExercise(place + 1); });
    addMenuEntry(*menu_, "rubOutMarks", tr("Rub out the arrows and rings"),
                 !content.exercise().marks().empty(), [this] { editor_.setMarks({}); });
    addMenuEntry(*menu_, "removeExercise", tr("Remove this exercise"), true,
                 [this] { editor_.removeExercise(); });
}

void ExerciseBar::refresh() {
    const LessonDocument::Content& content = editor_.document().content();
    QStringList labels;
    for (const ExerciseDraft& exercise : content.exercises) {
        const QString start = firstMoveOf(exercise);
        const QString shape = exercise.isMarkedUnfinished() ? tr("%1 of %2, unfinished") : tr("%1 of %2");
        const QString place = shape.arg(labels.size() + 1).arg(content.exercises.size());
        labels << (start.isEmpty() ? place : place + " · " + start);
    }
    if (std::exchange(labels_, labels) != labels) {
        list_->clear();
        list_->addItems(labels);
    }
    list_->setCurrentIndex(static_cast<int>(content.current));
    add_->setEnabled(editor_.hasRoom());
}

} // namespace classmate
