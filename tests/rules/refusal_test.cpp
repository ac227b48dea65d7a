#include "core/rules/legal_moves.h"
#include "core/rules/refusal.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace classmate::test {

class RefusalTest : public QObject {
    Q_OBJECT

    static QString verdictOn(const Position& position, const QString& uci) {
        const Attempt attempt{Square::parse(uci.mid(0, 2).toStdString()).value(),
                              Square::parse(uci.mid(2, 2).toStdString()).value()};
        const auto verdict = judge(position, attempt);
        if (verdict) {
            return "legal -";
        }
        return QString::fromUtf8(codeOf(verdict.error().reason)) + ' ' + namesOf(verdict.error().culprits);
    }

private slots:
    void reasonMatches_data() {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : readTable(samplePath("rules/illegal-moves.tsv"))) {
            QTest::newRow(qPrintable(row[0] + ' ' + row[1])) << row;
        }
    }

    void reasonMatches() {
        QFETCH(const QStringList, row);
        QCOMPARE(verdictOn(positionOf(row[0]), row[1]), row[2] + ' ' + row[3]);
    }

    void enPassantThatOpensTheRankIsAPin() {
        const Position position = diagram(R"(. . . . k . . .
                                             . . . . . . . .
                                             . . . . . . . .
                                             K P p . . . . r
                                             . . . . . . . .
                                             . . . . . . . .
                                             . . . . . . . .
                                             . . . . . . . .)",
                                          "w - c6");
        QCOMPARE(verdictOn(position, "b5c6"), "pinned h5");
    }

    void kingCannotHideBehindItself() {
        QCOMPARE(verdictOn(positionOf("4r1k1/8/8/8/8/8/4K3/8 w"), "e2e1"), "king-into-check e8");
    }

    void kingOntoItsRookCastles() {
        const Position position = positionOf("4k3/8/8/8/8/8/8/R3K2R w K");
        QCOMPARE(judge(position, {"e1"_sq, "h1"_sq}).value(), Move::castle({Color::white, Wing::kingside}));
        QCOMPARE(verdictOn(position, "e1a1"), "castle-no-right -");
    }

    void acceptsExactlyTheGeneratedMoves() {
        QVERIFY(holdsForPositions(
            [](const Position& position) {
                const MoveList generated = legalMoves(position);
                for (const Move move : generated) {
                    RC_ASSERT(judge(position, {move.from(), move.to(), move.promotion()}) == move);
                }
                for (const Square from : Bitboard::all()) {
                    for (const Square to : Bitboard::all()) {
                        if (const auto move = judge(position, {from, to})) {
                            RC_ASSERT(generated.contains(*move));
                            RC_ASSERT(move->from() == from);
                            RC_ASSERT((move->to() == to || move->castling().value().rookFrom() == to));
                        }
                    }
                }
            },
            60));
    }
};

CLASSMATE_SUITE(RefusalTest)

} // namespace classmate::test

#include "refusal_test.moc"
