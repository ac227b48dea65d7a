#include "ui/pages/authoring/editor_view.h"

#include "core/activities/authoring/editor_notices.h"
#include "ui/editor/position_prompt.h"
#include "ui/pages/layouts.h"
#include "ui/pages/page_keys.h"
#include "ui/pages/scenes.h"
#include "ui/pages/step_button.h"

namespace classmate {

EditorView::EditorView(LessonEditor& editor, const PageContext& context)
    : editor_(editor), context_(context), board_(new BoardWidget(context.theme)),
      undo_(makeStepper("undoEdit", tr("Undo"), Icon::undo)),
      redo_(makeStepper("redoEdit", tr("Redo"), Icon::redo)),
      first_(makeStepper("first", tr("First"), Icon::first)),
      back_(makeStepper("back", tr("Back"), Icon::previous)),
      next_(makeStepper("next", tr("Next"), Icon::next)),
      removeMove_(makeButton("removeMove", tr("Remove this move"), "link")),
      exercises_(new ExerciseBar(editor)), task_(new TaskForm(editor)),
      answers_(new AnswersCard(editor, context.theme)),
      preview_(makeButton("previewLesson", tr("Try it as a learner"), "primary")),
      toGame_(makeButton("backToGame", tr("Back to the game"))) {
    notice_->setLeastHeight(124);
    setParts({makeHeader(), board_, makeSteppers(),
              makeCardColumn({{exercises_}, {notice_}, {task_}, {answers_, 1}}, 8), makeFoot()});
    bindKeys();
    connect(board_, &BoardWidget::drawn, &editor_, &LessonEditor::setMarks);
    connect(task_, &TaskForm::positionWanted, this, &EditorView::askForPosition);
    connect(task_, &TaskForm::done, this, [this] { board_->setFocus(); });
    connect(answers_, &AnswersCard::done, this, [this] { board_->setFocus(); });
}

QWidget* EditorView::makeHeader() {
    QPushButton* close = makeButton("closeLesson", tr("‹ My lessons"), "link");
    onClick(close, [this] { editor_.close(); }, keysOf(Command::allLessons));
    onClick(undo_, [this] { editor_.undo(); }, keysOf(Command::undo));
    onClick(redo_, [this] { editor_.redo(); }, keysOf(Command::redo));
    title_->setObjectName("lessonTitle");
    title_->setAccessibleName(tr("The lesson’s title"));
    title_->setPlaceholderText(title_->accessibleName());
    title_->setMaxLength(course::longestValue);
    connect(title_, &QLineEdit::textEdited, &editor_, &LessonEditor::setTitle);
    connect(title_, &QLineEdit::returnPressed, this, [this] { board_->setFocus(); });
    connect(title_, &QLineEdit::editingFinished, this, [this] { title_->setText(shownTitle_); });
    return widgetOf(lineUp<QHBoxLayout>({{close}, {title_, 1}, {undo_}, {redo_}}, 8));
}

QWidget* EditorView::makeSteppers() {
    onClick(first_, [this] { editor_.goTo({}); });
    onClick(back_, [this] { editor_.back(); });
    onClick(next_, [this] { editor_.forward(); });
    onClick(removeMove_, [this] { editor_.removeMove(); });
    return widgetOf(
        lineUp<WrappingRow>({{lineUp<QHBoxLayout>({{first_}, {back_}, {next_}})}, {}, {removeMove_}}, 6));
}

QWidget* EditorView::makeFoot() {
    onClick(preview_, [this] { editor_.startPreview(); }, keysOf(Command::tryIt));
    onClick(toGame_, [this] { context_.session.go(*editor_.origin()); });
    entry_->hideUntilTyped();
    return widgetOf(lineUp<WrappingRow>({{entry_}, {preview_, 1}, {toGame_, 1}}, 8));
}

void EditorView::bindKeys() {
    auto* keys = new PageKeys(*this, *board_, *notice_);
    keys->takeMoves(editor_.input(), *entry_, context_.sounds);
    keys->on(Command::stepBack, [this] { back_->click(); });
    keys->on(Command::stepForward, [this] { next_->click(); });
    keys->on(Command::firstMove, [this] { first_->click(); });
    keys->on(Command::remove, [this] { removeMove_->click(); });
    keys->on(Command::previousExercise, [this] { editor_.select(editor_.document().content().current - 1); });
    keys->on(Command::nextExercise, [this] { editor_.select(editor_.document().content().current + 1); });
    keys->on(Command::cancel, [this] {
        if (!board_->cancelGesture()) {
            editor_.input().makeWay();
        }
    });
}

void EditorView::askForTitle() {
    title_->setFocus();
    title_->selectAll();
}

void EditorView::askForPosition() {
    PositionPrompt::open(*this, context_.theme, editor_.exercise().setup(),
                         [this](const Position& position) { editor_.setPosition(position); })
        .form()
        .hideFen();
}

void EditorView::refresh() {
    const LessonDocument& document = editor_.document();
    if (std::exchange(shownTitle_, document.title()) != document.title() && title_->text() != shownTitle_) {
        title_->setText(shownTitle_);
        title_->setCursorPosition(0);
    }
    undo_->setEnabled(document.canUndo());
    redo_->setEnabled(document.canRedo());
    for (QPushButton* button : {first_, back_, removeMove_}) {
        button->setEnabled(!editor_.path().empty() || editor_.undecided());
    }
    next_->setEnabled(editor_.nextMove().has_value());
    preview_->setEnabled(!editor_.exercise().isMarkedUnfinished());
    toGame_->setVisible(editor_.origin().has_value());
    exercises_->refresh();
    notice_->show(editorNotice(editor_));
    task_->refresh();
    answers_->refresh();
    refreshBoard();
}

void EditorView::refreshBoard() {
    const ExerciseDraft& exercise = editor_.exercise();
    const auto game = editor_.shownGame();
    BoardScene scene =
        game ? sceneOf(game->current(), game->lastMove()) : BoardScene{.board = exercise.setup().board};
    if (exercise.takesMoves() && !editor_.undecided()) {
        scene.options = moveOptionsFor(game->current());
    }
    if (const auto goal = exercise.goal(); goal && course::isOneOf<course::Collect>(*goal)) {
        scene.stars = std::get<course::Collect>(*goal).stars;
    }
    if (const auto remark = editor_.input().remark()) {
        scene.marks = remark->explanation.marks;
    }
    board_->setBottom(exercise.setup().sideToMove);
    board_->setShowsCoordinates(context_.settings.get().coordinates);
    board_->setScene(std::move(scene));
    const bool isAtStart = editor_.path().empty() && !editor_.undecided();
    board_->showDrawing(isAtStart ? std::optional(exercise.marks()) : std::nullopt);
}

} // namespace classmate
