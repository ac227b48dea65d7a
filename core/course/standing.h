#pragma once

#include "core/course/course.h"
#include "core/rules/table.h"

#include <cstdint>
#include <functional>

namespace classmate {

inline constexpr int mostStars = 3;

/// The best that the learner has earned for the exercise with that id, or 0.
using StarsOf = std::function<int(const QString&)>;

/// How far a learner has come in a lesson.
struct Standing {
    int done = 0;
    int total = 0;
    /// The exercises' mean, rounded. None until all are done.
    int stars = 0;

    [[nodiscard]] bool isComplete() const { return done == total; }
};

Standing standingIn(const Lesson& lesson, const StarsOf& starsOf);

/// How far a learner has come in a stage. Its mini-games do not count.
struct StageStanding {
    int done = 0;
    int total = 0;
    /// None until its test is passed.
    int testStars = 0;

    [[nodiscard]] bool isPassed() const { return testStars > 0; }
    [[nodiscard]] bool isFinished() const { return done == total; }
};

StageStanding standingIn(const Stage& stage, const StarsOf& starsOf);

/// Where the stars of a stage's test are kept. No exercise can have that id.
inline QString testIdOf(const Stage& stage) {
    return "test:" + stage.id;
}

/// What the path still holds, in its order: the unfinished lessons from the lesson or stage with the id
/// `start`, or from the end of the last stage whose test is passed, if that is further. The others count as
/// known. A mini-game is behind once one of its games is won, or a later lesson is begun.
std::vector<const Lesson*> lessonsAhead(const Course& course, const StarsOf& starsOf,
                                        const QString& start = {});

/// The first of those, or else the first that was skipped outside a passed stage. Null if there is none.
const Lesson* nextLesson(const Course& course, const StarsOf& starsOf, const QString& start = {});

/// What a new learner says of themselves.
enum class Experience : std::uint8_t { none, knowsMoves, hasPlayed };

struct StartingPoint {
    /// Or a stage, to start at its first lesson.
    const char* lesson;
    /// Of the opponent.
    int level;
    int puzzleRating;
};

constexpr StartingPoint startingPointFor(Experience experience) {
    constexpr Table<Experience, StartingPoint, 3> points{
        {{{"rook", 1, 500}, {"checkmate", 2, 800}, {"fork", 4, 1100}}}};
    return points[experience];
}

} // namespace classmate
