#include "tests/window/learn_page/learn_rig.h"

#include "core/activities/learn/learn_activity.h"
#include "ui/pages/learn/step_bar.h"

#include <QTest>

namespace classmate::test {

void LearnRig::openExercise(const QString& id) {
    session().go(ToLesson{id.section('/', 0, 0)});
    if (round().demo().isOn()) {
        press("endDemo");
    }
    waitForAnswer();
    auto& steps = find<StepBar>();
    clickAt(steps, steps.rectOfStep(id.section('/', 1).toUInt() - 1).center().toPoint());
    waitForAnswer();
}

void LearnRig::perform(const course::Input& input) {
    if (const auto* typed = std::get_if<course::Typed>(&input)) {
        type(typed->text);
    } else if (const auto* chosen = std::get_if<course::Chosen>(&input)) {
        press("answer" + QString::number(chosen->option));
    } else if (std::holds_alternative<course::GoOn>(input)) {
        press("nextMove");
    } else {
        const Attempt attempt = std::get<Attempt>(input);
        if (attempt.from != attempt.to) {
            click(attempt.from);
        }
        click(attempt.to);
        if (board().isChoosingPromotion()) {
            const Color side = board().scene().board.pieceOn(attempt.from).color;
            const auto place = std::ranges::find(promotionTypes, attempt.promotion) - promotionTypes.begin();
            click(attempt.to.offset(-pawnStep(side) * static_cast<int>(place)));
        }
    }
    waitForAnswer();
}

void LearnRig::solve() {
    do {
        perform(round().drill()->advice({}).value());
    } while (round().phase() != ExerciseRound::Phase::over &&
             (!round().notice() || round().notice()->kind == Notice::Kind::coach));
}

void LearnRig::waitForAnswer() const {
    // Qt's own waiting sleeps for longer than most answers take.
    const QDeadlineTimer deadline(30'000);
    QTimer wakeUp;
    wakeUp.start(100);
    while (learn().lesson() && round().phase() == ExerciseRound::Phase::waiting) {
        if (deadline.hasExpired()) {
            qFatal("The exercise did not answer.");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

LearnActivity& LearnRig::learn() const {
    return session().learn();
}

QString LearnRig::label(const QString& name) const {
    return find<QLabel>(name).text();
}

} // namespace classmate::test
