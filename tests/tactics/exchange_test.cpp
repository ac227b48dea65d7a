#include "core/rules/legal_moves.h"
#include "core/tactics/exchange.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void value_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::addColumn<int>("points");
        QTest::newRow("a free pawn") << "4k3/8/8/3p4/8/8/8/3RK3 w" << "Rxd5" << 1;
        QTest::newRow("a defended pawn") << "4k3/8/4p3/3p4/8/8/8/3RK3 w" << "Rxd5" << -4;
        QTest::newRow("a quiet move into attack") << "4k3/8/4p3/8/8/8/8/3RK3 w" << "Rd5" << -5;
        QTest::newRow("a battery") << "3rk3/8/8/3p4/8/8/3R4/3RK3 w" << "Rxd5" << 1;
        QTest::newRow("a pinned defender") << "4k3/4n3/8/3p4/8/8/8/3RR1K1 w" << "Rxd5" << 1;
        QTest::newRow("the king takes back") << "8/8/4k3/3p4/8/8/8/3RK3 w" << "Rxd5" << -4;
        QTest::newRow("the king may not") << "8/8/4k3/3p4/8/8/6B1/3RK3 w" << "Rxd5" << 1;
        QTest::newRow("en passant") << "4k3/2p5/8/3pP3/8/8/8/4K3 w - d6" << "exd6" << 0;
        QTest::newRow("a promotion") << "4k3/P7/8/8/8/8/8/4K3 w" << "a8=Q" << 8;
        QTest::newRow("a pawn takes back and promotes") << "4k3/8/8/8/8/8/1p5K/n4R2 w" << "Rxa1" << -10;
    }

    void value() {
        QFETCH(const QString, fen);
        QFETCH(const QString, move);
        const Position position = positionOf(fen);
        QTEST(exchangeValue(position, moveOf(position, move)), "points");
    }

    void theQuickQuestionAgreesWithTheValue() {
        QVERIFY(holdsForPositions([](const Position& position) {
            for (const Move move : legalMoves(position)) {
                const int value = exchangeValue(position, move);
                RC_ASSERT(exchangeReaches(position, move, value));
                RC_ASSERT(!exchangeReaches(position, move, value + 1));
            }
        }));
    }
};

CLASSMATE_SUITE(ExchangeTest)

} // namespace classmate::test

#include "exchange_test.moc"
