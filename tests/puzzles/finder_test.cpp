#include "app/devtools/puzzles/collection.h"
#include "app/devtools/puzzles/finder.h"
#include "app/devtools/puzzles/rating_model.h"
#include "app/devtools/puzzles/scout.h"
#include "core/storage/move_text.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class FinderTest : public QObject {
    Q_OBJECT

    static QString solutionAfter(const QString& fen, const QString& move) {
        const auto solution =
            finding::Examiner().solutionOf(historyOf(move, positionOf(fen)), {.nodes = 20'000});
        return solution ? storedMoves(*solution) : "none";
    }

private slots:
    void theScoutSeesAForkAndNothingInTheStartingPosition() {
        const auto line = finding::scoutLine(positionOf("r3k3/7p/8/3N4/8/8/7P/4K3 w")).moves;
        QCOMPARE(line.size(), 3U);
        QCOMPARE(line.front(), Move("d5"_sq, "c7"_sq));
        QVERIFY(finding::scoutLine(Position::initial()).moves.empty());
    }

    void theExaminerWantsOneSolution() {
        QCOMPARE(solutionAfter("6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b", "Qc8"), "d5e7 g8f8 e7c8");
        // Two pieces can take the queen.
        QCOMPARE(solutionAfter("3qk3/5ppp/8/8/8/2N1N3/5PPP/6K1 b", "Qd5"), "none");
        // It would only take back.
        QCOMPARE(solutionAfter("3qk3/5ppp/8/3Q4/4P3/8/5PP1/6K1 b", "Qxd5"), "none");
    }

    void aMateWithARivalOrAShorterWayIsNotProved() {
        const auto isProved = [](const QString& fen, const QString& moves) {
            return finding::isProvedMate({"", positionOf(fen), movesIn(moves, positionOf(fen))});
        };
        QVERIFY(isProved("r5k1/5ppp/1p6/8/8/8/4RPPP/4R1K1 b", "b6b5 e2e8 a8e8 e1e8"));
        QVERIFY(!isProved("7k/8/8/8/8/8/R7/1R4K1 b", "h8g8 a2a7 g8h8 b1b8"));
        QVERIFY(!isProved("1k6/8/1K6/8/8/8/8/2R5 b", "b8a8 c1c2 a8b8 c2c3 b8a8 c3c8"));
    }

    void oneSeedGivesTheSamePuzzles() {
        const auto run = [] {
            std::vector<Puzzle> found;
            finding::Finder finder(
                {.tags = {{"hangingPiece", 2}}, .levels = {2, 2}, .plies = 50, .rigour = {.nodes = 10'000}},
                [&](const Puzzle& puzzle) { found.push_back(puzzle); });
            for (std::uint64_t seed = 1; !finder.isSatisfied(); ++seed) {
                finder.searchGame(seed);
            }
            return found;
        };
        const std::vector<Puzzle> found = run();
        QCOMPARE(found.size(), 2U);
        QVERIFY(found.front().has(PuzzleTheme::hangingPiece));
        QVERIFY(found == run());
    }

    void theModelRecoversALinearRuleButNotNoise() {
        Random dice(3);
        std::vector<finding::RatedSigns> ruled;
        std::vector<finding::RatedSigns> noise;
        for (int count = 0; count < 2'000; ++count) {
            const std::vector signs{10 * dice.fraction(), 10 * dice.fraction()};
            ruled.push_back({signs, 700 + (90 * signs[0]) - (20 * signs[1])});
            noise.push_back({signs, 1000 * dice.fraction()});
        }
        QVERIFY(finding::heldOutErrors(ruled).mean < 1);
        QVERIFY(finding::heldOutErrors(noise).mean > 240);
    }
};

CLASSMATE_SUITE(FinderTest)

} // namespace classmate::test

#include "finder_test.moc"
