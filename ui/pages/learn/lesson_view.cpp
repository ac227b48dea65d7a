#include "ui/pages/learn/lesson_view.h"

#include "core/session/guidance.h"
#include "ui/access/commands.h"
#include "ui/pages/layouts.h"
#include "ui/pages/page_keys.h"
#include "ui/pages/scenes.h"
#include "ui/theme/controls.h"

namespace classmate {

LessonView::LessonView(LearnActivity& learn, const PageContext& context)
    : session_(context.session), learn_(learn), round_(learn.round()), settings_(context.settings),
      board_(new BoardWidget(context.theme)), back_(makeButton("allLessons", {}, "link")),
      title_(makeLabel("name")), watch_(makeButton("watchDemo", tr("Watch the example"), "link")),
      side_(makeParagraph("note")), clock_(makeLabel("runningClock")),
      card_(new ExerciseCard(learn, context.theme)), stageCard_(makeCard()),
      stageTitle_(makeLabel("caption")), lessons_(new LessonRows(context.theme)) {
    setParts(
        {widgetOf(lineUp<WrappingRow>({{back_}, {title_, 1}}, 28)), board_, makeBottomBar(), makeColumn()});
    onClick(back_, [this] { learn_.showPath(); }, keysOf(Command::allLessons));
    onClick(watch_, [this] { learn_.showDemo(); });
    bindKeys(context.sounds);
    connect(lessons_, &LessonRows::rowChosen, this, [this](int row) {
        learn_.open(learn_.course().stageOf(*learn_.lesson()).lessons[row]);
        board_->setFocus();
    });
}

QWidget* LessonView::makeBottomBar() {
    side_->setObjectName("side");
    side_->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    clock_->setObjectName("timeLeft");
    clock_->setAlignment(Qt::AlignCenter);
    return widgetOf(lineUp<QHBoxLayout>({{side_, 1}, {watch_}, {clock_}}, 16));
}

QWidget* LessonView::makeColumn() {
    auto* stageLayout = new QVBoxLayout(stageCard_);
    stageLayout->setContentsMargins(7, 12, 7, 6);
    stageLayout->addLayout(indented(stageTitle_));
    stageLayout->addWidget(lessons_, 1);
    notice_->setLeastHeight(0);
    // Spare room goes to the lessons, or stays empty while they are hidden.
    return makeCardColumn({{card_}, {notice_}, {stageCard_, 1000}, {nullptr, 1}});
}

void LessonView::refresh() {
    const Lesson& lesson = *learn_.lesson();
    const Stage& stage = learn_.test() ? learn_.test()->stage() : learn_.course().stageOf(lesson);
    const QString way = learn_.isTrial() ? tr("Back to the editor") : stage.title;
    back_->setText(tr("‹ %1").arg(QString(way).replace('&', "&&")));
    back_->setAccessibleName(learn_.isTrial() ? way : tr("All lessons"));
    title_->setText(lesson.title);
    if (std::exchange(shownLesson_, lesson.id) != lesson.id) {
        board_->forgetCursor();
    }
    const bool isShowing = round_.demo().isOn();
    watch_->setVisible(learn_.canShowDemo() && !isShowing);
    card_->setVisible(!isShowing && learn_.milestone() != LearnActivity::Milestone::test);
    card_->refresh();
    const auto notice = learn_.notice();
    if (notice) {
        notice_->show(guided(session_, *notice));
    }
    notice_->setVisible(notice.has_value());
    arranged();
    stageTitle_->setText(stage.title);
    if (!learn_.test()) {
        lessons_->show(stage, learn_.starsOf(), static_cast<int>(&lesson - stage.lessons.data()));
    }
    refreshBoard();
    refreshBottomBar();
}

void LessonView::arranged() {
    // On a low screen there is room for the notice or for the lessons, but not for both.
    constexpr int heightForAll = 720;
    stageCard_->setVisible(learn_.test() == nullptr && !learn_.isTrial() &&
                           learn_.milestone() == LearnActivity::Milestone::none &&
                           (notice_->isHidden() || height() >= Scale::of(*this).text(heightForAll)));
}

void LessonView::refreshBoard() {
    const course::View view = round_.view();
    const Exercise& exercise = round_.exercise();
    const bool isAsking = round_.phase() == ExerciseRound::Phase::asking;
    MoveOptions options =
        moveOptionsFor(view.board, isAsking ? round_.drill()->moves() : std::vector<Move>());
    options.picksSquares = true;
    board_->setScene({.board = view.board,
                      .lastMove = view.lastMove,
                      .check = view.check,
                      .stars = view.stars,
                      .marks = view.marks,
                      .options = options,
                      .showsDestinations = learn_.test() == nullptr});
    board_->setBottom(round_.bottom());
    // Some exercises are about the squares' names.
    board_->setShowsCoordinates(settings_.get().coordinates ||
                                course::isOneOf<course::Find, course::Read, course::Write>(exercise.goal));
}

void LessonView::refreshBottomBar() {
    const Exercise& exercise = round_.exercise();
    const auto left = round_.timeLeft();
    clock_->setVisible(left.has_value());
    if (left) {
        clock_->setText(QTime(0, 0).addSecs(static_cast<int>(left->count())).toString("m:ss"));
        const int score = round_.drill() ? round_.drill()->score().value_or(0) : 0;
        side_->setText(tr("Points: %1. Your best: %2.").arg(score).arg(learn_.bestScore().value_or(0)));
    } else if (card_->isHidden() ||
               course::isOneOf<course::Find, course::Answer, course::Collect>(exercise.goal)) {
        side_->clear();
    } else {
        side_->setText(forColor(exercise.setup.sideToMove, tr("You play White"), tr("You play Black")));
    }
    setRole(*side_, left ? "name" : "note");
}

void LessonView::bindKeys(Sounds& sounds) {
    auto* keys = new PageKeys(*this, *board_, *notice_);
    keys->takeMoves(round_.input(), card_->entry(), sounds);
    keys->on(
        Command::goOn, [this] { guided(session_, *learn_.notice()).offers.front().accept(); },
        [this] { return canGoOn(); });
    keys->on(Command::cancel, [this] {
        board_->cancelGesture();
        round_.returnToExercise();
    });
    keys->on(Command::previousExercise, [this] { learn_.goToExercise(learn_.exerciseIndex() - 1); });
    keys->on(Command::nextExercise, [this] { learn_.goToExercise(learn_.exerciseIndex() + 1); });
}

bool LessonView::canGoOn() const {
    const auto notice = learn_.notice();
    const bool isMoving = round_.phase() == ExerciseRound::Phase::asking && board_->cursorSquare();
    return notice && !notice->offers.empty() && !isMoving;
}

} // namespace classmate
