#include "core/course/built_in.h"
#include "tests/support/suite.h"
#include "tests/window/learn_page/learn_rig.h"

namespace classmate::test {

class WholeCourseTest : public QObject {
    Q_OBJECT

private slots:
    void everyExerciseIsSolvedThroughThePage() {
        LearnRig rig;
        rig.window().showPage("learn");
        int solved = 0;
        for (const Lesson* lesson : builtInCourse().lessons()) {
            for (const Exercise& exercise : lesson->exercises) {
                rig.waitForAnswer();
                QCOMPARE(rig.label("task"), exercise.task);
                if (course::isGame(exercise.goal)) {
                    rig.learn().goOn();
                    continue;
                }
                rig.solve();
                QVERIFY2(rig.stars(exercise.id) == 3, qPrintable(exercise.id));
                QVERIFY2(!rig.card().sentence().isEmpty(), qPrintable(exercise.id));
                rig.key(Qt::Key_Return);
                ++solved;
            }
        }
        QVERIFY(solved >= 250);
        QVERIFY(rig.search<QWidget>("units"));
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
        LearnRig rig;
        rig.openExercise(QTest::currentDataTag());
        const Board start = rig.board().scene().board;
        Bitboard reached;
        connect(&rig.session(), &ExerciseSession::changed, &rig.board(), [&] {
            reached |= rig.board().scene().board.pieces(Color::black) & rig.board().scene().lastMove;
        });
        if (tried.size() == 4) {
            rig.perform(Attempt{square(tried.left(2)), square(tried.right(2))});
        } else {
            rig.perform(tried == "0" ? course::Input(course::Chosen{0}) : course::Typed{tried});
        }
        const QString said = rig.card().title() + ". " + rig.card().sentence();
        QVERIFY2(said.contains(reason), qPrintable(said));
        QVERIFY(replyLandsOn.isEmpty() ||
                QTest::qWaitFor([&] { return reached.contains(square(replyLandsOn)); }));
        if (rig.board().scene().board != start) {
            rig.press("tryAgain");
        }
        QVERIFY(rig.board().scene().board == start);
        rig.solve();
        QCOMPARE(rig.stars(QTest::currentDataTag()), 2);
    }

    void aRaceCanBeWon_data() {
        QTest::addColumn<QString>("illegal");
        QTest::newRow("pawn-race/1") << "a2a5";
        QTest::newRow("queen-and-pawns/1") << "d1e3";
    }

    void aRaceCanBeWon() {
        QFETCH(const QString, illegal);
        LearnRig rig;
        rig.openExercise(QTest::currentDataTag());
        rig.type(illegal);
        QCOMPARE(rig.card().badge(), "Not legal");
        rig.solve();
        QCOMPARE(rig.card().title(), "You won");
        QCOMPARE(rig.stars(QTest::currentDataTag()), 3);
    }

    void squaresAreNamedAgainstTheClock() {
        using namespace std::chrono_literals;
        LearnRig rig;
        rig.openExercise("square-sprint/1");
        rig.passTime(60s);
        const auto asked = [&rig] { return nameOf(rig.board().scene().stars.first()); };
        for (int answer = 0; answer < 9; ++answer) {
            rig.press("answer" + QString::number(rig.session().drill()->options().indexOf(asked())));
        }
        rig.type(asked() == "a1" ? "b2" : "a1");
        QCOMPARE(rig.label("side"), "Points: 8. Your best: 0.");
        QCOMPARE(rig.label("timeLeft"), "0:30");
        rig.passTime(30s);
        QVERIFY(QTest::qWaitFor([&] { return rig.card().title() == "Time is up"; }));
        QCOMPARE(rig.label("side"), "Points: 8. Your best: 8.");
        QCOMPARE(rig.stars("square-sprint/1"), 2);
    }
};

CLASSMATE_SUITE(WholeCourseTest)

} // namespace classmate::test

#include "whole_course_test.moc"
