#include "core/activities/adviser.h"
#include "core/progress/puzzle_tries.h"
#include "core/progress/summary.h"
#include "core/session/guidance.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class LearnerTest : public QObject {
    Q_OBJECT

    /// Without a move: one side resigns at once.
    static void finishGame(SessionRig& rig, int level, bool isWon) {
        rig.startGame({.players = {{std::nullopt, OpponentSpec::level(level)}}});
        rig.play().resign(isWon ? Color::black : Color::white);
    }

private slots:
    void allThatIsDoneIsLoggedWithItsDate() {
        using enum Activity::Kind;
        SessionRig rig;
        const QDate first = rig.learner().today();
        answerWelcome(rig.session(), Experience::knowsMoves);
        rig.learner().recordStars("pin/1", 2);
        rig.passTime(std::chrono::days(2));
        recordPuzzleTry(rig.learner(), {.id = "a", .rating = 900}, PuzzleResult::solved);
        finishGame(rig, 2, true);
        rig.restart();
        std::vector<std::tuple<qint64, Activity::Kind, int>> log;
        for (const Activity& done : rig.learner().history()) {
            log.emplace_back(first.daysTo(done.time.date()), done.kind, done.result);
        }
        QVERIFY(log == (decltype(log){{0, welcome, 1}, {0, exercise, 2}, {2, puzzle, 1}, {2, game, 2}}));
    }

    void theAdviceStartsWhereTheLearnerSaidThatTheyStand() {
        for (const auto& [experience, lesson] : {std::pair(Experience::none, "rook"),
                                                 {Experience::knowsMoves, "checkmate"},
                                                 {Experience::hasPlayed, "fork"}}) {
            const SessionRig rig;
            answerWelcome(rig.session(), experience);
            QCOMPARE(adviseLesson(rig.learner())->id, lesson);
            QCOMPARE(adviseLevel(rig.learner()).level, startingPointFor(experience).level);
        }
    }

    void strengthFollowsTheResultsAndNotTheOpponentChosen() {
        SessionRig rig;
        answerWelcome(rig.session(), Experience::hasPlayed);
        const int said = rig.learner().strength();
        finishGame(rig, 11, false);
        QVERIFY(std::abs(rig.learner().strength() - said) < 10);
        for (int game = 0; game < 20; ++game) {
            finishGame(rig, 7, game % 2 == 0);
        }
        QVERIFY(std::abs(rig.learner().strength() - *ratingOfLevel(7)) < 100);
        QCOMPARE(adviseLevel(rig.learner()), LevelAdvice{7});
    }

    void theEndOfAGameGivesTheAdvisedLevel() {
        SessionRig rig;
        for (int game = 0; game < 3; ++game) {
            QVERIFY(!rig.play().game().suggestedLevel());
            finishGame(rig, 3, true);
        }
        QCOMPARE(rig.play().game().suggestedLevel(), 4);
        QCOMPARE(adviseLevel(rig.learner()).level, 4);
        QCOMPARE(summaryOf(rig.learner()).levels, std::vector{(LevelTally{3, 3})});
    }

    void aGameCountsOnceHoweverOftenItsEndIsReplayed() {
        const SessionRig rig;
        rig.startGame({.players = {{std::nullopt, OpponentSpec::level(1)}}});
        rig.type("e4");
        rig.play().resign(Color::white);
        rig.play().undo();
        rig.play().resign(Color::black);
        QCOMPARE(rig.learner().results(), std::vector{(LevelResult{1, LevelResult::Kind::lost})});
    }
};

CLASSMATE_SUITE(LearnerTest)

} // namespace classmate::test

#include "learner_test.moc"
