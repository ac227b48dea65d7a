#include "core/activities/puzzles/repeated_set.h"
#include "core/progress/mastery.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/session/guidance.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class TrainingTest : public QObject {
    Q_OBJECT

    using Phase = PuzzleRound::Phase;

    static Notice said(const ActivityRig& rig) { return rig.puzzles().notice(); }
    static const Puzzle& onBoard(const ActivityRig& rig) { return *rig.round().task()->puzzle(); }

    static void begin(const ActivityRig& rig, Training training) {
        answerWelcome(rig.session(), Experience::hasPlayed);
        rig.puzzles().choose({.training = training});
        rig.puzzles().setInView(true);
    }

    static bool skip(const ActivityRig& rig) {
        const bool isAsked = rig.waitFor(Phase::solving);
        rig.puzzles().next();
        return isAsked;
    }

    /// With the first move that the engine does not find as good as the solution.
    static bool miss(const ActivityRig& rig) {
        require([&] { return rig.round().phase() == Phase::solving; });
        const Position start = rig.round().position();
        for (const Move move : legalMoves(start)) {
            if (move != onBoard(rig).solution().front() && !isCheckmate(start.after(move)) &&
                !rig.round().isDecided()) {
                rig.round().tryAgain();
                rig.round().input().tryMove({move.from(), move.to(), move.promotion()});
                require([&] { return rig.round().phase() == Phase::refuted; });
            }
        }
        return rig.round().isDecided();
    }

    static bool solveIn(ActivityRig& rig, std::chrono::seconds time) {
        const bool isAsked = rig.waitFor(Phase::solving);
        rig.passTime(time);
        return isAsked && rig.solvePuzzle();
    }

    static bool openInTheHead(const ActivityRig& rig) {
        return rig.openPuzzle("6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b", "b7c8 d5e7 g8f8 e7c8", "superGM",
                              {.theme = PuzzleTheme::superGM, .training = Training::inTheHead});
    }

