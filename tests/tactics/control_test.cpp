#include "core/tactics/control.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ControlTest : public QObject {
    Q_OBJECT

private slots:
    void aBatteryCountsEachOfItsPieces() {
        const Control control =
            controlOf(positionOf("3r2k1/8/8/3p4/8/3R4/3Q4/3R2K1 w").board(), "d5"_sq, Color::white);
        QCOMPARE(namesOf(control.direct), "d3");
        QCOMPARE(namesOf(control.behind), "d1 d2");
        QCOMPARE(control.count(), 3);
    }

    void aPinnedKnightDefendsNothing() {
        const Position position = positionOf("4k3/8/2n5/1B2p3/8/5N2/8/6K1 w");
        const Control defence = controlOf(position.board(), "e5"_sq, Color::black);
        QCOMPARE(namesOf(defence.pinned), "c6");
        QCOMPARE(defence.count(), 0);
        QCOMPARE(pinnerOf(position.board(), "c6"_sq), "b5"_sq);
        QCOMPARE(namesOf(loosePieces(position.board(), Color::black)), "c6 e5");
        QCOMPARE(namesOf(hangingPieces(position, Color::black)), "c6 e5");
    }

    void aPinnedPieceStillActsAlongItsPin() {
        const Board board = positionOf("4k3/4r3/8/8/8/8/4R3/4K3 w").board();
        QCOMPARE(namesOf(controlOf(board, "e2"_sq, Color::black).direct), "e7");
    }

    void aDefendedPieceHangsOnlyIfTheExchangeLosesIt() {
        const Position position = positionOf("4k3/2p3p1/1r3n2/P7/8/8/8/4KR2 b");
        QCOMPARE(namesOf(attackedPieces(position.board(), Color::black)), "b6 f6");
        QCOMPARE(namesOf(hangingPieces(position, Color::black)), "b6");
    }

    void piecesHangWhileTheirKingIsInCheck() {
        QCOMPARE(namesOf(hangingPieces(positionOf("r3k3/2N5/8/8/8/8/8/4K3 b"), Color::black)), "a8");
    }
};

CLASSMATE_SUITE(ControlTest)

} // namespace classmate::test

#include "control_test.moc"
