#include "core/activities/learn/learn_activity.h"
#include "tests/support/suite.h"
#include "tests/window/puzzles_page/puzzle_rig.h"
#include "ui/pages/puzzles/worksheet.h"

namespace classmate::test {

class PuzzlesPageTest : public QObject {
    Q_OBJECT

    using Phase = PuzzleRound::Phase;

    static bool openFork(PuzzleRig& rig) {
        return rig.open("6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b", "b7c8 d5e7 g8f8 e7c8");
    }

private slots:
    void aSolvedPuzzleIsExplainedAndRaisesTheRatingForGood() {
        PuzzleRig rig;
        QVERIFY(openFork(rig));
        QCOMPARE(rig.card().title(), "White to move");
        QCOMPARE(rig.board().scene().lastMove, "b7"_sq | "c8"_sq);
        rig.drag("d5"_sq, "e7"_sq);
        QVERIFY(rig.waitFor(Phase::solving));
        rig.click("e7"_sq);
        rig.click("c8"_sq);
        QCOMPARE(rig.card().title(), "A fork");
        QCOMPARE(rig.board().scene().lastMove, "e7"_sq | "c8"_sq);
        rig.press("showWhy");
        QVERIFY(rig.card().sentence().contains("That wins"));
        QVERIFY(QTest::qWaitFor([&] { return !rig.board().scene().marks.empty(); }));
        QCOMPARE(rig.board().scene().lastMove, "d5"_sq | "e7"_sq);
        rig.key(Qt::Key_Right);
        QCOMPARE(rig.board().scene().lastMove, "g8"_sq | "f8"_sq);

        const QString rating = rig.text("puzzleRating");
        QVERIFY(rig.puzzles().rating() > 3000 && rating.endsWith(QString::number(rig.puzzles().rating())));
        rig.restart();
        rig.press("puzzlesPage");
        QCOMPARE(rig.text("puzzleRating"), rating);
    }

    void theButtonsHelpAndEnterGoesOn() {
        PuzzleRig rig;
        QVERIFY(openFork(rig));
        rig.type("Nb4");
        QVERIFY(rig.waitFor(Phase::refuted));
        rig.press("showMe");
        rig.press("tryAgain");
        rig.key(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(rig.card().badge(), "Hint");
        rig.press("showSolution");
        QVERIFY(rig.waitFor(Phase::finished));
        rig.key(Qt::Key_Return);
        QVERIFY(rig.waitFor(Phase::solving));
        rig.chooseSource({PuzzleTheme::mateIn1});
        QVERIFY(rig.solve() && rig.puzzles().round().task()->puzzle()->has(PuzzleTheme::mateIn1));
        QCOMPARE(rig.board().squares().bottom(), rig.puzzles().round().task()->solver());
    }

    void aRefusalLeadsToItsLesson() {
        PuzzleRig rig;
        QVERIFY(openFork(rig));
        rig.drag("d5"_sq, "d6"_sq);
        rig.press("learnMore");
        QCOMPARE(rig.session().learn().lesson()->id, "knight");
    }

    void aFileIsImportedAndItsFaultIsNamed() {
        PuzzleRig rig;
        rig.writeFile("mine.csv", "FEN;Moves;Rating\r\n1k6/8/1K6/8/8/8/8/2Q5 b;b8a8 "
                                  "c1c8;700\r\n1k6/8/1K6/8/8/8/8/2Q5 b;b8b7;700\r\n");
        rig.press("puzzlesPage");
        rig.press("morePuzzles");
        rig.pickFile("choosePuzzleFile", "mine.csv");
        QVERIFY(rig.waitForText("cardMessage", "Added 1 puzzle"));
        QVERIFY(rig.text("cardMessage").contains("mine.csv:3: illegal move"));
        rig.press("removeImported");
        QCOMPARE(ImportedPuzzles(rig.path({})).count(), 1);
        rig.press("removeImported");
        QVERIFY(rig.waitForText("cardMessage", "have been removed"));
    }

    void aWorksheetHasItsAnswersOnAPageOfTheirOwn() {
        PuzzleRig rig;
        rig.press("puzzlesPage");
        rig.press("printWorksheet");
        rig.choose("sheetTheme", "Forks");
        rig.pickFile("saveWorksheet", "forks.pdf");
        QVERIFY(rig.waitForText("cardMessage", "has been saved"));
        QFile file(rig.path("forks.pdf"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 3);

        const History line =
            historyOf("b7c8 d5e7 g8f8 e7c8", positionOf("6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b - - 0 40"));
        const WorksheetAnswer answer =
            answerTo({"", line.start(), {line.moves().begin(), line.moves().end()}});
        QCOMPARE(answer.moves, "1. Ne7+ Kf8 2. Nxc8");
        QVERIFY(answer.reason.startsWith("A fork."));
    }

    void tryAgainStaysInViewUnderALongRefutation() {
        PuzzleRig rig;
        rig.window().resize(1024, 640);
        QVERIFY(openFork(rig));
        rig.type("Nb4");
        QTRY_VERIFY(rig.search<QPushButton>("tryAgain") &&
                    rig.puzzles().round().frame().lastMove->to() != "b4"_sq);
        for (const int sentences : {1, 4, 8, 30}) {
            Notice notice = rig.puzzles().round().notice();
            notice.explanation.sentence +=
                QString(" The queen takes the knight, with check.").repeated(sentences);
            rig.card().show(notice);
            const auto& button = rig.find<QPushButton>("tryAgain");
            WindowRig::settle();
            QTRY_COMPARE(button.visibleRegion().boundingRect(), button.rect());
        }
    }
};

CLASSMATE_SUITE(PuzzlesPageTest)

} // namespace classmate::test

#include "puzzles_test.moc"
