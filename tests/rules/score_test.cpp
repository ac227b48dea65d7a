#include "core/rules/score.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ScoreTest : public QObject {
    Q_OBJECT

private slots:
    void aNearerMateIsBetterAndAnyMateBeatsMaterial() {
        QVERIFY(Score::mateInPlies(1) > Score::mateInPlies(3));
        QVERIFY(Score::mateInPlies(5'000) > Score::centipawns(1'000'000));
        QVERIFY(Score::matedInPlies(2) < Score::matedInPlies(4));
    }

    void matesAreCountedInTheWinnersMoves() {
        QCOMPARE(Score::mateInPlies(3).mateMoves(), 2);
        QCOMPARE(Score::matedInPlies(4).mateMoves(), -2);
        QVERIFY(!Score::centipawns(1'000'000).mateMoves());
    }

    void winningChancesFollowTheCurve() {
        QCOMPARE(winningChances(Score()), 50.0);
        QCOMPARE(qRound(winningChances(Score::centipawns(300))), 75);
        QCOMPARE(winningChances(Score::mateInPlies(1)), winningChances(Score::centipawns(1000)));
    }
};

CLASSMATE_SUITE(ScoreTest)

} // namespace classmate::test

#include "score_test.moc"
