#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/access/keyboard_rig.h"

namespace classmate::test {

class CursorTest : public QObject {
    Q_OBJECT

private slots:
    void theArrowsFollowTheScreenAndStopAtTheEdge() {
        KeyboardRig rig;
        rig.key(Qt::Key_Right);
        QCOMPARE(rig.board().cursorSquare(), "e2"_sq);
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Down);
        QCOMPARE(rig.board().cursorSquare(), "f1"_sq);
        rig.control(Qt::Key_F);
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Down);
        QCOMPARE(rig.board().cursorSquare(), "e2"_sq);
    }

    void theArrowsStepThroughMovesUnlessTheCursorIsUp() {
        KeyboardRig rig;
        rig.startForTwo();
        rig.type("e4 e5");
        rig.key(Qt::Key_Left);
        QVERIFY(rig.shows("e4") && !rig.board().cursorSquare());
        rig.key(Qt::Key_Up);
        rig.key(Qt::Key_Left);
        QVERIFY(rig.shows("e4"));
        rig.key(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(rig.shows("e4 e5"));
        rig.type("Nf3");
        QVERIFY(rig.shows("e4 e5 Nf3") && rig.board().cursorSquare());
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_Left);
        QVERIFY(rig.shows("e4 e5"));
    }

    void escapeDropsThePieceAndThenTheCursor() {
        KeyboardRig rig;
        rig.control(Qt::Key_B);
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.board().selected(), "e2"_sq);
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.board().selected() && rig.board().cursorSquare());
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.board().cursorSquare());
    }

    void aClickPutsTheCursorAway() {
        KeyboardRig rig;
        rig.control(Qt::Key_B);
        rig.click("c5"_sq);
        QVERIFY(!rig.board().cursorSquare());
        rig.key(Qt::Key_Up);
        QCOMPARE(rig.board().cursorSquare(), "c5"_sq);
    }

    void aPromotionIsChosenWithTheArrows_data() {
        QTest::addColumn<bool>("flipped");
        QTest::newRow("from the top") << false;
        QTest::newRow("from the bottom") << true;
    }

    void aPromotionIsChosenWithTheArrows() {
        QFETCH(const bool, flipped);
        KeyboardRig rig;
        rig.startForTwo("7k/P6p/8/8/8/8/8/K7 w");
        if (flipped) {
            rig.control(Qt::Key_F);
        }
        rig.control(Qt::Key_B);
        rig.touch("a7"_sq);
        rig.touch("a8"_sq);
        rig.key(flipped ? Qt::Key_Up : Qt::Key_Down);
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.board().scene().board.typeOn("a8"_sq), promotionTypes[1]);
    }

    void arrowsAndRingsAreDrawnAndRubbedOut() {
        KeyboardRig rig;
        rig.control(Qt::Key_D);
        rig.touch("e4"_sq);
        rig.control(Qt::Key_D);
        rig.control(Qt::Key_D);
        const Marks arrow = Marks().addArrows("e2"_sq, "e4"_sq, Mark::Tone::own);
        QVERIFY(rig.board().sketch().marks() ==
                Marks(arrow).add(Mark::Shape::ring, "e4"_sq, Mark::Tone::own));
        QCOMPARE(rig.plies(), 0U);
        rig.control(Qt::Key_D);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.board().sketch().marks() == arrow);
    }
};

CLASSMATE_SUITE(CursorTest)

} // namespace classmate::test

#include "cursor_test.moc"