private slots:
    void easierAndHarderMoveThePuzzlesAndAreRemembered() {
        ActivityRig rig;
        rig.learner().recordPlacement(1200);
        rig.puzzles().setInView(true);
        rig.puzzles().setLevel(PuzzleLevel::easier);
        QVERIFY(rig.waitFor(Phase::solving) && onBoard(rig).rating < 1100);
        rig.puzzles().setLevel(PuzzleLevel::harder);
        QVERIFY(rig.waitFor(Phase::solving) && onBoard(rig).rating > 1300);
        QCOMPARE(rig.puzzles().rating(), 1200);
        rig.restart();
        QCOMPARE(rig.puzzles().level(), PuzzleLevel::harder);
    }

    void aRunRisesEndsAtTheThirdMissAndKeepsItsBest() {
        ActivityRig rig;
        begin(rig, Training::run);
        const int rating = rig.puzzles().rating();
        std::vector<int> ratings;
        for (int count = 0; count < 8; ++count) {
            QVERIFY(rig.solvePuzzle());
            ratings.push_back(onBoard(rig).rating);
        }
        QVERIFY(std::ranges::is_sorted(ratings) && ratings.back() > ratings.front() + 100);
        QVERIFY(miss(rig));
        const std::string firstMiss = onBoard(rig).id;
        rig.round().tryAgain();
        QCOMPARE(rig.round().phase(), Phase::refuted);
        QVERIFY(accept(said(rig), "nextPuzzle") && skip(rig) && miss(rig));
        QCOMPARE(said(rig).aside, "That was the third miss. You solved 8 puzzles. That is your best so far.");

        QVERIFY(accept(said(rig), "seeMissed") && rig.solvePuzzle());
        QCOMPARE(onBoard(rig).id, firstMiss);
        QVERIFY(accept(said(rig), "nextPuzzle") && skip(rig) && skip(rig));
        QCOMPARE(said(rig).explanation.title, "The run is over");
        QVERIFY(accept(said(rig), "anotherRun") && skip(rig) && skip(rig) && skip(rig));
        QCOMPARE(said(rig).explanation.sentence, "You solved 0 puzzles. Your best is 8.");

        rig.restart();
        QCOMPARE(rig.puzzles().tallies().bestRun, 8);
        QCOMPARE(rig.puzzles().tallies().bestTimedRun, 0);
        QCOMPARE(rig.puzzles().rating(), rating);
        QVERIFY(puzzleTriesOf(rig.learner()).empty());
    }

    void theClockRunsOnlyWhileTheLearnerThinks_data() {
        QTest::addColumn<bool>("extraTime");
        QTest::addColumn<int>("seconds");
        QTest::newRow("usual") << false << 180;
        QTest::newRow("extra time") << true << 360;
    }

    void theClockRunsOnlyWhileTheLearnerThinks() {
        using namespace std::chrono_literals;
        const QFETCH(bool, extraTime);
        const QFETCH(int, seconds);
        const std::chrono::seconds time(seconds);
        ActivityRig rig;
        rig.settings().set(&Preferences::extraTime, extraTime);
        begin(rig, Training::timedRun);
        QVERIFY(solveIn(rig, 1h) && solveIn(rig, 20s) && miss(rig));
        rig.passTime(1h);
        QVERIFY(accept(said(rig), "nextPuzzle") && rig.waitFor(Phase::solving));
        rig.puzzles().setInView(false);
        rig.passTime(1h);
        rig.puzzles().setInView(true);
        rig.passTime(time - 21s);
        QVERIFY(waitUntil([&] { return rig.puzzles().series().clock() == 1s; }));
        rig.passTime(1s);
        QVERIFY(waitUntil([&] { return said(rig).explanation.title == "The time is up"; }));
        QCOMPARE(rig.round().phase(), Phase::waiting);
        QCOMPARE(rig.puzzles().tallies().bestTimedRun, 2);
    }

    void aSetOutlastsARestartAndIsRepeatedUntilItIsQuick() {
        using namespace std::chrono_literals;
        ActivityRig rig;
        begin(rig, Training::none);
        const int rating = rig.puzzles().rating();
        rig.puzzles().makeSet(PuzzleTheme::fork, PuzzleLevel::usual, 3);
        QVERIFY(solveIn(rig, 40s));
        const Puzzle first = onBoard(rig);
        QVERIFY(first.has(PuzzleTheme::fork));

        rig.restart();
        begin(rig, Training::repeatedSet);
        QVERIFY(skip(rig) && solveIn(rig, 25s));
        QCOMPARE(said(rig).aside, "Round 1: 2 of 3 solved in 1:05.");
        QVERIFY(accept(said(rig), "nextRound") && solveIn(rig, 20s));
        QCOMPARE(onBoard(rig), first);
        QCOMPARE(rig.puzzles().series().status(), "Round 2: 1 of 3 done");
        QVERIFY(accept(said(rig), "nextPuzzle") && solveIn(rig, 20s) && accept(said(rig), "nextPuzzle") &&
                solveIn(rig, 6s));
        QCOMPARE(said(rig).aside, "Round 1: 2 of 3 solved in 1:05. Round 2: 3 of 3 solved in 0:46.");
        for (int count = 0; count < 3; ++count) {
            rig.puzzles().next();
            QVERIFY(solveIn(rig, 15s));
        }
        QVERIFY(said(rig).kind == Notice::Kind::celebration && said(rig).aside.contains("That is quick."));
        QCOMPARE(rig.puzzles().rating(), rating);
        QCOMPARE(puzzleTriesOf(rig.learner()).size(), 3U);

        rig.puzzles().makeSet(std::nullopt, PuzzleLevel::easier, 4);
        QVERIFY(rig.waitFor(Phase::solving));
        QVERIFY(rig.puzzles().repeatedSet()->puzzles.size() == 4 &&
                rig.puzzles().repeatedSet()->rounds.empty());
    }

    void aBackupHoldsTheSetAndTheBestRun() {
        ActivityRig rig;
        begin(rig, Training::run);
        QVERIFY(rig.solvePuzzle());
        rig.puzzles().choose({.training = Training::repeatedSet});
        QVERIFY(solveIn(rig, std::chrono::seconds(7)));
        QVERIFY(!rig.backUp(rig.desk("me.classmate")).startsWith('!'));

        const ActivityRig other;
        QVERIFY(!other.restore(rig.desk("me.classmate")).startsWith('!'));
        QCOMPARE(other.puzzles().tallies().bestRun, 1);
        const PuzzleSet set = other.puzzles().repeatedSet().value();
        QCOMPARE(set.puzzles, rig.puzzles().repeatedSet()->puzzles);
        QCOMPARE(describeRound(set, 0), "Round 1 so far: 1 of 1 solved in 0:07.");
    }

    void inTheHeadThePiecesStayStillAndTheWordsFollowTheLine() {
        const ActivityRig rig;
        QVERIFY(openInTheHead(rig));
        const Position start = rig.round().frame().position;
        rig.round().input().tryTyped("Ne7");
        QVERIFY(rig.waitFor(Phase::solving));
        QCOMPARE(said(rig).aside,
                 "In your head so far: The knight on d5 moves to e7. The king on g8 moves to f8.");
        rig.round().input().tryMove({"e7"_sq, "e8"_sq});
        QVERIFY(said(rig).kind == Notice::Kind::refusal && said(rig).explanation.text().contains("knight"));
        rig.round().input().tryMove({"d5"_sq, "c7"_sq});
        QCOMPARE(said(rig).kind, Notice::Kind::refusal);
        rig.round().input().tryTyped("Ng8");
        QVERIFY(rig.waitFor(Phase::refuted));
        QVERIFY(said(rig).aside.endsWith("The knight on e7 moves to g8."));
        QCOMPARE(rig.round().frame().position, start);

        rig.round().input().tryTyped("Nxc8");
        QVERIFY(rig.round().phase() == Phase::finished && rig.round().frame().position == start);
        QVERIFY(
            waitUntil([&] { return rig.round().frame().position == rig.round().task()->line.current(); }));
        QCOMPARE(rig.puzzles().rating(), 3000);
        QCOMPARE(masteryOf(rig.learner())[Skill::calculation].missed, 1);
        QCOMPARE(masteryOf(rig.learner())[Skill::fork].missed, 0);
    }

    void inTheHeadThereIsAlwaysSomethingToImagine() {
        const ActivityRig rig;
        rig.puzzles().choose({.training = Training::inTheHead});
        for (int count = 0; count < 5; ++count) {
            QVERIFY(rig.waitFor(Phase::solving) && onBoard(rig).solution().size() >= 3);
            rig.round().showSolution();
            QVERIFY(accept(said(rig), "nextPuzzle"));
        }
    }

    void someoneWhoDoesNotKnowThePiecesIsShownTheirLesson() {
        const ActivityRig rig;
        answerWelcome(rig.session(), Experience::none);
        rig.puzzles().setInView(true);
        QVERIFY(rig.waitFor(Phase::solving));
        QCOMPARE(said(rig).topic.value().lesson, "rook");
        rig.learner().recordPlacement(700);
        QVERIFY(!said(rig).topic);
    }
};

CLASSMATE_SUITE(TrainingTest)

} // namespace classmate::test

#include "training_test.moc"
