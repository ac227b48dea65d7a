#include "app/devtools/puzzles/examiner.h"
#include "app/devtools/puzzles/finder.h"
#include "app/devtools/puzzles/rating_model.h"
#include "app/devtools/puzzles/scout.h"
#include "core/rules/material.h"
#include "core/storage/move_text.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class FinderTest : public QObject {
    Q_OBJECT

    static Puzzle sketchOf(const QString& fen, const QString& moves) {
        const History line = historyOf(moves, positionOf(fen));
        return {{}, line.start(), {line.moves().begin(), line.moves().end()}};
    }

    static std::optional<Puzzle> puzzleFrom(const Puzzle& sketch, finding::Aim aim = finding::Aim::win) {
        Engine engine({.hashMegabytes = 1});
        finding::Examiner examiner(engine);
        const auto puzzle = examiner.workOut(sketch, aim);
        return puzzle && examiner.confirms(*puzzle, aim) ? puzzle : std::nullopt;
    }

private slots:
    void theScoutSeesAForkAndAMateAndNothingInTheStartingPosition() {
        const auto fork = finding::scoutGain(positionOf("r3k3/7p/8/3N4/8/8/7P/4K3 w"), 3, 4);
        QCOMPARE(fork.size(), 3U);
        QCOMPARE(fork.front(), Move("d5"_sq, "c7"_sq));
        const Position smothered = positionOf("r6k/6pp/7N/8/8/1Q6/8/6K1 w");
        QCOMPARE(storedMoves(finding::scoutMate(smothered, 4)), "b3g8 a8g8 h6f7");
        QVERIFY(finding::scoutMate(smothered, 1).empty());
        QVERIFY(finding::scoutGain(Position::initial(), 3, 2).empty());
    }

    void theExaminerWantsOneSolution() {
        const auto fork = puzzleFrom(sketchOf("6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b", "Qc8 Ne7"));
        QVERIFY(fork);
        QCOMPARE(fork->solution().size(), 3U);
        QCOMPARE(fork->moves.back(), Move("e7"_sq, "c8"_sq));
        // Two pieces can take the queen.
        QVERIFY(!puzzleFrom(sketchOf("3qk3/5ppp/8/8/8/2N1N3/5PPP/6K1 b", "Qd5 Ncxd5")));
        // It would only take back.
        QVERIFY(!puzzleFrom(sketchOf("3qk3/5ppp/8/3Q4/4P3/8/5PP1/6K1 b", "Qxd5 exd5")));
    }

    void aMateWhoseSideWinsAnywayLosesItsIdlePieces() {
        const Puzzle sketch = sketchOf("r5k1/q4ppp/1p6/8/8/7P/4RPP1/1NB1R1KN b", "b5 Re8 Rxe8 Rxe8");
        const auto puzzle = puzzleFrom(sketch);
        QVERIFY(puzzle);
        QCOMPARE(puzzle->moves, sketch.moves);
        QVERIFY(materialLead(sketch.before.board(), Color::white) > 2);
        QVERIFY(materialLead(puzzle->before.board(), Color::white) < 0);
    }

    void theOppositionWinsByZugzwangOrHolds() {
        Engine engine({.hashMegabytes = 1});
        finding::Examiner examiner(engine);
        QVERIFY(examiner.restsOnZugzwang(sketchOf("8/3k4/8/8/3KP3/8/8/8 b", "Ke7 Ke5")));
        QVERIFY(!examiner.restsOnZugzwang(sketchOf("8/8/k7/8/3K4/4P3/8/8 b", "Ka5 Kd5")));
        const QString fen = "3k4/8/8/8/3KP3/8/8/8 w";
        QVERIFY(examiner.confirms(sketchOf(fen, "Ke5 Ke7"), finding::Aim::hold));
        QVERIFY(!examiner.confirms(sketchOf(fen, "Ke5 Kd7"), finding::Aim::hold));
    }

    void aMateWithARivalOrAShorterWayIsNotProved() {
        const auto isProved = [](const QString& fen, const QString& moves) {
            return finding::isProvedMate({"", positionOf(fen), movesIn(moves, positionOf(fen))});
        };
        QVERIFY(isProved("r5k1/5ppp/1p6/8/8/8/4RPPP/4R1K1 b", "b6b5 e2e8 a8e8 e1e8"));
        QVERIFY(!isProved("7k/8/8/8/8/8/R7/1R4K1 b", "h8g8 a2a7 g8h8 b1b8"));
        QVERIFY(!isProved("1k6/8/1K6/8/8/8/8/2R5 b", "b8a8 c1c2 a8b8 c2c3 b8a8 c3c8"));
    }

    void aHuntGivesWhatIsWishedForWithAnyNumberOfThreads() {
        const finding::Hunt hunt{.seed = 1,
                                 .wishes = {{{"mateIn1"}, 8}, {{"fork", "obvious"}, 2}},
                                 .armies = {{"R", "N", "Q"}, 1, 3},
                                 .games = 400,
                                 .plies = 16,
                                 .longestMate = 1,
                                 .longestGain = 2};
        const std::vector<Puzzle> found = finding::findPuzzles(hunt, 1);
        QCOMPARE(found.size(), 10U);
        QCOMPARE(std::ranges::count_if(found, [](const Puzzle& each) { return each.hasTag("fork"); }), 2);
        QVERIFY(found == finding::findPuzzles(hunt, 3));
    }

    void theModelRecoversARuleButNotNoise() {
        Random dice(3);
        std::vector<finding::RatedSigns> ruled;
        std::vector<finding::RatedSigns> stepped;
        std::vector<finding::RatedSigns> noise;
        for (int count = 0; count < 2'000; ++count) {
            const std::vector signs{10 * dice.fraction(), 10 * dice.fraction()};
            ruled.push_back({signs, 700 + (90 * signs[0]) - (20 * signs[1])});
            stepped.push_back({signs, (signs[0] > 5) == (signs[1] > 3) ? 1000.0 : 2000.0});
            noise.push_back({signs, 1000 * dice.fraction()});
        }
        QVERIFY(finding::heldOutErrors(ruled).mean < 1);
        QVERIFY(finding::heldOutErrors(stepped).mean < 120);
        QVERIFY(finding::heldOutErrors(noise).mean > 240);
    }
};

CLASSMATE_SUITE(FinderTest)

} // namespace classmate::test

#include "finder_test.moc"
