#include "tests/session/rig/long_record.h"

#include "core/course/built_in.h"
#include "core/progress/puzzle_tries.h"
#include "tests/session/rig/mistakes.h"

namespace classmate::test {

namespace {

ReviewedGame quietGame(const LearnerRecord& learner, const QString& key, int daysAgo) {
    return {.key = key,
            .date = learner.today().addDays(-daysAgo),
            .accuracy = 85.0 - daysAgo,
            .moves = {{10, 20, 10, 30, 5, 5}},
            .result = LevelResult::Kind::won,
            .plies = 80};
}

void recordPuzzles(const LearnerRecord& learner, PuzzleTheme theme, int daysAgo, int solved) {
    for (int number = 0; number < 6; ++number) {
        const QString id = QString("%1-%2-%3").arg(indexOf(theme)).arg(daysAgo).arg(number);
        const int turn = static_cast<int>(puzzleTriesOf(learner).size()) + 1;
        learner.add(
            {learner.row(ProgressTable::puzzleTries,
                         {turn, id, ThemeSet{theme}.stored(), storedDate(learner.today().addDays(-daysAgo)),
                          indexOf(number < solved ? PuzzleResult::solved : PuzzleResult::missed),
                          800 + (5 * turn), 100, 0.06})});
    }
}

} // namespace

void recordCarelessGames(const LearnerRecord& learner, int games) {
    Fault fault = faultIn(hungQueen());
    fault.ply = 3;
    fault.circumstances = {Circumstance::opening, Circumstance::hasty};
    for (int number = 0; number < games; ++number) {
        ReviewedGame game = quietGame(learner, QString("careless-%1").arg(number), number);
        game.faults = {fault};
        game.accuracy -= 20;
        game.side = Color::black;
        game.opening = "King's Knight Opening";
        game.result = LevelResult::Kind::lost;
        recordReview(learner, game);
    }
}

void recordLongPractice(const LearnerRecord& learner) {
    ProgressRows rows;
    const auto log = [&](int daysAgo, int minute, const char* kind, const QString& subject, int result,
                         int level = 0) {
        const QDateTime time(learner.today().addDays(-daysAgo), QTime(0, minute));
        rows.push_back(learner.row(ProgressTable::activity,
                                   {time.toString("yyyy-MM-ddTHH:mm:ss"), kind, subject, result, level}));
    };
    for (const Lesson* lesson : builtInCourse().lessons()) {
        for (const Exercise& exercise : lesson->exercises()) {
            rows.push_back(learner.row(ProgressTable::stars, {exercise.id, 3}));
            log(20, 0, "exercise", exercise.id, 3);
        }
    }
    for (const int daysAgo : {26, 23, 20, 19, 16, 12, 9, 8, 5, 2, 1}) {
        for (int minute = 0; minute < 5 + (daysAgo * 7 % 16); ++minute) {
            log(daysAgo, minute, "minute", "", 1);
        }
        log(daysAgo, 30, "game", QString::number(daysAgo), daysAgo % 3, daysAgo > 10 ? 2 : 3);
    }
    learner.add(rows);
    recordPuzzles(learner, PuzzleTheme::fork, 20, 1);
    recordPuzzles(learner, PuzzleTheme::pin, 19, 6);
    recordPuzzles(learner, PuzzleTheme::fork, 2, 6);
    recordPuzzles(learner, PuzzleTheme::pin, 1, 0);
    recordCarelessGames(learner, 12);
    for (int number = 0; number < 10; ++number) {
        recordReview(learner, quietGame(learner, QString("quiet-%1").arg(number), 2 * number));
    }
}

} // namespace classmate::test
