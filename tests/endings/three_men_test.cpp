#include "core/endings/tables.h"
#include "core/notation/fen.h"
#include "core/rules/legal_moves.h"
#include "core/rules/random.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ThreeMenTest : public QObject {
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

    static void addPieces() {
        QTest::addColumn<int>("type");
        QTest::addColumn<int>("longestMate");
        QTest::addColumn<int>("winsWithTheMove");
        QTest::addColumn<int>("winsWithoutIt");
        QTest::newRow("queen") << indexOf(PieceType::queen) << 10 << 144'508 << 200'896;
        QTest::newRow("rook") << indexOf(PieceType::rook) << 16 << 175'168 << 201'700;
        QTest::newRow("pawn") << indexOf(PieceType::pawn) << 28 << 124'960 << 97'604;
    }

private slots:
    void theFiguresAreTheWellKnownOnes_data() { addPieces(); }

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

    void everyEntryFollowsFromItsBestMove_data() { addPieces(); }

    void everyEntryFollowsFromItsBestMove() {
        QFETCH(const int, type);
        for (int code = 0; code < codes; ++code) {
            const auto position = ending({Color::white, allPieceTypes[type]}, code);
            if (!position) {
                continue;
            }
            const MoveList moves = legalMoves(*position);
            Score best = moves.empty() && !position->inCheck() ? Score() : Score::matedInPlies(0);
            for (const Move move : moves) {
                const Score next = -*tableScore(position->after(move));
                best = std::max(best, next + (next.isMated() ? 1 : 0) - (next.isMating() ? 1 : 0));
            }
            if (tableScore(*position) != best) {
                QFAIL(toFen(*position).c_str());
            }
        }
    }

    void aSearchAgreesOnASample_data() { addPieces(); }

    /// Of each distance that a search can reach, and of those beyond.
    void aSearchAgreesOnASample() {
        QFETCH(const int, type);
        constexpr int deepest = 4;
        Random random(1);
        for (int moves = 1; moves <= deepest + 1; ++moves) {
            for (int found = 0; found < 10;) {
                const int whiteToMove = 2 * static_cast<int>(random.below(codes / 2));
                const auto position = ending({Color::white, allPieceTypes[type]}, whiteToMove);
                if (position &&
                    std::min(tableScore(*position)->mateMoves().value_or(99), deepest + 1) == moves) {
                    ++found;
                    QVERIFY2(!forcesMate(*position, moves - 1), toFen(*position).c_str());
                    QVERIFY2(moves > deepest || forcesMate(*position, moves), toFen(*position).c_str());
                }
            }
        }
    }

    void otherMaterialIsLevelOrUnknown() {
        QCOMPARE(tableScore(positionOf("k7/8/8/8/8/8/8/KB6 w")), Score());
        QVERIFY(!tableScore(positionOf("k7/8/8/8/8/8/8/KRRR4 w")));
    }
};

CLASSMATE_SUITE(ThreeMenTest)

} // namespace classmate::test

#include "three_men_test.moc"
