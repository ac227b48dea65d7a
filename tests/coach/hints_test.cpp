#include "core/wording/hints.h"
#include "core/wording/remarks.h"
#include "tests/support/chess.h"
#include "tests/support/marks.h"
#include "tests/support/suite.h"

namespace classmate::test {

class HintsTest : public QObject {
    Q_OBJECT

    Engine engine_{{1}};
    Searches searches_{engine_, 20'000};

private slots:
    void theIdeaThenThePieceThenTheMove() {
        const Hint hint = findHint(searches_, History(positionOf("2r3k1/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w")));
        const Explanation idea = explainHint(hint, Hint::Step::idea);
        QCOMPARE(idea.sentence, "Look for a fork: one piece that attacks two at once.");
        QVERIFY(idea.marks.empty());
        QCOMPARE(explainHint(hint, Hint::Step::piece).title, "Move your knight on d5");
        QVERIFY(namesOf(explainHint(hint, Hint::Step::move).marks, Mark::Shape::arrow).contains("d5e7"));
    }

    void theIdeaFitsThePosition() {
        QCOMPARE(findHint(searches_, historyOf("e4 e5 Bc4 Nc6 Qh5")).kind, Hint::Kind::meetsThreat);
        QCOMPARE(findHint(searches_, historyOf("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6")).kind, Hint::Kind::takesBack);
        QCOMPARE(findHint(searches_, historyOf("d4 e6 c4 Bb4")).kind, Hint::Kind::leavesCheck);
    }

    void materialThatTheScoreDoesNotMissIsNotCalledLost() {
        const History history = historyOf("e4 e5 Nf3 Nc6");
        const History given = historyOf("Nxe5 Nxe5 d4", history.current());
        const auto labelAt = [&](int centipawns) {
            const Line line{Score::centipawns(centipawns), 8, {given.moves().begin(), given.moves().end()}};
            return labelOf(remarkOn(history, line, Score::centipawns(30)));
        };
        QCOMPARE(labelAt(-250), "loses material");
        QCOMPARE(labelAt(20), "captures a pawn");
    }

    void aCandidateGetsAFewWords_data() {
        QTest::addColumn<QString>("played");
        QTest::addColumn<QString>("move");
        QTest::newRow("allows mate") << "f3 e5" << "g4";
        QTest::newRow("loses a queen") << "e4 Nf6" << "Qh5";
        QTest::newRow("wins a pawn") << "e4 Nf6 a3" << "Nxe4";
        QTest::newRow("captures back") << "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6" << "dxc6";
        QTest::newRow("guards the pawn") << "e4 e5 Nf3" << "Nc6";
        QTest::newRow("attacks a bishop") << "d4 Nf6 c4 e6 Nc3 Bb4" << "a3";
        QTest::newRow("brings out a knight") << "" << "Nf3";
    }

    void aCandidateGetsAFewWords() {
        QFETCH(const QString, played);
        QFETCH(const QString, move);
        const History history = historyOf(played);
        const Line line = searches_.lineAfter(history, moveOf(history.current(), move));
        QCOMPARE(labelOf(remarkOn(history, line, searches_.bestLine(history).score)),
                 QTest::currentDataTag());
    }
};

CLASSMATE_SUITE(HintsTest)

} // namespace classmate::test

#include "hints_test.moc"
