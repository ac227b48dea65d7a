#include "core/course/built_in.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class GuessingTest : public QObject {
    Q_OBJECT

    using Phase = ExerciseRound::Phase;

    static Notice noticeOf(const ActivityRig& rig) { return rig.learn().notice().value(); }

    static bool shows(const ActivityRig& rig, const QString& moves) {
        return rig.exercise().view().board == historyOf(moves).current().board();
    }

    /// Legal's mate, in two parts.
    static void openGame(const ActivityRig& rig) {
        rig.learn().openFile(rig.writeFile(
            "club.lessons", "unit: u\ntitle: U\nlesson: l\ntitle: L\n"
                            "exercise: 1\nsay: Go.\ngoal: guess\nafter: e4 e5\nsolution: Nf3 d6 Bc4 Bg4 Nc3\n"
                            "given: 3. Bc4 | Not asked.\nnote: Nc3 | A note.\ndone: Done.\n"
                            "exercise: 2\nsay: Go.\ngoal: guess\ncontinues: yes\nafter: g6 Nxe5 "
                            "Bxd1\nsolution: Bxf7+ Ke7 Nd5#\n"));
        rig.waitForExercise();
        rig.learn().open(*rig.learn().course().find("l"));
        rig.waitForExercise();
    }

private slots:
    void theGameRestsOnEachMoveUntilItsReasonIsRead() {
        const ActivityRig rig;
        openGame(rig);
        QCOMPARE(rig.exercise().drill()->status(), "Guess 1 of 2");
        rig.perform(course::Typed{"Nf3"});
        QVERIFY(rig.exercise().phase() == Phase::telling && shows(rig, "e4 e5 Nf3"));
        QCOMPARE(noticeOf(rig).explanation.title, "Yes, the move was Nf3");
        QVERIFY(!noticeOf(rig).explanation.sentence.isEmpty() && !rig.exercise().view().marks.empty());

        QVERIFY(accept(noticeOf(rig), "nextMove"));
        rig.waitForExercise();
        QVERIFY(rig.exercise().phase() == Phase::telling && shows(rig, "e4 e5 Nf3 d6 Bc4"));
        QCOMPARE(noticeOf(rig).explanation.text(), "Bc4 is played for you. Not asked.");

        // The gesture was aimed at the board before the reply.
        rig.perform(Attempt{"a2"_sq, "a3"_sq});
        QVERIFY(rig.exercise().phase() == Phase::asking && shows(rig, "e4 e5 Nf3 d6 Bc4 Bg4"));
        QCOMPARE(rig.exercise().drill()->status(), "Guess 2 of 2");
        rig.perform(course::Typed{"Nc3"});
        QCOMPARE(noticeOf(rig).explanation.sentence, "A note. Done.");
        QCOMPARE(rig.learner().stars("file:club/l/1"), 3);
    }

    void aMoveThatIsAsGoodGetsCreditAndGivesWayToTheGames() {
        const ActivityRig rig;
        openGame(rig);
        rig.perform(course::Typed{"Nc3"});
        QVERIFY(noticeOf(rig).explanation.text().startsWith(
            "Your move is good too. The move of the game was Nf3."));
        QVERIFY(shows(rig, "e4 e5 Nf3"));
        rig.solveExercise();
        QCOMPARE(rig.learner().stars("file:club/l/1"), 3);
    }

    void aWorseMoveIsRefutedAndCostsAStar() {
        const ActivityRig rig;
        openGame(rig);
        rig.perform(course::Typed{"Ba6"});
        QVERIFY2(noticeOf(rig).explanation.text().contains("bishop"),
                 qPrintable(noticeOf(rig).explanation.text()));
        QVERIFY(accept(noticeOf(rig), "tryAgain") && shows(rig, "e4 e5"));
        rig.solveExercise();
        QCOMPARE(rig.learner().stars("file:club/l/1"), 2);
    }

    void onlyASecondMissGivesTheMoveAway() {
        const ActivityRig rig;
        openGame(rig);
        rig.learn().goToExercise(1);
        rig.waitForExercise();
        QVERIFY(shows(rig, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1"));
        for (const bool isTold : {false, true}) {
            rig.perform(course::Typed{"Kxd1"});
            QCOMPARE(noticeOf(rig).kind, Notice::Kind::wrong);
            QCOMPARE(noticeOf(rig).explanation.text().contains("f7"), isTold);
            rig.exercise().returnToExercise();
        }
    }

    void aLaterPartIsWhereTheLearnerReturns() {
        ActivityRig rig;
        rig.openExercise("opera-game/1");
        rig.solveExercise();
        rig.restart();
        rig.learn().openBuiltIn("opera-game");
        QCOMPARE(rig.learn().exerciseIndex(), 1U);
    }
};

CLASSMATE_SUITE(GuessingTest)

} // namespace classmate::test

#include "guessing_test.moc"
