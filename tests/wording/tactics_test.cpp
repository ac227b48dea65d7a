#include "core/wording/gains.h"
#include "core/wording/ideas.h"
#include "core/wording/motifs.h"
#include "tests/support/chess.h"
#include "tests/support/marks.h"
#include "tests/support/suite.h"

namespace classmate::test {

class TacticsWordingTest : public QObject {
    Q_OBJECT

    static Tactic tacticFor(const QString& fen, const QString& moves) {
        const History line = historyOf(moves, positionOf(fen));
        return tacticOf(line.start(), line.moves());
    }

private slots:
    void aForkIsNamedExplainedAndDrawn() {
        const Explanation fork =
            explainTactic(tacticFor("r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+"), Mark::Tone::help);
        QCOMPARE(fork.text(), "A fork. The knight on d5 moves to c7. From there it attacks both the king and "
                              "the rook on a8. That wins a rook.");
        QCOMPARE(namesOf(fork.marks, Mark::Shape::arrow), "c7a8 c7e8 d5c7");
    }

    void aLaterMotifIsNotDrawnOnTodaysBoard() {
        const Explanation mate =
            explainTactic(tacticFor("5r1k/6pp/7N/8/2Q5/8/8/K7 w", "Qg8+ Rxg8 Nf7#"), Mark::Tone::danger);
        QCOMPARE(mate.title, "A smothered mate");
        QVERIFY(mate.sentence.startsWith("It starts with Qg8+, Rxg8. Then: The knight on h6 moves to f7."));
        QCOMPARE(namesOf(mate.marks, Mark::Shape::arrow), "c4g8");
    }

    void aCheckThatGainsTimeIsMentioned() {
        const Tactic tactic = tacticFor("3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w", "Bxh7+ Kxh7 Rxd8");
        QVERIFY(explainTactic(tactic, Mark::Tone::help)
                    .sentence.startsWith("The bishop on d3 captures on h7. It gives check. That clears the "
                                         "way for the rook on d1"));
    }

    void whatALineBrings_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("label");
        QTest::newRow("a piece") << "4k3/8/8/3b4/8/8/8/3RK3 w" << "Rxd5" << "That wins a bishop."
                                 << "wins a bishop";
        QTest::newRow("a bad trade") << "4k3/8/4p3/3b4/8/8/8/3RK3 w" << "Rxd5"
                                     << "That loses a rook for a bishop." << "loses material";
        QTest::newRow("a promotion") << "8/P6k/8/8/8/8/8/K7 w" << "a8=Q"
                                     << "In all, that wins material worth 8 pawns." << "wins material";
        QTest::newRow("a mate") << "4r1k1/5ppp/8/3b4/8/8/5PPP/3R2K1 w" << "Rxd5"
                                << "That lets the other side give checkmate." << "allows mate";
        QTest::newRow("nothing") << "4k3/8/8/8/8/8/8/3RK3 w" << "Rd2"
                                 << "That neither wins nor loses material." << "";
    }

    void whatALineBrings() {
        QFETCH(const QString, fen);
        QFETCH(const QString, moves);
        QTEST(describeOutcome(tacticFor(fen, moves).outcome), "sentence");
        QTEST(labelOf(tacticFor(fen, moves).outcome), "label");
    }

    void anOffendedIdeaPointsAtWhatWasLeftUndone() {
        const Position position = historyOf("e4 e5").current();
        const Explanation early = explainIdea(ideasOf(position, moveOf(position, "Qh5")).at(0));
        QCOMPARE(early.title, "An early queen");
        QCOMPARE(namesOf(early.marks, Mark::Shape::fill), "b1 c1 f1 g1");
    }
};

CLASSMATE_SUITE(TacticsWordingTest)

} // namespace classmate::test

#include "tactics_test.moc"
