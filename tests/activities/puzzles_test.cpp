#include "core/puzzles/built_in.h"
#include "core/session/guidance.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

class PuzzlesTest : public QObject {
    Q_OBJECT

    using Phase = PuzzleRound::Phase;

    static Explanation said(const ActivityRig& rig) { return rig.puzzles().notice().explanation; }

    static bool isRefuted(const ActivityRig& rig, const QString& move) {
        rig.round().input().tryTyped(move);
        return rig.waitFor(Phase::refuted);
    }

private slots:
    void aWrongTryIsRefutedOnTheBoardAndCountsOnce() {
        const ActivityRig rig;
        QVERIFY(rig.openFork());
        rig.round().input().tryMove({"d5"_sq, "d6"_sq});
        QCOMPARE(rig.puzzles().notice().topic.value().lesson, "knight");
        QCOMPARE(rig.puzzles().rating(), 3000);

        QVERIFY(isRefuted(rig, "Nb4"));
        QVERIFY(said(rig).title.startsWith("That move allowed checkmate"));
        QVERIFY(waitUntil([&] { return rig.round().frame().lastMove->to() == "c1"_sq; }));
        const int lowered = rig.puzzles().rating();
        QVERIFY(lowered < 3000);
        QVERIFY(accept(rig.puzzles().notice(), "showMe") && accept(rig.puzzles().notice(), "tryAgain"));
        QVERIFY(rig.solvePuzzle());
        QCOMPARE(rig.puzzles().rating(), lowered);
    }

