#include "core/engine/engine.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class EndingsTest : public QObject {
    Q_OBJECT

private slots:
    void aWonEndingIsWon_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("moves");
        QTest::newRow("queen") << "8/8/8/4k3/8/8/8/KQ6 w" << 1'000 << 20;
        QTest::newRow("rook") << "8/8/8/4k3/8/8/8/KR6 w" << 2'000 << 35;
        QTest::newRow("Black's rook") << "6rk/8/8/8/3K4/8/8/8 b" << 2'000 << 35;
        QTest::newRow("two bishops") << "8/8/8/4k3/8/8/8/KBB5 w" << 5'000 << 45;
        QTest::newRow("bishop and knight") << "8/8/8/4k3/8/8/8/KBN5 w" << 30'000 << 50;
        QTest::newRow("pawn") << "4k3/8/8/8/8/4K3/4P3/8 w" << 5'000 << 35;
        QTest::newRow("queen against pawns") << "8/5pk1/6p1/8/8/8/8/KQ6 w" << 3'000 << 45;
        QTest::newRow("rook and pawns") << "6k1/5ppp/8/8/8/8/5PPP/R5K1 b" << 3'000 << 45;
    }

    void aWonEndingIsWon() {
        QFETCH(const QString, fen);
        QFETCH(const int, nodes);
        QFETCH(const int, moves);
        History history(positionOf(fen));
        const Color winner =
            materialLead(history.start().board(), Color::white) > 0 ? Color::white : Color::black;
        ByColor<Engine> engines{{Engine({1}), Engine({1})}};
        while (countLegalMoves(history.current()) > 0 && history.current().moveNumber() <= moves) {
            const Color side = history.current().sideToMove();
            history.play(
                *engines[side].search(history, {.nodes = side == winner ? nodes : 5'000}).bestMove());
        }
        QCOMPARE(countLegalMoves(history.current()), 0);
        QVERIFY(history.current().inCheck() && history.current().sideToMove() != winner);
    }

    void aDrawnEndingScoresNothing_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("two knights") << "8/8/8/4k3/8/8/8/KNN5 w";
        QTest::newRow("the wrong bishop") << "7k/8/8/7P/7P/8/8/KB6 w";
        QTest::newRow("the opposition") << "8/8/4k3/8/4K3/4P3/8/8 w";
        QTest::newRow("stalemate") << "k7/2Q5/8/8/8/8/8/K7 b";
    }

    void aDrawnEndingScoresNothing() {
        QFETCH(const QString, fen);
        QCOMPARE(evaluate(positionOf(fen)), Score());
    }
};

CLASSMATE_SUITE(EndingsTest)

} // namespace classmate::test

#include "endings_test.moc"
