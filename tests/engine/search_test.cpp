#include "core/engine/engine.h"
#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

namespace classmate::test {

class SearchTest : public QObject {
    Q_OBJECT

    static Line bestLine(const History& history, int depth = 8) {
        return Engine({1}).search(history, {.depth = depth}).lines.at(0);
    }

private slots:
    void findsTheMove_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::newRow("a fork") << "q3k3/7p/8/3N4/8/8/6PP/6K1 w" << "Nc7+";
        QTest::newRow("a knight promotion") << "8/2q1P1k1/8/8/8/8/5PPP/6K1 w" << "e8=N+";
        QTest::newRow("a rook, as a queen stalemates") << "8/k1P5/2K5/8/8/8/8/8 w" << "c8=R";
        QTest::newRow("mate by castling") << "4rkr1/4p1p1/8/8/8/8/7P/4K2R w K" << "O-O#";
    }

    void findsTheMove() {
        QFETCH(const QString, fen);
        QFETCH(const QString, move);
        const Position position = positionOf(fen);
        const SearchReport report = Engine({1}).search(History(position), {.depth = 8, .lines = 3});
        const auto line = std::ranges::find(report.lines, moveOf(position, move),
                                            [](const Line& each) { return each.moves.front(); });
        QVERIFY(line != report.lines.end());
        QCOMPARE(line->score, report.lines.front().score);
    }

    void aForkIsSeenAtEveryDepth() {
        const Position position = positionOf("r5k1/p3q2p/1p3p2/6p1/8/8/PP3PPP/3Q1RK1 w");
        for (int depth = 4; depth <= 12; ++depth) {
            QCOMPARE(bestLine(History(position), depth).moves.front(), moveOf(position, "Qd5+"));
        }
    }

    void aCheckThatIsEasilyMetScaresNoPieceFromItsFlight() {
        const History history(positionOf("r1bqkbnr/ppp1pppp/2np4/8/3PP3/8/PPP2PPP/RNBQKBNR w KQkq"));
        for (int depth = 1; depth <= 12; ++depth) {
            QCOMPARE_LT(bestLine(history, depth).score.value(), 150);
        }
    }

    void aMateComesWithItsDistanceAndItsWholeLine() {
        const Line line = bestLine(History(positionOf("5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w")));
        QCOMPARE(line.score, Score::mateInPlies(3));
        QCOMPARE(line.moves.size(), 3U);
    }

    void theLoserRepeatsAPositionAThirdTime() {
        const Position start = positionOf("1n2k3/8/8/8/8/8/PPP5/1K1Q2N1 w");
        const History history = historyOf("Nf3 Nc6 Ng1 Nb8 Nf3 Nc6 Ng1", start);
        QCOMPARE(bestLine(history).score, Score());
        QVERIFY(bestLine(historyOf("Nf3 Nc6 Ng1", start)).score < Score::centipawns(-500));
    }

    void fiftyMovesDrawUnlessTheLastOneMates() {
        QCOMPARE(bestLine(History(positionOf("7k/8/8/8/8/8/8/KR6 w - - 99 80"))).score, Score());
        QCOMPARE(bestLine(History(positionOf("7k/8/6K1/8/8/8/8/1R6 w - - 99 80"))).score,
                 Score::mateInPlies(1));
    }

    void aLoneBishopIsNoLead() {
        QCOMPARE(bestLine(History(positionOf("7k/8/8/8/8/8/8/KB6 w"))).score, Score());
    }

    void everyMoveGetsALegalLineInOrderOfScore() {
        Engine engine({1});
        QVERIFY(holdsForGames([&engine](const History& history) {
            const auto lines = engine.search(history, {.depth = 3, .lines = SearchLimits::allLines}).lines;
            RC_ASSERT(lines.size() == legalMoves(history.current()).size());
            RC_ASSERT(std::ranges::is_sorted(lines, std::greater(), &Line::score));
            for (const Line& line : lines) {
                RC_ASSERT(line.depth == 3);
                Position position = history.current();
                for (const Move move : line.moves) {
                    RC_ASSERT(isLegal(position, move));
                    position.make(move);
                }
                if (const auto plies = line.score.matePlies()) {
                    RC_ASSERT(std::ssize(line.moves) == *plies);
                    RC_ASSERT(position.inCheck() && legalMoves(position).empty());
                }
            }
        }));
    }
};

CLASSMATE_SUITE(SearchTest)

} // namespace classmate::test

#include "search_test.moc"
