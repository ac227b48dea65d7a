#include "core/course/built_in.h"
#include "core/progress/mastery.h"
#include "core/progress/mistakes.h"
#include "core/progress/practice_time.h"
#include "core/progress/puzzle_tries.h"
#include "core/progress/schooling.h"
#include "core/puzzles/built_in.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class MasteryTest : public QObject {
    Q_OBJECT

    static void tryForks(const SessionRig& rig, int count, PuzzleResult result) {
        for (int each = 0; each < count; ++each) {
            const std::string id = std::to_string(puzzleTriesOf(rig.learner()).size());
            recordPuzzleTry(rig.learner(), {.id = id, .rating = 800, .tags = {"fork"}}, result);
        }
    }

    static Mastery forksOf(const SessionRig& rig) { return masteryOf(rig.learner())[Skill::fork]; }

private slots:
    void theFirstLessonOfManyMastersNothing() {
        const SessionRig rig;
        for (const char* lesson : {"rook", "bishop"}) {
            for (const Exercise& exercise : builtInCourse().find(lesson)->exercises()) {
                rig.learner().recordStars(exercise.id, 3);
            }
        }
        QCOMPARE(masteryOf(rig.learner())[Skill::pieces].stage, Mastery::Stage::learning);
    }

    void aLaterStageThatReturnsToASkillWaitsUntilItIsReached() {
        const SessionRig rig;
        rig.learner().recordStars("test:safety", 1);
        QVERIFY(Schooling(rig.learner()).knows(Skill::basicMates));
        QCOMPARE(Schooling(rig.learner()).lessonFor(Skill::basicMates)->id, "two-rooks");
        for (const char* lesson : {"two-rooks", "queen-mate"}) {
            for (const Exercise& exercise : builtInCourse().find(lesson)->exercises()) {
                rig.learner().recordStars(exercise.id, 3);
            }
        }
        QCOMPARE(Schooling(rig.learner()).lessonFor(Skill::basicMates)->id, "two-rooks");
        rig.learner().recordStars("test:tactics", 1);
        QCOMPARE(Schooling(rig.learner()).lessonFor(Skill::basicMates)->id, "rook-mate");
    }

    void aStrongPlacementStartsAtALaterStage() {
        for (const auto& [rating, stage] : {std::pair(1400, 2), {1500, 3}, {1800, 4}}) {
            const SessionRig rig;
            rig.learner().recordPlacement(rating);
            QCOMPARE(Schooling(rig.learner()).nextLesson()->id,
                     builtInCourse().stages[stage].lessons.front().id);
        }
    }

    void aFreePieceThatHappensToForkIsNoForkPuzzle() {
        const Puzzle puzzle{.tags = {"fork", "hangingPiece", "oneMove"}};
        QCOMPARE(puzzle.themes().needed(), ThemeSet{PuzzleTheme::hangingPiece});
    }

    void aPuzzleThatComesAgainCountsButIsNotRated() {
        SessionRig rig;
        const Puzzle& puzzle = builtInPuzzles().front();
        recordPuzzleTry(rig.learner(), puzzle, PuzzleResult::solved);
        const double rating = puzzleRatingOf(rig.learner()).rating;
        rig.passTime(std::chrono::days(20));
        const QDate yesterday = rig.learner().today().addDays(-1);
        QVERIFY(triedPuzzlesOf(rig.learner(), yesterday).isEmpty());
        recordPuzzleTry(rig.learner(), puzzle, PuzzleResult::missed);
        QCOMPARE(puzzleRatingOf(rig.learner()).rating, rating);
        QCOMPARE(triedPuzzlesOf(rig.learner(), yesterday).size(), 1);
        QCOMPARE(puzzleTriesOf(rig.learner()).back().result, PuzzleResult::missed);
    }

    void eachSkillFollowsItsPrerequisitesAndKeepsItsCode() {
        for (const Skill skill : allSkills) {
            QCOMPARE(parseSkill(codeOf(skill)), skill);
            QVERIFY(std::ranges::all_of(prerequisitesOf(skill),
                                        [skill](Skill needed) { return needed < skill; }));
        }
        for (const PuzzleTheme theme : allPuzzleThemes) {
            QCOMPARE(parsePuzzleTheme(codeOf(theme)), theme);
        }
    }

    void exercisesPuzzlesAndGamesAllCount() {
        const SessionRig rig;
        QCOMPARE(forksOf(rig).stage, Mastery::Stage::unmet);
        for (const Exercise& exercise : builtInCourse().find("fork")->exercises()) {
            rig.learner().recordStars(exercise.id, 3);
        }
        const Mastery taught = forksOf(rig);
        QVERIFY(taught.isTaught && taught.level > 0.5);
        tryForks(rig, 8, PuzzleResult::solved);
        QCOMPARE(forksOf(rig).stage, Mastery::Stage::mastered);

        for (int game = 0; game < 8; ++game) {
            recordReview(rig.learner(), {.key = QString::number(game),
                                         .date = rig.learner().today(),
                                         .faults = {{.missed = {Skill::fork}}}});
        }
        const Mastery missed = forksOf(rig);
        QVERIFY(missed.stage == Mastery::Stage::needsWork && missed.met == 2 && missed.missed == 8);
    }

    void masteryFadesButAFailureIsNoReasonToRise() {
        SessionRig rig;
        tryForks(rig, 10, PuzzleResult::solved);
        rig.passTime(std::chrono::days(20));
        QCOMPARE(forksOf(rig).stage, Mastery::Stage::mastered);
        rig.passTime(std::chrono::days(160));
        QCOMPARE(forksOf(rig).stage, Mastery::Stage::learning);

        tryForks(rig, 10, PuzzleResult::missed);
        const Mastery failed = forksOf(rig);
        QCOMPARE(failed.trend, Mastery::Trend::falling);
        rig.passTime(std::chrono::days(100));
        QVERIFY(forksOf(rig).level <= failed.level && forksOf(rig).trend != Mastery::Trend::rising);
    }

    void aMinuteCountsOnceHoweverMuchIsDoneInIt() {
        SessionRig rig;
        rig.startGame();
        rig.type("e4 e5");
        rig.passTime(std::chrono::minutes(7));
        rig.type("Nf3");
        rig.restart();
        QCOMPARE(practiceMinutesOf(rig.learner()), (std::map<QDate, int>{{rig.learner().today(), 2}}));
    }
};

CLASSMATE_SUITE(MasteryTest)

} // namespace classmate::test

#include "mastery_test.moc"
