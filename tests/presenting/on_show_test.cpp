#include "core/activities/learn/learn_activity.h"
#include "core/activities/presenting/presenter.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/progress/practice_time.h"
#include "core/session/on_show.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class OnShowTest : public QObject {
    Q_OBJECT

    static void askAndWait(Presenter& presenter) {
        presenter.ask();
        require([&presenter] { return !presenter.isThinking(); });
    }

    static bool hasPractised(const SessionRig& rig) {
        return !rig.learner().history().empty() || !practiceMinutesOf(rig.learner()).empty();
    }

private slots:
    void theReviewFollowsAndItsGameStaysAsItIs() {
        const SessionRig rig;
        rig.openPasted("1. e4 e5 2. Nf3 {Attacks e5.} Nc6 1-0");
        const QByteArrayList stored = rig.texts();
        rig.review().goToPly(1);
        presentWhatIsOnShow(rig.session());
        Presenter& presenter = rig.session().presenter();
        presenter.step(Way::forward);
        QCOMPARE(presenter.still().text, "Attacks e5.");
        presenter.input().tryTyped("d6");
        presenter.draw(Marks().addArrows("f3"_sq, "e5"_sq));
        presenter.leave();
        QVERIFY(!rig.session().isPresenting() && rig.session().saveAll());
        QVERIFY(rig.review().shownPosition() == historyOf("e4 e5 Nf3").current());
        QCOMPARE(rig.texts(), stored);
    }

    void theGameInPlayShowsNoMoveThatWasTakenBack() {
        const SessionRig rig;
        rig.startGame();
        rig.type("e4 e5 Nf3");
        rig.play().undo();
        presentWhatIsOnShow(rig.session());
        Presenter& presenter = rig.session().presenter();
        QVERIFY(presenter.still().title == "1... e5" && !presenter.canStep(Way::forward));
        presenter.input().tryTyped("d4");
        presenter.leave();
        QVERIFY(rig.shows("e4 e5"));
    }

    void aLessonFollowsAndEarnsNothing() {
        const SessionRig rig;
        rig.session().go(ToLesson{"fork"});
        presentWhatIsOnShow(rig.session());
        Presenter& presenter = rig.session().presenter();
        QCOMPARE(presenter.still().title, "The knight fork");
        presenter.goToEnd();
        presenter.step(Way::forward);
        for (const char* move : {"Nc7", "Kd7", "Nxa8"}) {
            presenter.input().tryTyped(move);
        }
        askAndWait(presenter);
        presenter.step(Way::forward);
        presenter.step(Way::forward);
        presenter.leave();
        QCOMPARE(rig.session().learn().exerciseIndex(), 1U);
        QVERIFY(rig.learner().stars("fork/1") == 0 && !hasPractised(rig));
    }

    void aStageTestIsNotPresented() {
        const SessionRig rig;
        rig.session().go(Page::learn);
        rig.session().learn().startTest(rig.session().learn().course().stages.front());
        presentWhatIsOnShow(rig.session());
        QVERIFY(rig.session().presenter().still().view.board == Position::initial().board());
    }

    void aPuzzleStaysUntried() {
        const SessionRig rig;
        rig.session().go(ToPuzzles{});
        PuzzleRound& round = rig.session().puzzles().round();
        require([&round] { return round.phase() == PuzzleRound::Phase::solving; });
        presentWhatIsOnShow(rig.session());
        Presenter& presenter = rig.session().presenter();
        QVERIFY(presenter.still().view.board == round.position().board());
        askAndWait(presenter);
        presenter.goToEnd();
        QVERIFY(presenter.still().view.board == round.task()->line.current().board());
        rig.session().go(Page::today);
        QVERIFY(!rig.session().isPresenting() && round.isUndecided() && !hasPractised(rig));
    }
};

CLASSMATE_SUITE(OnShowTest)

} // namespace classmate::test

#include "on_show_test.moc"
