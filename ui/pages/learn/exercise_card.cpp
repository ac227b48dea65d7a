#include "ui/pages/learn/exercise_card.h"

#include "ui/access/commands.h"
#include "ui/pages/layouts.h"
#include "ui/panels/speak_button.h"
#include "ui/theme/controls.h"

namespace classmate {

ExerciseCard::ExerciseCard(LearnActivity& learn, const Theme& theme)
    : learn_(learn), picture_(new PiecePicture(theme, 60)), heading_(makeParagraph("heading")),
      counter_(makeLabel("note")), stars_(new StarRow(theme)), task_(makeParagraph("task")),
      status_(makeParagraph("prompt")), steps_(new StepBar(theme)),
      hint_(makeButton("lessonHint", tr("Hint"), "wide")),
      startOver_(makeButton("startOver", tr("Start over"))),
      skip_(makeButton("skipQuestion", tr("I don’t know"))),
      speak_(new SpeakButton([this] { return task_->text(); })) {
    setRole(*this, "card");
    task_->setObjectName("task");
    status_->setObjectName("prompt");
    makeLive(*status_);
    auto* optionLayout = new WrappingRow(optionRow_);
    optionLayout->setContentsMargins(0, 0, 0, 0);
    for (std::size_t index = 0; index < options_.size(); ++index) {
        options_[index] = makeWrappingButton(qPrintable("answer" + QString::number(index)), "answer");
        onClick(options_[index], [this, index] { learn_.round().take(course::Chosen{index}); });
        optionLayout->addWidget(options_[index]);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(15, 13, 15, 15);
    layout->setSpacing(9);
    auto* titles = lineUp<QVBoxLayout>({{}, {heading_}, {counter_}, {}}, 3);
    auto* corner = lineUp<QVBoxLayout>({{speak_}, {stars_}}, 4);
    corner->setAlignment(speak_, Qt::AlignRight);
    layout->addLayout(lineUp<QHBoxLayout>({{picture_}, {titles, 1}, {corner}}, 12));
    layout->addWidget(task_);
    layout->addWidget(status_);
    layout->addWidget(optionRow_);
    layout->addWidget(steps_);
    layout->addLayout(lineUp<WrappingRow>({{hint_}, {startOver_}, {skip_}, {}, {entry_}}, 8));
    onClick(hint_, [this] { learn_.round().hint(); }, keysOf(Command::hint));
    onClick(startOver_, [this] { learn_.restart(); }, keysOf(Command::reset));
    onClick(skip_, [this] { learn_.goOn(); });
    connect(steps_, &StepBar::stepChosen, &learn_, &LearnActivity::goToExercise);
}

void ExerciseCard::refresh() {
    using namespace course;
    const bool isTest = learn_.test() != nullptr;
    const ExerciseRound& round = learn_.round();
    const Exercise& exercise = round.exercise();
    picture_->setPiece({Color::white, exercise.picture});
    heading_->setText(exercise.heading);
    if (exercise.task != task_->text()) {
        task_->setText(exercise.task);
        scrollIntoView(*this);
    }

    refreshSteps();

    const bool isOver = round.phase() == ExerciseRound::Phase::over;
    const Drill* drill = isOver ? nullptr : round.drill();
    status_->setText(drill ? drill->status() : QString());
    status_->setVisible(!status_->text().isEmpty());
    setRole(*status_, isOneOf<Read, Sprint>(exercise.goal) ? "bigPrompt" : "prompt");
    showOptions(drill ? drill->options() : QStringList());
    hint_->setVisible(!isTest && !isOneOf<Sprint>(exercise.goal));
    startOver_->setVisible(!isTest);
    skip_->setVisible(isTest);
    skip_->setEnabled(!isOver);
    hint_->setEnabled(!isOver);
    startOver_->setText(exercise.isShuffled ? tr("New position") : tr("Start over"));
    entry_->setVisible(!isOneOf<Answer>(exercise.goal));
    entry_->setPlaceholderText(isOneOf<Find, Sprint>(exercise.goal) ? tr("Type a square")
                                                                    : tr("Type a move"));
    entry_->setAccessibleName(entry_->placeholderText());
    liveTask_->set({heading_->text(), counter_->text(), task_->text()});
    const QStringList answers = drill ? drill->options() : QStringList();
    //: Said by a screen reader. %1 is a list of the answers to choose from.
    liveAnswers_->set(
        {answers.isEmpty() ? QString() : tr("Tab leads to the answers: %1.").arg(answers.join(", "))});
    speak_->follow();
    entry_->updateGeometry();
}

void ExerciseCard::refreshSteps() {
    const std::vector<Exercise>& exercises = learn_.lesson()->exercises();
    const std::size_t index = learn_.exerciseIndex();
    const StageTest* test = learn_.test();
    const StarsOf starsOf = learn_.starsOf();
    std::vector steps(exercises.size(), StepBar::Step::open);
    for (std::size_t step = 0; step < exercises.size(); ++step) {
        if (test && step < test->answers().size()) {
            steps[step] = test->answers()[step] ? StepBar::Step::done : StepBar::Step::missed;
        } else if (!test && starsOf(exercises[step].id) > 0) {
            steps[step] = StepBar::Step::done;
        }
    }
    steps_->show(std::move(steps), index);
    steps_->setEnabled(test == nullptr);
    stars_->setVisible(test == nullptr);
    stars_->setStars(starsOf(exercises[index].id));
    const course::Goal& goal = exercises[index].goal;
    const QString notGame =
        course::isOneOf<course::Guess>(goal) ? tr("Part %1 of %2") : tr("Exercise %1 of %2");
    const QString inLesson = isGame(goal) ? tr("Game %1 of %2") : notGame;
    counter_->setText((test ? tr("Question %1 of %2") : inLesson).arg(index + 1).arg(exercises.size()));
}

void ExerciseCard::showOptions(const QStringList& labels) {
    optionRow_->setVisible(!labels.isEmpty());
    for (qsizetype index = 0; index < std::ssize(options_); ++index) {
        options_[index]->setVisible(index < labels.size());
        // A lone ampersand would become a shortcut.
        options_[index]->setText(labels.value(index).replace('&', "&&"));
    }
}

} // namespace classmate
