#include "core/endings/tables.h"
#include "core/notation/fen.h"
#include "core/rules/legal_moves.h"
#include "core/rules/random.h"
#include "tests/support/chess.h"
#include "tests/support/endings.h"
#include "tests/support/suite.h"

namespace classmate::test {

class TablesTest : public QObject {
    Q_OBJECT

    static constexpr int codes = 2 * 64 * 64 * 64;

    static std::optional<Position> ending(Piece piece, int code) {
        const auto square = [code](int shift) { return Square::fromIndex((code >> shift) & 63); };
        if ((square(1) | square(7) | square(13)).count() < 3) {
            return std::nullopt;
        }
        Setup setup{.sideToMove = bothColors[code % 2]};
        setup.board.put(square(1), {piece.color, PieceType::king});
        setup.board.put(square(7), piece);
        setup.board.put(square(13), {opposite(piece.color), PieceType::king});
        if (const auto position = Position::from(setup, Scrutiny::playable)) {
            return *position;
        }
        return std::nullopt;
    }

    /// By trying every move, with no help from the tables.
    static bool forcesMate(const Position& position, int moves) {
        return moves > 0 && std::ranges::any_of(legalMoves(position), [&](Move move) {
                   const Position after = position.after(move);
                   const MoveList replies = legalMoves(after);
                   return replies.empty() ? after.inCheck() : std::ranges::all_of(replies, [&](Move reply) {
                       return forcesMate(after.after(reply), moves - 1);
                   });
               });
    }

    static void addEndings() {
        QTest::addColumn<int>("unused");
        for (const char* name : {"KQvK", "KRvK", "KPvK", "KBNvK", "KPPvK", "KQvKR", "KRvKP", "KPvKP"}) {
            QTest::newRow(name) << 0;
        }
    }

private slots:
    void theFiguresAreTheWellKnownOnes_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<int>("longestMate");
        QTest::addColumn<int>("winsWithTheMove");
        QTest::addColumn<int>("winsWithoutIt");
        QTest::newRow("queen") << indexOf(PieceType::queen) << 10 << 144'508 << 200'896;
        QTest::newRow("rook") << indexOf(PieceType::rook) << 16 << 175'168 << 201'700;
        QTest::newRow("pawn") << indexOf(PieceType::pawn) << 28 << 124'960 << 97'604;
    }

    void theFiguresAreTheWellKnownOnes() {
        QFETCH(const int, type);
        ByColor<int> wins{};
        int longest = 0;
        for (int code = 0; code < codes; ++code) {
            const auto position = ending({Color::black, allPieceTypes[type]}, code);
            if (const auto moves = position ? tableScore(*position)->mateMoves() : std::nullopt) {
                ++wins[position->sideToMove()];
                longest = std::max(longest, *moves);
            }
        }
        QTEST(longest, "longestMate");
        QTEST(wins[Color::black], "winsWithTheMove");
        QTEST(wins[Color::white], "winsWithoutIt");
    }

    void everyEntryFollowsFromItsBestMove_data() { addEndings(); }

    void everyEntryFollowsFromItsBestMove() {
        Random random(1);
        for (int sample = 0; sample < 5'000; ++sample) {
            const Position position = randomEnding(QTest::currentDataTag(), random);
            QVERIFY2(tableScore(position) == scoreByBestMove(position), toFen(position).c_str());
        }
    }

    void aSearchAgreesOnASample_data() { addEndings(); }

    /// Of each distance that a search can reach, and of those beyond.
    void aSearchAgreesOnASample() {
        constexpr int deepest = 3;
        Random random(1);
        for (int moves = 1; moves <= deepest + 1; ++moves) {
            for (int found = 0; found < 3;) {
                const Position position = randomEnding(QTest::currentDataTag(), random);
                const Score score = *tableScore(position);
                if (std::min(score.isMating() ? *score.mateMoves() : 99, deepest + 1) == moves) {
                    ++found;
                    QVERIFY2(!forcesMate(position, moves - 1), toFen(position).c_str());
                    QVERIFY2(moves > deepest || forcesMate(position, moves), toFen(position).c_str());
                }
            }
        }
    }

    void aDoubleStepPastAPawnMayBeCaptured() {
        Random random(1);
        int changed = 0;
        for (int found = 0; found < 300;) {
            const Position before = randomEnding("KPvKP", random);
            const Bitboard pawn = before.board().pieces(before.sideToMove(), PieceType::pawn);
            for (const Move move : legalMoves(before, pawn)) {
                if (const Position after = before.after(move); after.enPassantSquare()) {
                    ++found;
                    QVERIFY2(tableScore(before) == scoreByBestMove(before), toFen(before).c_str());
                    QVERIFY2(tableScore(after) == scoreByBestMove(after), toFen(after).c_str());
                    Setup tooLate = after.setup();
                    tooLate.passedSquare.reset();
                    changed += tableScore(after) != tableScore(*Position::from(tooLate)) ? 1 : 0;
                }
            }
        }
        QVERIFY(changed > 0);
    }

    void castlingCounts() {
        int changed = 0;
        for (const Square king : Bitboard::all()) {
            for (const QString fen : {"8/8/8/8/8/8/8/R3K3 w Q", "8/1r6/8/8/8/8/8/R3K3 w Q"}) {
                Setup setup = *parseSetup(fen.toStdString());
                if (setup.board.at(king)) {
                    continue;
                }
                setup.board.put(king, {Color::black, PieceType::king});
                if (const auto position = Position::from(setup)) {
                    QVERIFY2(tableScore(*position) == scoreByBestMove(*position), toFen(*position).c_str());
                    setup.castling = {};
                    changed += tableScore(*position) != tableScore(*Position::from(setup)) ? 1 : 0;
                }
            }
        }
        QVERIFY(changed > 0);
    }

    void aRookWinsWhereAQueenWouldNot() {
        const Position saavedra = positionOf("8/2P5/8/8/3r4/8/2K5/k7 w");
        QCOMPARE(tableScoreOf(saavedra, moveOf(saavedra, "c8=Q")), Score());
        QVERIFY(tableScoreOf(saavedra, moveOf(saavedra, "c8=R"))->isMating());
    }

    void otherMaterialIsLevelOrUnknown() {
        QCOMPARE(tableScore(positionOf("k7/8/8/8/8/8/8/KB6 w")), Score());
        QVERIFY(!tableScore(positionOf("k7/8/8/8/8/8/8/KRRR4 w")));
    }
};

CLASSMATE_SUITE(TablesTest)

} // namespace classmate::test

#include "tables_test.moc"
