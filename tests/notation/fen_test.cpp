#include "core/notation/fen.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

namespace classmate::test {

class FenTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheInitialPosition() {
        QCOMPARE(toFen(Position::initial()), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    }

    void survivesARoundTrip() {
        QVERIFY(holdsForPositions(
            [](const Position& position) { RC_ASSERT(parseFen(toFen(position)) == position); }));
    }

    void namesEnPassantOnlyIfItIsLegal() {
        QVERIFY(toFen(historyOf("e4").current()).ends_with("b KQkq - 0 1"));
        QVERIFY(toFen(historyOf("e4 a6 e5 f5").current()).ends_with("w KQkq f6 0 3"));
    }

    void readsItAsPeoplePasteIt() {
        for (const char* fen :
             {"  4k3/8/8/8/8/8/8/4K2R   b K\r\n", "4k3/8/8/8/8/8/8/4K2R\u00A0B K \u2013 0 0"}) {
            QCOMPARE(toFen(positionOf(fen)), "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
        }
    }

    void namesTheWrongPart_data() {
        using enum FenSyntaxError::Kind;
        QTest::addColumn<FenSyntaxError>("error");
        QTest::newRow(" ") << FenSyntaxError{empty, ""};
        QTest::newRow("8/8/8 w") << FenSyntaxError{rankCount, "8/8/8"};
        QTest::newRow("4k4/8/8/8/8/8/8/4K3 w") << FenSyntaxError{rankLength, "4k4"};
        QTest::newRow("4k3/8/8/8/8/8/8/4K3RR w") << FenSyntaxError{rankLength, "4K3RR"};
        QTest::newRow("4k3/8/8/8/8/8/8/4K2X w") << FenSyntaxError{unknownPiece, "4K2X"};
        QTest::newRow("4k3/8/8/8/8/8/8/4K3") << FenSyntaxError{noSideToMove, ""};
        QTest::newRow("4k3/8/8/8/8/8/8/4K3 x") << FenSyntaxError{sideToMove, "x"};
        QTest::newRow("4k3/8/8/8/8/8/8/4K3 w HAha") << FenSyntaxError{castling, "HAha"};
        QTest::newRow("4k3/8/8/8/8/8/8/4K3 w - e9") << FenSyntaxError{enPassant, "e9"};
        QTest::newRow("4k3/8/8/8/8/8/8/4K3 w - - -1") << FenSyntaxError{counter, "-1"};
        QTest::newRow("4k3/8/8/8/8/8/8/4K3 w - - 0 9999999999") << FenSyntaxError{counter, "9999999999"};
        QTest::newRow("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4") << FenSyntaxError{trailingText, "e4"};
    }

    void namesTheWrongPart() {
        QFETCH(const FenSyntaxError, error);
        const auto setup = parseSetup(QTest::currentDataTag());
        QVERIFY(!setup);
        QCOMPARE(setup.error(), error);
    }
};

CLASSMATE_SUITE(FenTest)

} // namespace classmate::test

#include "fen_test.moc"
