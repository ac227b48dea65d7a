#include "core/course/solution.h"
#include "core/notation/move_writing.h"
#include "tests/course/lesson_text.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class EndingDrillsTest : public QObject {
    Q_OBJECT

    using Kind = course::Feedback::Kind;

    const QString philidor_ = "fen: 4k3/R7/7r/3KP3/8/8/8/8 b;";
    const QString lucena_ = "fen: 1K1k4/1P6/8/8/8/8/r7/2R5 w;";

    static course::Feedback play(const Exercise& exercise, const QString& moves) {
        const auto drill = course::startDrill(exercise, 0);
        course::Feedback last{};
        for (const QString& move : moves.split(' ')) {
            last = course::answerTo(*drill, course::Typed{move});
        }
        return last;
    }

private slots:
    void theBookEndingsCanBePlayedThrough_data() {
        QTest::addColumn<QString>("lines");
        QTest::newRow("Philidor") << philidor_ + "goal: draw";
        QTest::newRow("Philidor, as in the book")
            << philidor_ + "goal: draw 8;solution: Rg6 e6 Rg1 Kd6 Rd1+ Ke5 Re1+";
        QTest::newRow("Lucena") << lucena_ + "goal: new-queen";
        QTest::newRow("Lucena, to the mate") << lucena_ + "goal: checkmate";
        QTest::newRow("Lucena, as in the book")
            << lucena_ + "goal: new-queen;solution: Rd1+ Ke7 Rd4 Ra1 Kc7 Rc1+ Kb6 Rb1+ Kc6 Rc1+ Kb5 Rb1+ Rb4";
        QTest::newRow("bishop and knight") << "white: Ke1 Bf1 Ng1;black: Ke5;goal: checkmate";
        QTest::newRow("two bishops, shuffled")
            << "white: Ke1 Bf1 Bc1;black: Ke5;goal: checkmate;shuffle: yes";
        QTest::newRow("queen against pawn") << "white: Kg7 Qd8;black: Ke2 d2;goal: checkmate";
        QTest::newRow("the wrong bishop") << "white: Kg5 Bd3 h5;black: Kf7;turn: black;goal: draw";
        QTest::newRow("Réti") << "white: Kh8 c6;black: Ka6 h5;goal: draw";
        QTest::newRow("saved by the fifty moves") << "fen: 8/8/8/3k4/8/r7/4K3/8 w - - 90 120;goal: draw";
    }

    void theBookEndingsCanBePlayedThrough() {
        QFETCH(const QString, lines);
        const auto solution = course::solve(exerciseOf(lines));
        QVERIFY2(solution, qPrintable(solution ? QString() : solution.error()));
    }

    void onlyWhatIsProvedWrongIsTurnedDown_data() {
        QTest::addColumn<QString>("lines");
        QTest::newRow("Kg7") << "white: Kh8 c6;black: Ka6 h5;goal: sound";
        QTest::newRow("Kb3 Kc3 c8=R") << "white: Kc2 c7;black: Ka1 Rd4;goal: sound";
        QTest::newRow("Kf8 Kg7 Kg8") << "white: Kg5 Bd3 h5;black: Kf7;turn: black;goal: draw";
    }

    void onlyWhatIsProvedWrongIsTurnedDown() {
        QFETCH(const QString, lines);
        const Exercise exercise = exerciseOf(lines);
        const auto drill = course::startDrill(exercise, 0);
        QStringList passed;
        for (const Move move : drill->moves()) {
            const Attempt attempt{move.from(), move.to(), move.promotion()};
            if (course::answerTo(*drill->clone(), attempt).kind != Kind::wrong) {
                passed << QString::fromStdString(toSan(exercise.history->current(), move));
            }
        }
        passed.sort();
        QCOMPARE(passed.join(' '), QTest::currentDataTag());
    }

    void pastTheTablesAMoveStandsUntilItIsRefuted() {
        const Exercise exercise = exerciseOf(philidor_ + "goal: draw");
        for (const QString move : {"Rg6", "Rb6", "Rh1", "Kd8"}) {
            QCOMPARE(play(exercise, move).kind, Kind::goesOn);
        }
        const course::Feedback feedback = play(exercise, "Rd6+");
        QCOMPARE(feedback.kind, Kind::wrong);
        QCOMPARE(feedback.explanation.title, "After Rd6+ there is no draw");
        QVERIFY(feedback.refutation.back().board.hasOnlyKing(Color::black));
    }

    void aDrawIsHeldForTheMovesThatTheGoalNames() {
        const Exercise exercise = exerciseOf(philidor_ + "goal: draw 3");
        QCOMPARE(course::solve(exercise)->inputs.size(), 3U);
        const auto drill = course::startDrill(exercise, 0);
        course::answerTo(*drill, course::Typed{"Rg6"});
        QCOMPARE(drill->status(), "Hold on for 2 more moves");
    }

    void aTradeIntoADrawnEndingMeetsTheGoal() {
        const Exercise exercise = exerciseOf("fen: 4k3/8/8/4P3/r7/8/1K6/R7 b;goal: draw");
        QCOMPARE(play(exercise, "Rxa1").explanation.title, "The draw is safe");
    }

    void anAuthorsMistakeNeedsTheSearchToLeanTheSameWay() {
        const QString breakthrough = "white: Kg1 a5 b5 c5;black: Kh6 a7 b7 c7;goal: new-queen;mistake: ";
        QCOMPARE(play(exerciseOf(breakthrough + "a6 | Too soon."), "a6").explanation.sentence, "Too soon.");
        QVERIFY(course::solve(exerciseOf(breakthrough + "b6 | No.")).error().contains("b6 is no mistake"));
    }
};

CLASSMATE_SUITE(EndingDrillsTest)

} // namespace classmate::test

#include "endings_test.moc"
