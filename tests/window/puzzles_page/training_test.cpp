#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/puzzles_page/puzzle_rig.h"

#include <QTest>

namespace classmate::test {

class TrainingPageTest : public QObject {
    Q_OBJECT

    using Phase = PuzzleRound::Phase;

    static void openPage(PuzzleRig& rig) {
        rig.learner().recordPlacement(1200);
        rig.press("puzzlesPage");
    }

private slots:
    void aShelfOpensByKeyAndAHarderPuzzleComesByMouse() {
        PuzzleRig rig;
        openPage(rig);
        auto& rows = rig.find<SourceRows>();
        QVERIFY(QTest::qWaitFor([&] { return rows.rowOf({PuzzleTheme::fork}) >= 0; }, 30'000));
        QVERIFY(rows.rowCount() <= 10);
        rows.setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down,
                                  Qt::Key_Down, Qt::Key_Return}) {
            rig.key(key);
        }
        QCOMPARE(rig.puzzles().source().theme, PuzzleTheme::fork);
        rig.press("puzzleLevel2");
        QVERIFY(rig.waitFor(Phase::solving) && rig.puzzles().round().task()->puzzle()->rating > 1300);
    }

    void aThemeWithNoNameIsOfferedOnceItIsImported() {
        PuzzleRig rig;
        rig.writeFile("mine.csv", "mine,1k6/8/1K6/8/8/8/8/2Q5 b,b8a8 c1c8,700,,,,windmill");
        openPage(rig);
        rig.press("morePuzzles");
        rig.pickFile("choosePuzzleFile", "mine.csv");
        QVERIFY(rig.waitForText("cardMessage", "Added 1 puzzle"));
        rig.press("closeCard");
        rig.chooseSource({.tag = "windmill"});
        QVERIFY(rig.solve() && rig.puzzles().round().task()->puzzle()->id == "mine");
    }

    void aRunAgainstTheClockEndsWithALookAtTheMisses() {
        PuzzleRig rig;
        openPage(rig);
        rig.chooseSource({.training = Training::timedRun});
        QVERIFY(rig.waitFor(Phase::solving));
        QCOMPARE(rig.text("runClock"), "Time: 3:00");
        QVERIFY(!rig.find<QPushButton>("puzzleHint").isEnabled());
        for (const Hint& step : std::vector(rig.puzzles().round().task()->hints)) {
            QVERIFY(rig.waitFor(Phase::solving));
            rig.type(QString::fromStdString(toUci(step.move)));
        }
        for (int miss = 0; miss < 3; ++miss) {
            QVERIFY(rig.waitFor(Phase::solving));
            rig.press("skipPuzzle");
        }
        QCOMPARE(rig.text("puzzleStatus"), "Solved: 1. Missed: 3 of 3.");
        QCOMPARE(rig.card().title(), "The run is over");
        auto& rows = rig.find<SourceRows>();
        QVERIFY(rows.describeRow(rows.rowOf({.training = Training::timedRun})).contains("Best: 1"));
        rig.press("seeMissed");
        QVERIFY(rig.solve());
        QCOMPARE(rig.text("puzzleStatus"), "Missed puzzle 1 of 3");
    }

    void aSetIsMadeAndShowsItsRoundsAfterARestart() {
        PuzzleRig rig;
        openPage(rig);
        rig.chooseSource({.training = Training::repeatedSet});
        rig.choose("setTheme", "Mate in one");
        rig.press("makeSet");
        for (int count = 0; count < 10; ++count) {
            QVERIFY(rig.solve());
            QCOMPARE(rig.card().aside().startsWith("Round 1: 10 of 10 solved in "), count == 9);
            rig.key(Qt::Key_Return);
        }
        rig.restart();
        rig.press("puzzlesPage");
        rig.chooseSource({.training = Training::repeatedSet});
        QVERIFY(rig.text("setRounds").contains("Round 1: 10 of 10 solved in "));
        rig.press("goOnWithSet");
        QCOMPARE(rig.text("puzzleStatus"), "Round 2: 0 of 10 done");
    }

    void inTheHeadAPieceIsMovedFromASquareThatLooksEmpty() {
        PuzzleRig rig;
        rig.writeFile("one.csv", "mine,8/8/1P6/8/8/8/k7/6K1 b,a2a3 b6b7 a3a4 b7b8q,5000,,,,promotion");
        QVERIFY(ImportedPuzzles(rig.path({})).importFile(rig.path("one.csv")));
        rig.learner().recordPlacement(5200);
        rig.puzzles().choose({.ownMistakes = true});
        rig.press("puzzlesPage");
        rig.chooseSource({.training = Training::inTheHead});
        QVERIFY(rig.waitFor(Phase::solving) && rig.puzzles().round().task()->puzzle()->id == "mine");
        const Board still = rig.board().scene().board;
        rig.click("b6"_sq);
        rig.click("b7"_sq);
        QVERIFY(rig.waitFor(Phase::solving));
        QVERIFY(rig.card().aside().endsWith("The pawn on b6 moves to b7. The king on a3 moves to a4."));
        rig.drag("b7"_sq, "b8"_sq);
        QVERIFY(rig.board().scene().board == still &&
                rig.board().promotionOn("b8"_sq)->color == Color::white);
        rig.click("b8"_sq);
        QVERIFY(QTest::qWaitFor([&] { return rig.board().scene().board.at("b8"_sq).has_value(); }, 30'000));
    }
};

CLASSMATE_SUITE(TrainingPageTest)

} // namespace classmate::test

#include "training_test.moc"
