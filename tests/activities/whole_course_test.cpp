#include "core/course/built_in.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

class WholeCourseTest : public QObject {
    Q_OBJECT

private slots:
    /// `classmate-cli lessons` plays every exercise with the same drills, so one of each lesson is enough
    /// here.
    void everyLessonIsFinishedAndLeadsToTheNext() {
        const ActivityRig rig;
        rig.learn().resume();
        for (const Lesson* lesson : builtInCourse().lessons()) {
            QVERIFY2(accept(*rig.learn().notice(), "endDemo"), qPrintable(lesson->id));
            const Exercise& last = lesson->exercises().back();
            rig.learn().goToExercise(lesson->exercises().size() - 1);
            rig.waitForExercise();
            QCOMPARE(rig.exercise().exercise().id, last.id);
            if (course::isGame(last.goal)) {
                rig.learn().goOn();
                continue;
            }
            rig.solveExercise();
            QVERIFY2(rig.learner().stars(last.id) == 3, qPrintable(last.id));
            QVERIFY2(!rig.learn().notice()->explanation.body().isEmpty(), qPrintable(last.id));
            QVERIFY(accept(*rig.learn().notice(), "goOn"));
        }
        QVERIFY(!rig.learn().lesson());
    }

    void aWrongMoveInEachKindIsExplainedAndTakenBack_data() {
        QTest::addColumn<QString>("tried");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("replyLandsOn");
        QTest::newRow("squares/1") << "d5d5" << "That square is d5" << "";
        QTest::newRow("stalemate/1") << "0" << "but not a8" << "";
        QTest::newRow("safe-squares/1") << "b2b7" << "The bishop on c8 attacks b7" << "b7";
        QTest::newRow("check/3") << "e4f6" << "cost you a knight" << "f6";
        QTest::newRow("reading/2") << "b1c3" << "That is Nc3" << "";
        QTest::newRow("writing/2") << "Nf3" << "The arrow shows another move" << "";
        QTest::newRow("checkmate/6") << "d1d8" << "The attacker can be captured" << "d8";
        QTest::newRow("fork/1") << "d5f6" << "cost you a knight" << "f6";
        QTest::newRow("queen-mate/4") << "e7g7" << "Qg7+ let the win go" << "g7";
        QTest::newRow("hold-the-draw/1") << "e2d1" << "Kd1 let the draw go" << "d3";
    }

    void aWrongMoveInEachKindIsExplainedAndTakenBack() {
        QFETCH(const QString, tried);
        QFETCH(const QString, reason);
        QFETCH(const QString, replyLandsOn);
        const auto square = [](const QString& name) { return Square::parse(name.toStdString()).value(); };
        const ActivityRig rig;
        rig.openExercise(QTest::currentDataTag());
        const Board start = rig.exercise().view().board;
        Bitboard reached;
        const QObject listener;
        connect(&rig.exercise(), &ExerciseRound::changed, &listener, [&] {
            reached |= rig.exercise().view().board.pieces(Color::black) & rig.exercise().view().lastMove;
        });
        if (tried.size() == 4) {
            rig.perform(Attempt{square(tried.left(2)), square(tried.right(2))});
        } else {
            rig.perform(tried == "0" ? course::Input(course::Chosen{0}) : course::Typed{tried});
        }
        const QString said = rig.learn().notice()->explanation.text();
        QVERIFY2(said.contains(reason), qPrintable(said));
        QVERIFY(replyLandsOn.isEmpty() || waitUntil([&] { return reached.contains(square(replyLandsOn)); }));
        QVERIFY(rig.exercise().view().board == start || accept(*rig.learn().notice(), "tryAgain"));
        QVERIFY(rig.exercise().view().board == start);
        rig.solveExercise();
        QCOMPARE(rig.learner().stars(QTest::currentDataTag()), 2);
    }

    void aRaceCanBeWon_data() {
        QTest::addColumn<QString>("illegal");
        QTest::addColumn<QString>("lesson");
        QTest::newRow("pawn-race/1") << "a2a5" << "pawn";
        QTest::newRow("queen-and-pawns/1") << "d1e3" << "queen";
        QTest::newRow("hungry-knight/1") << "c3c5" << "knight";
        QTest::newRow("fork-hunt/1") << "d1e3" << "rook";
        QTest::newRow("knights-race/1") << "b1b3" << "knight";
    }

    void aRaceCanBeWon() {
        QFETCH(const QString, illegal);
        const ActivityRig rig;
        rig.openExercise(QTest::currentDataTag());
        rig.perform(course::Typed{illegal});
        QCOMPARE(rig.learn().notice()->kind, Notice::Kind::refusal);
        QTEST(rig.learn().notice()->topic.value().lesson, "lesson");
        rig.solveExercise();
        QCOMPARE(rig.learn().notice()->explanation.title, "You won");
        QCOMPARE(rig.learner().stars(QTest::currentDataTag()), 3);
    }
};

CLASSMATE_SUITE(WholeCourseTest)

} // namespace classmate::test

#include "whole_course_test.moc"
