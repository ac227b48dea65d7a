#pragma once

#include "core/activities/learn/learn_activity.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/activities/solving/solve_activity.h"
#include "tests/session/rig/session_rig.h"

#include <QTemporaryDir>

namespace classmate::test {

/// A session, with the steps that lessons and puzzles need.
class ActivityRig : public SessionRig {
public:
    /// Changes the language, and tells the controllers. English is back when the rig ends.
    void speak(const QString& language) const;
    /// Gives the file's path.
    [[nodiscard]] QString writeFile(const QString& name, const QByteArray& bytes) const;

    /// These three wait for the exercise's answer.
    void openExercise(const QString& id) const;
    void perform(const course::Input& input) const;
    /// Takes the drill's advice until the exercise is over or has gone wrong.
    void solveExercise() const;
    void waitForExercise() const;

    /// Brings that puzzle onto the board, by making it the only one near the learner's rating.
    [[nodiscard]] bool openPuzzle(const QByteArray& fen, const QByteArray& moves,
                                  const QByteArray& themes = {}, const PuzzleSource& source = {}) const;
    [[nodiscard]] bool openFork() const {
        return openPuzzle("6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b", "b7c8 d5e7 g8f8 e7c8");
    }
    [[nodiscard]] bool solvePuzzle() const;
    [[nodiscard]] bool waitFor(PuzzleRound::Phase phase) const;

    [[nodiscard]] Settings& settings() const { return session().settings(); }
    [[nodiscard]] LearnActivity& learn() const { return session().learn(); }
    [[nodiscard]] PuzzleActivity& puzzles() const { return session().puzzles(); }
    [[nodiscard]] SolveActivity& solve() const { return session().solve(); }
    [[nodiscard]] ExerciseRound& exercise() const { return learn().round(); }
    [[nodiscard]] PuzzleRound& round() const { return puzzles().round(); }
};

/// Accepts the notice's offer of that name. False if there is none.
[[nodiscard]] bool accept(const Notice& notice, std::string_view offer);

/// Records what the review finds in a game that was lost to the four-move mate.
void recordScholarsMate(const LearnerRecord& learner, const QString& key);

} // namespace classmate::test
