#include "core/rules/attacks.h"
#include "core/rules/random.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class AttacksTest : public QObject {
    Q_OBJECT

private slots:
    void slidersStopAtTheFirstPiece() {
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            const std::uint64_t half = random.next();
            const Bitboard occupied(half & random.next());
            for (const Square from : Bitboard::all()) {
                Bitboard inSight;
                for (const Square to : Bitboard::all()) {
                    inSight |= between(from, to).intersects(occupied) ? Bitboard() : to;
                }
                QCOMPARE(bishopAttacks(from, occupied), bishopRays(from) & inSight);
                QCOMPARE(rookAttacks(from, occupied), rookRays(from) & inSight);
            }
        }
    }

    void leapersStayOnTheBoard() {
        QCOMPARE(namesOf(knightAttacks("h1"_sq)), "f2 g3");
        QCOMPARE(namesOf(kingAttacks("a8"_sq)), "a7 b7 b8");
        QCOMPARE(namesOf(pawnAttacks(Color::black, "h5"_sq)), "g4");
    }

    void linesJoinOnlyAlignedSquares() {
        QCOMPARE(namesOf(between("b4"_sq, "e1"_sq)), "c3 d2");
        QCOMPARE(namesOf(lineThrough("b4"_sq, "c3"_sq)), "a5 b4 c3 d2 e1");
        QCOMPARE(namesOf(between("b1"_sq, "c3"_sq) | lineThrough("b1"_sq, "c3"_sq)), "-");
    }
};

CLASSMATE_SUITE(AttacksTest)

} // namespace classmate::test

#include "attacks_test.moc"
