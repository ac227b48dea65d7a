#include "core/engine/table_search.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class TableSearchTest : public QObject {
    Q_OBJECT

    static SearchReport searched(const History& history, const SearchLimits& limits = {.nodes = 2'000}) {
        Engine engine({1});
        return searchWithTables(engine, history, limits);
    }

private slots:
    void theLineRunsToTheMate() {
        History history(positionOf("8/8/8/4k3/8/8/8/4KBN1 w"));
        const Line line = searched(history).lines.front();
        QCOMPARE(line.score, tableScore(history.current()));
        QCOMPARE(std::ssize(line.moves), line.score.matePlies());
        for (const Move move : line.moves) {
            history.play(move);
        }
        QVERIFY(isCheckmate(history.current()));
    }

    void everyMoveGetsItsExactScore() {
        const Position reti = positionOf("7K/8/k1P5/7p/8/8/8/8 w");
        const SearchReport report =
            searched(History(reti), {.nodes = 2'000, .lines = SearchLimits::allLines});
        QCOMPARE(std::ssize(report.lines), countLegalMoves(reti));
        QCOMPARE(report.bestMove(), moveOf(reti, "Kg7"));
        for (const Line& line : report.lines) {
            QCOMPARE(line.score, tableScoreOf(reti, line.moves.front()));
        }
    }

    void aCaptureIntoTheTablesIsScoredByThem() {
        const Position wrongBishop = positionOf("7k/8/6p1/7P/8/3B4/8/K7 w");
        const Move capture = moveOf(wrongBishop, "Bxg6");
        QCOMPARE(searched(History(wrongBishop), {.nodes = 2'000, .onlyMoves = {capture}}).lines.front().score,
                 Score());
        QCOMPARE(searched(History(wrongBishop)).bestMove(), moveOf(wrongBishop, "hxg6"));
        QVERIFY(searched(History(wrongBishop)).lines.front().score.isMating());
    }

    void aMateThatComesAfterTheFiftiethMoveIsNotClaimed() {
        const History late(positionOf("8/8/8/4k3/8/8/8/4KBN1 w - - 90 100"));
        QVERIFY(!provenResult(late));
        QVERIFY(!searched(late).lines.front().score.isMate());
    }

    void theLoserTakesADrawByRepetition() {
        const History history =
            historyOf("Kd5 Ra2 Ke5 Ra1 Kd5 Ra2 Ke5 Ra1", positionOf("8/8/8/4k3/8/8/8/R6K b"));
        QCOMPARE(searched(history).lines.front().score, Score());
    }
};

CLASSMATE_SUITE(TableSearchTest)

} // namespace classmate::test

#include "search_test.moc"