    void theTaskAndTheClosingWordsFitTheKindOfPuzzle_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("themes");
        QTest::addColumn<QString>("task");
        QTest::addColumn<QString>("closing");
        QTest::newRow("a defence") << "6k1/5ppp/3b4/8/4q3/8/PP2QPPP/2B2RK1 b" << "e4h4 g2g3"
                                   << "defensiveMove" << "has a threat"
                                   << "threatening a move that leads to checkmate";
        QTest::newRow("a defence that draws") << "8/7k/1K6/8/4p3/8/3P4/8 w" << "b6c5 h7g6 c5d4 g6f5"
                                              << "defensiveMove" << "has a threat"
                                              << "checkmate. The other side was threatening";
        QTest::newRow("zugzwang wins a pawn") << "8/8/8/2k1p3/4P1K1/8/8/8 b" << "c5d4 g4f5 d4d3 f5e5"
                                              << "zugzwang" << "much better" << "Zugzwang. ";
        QTest::newRow("a stalemate saves") << "7k/8/8/8/8/1q6/8/K5R1 b" << "b3c2 g1g8" << "equality"
                                           << "keeps you in the game" << "stalemate";
        QTest::newRow("zugzwang") << "8/8/8/3p4/3P1k2/1K6/8/8 b" << "f4f3 b3b4 f3e4 b4c5"
                                  << "zugzwang pawnEndgame" << "much better"
                                  << "After the king goes to c5, the other side must move";
        QTest::newRow("a rook, not a queen")
            << "8/1kP5/8/1K6/8/8/8/8 b" << "b7a7 c7c8r" << "underPromotion" << "much better"
            << "With a queen on c8, it would have been stalemate.";
        QTest::newRow("a knight, not a queen")
            << "8/4P1k1/3q4/8/8/8/1P6/1K6 b" << "d6c7 e7e8n g7g6 e8c7" << "underPromotion" << "much better"
            << "A queen on e8 would not have given check.";
        QTest::newRow("mate in four")
            << "r6k/p5pp/8/6N1/8/1Q6/8/6K1 b" << "a7a6 g5f7 h8g8 f7h6 g8h8 b3g8 a8g8 h6f7" << "mateIn4"
            << "checkmate in 4 moves" << "checkmate";
    }

    void theTaskAndTheClosingWordsFitTheKindOfPuzzle() {
        const QFETCH(QString, fen);
        const QFETCH(QString, moves);
        const QFETCH(QString, themes);
        const QFETCH(QString, task);
        const QFETCH(QString, closing);
        const ActivityRig rig;
        QVERIFY(rig.openPuzzle(fen.toLatin1(), moves.toLatin1(), themes.toLatin1()));
        QVERIFY2(said(rig).sentence.contains(task), qPrintable(said(rig).text()));
        QVERIFY(rig.solvePuzzle());
        QVERIFY2(said(rig).text().contains(closing), qPrintable(said(rig).text()));
    }

    void aMissSaysWhatItWinsOrWhereItLeavesTheLearner() {
        const ActivityRig rig;
        QVERIFY(rig.openPuzzle("6k1/pr3ppp/8/3N4/1p6/P6P/5PP1/3R2K1 b", "b7c7 d5c7"));
        QVERIFY(isRefuted(rig, "axb4"));
        QCOMPARE(said(rig).sentence, "That wins a pawn. But there is more to be had.");
        QVERIFY(isRefuted(rig, "Kh2"));
        QVERIFY2(said(rig).sentence.endsWith("You would still be ahead, but there is more to be had."),
                 qPrintable(said(rig).text()));
    }

    void stalemateIsNoMate() {
        const ActivityRig rig;
        QVERIFY(rig.openPuzzle("1k6/8/1K6/8/8/8/8/2Q5 b", "b8a8 c1c8"));
        QVERIFY(isRefuted(rig, "Qc7"));
        QCOMPARE(said(rig).title, "That is stalemate");
    }

    void anyMateInOneIsRightAndASlowerOneCostsNothing() {
        const ActivityRig rig;
        QVERIFY(rig.openPuzzle("1k6/8/1K6/8/8/8/8/2RR4 b", "b8a8 c1c8"));
        QVERIFY(isRefuted(rig, "Rh1"));
        QCOMPARE(rig.puzzles().rating(), 3000);
        rig.round().input().tryTyped("Rd8");
        QCOMPARE(rig.round().phase(), Phase::finished);
        QVERIFY(said(rig).body().contains("d8"));
        QVERIFY(rig.puzzles().rating() > 3000);
    }

    void hintsGoInStepsAndLeaveTheRatingAlone() {
        const ActivityRig rig;
        QVERIFY(rig.openFork());
        rig.round().hint();
        QVERIFY(said(rig).sentence.startsWith("Look for a fork"));
        rig.round().hint();
        QCOMPARE(said(rig).title, "Move your knight on d5");
        QVERIFY(rig.solvePuzzle());
        QCOMPARE(rig.puzzles().rating(), 3000);
    }

    void theSolutionPlaysItselfAndCountsAsAMiss() {
        const ActivityRig rig;
        QVERIFY(rig.openFork());
        rig.round().showSolution();
        QVERIFY(rig.waitFor(Phase::finished));
        QCOMPARE(rig.puzzles().notice().kind, Notice::Kind::coach);
        QVERIFY(rig.puzzles().ratingChange() < 0);
    }

    void aPuzzleOfEachThemeCanBeChosenAndSolved() {
        const ActivityRig rig;
        answerWelcome(rig.session(), Experience::hasPlayed);
        for (const PuzzleTheme theme : builtInThemes().needed().list()) {
            rig.puzzles().choose({theme});
            QVERIFY(rig.solvePuzzle());
            QVERIFY(rig.round().task()->puzzle()->has(theme));
        }
        QCOMPARE(rig.puzzles().results(), std::vector(builtInThemes().needed().size(), PuzzleResult::solved));
    }

    void aMistakeComesBackTakesAnyGoodMoveAndPointsToItsLesson() {
        const ActivityRig rig;
        rig.puzzles().choose({.ownMistakes = true});
        QCOMPARE(said(rig).title, "No mistakes to practise yet");
        recordScholarsMate(rig.learner(), "a");
        recordScholarsMate(rig.learner(), "b");
        rig.puzzles().next();
        QVERIFY(rig.waitFor(Phase::solving));
        QVERIFY(said(rig).sentence.contains("from g8 to f6"));
        QVERIFY(isRefuted(rig, "Nf6"));
        rig.round().input().tryTyped("Qe7");
        QVERIFY(rig.waitFor(Phase::finished));
        QVERIFY2(said(rig).sentence.contains("f7"), qPrintable(said(rig).sentence));
        QVERIFY(rig.puzzles().notice().aside.contains("has come up in 2 "));
        QCOMPARE(rig.puzzles().notice().topic->lesson, "checkmate");
        QVERIFY(accept(rig.puzzles().notice(), "nextPuzzle"));
        QVERIFY(said(rig).sentence.endsWith("tomorrow."));
    }

    void anotherLearnerGetsAPuzzleOfTheirOwnOnceTheyLook() {
        const ActivityRig rig;
        QVERIFY(rig.openFork() && rig.solvePuzzle());
        QVERIFY(rig.profiles().add("Anna"));
        QVERIFY(rig.round().phase() == Phase::idle && rig.puzzles().results().empty());
        rig.puzzles().setInView(true);
        QVERIFY(rig.solvePuzzle());
        QVERIFY(rig.profiles().add("Ben"));
        QVERIFY(rig.waitFor(Phase::solving));
    }

    void whatIsSaidFollowsTheLanguage() {
        const ActivityRig rig;
        PuzzleImporter& importer = rig.puzzles().importer();
        QVERIFY(rig.openFork() && isRefuted(rig, "Nb4"));
        importer.add(rig.path("one.csv"));
        QVERIFY(waitUntil([&] { return !importer.fraction(); }));
        const Notice english = rig.puzzles().notice();
        const QString summary = importer.message();
        rig.speak("de");
        QCOMPARE(rig.round().phase(), Phase::refuted);
        QVERIFY(said(rig).title != english.explanation.title);
        QVERIFY(rig.puzzles().notice().offers.front().label != english.offers.front().label);
        QVERIFY(importer.message() != summary);
    }
};

CLASSMATE_SUITE(PuzzlesTest)

} // namespace classmate::test

#include "puzzles_test.moc"
