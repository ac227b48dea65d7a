#include "core/coach/comment.h"
#include "core/wording/comments.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class AssessmentTest : public QObject {
    Q_OBJECT

    static Assessment assessed(const History& before, const QString& move) {
        Engine engine({1});
        return assess(Searches(engine, 20'000), before, moveOf(before.current(), move));
    }

    static QString said(const Assessment& assessment) {
        const auto comment = commentOn(assessment);
        return comment ? explainComment(*comment).text() : QString();
    }

private slots:
    void gradesFollowTheDropInWinningChances() {
        QCOMPARE(gradeOf(4.9), Grade::good);
        QCOMPARE(gradeOf(5), Grade::inaccuracy);
        QCOMPARE(gradeOf(10), Grade::mistake);
        QCOMPARE(gradeOf(15), Grade::blunder);
        QCOMPARE(dropOf(Score(), Score::centipawns(50)), 0.0);
    }

    void anEndingOfFourMenIsGradedByItsResult() {
        const History queenAgainstPawn(positionOf("3Q4/6K1/8/8/8/8/3pk3/8 w"));
        QCOMPARE(assessed(queenAgainstPawn, "Kf6").reason, Reason::allowsDraw);
        QCOMPARE(assessed(History(positionOf("8/5k2/8/6KP/8/3B4/8/8 b")), "Ke7").grade, Grade::blunder);
        const History bishopAndKnight(positionOf("8/8/8/4k3/8/8/8/4KBN1 w"));
        QVERIFY(!isFault(assessed(bishopAndKnight, "Kd1").grade));
        QVERIFY(!said(assessed(bishopAndKnight, "Kd1")).contains("checkmate"));
    }

    void aFaultGetsItsReason_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("played");
        QTest::addColumn<QString>("move");
        QTest::addColumn<Reason>("reason");
        const QString start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
        QTest::newRow("allowed checkmate in 1 move.")
            << start << "e4 e5 Bc4 Nc6 Qh5" << "Nf6" << Reason::allowsMate;
        QTest::newRow("You missed checkmate in 1 move.")
            << start << "e4 e5 Bc4 Nc6 Qh5 Nf6" << "Qf3" << Reason::missedMate;
        QTest::newRow("only a pawn for your queen")
            << start << "e4 e5 Qh5 Nc6" << "Qxe5" << Reason::losesMaterial;
        QTest::newRow("You missed a free capture")
            << start << "e4 e5 Nf3 Qh4" << "d3" << Reason::missedMaterial;
        QTest::newRow("You could have captured back")
            << start << "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6" << "h6" << Reason::missedMaterial;
        QTest::newRow("It allowed a fork")
            << "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b" << "" << "h6" << Reason::losesMaterial;
        QTest::newRow("stalemate") << "7k/8/5K2/8/8/8/8/6Q1 w" << "" << "Qg6" << Reason::allowsDraw;
    }

    void aFaultGetsItsReason() {
        QFETCH(const QString, fen);
        QFETCH(const QString, played);
        QFETCH(const QString, move);
        QFETCH(const Reason, reason);
        const Assessment assessment = assessed(historyOf(played, positionOf(fen)), move);
        QCOMPARE(assessment.reason, reason);
        QVERIFY2(said(assessment).contains(QTest::currentDataTag()), qPrintable(said(assessment)));
    }

    void aQueenGivenForMateIsNoLoss() {
        const Assessment assessment = assessed(historyOf("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6"), "Nxe5");
        QVERIFY(!assessment.reason);
        QVERIFY(!isFault(assessment.grade));
    }

    void aPinnedKnightIsNoDefender() {
        const Assessment assessment = assessed(historyOf("d4 Nf6 Nc3 e6 Nf3 Bb4"), "e4");
        QVERIFY(assessment.played.moves.at(1) == moveOf(assessment.before.after(assessment.move()), "Nxe4"));
        QVERIFY(!said(assessment).contains("good move"));
    }

    void capturingANewQueenIsNoRecapture() {
        const History promoted = historyOf("b1=Q", positionOf("6k1/5pp1/7p/8/8/8/1p2KPPP/3R4 b"));
        QVERIFY(said(assessed(promoted, "Rxb1")).startsWith("A good capture."));
    }

    void aPawnThatCanBeCapturedBackIsNotWon() {
        const History before = historyOf("e4 e5 d4");
        const History gambit = historyOf("exd4 Nf3 Nc6 Bc4 Nf6", before.current());
        const Line line{Score::centipawns(-20), 8, {gambit.moves().begin(), gambit.moves().end()}};
        QVERIFY(!assess(before, line, line).proof);
    }

    void aRecaptureIsNoWin() {
        QVERIFY(
            said(assessed(historyOf("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"), "dxc6")).startsWith("You captured back."));
    }
};

CLASSMATE_SUITE(AssessmentTest)

} // namespace classmate::test

#include "assessment_test.moc"
