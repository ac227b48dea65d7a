#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

namespace classmate::test {

class PositionTest : public QObject {
    Q_OBJECT

private slots:
    void unmakeRestoresEverything() {
        QVERIFY(holdsForPositions([](const Position& before) {
            MoveList moves = legalMoves(before);
            if (!before.inCheck()) {
                moves.add(Move::null());
            }
            Position position = before;
            for (const Move move : moves) {
                position.unmake(move, position.make(move));
                RC_ASSERT(position == before);
                RC_ASSERT(position.hash() == before.hash());
                RC_ASSERT(position.checkers() == before.checkers());
                for (const Square square : before.board().occupied()) {
                    RC_ASSERT(position.board().at(square) == before.board().at(square));
                }
            }
        }));
    }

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
