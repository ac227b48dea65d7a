#include "core/engine/budget.h"
#include "core/engine/engine.h"
#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <stdexcept>
#include <thread>

namespace classmate::test {

using std::chrono::milliseconds;

class LimitsTest : public QObject {
    Q_OBJECT

    const History italian_ = historyOf("e4 e5 Nf3 Nc6 Bc4 Bc5");

private slots:
    void aNodeLimitIsKeptAndGivesTheSameReportEveryTime() {
        Engine engine({1});
        const SearchReport first = engine.search(italian_, {.nodes = 20'000});
        QVERIFY(first.nodes >= 20'000 && first.nodes < 20'200);
        engine.clear();
        QCOMPARE(engine.search(italian_, {.nodes = 20'000}).lines, first.lines);
    }

    void theTiniestSearchStillSeesARecapture() {
        const auto lines = Engine({1}).search(italian_, {.nodes = 0, .lines = SearchLimits::allLines}).lines;
        const Move sacrifice = moveOf(italian_.current(), "Nxe5");
        const auto line = std::ranges::find(lines, sacrifice, [](const Line& each) { return each.moves[0]; });
        QCOMPARE(line->depth, 1);
        QVERIFY(line->score < Score());
    }

    void aSearchWithNoTimeStillGivesALegalMove() {
        const std::stop_source stopped;
        std::stop_source(stopped).request_stop();
        Engine engine({1});
        for (const SearchReport& report :
             {engine.search(italian_, {}, stopped.get_token()),
              engine.search(italian_, {.time = milliseconds(0)}),
              engine.search(italian_, {.clock = ClockState{milliseconds(-5)}})}) {
            QVERIFY(isLegal(italian_.current(), *report.bestMove()));
            QVERIFY(report.nodes < 200);
        }
    }

    void aStopEndsTheSearchWithinAFewNodes() {
        std::stop_source source;
        std::uint64_t nodesAtStop = 0;
        const auto stopAtDepthEight = [&](const SearchReport& progress) {
            if (progress.depth == 8 && source.request_stop()) {
                nodesAtStop = progress.nodes;
            }
        };
        const SearchReport report = Engine({1}).search(italian_, {}, source.get_token(), stopAtDepthEight);
        QCOMPARE(report.depth, 8);
        QVERIFY(report.nodes - nodesAtStop < 200);
    }

    void progressNamesEachMoveBeforeItIsScored() {
        std::vector<SearchReport> reports;
        Engine({1}).search(History(), {.depth = 2, .lines = SearchLimits::allLines}, {},
                           [&reports](const SearchReport& progress) { reports.push_back(progress); });
        QCOMPARE(reports.size(), 2 * 20U);
        const auto depthOf = [](const SearchReport& report, Move move) {
            return std::ranges::find(report.lines, move, [](const Line& line) { return line.moves[0]; })
                ->depth;
        };
        for (std::size_t index = 1; index < reports.size(); ++index) {
            const Move announced = *reports[index - 1].currentMove;
            QCOMPARE(depthOf(reports[index], announced), depthOf(reports[index - 1], announced) + 1);
        }
    }

    void onlyTheNamedMovesAreSearched() {
        const Move poor = moveOf(italian_.current(), "Ba6");
        const Move illegal("a1"_sq, "a8"_sq);
        Engine engine({1});
        const auto lines =
            engine.search(italian_, {.depth = 4, .lines = 5, .onlyMoves = {illegal, poor, poor}}).lines;
        QCOMPARE(lines.size(), 1U);
        QCOMPARE(lines[0].moves[0], poor);
        QCOMPARE(engine.search(italian_, {.depth = 4, .lines = 5, .onlyMoves = {illegal}}).lines.size(), 5U);
    }

    void aFinishedGameHasNoLines() { QVERIFY(!Engine({1}).search(historyOf("f3 e5 g4 Qh4"), {}).bestMove()); }

    void severalThreadsReportOnTheCallingOne() {
        bool isElsewhere = false;
        const auto check = [&isElsewhere, caller = std::this_thread::get_id()](const SearchReport&) {
            isElsewhere = isElsewhere || std::this_thread::get_id() != caller;
        };
        const History history = historyOf("e4 e5 Nf3 Qh4");
        const SearchReport report =
            Engine({.hashMegabytes = 1, .threads = 3}).search(history, {.depth = 10}, {}, check);
        QCOMPARE(report.bestMove(), moveOf(history.current(), "Nxh4"));
        QCOMPARE(report.depth, 10);
        QVERIFY(!isElsewhere);
    }

    void aListenerThatThrowsEndsEveryThread() {
        Engine engine({.hashMegabytes = 1, .threads = 2});
        const auto fail = [](const SearchReport&) { throw std::runtime_error("the listener failed"); };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, engine.search(italian_, {}, {}, fail));
    }

    void aClockIsNeverRunOut() {
        for (const int remaining : {1, 30, 1'000, 600'000}) {
            for (const std::optional<int> movesToGo :
                 {std::optional<int>(), std::optional(0), std::optional(1)}) {
                const auto plan =
                    engine::planTime({milliseconds(remaining), milliseconds(30'000), movesToGo});
                QVERIFY(plan.usual <= plan.most && plan.most < milliseconds(remaining));
            }
        }
        const milliseconds usual = engine::planTime({std::chrono::minutes(5)}).usual;
        QVERIFY(usual > milliseconds(4'000) && usual < milliseconds(15'000));
    }

    void aForcedMoveUsesNoTimeOnTheClock() {
        const History history = historyOf("e4 f6 Qh5");
        QCOMPARE(Engine({1}).search(history, {.clock = ClockState{std::chrono::hours(1)}}).depth, 1);
    }
};

CLASSMATE_SUITE(LimitsTest)

} // namespace classmate::test

#include "limits_test.moc"
