#include "core/activities/learn/learn_activity.h"
#include "core/activities/openings/openings_activity.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/course/built_in.h"
#include "core/notation/move_writing.h"
#include "core/progress/puzzle_training.h"
#include "tests/window/faults/claims.h"
#include "tests/window/faults/pastimes.h"

namespace classmate::test {
namespace {

void drillOnePosition(EndlessUser& user) {
    OpeningDrill& drill = user.session().openings().drill();
    drill.start(Color::white, 1);
    waitFor([&drill] { return drill.takesMoves(); });
    drill.input().tryTyped(QString::fromStdString(toUci(drill.answer())));
    claim({"drilled", QString::number(drilledPositionsOf(user.session()))});
    drill.close();
}

} // namespace

void learn(EndlessUser& user) {
    const ExerciseRound& exercise = user.session().learn().round();
    const PuzzleRound& puzzle = user.session().puzzles().round();
    const auto lessons = builtInCourse().lessons();
    for (int step = 0;; ++step) {
        if (step % 4 == 1) {
            user.session().go(ToPuzzles{});
            user.finishPuzzle();
            waitFor([&] { return puzzle.phase() == PuzzleRound::Phase::finished; });
            claim({"solved", QString::fromStdString(puzzle.task()->puzzle()->id)});
            continue;
        }
        user.session().go(ToLesson{lessons[user.dice().below(lessons.size() / 2)]->id});
        user.finishExercise();
        if (exercise.stars() > 0) {
            claim({"stars", exercise.exercise().id, QString::number(exercise.stars())});
        }
    }
}

void train(EndlessUser& user) {
    PuzzleActivity& puzzles = user.session().puzzles();
    const auto solve = [&] {
        const std::size_t before = puzzles.results().size();
        user.finishPuzzle();
        waitFor([&] { return puzzles.results().size() > before; });
    };
    for (user.session().go(Page::puzzles);;) {
        puzzles.choose({.training = Training::run});
        solve();
        claim({"run", QString::number(puzzles.results().size())});
        puzzles.makeSet(std::nullopt, PuzzleLevel::easier, 5);
        for (int tries = 1; tries <= 2; ++tries) {
            solve();
            claim({"repeated", QString::number(puzzles.repeatedSet().value().made), QString::number(tries)});
            puzzles.next();
        }
    }
}

void keepRepertoire(EndlessUser& user) {
    RepertoireEditor& editor = user.session().openings().editor();
    for (user.session().go(Page::openings);;) {
        editor.open(Color::white);
        QStringList moves;
        for (int ply = 0; ply < 2; ++ply) {
            moves << user.anyMoveIn(editor.line().current());
            user.session().openings().input().tryTyped(moves.last());
            QCoreApplication::processEvents();
        }
        claim({"repertoire", "-", moves.join(' ')});
        // All but a note's first letter waits, until the board moves on.
        const QString word = user.newWord();
        editor.setNote(editor.note() + ' ' + word.left(1));
        editor.setNote(editor.note() + word.mid(1));
        editor.back();
        claim({"repertoire", word, moves.join(' ')});
        drillOnePosition(user);
    }
}

} // namespace classmate::test
