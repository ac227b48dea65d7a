#include "ui/pages/learn/course_view.h"

#include "core/homework/lesson_tasks.h"
#include "ui/access/commands.h"
#include "ui/pages/layouts.h"
#include "ui/pages/learn/lesson_rows.h"
#include "ui/pages/learn/path_view.h"
#include "ui/pages/learn/stage_rows.h"
#include "ui/theme/art.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"
#include "ui/theme/wrapping_row.h"

#include <QFileInfo>

namespace classmate {

CourseView::CourseView(LearnActivity& learn, const Theme& theme)
    : learn_(learn), title_(makeElidedLabel("pageTitle")), summary_(makeParagraph("note")),
      stars_(makeLabel("name")), faults_(makeParagraph("alert")),
      closeFile_(makeButton("closeLessonFile", tr("Back to Classmate’s own course"), "link")),
      path_(new PathView(theme)), stageCount_(makeLabel("title")), stages_(new StageRows(theme)),
      testCard_(makeCard()), testTitle_(makeParagraph("name")), testNote_(makeParagraph("note")),
      takeTest_(makeWrappingButton("takeTest", "big")) {
    setLayout(lineUp<QHBoxLayout>({{makePathColumn(theme), 1}, {makeStageColumn()}}, 8));
    layout()->setContentsMargins(24, 18, 20, 14);

    onClick(closeFile_, [this] { learn_.closeFile(); });
    onClick(&path_->startButton(), [this] { openStop(*path_->map().here); });
    onClick(takeTest_, [this] { learn_.startTest(learn_.shownStage()); });
    connect(path_, &PathView::rowChosen, this, &CourseView::openStop);
    connect(stages_, &StageRows::rowChosen, this, [this](int row) {
        learn_.showStage(learn_.course().stages[row]);
        if (stages_->hasFocus()) {
            path_->setFocus(Qt::TabFocusReason);
        }
    });
}

QLayout* CourseView::makePathColumn(const Theme& theme) {
    stars_->setObjectName("starCount");
    faults_->setObjectName("lessonFaults");
    faults_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame* tally = makeCard();
    tally->setLayout(lineUp<QHBoxLayout>({{new StarPicture(theme)}, {stars_}}, 7));
    tally->layout()->setContentsMargins(11, 5, 13, 5);
    auto* header = lineUp<QHBoxLayout>({{lineUp<QVBoxLayout>({{title_}, {summary_}}, 0), 1}, {tally}});
    header->setAlignment(tally, Qt::AlignVCenter);
    header->setContentsMargins(0, 0, 8, 2);

    QPushButton* openFile = makeButton("openLessonFile", tr("Open a lesson file…"), "link");
    onClick(openFile, [this] { chooseFile(); }, keysOf(Command::open));
    return lineUp<QVBoxLayout>(
        {{header}, {faults_}, {path_, 1}, {lineUp<WrappingRow>({{openFile}, {}, {closeFile_}})}}, 8);
}

QWidget* CourseView::makeStageColumn() {
    QFrame* list = makeCard();
    list->setLayout(lineUp<QVBoxLayout>({{indented(stageCount_)}, {stages_, 1}}, 8));
    list->layout()->setContentsMargins(7, 14, 7, 7);

    auto* words = lineUp<QVBoxLayout>({{}, {testTitle_}, {testNote_}, {}}, 3);
    testCard_->setLayout(lineUp<QVBoxLayout>(
        {{lineUp<QHBoxLayout>({{new OwlPicture(58, Mood::thinking)}, {words, 1}}, 12)}, {takeTest_}}, 12));
    testCard_->layout()->setContentsMargins(15, 14, 15, 15);

    QWidget* column = makeCardColumn({{list, 1}, {testCard_}});
    // With large text it widens only half as much as the text does, to leave room for the path.
    whenScaled(*column,
               [column](Scale scale) { column->setFixedWidth((scale.space(296) + scale.text(296)) / 2); });
    return column;
}

void CourseView::refresh() {
    const Course& course = learn_.course();
    const StarsOf starsOf = learn_.starsOf();
    const Lesson* next = learn_.lessonToTake();
    const Stage& stage = learn_.shownStage();
    const int number = course.numberOf(stage);

    path_->show(PathMap::of(course, starsOf, next));
    path_->turnToStage(number - 1);
    QPushButton& start = path_->startButton();
    if (next) {
        start.setText(tr("Start · %n min", nullptr, minutesFor(*next)));
        start.setAccessibleName(
            tr("Start “%1”, which takes about %n minute(s)", nullptr, minutesFor(*next)).arg(next->title));
    }
    setFocusProxy(next && &course.stageOf(*next) == &stage ? static_cast<QWidget*>(&start) : path_);

    stageCount_->setText(tr("%n stage(s)", nullptr, static_cast<int>(course.stages.size())));
    stages_->show(course, starsOf, number - 1);
    const bool isPassed = standingIn(stage, starsOf).isPassed();
    testCard_->setVisible(StageTest::questionsIn(stage) > 0);
    testTitle_->setText(isPassed ? tr("You have passed") : tr("Know this already?"));
    testNote_->setText(isPassed ? tr("You can take it again.") : tr("Pass the test and skip ahead."));
    takeTest_->setText(tr("Take the stage %1 test").arg(number));
    refreshHeader();
    refreshFaults();
}

void CourseView::refreshHeader() {
    const QFileInfo file(learn_.file());
    // The names of the files that come with homework, or from the editor, say nothing.
    const QString own = file.fileName().startsWith(madeLessonPrefix) ? learn_.course().stages.front().title
                                                                     : file.completeBaseName();
    const QString name = file.dir().dirName() == homeworkFolder ? tr("Homework") : own;
    title_->setText(learn_.file().isEmpty() ? tr("Learn") : name);
    QString summary = tr("Follow the path, or open any lesson you like.");
    if (const auto drafts = static_cast<int>(learn_.course().drafts.size()); drafts > 0) {
        summary += ' ' + tr("%n part(s) of the file are unfinished or have no moves, and are left out.",
                            nullptr, drafts);
    }
    summary_->setText(learn_.isCheckingFile() ? tr("Checking the lesson file…") : summary);
    int stars = 0;
    for (const Stop& stop : path_->map().stops) {
        stars += stop.standing.stars;
    }
    stars_->setText(tr("%n star(s)", nullptr, stars));
    closeFile_->setVisible(!learn_.file().isEmpty());
}

void CourseView::refreshFaults() {
    constexpr qsizetype faultsShown = 3;
    QStringList lines = learn_.faults().mid(0, faultsShown);
    if (const qsizetype more = learn_.faults().size() - faultsShown; more > 0) {
        lines << tr("“classmate-cli lessons” lists %n more fault(s).", nullptr, static_cast<int>(more));
    }
    faults_->setText(tr("That lesson file cannot be used yet.") + '\n' + lines.join('\n'));
    faults_->setVisible(!lines.isEmpty());
}

void CourseView::openStop(int row) {
    const Stop& stop = path_->map().stops[row];
    const Course& course = learn_.course();
    stop.kind == Stop::Kind::test ? learn_.startTest(course.stages[stop.stage])
                                  : learn_.open(*course.find(stop.lesson));
}

void CourseView::chooseFile() {
    askWhatToOpen(*this, {tr("Lesson files and studies"), {"lessons", "txt", "pgn"}},
                  [this](const QString& path) { learn_.openFile(path); });
}

} // namespace classmate
