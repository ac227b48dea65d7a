#include "core/tactics/ideas.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class IdeasTest : public QObject {
    Q_OBJECT

    using enum Idea::Kind;
    using Kinds = std::vector<Idea::Kind>;

    /// Of the last of the moves.
    static Kinds kindsOf(const QString& moves, const Position& start = Position::initial()) {
        const History line = historyOf(moves, start);
        Kinds kinds;
        for (const Idea& idea : ideasOf(line.positions()[line.moves().size() - 1], *line.lastMove())) {
            kinds.push_back(idea.kind);
        }
        return kinds;
    }

private slots:
    void inTheOpening() {
        QCOMPARE(kindsOf("e4"), Kinds{takesCentre});
        QCOMPARE(kindsOf("e4 Nc6"), Kinds{develops});
        QCOMPARE(kindsOf("a3"), Kinds{});
        QCOMPARE(kindsOf("e4 e5 Qh5"), Kinds{earlyQueen});
        QCOMPARE(kindsOf("e4 e5 Ke2"), Kinds{givesUpCastling});
        QCOMPARE(kindsOf("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"), Kinds{castles});
        QCOMPARE(kindsOf("Nf3 d5 Nd4"), Kinds{neglectsDevelopment});
    }

    void aPieceThatMustRunIsNotBlamed() { QCOMPARE(kindsOf("e4 Nf6 e5 Nd5"), Kinds{}); }

    void inTheMiddlegame() {
        const Position ahead = positionOf("3rq1k1/pp3ppp/8/8/8/8/PP3PPP/R2R2K1 w - - 0 30");
        QCOMPARE(kindsOf("Rac1", ahead), Kinds{takesOpenFile});
        QCOMPARE(kindsOf("Rxd8", ahead), Kinds{tradesWhenBehind});
        QCOMPARE(kindsOf("h3 Rxd1+", ahead), Kinds{tradesWhenAhead});
    }

    void inTheEnding() {
        const Position ending = positionOf("6k1/6p1/2p5/3P3P/8/8/6K1/8 w - - 0 50");
        QCOMPARE(namesOf(passedPawns(ending.board(), Color::white)), "-");
        QCOMPARE(kindsOf("d6", ending), Kinds{makesPassedPawn});
        QCOMPARE(kindsOf("d6 Kf8 d7", ending), Kinds{pushesPassedPawn});
        QCOMPARE(kindsOf("Kf3", ending), Kinds{activatesKing});
        QCOMPARE(kindsOf("Kh1", ending), Kinds{retreatsKing});
    }

    void nearStalemate() {
        const Position won = positionOf("7k/8/8/6Q1/8/8/8/K7 w");
        QCOMPARE(kindsOf("Qg6", won), Kinds{stalemates});
        QCOMPARE(kindsOf("Qg4", won), Kinds{risksStalemate});
    }
};

CLASSMATE_SUITE(IdeasTest)

} // namespace classmate::test

#include "ideas_test.moc"
