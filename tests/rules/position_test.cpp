#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

namespace classmate::test {

class PositionTest : public QObject {
    Q_OBJECT

private slots:

    void hashDoesNotDependOnTheRoute() {
        QVERIFY(holdsForPositions([](const Position& position) {
            const auto fresh = Position::from(position.setup());
            RC_ASSERT(fresh.has_value());
            RC_ASSERT(fresh->hash() == position.hash());
        }));
    }

    void pinnedPawnHasNoEnPassant() {
        const Position position = historyOf("d5", positionOf("4r1k1/3p4/8/4P3/8/8/8/4K3 b")).current();
        QCOMPARE(position.passedSquare(), "d6"_sq);
        QVERIFY(!position.enPassantSquare());
        QCOMPARE(position.hash(), positionOf("4r1k1/8/8/3pP3/8/8/8/4K3 w").hash());
    }
};

CLASSMATE_SUITE(PositionTest)

} // namespace classmate::test

#include "position_test.moc"
