#pragma once

#include "core/activities/destination.h"
#include "core/course/course.h"
#include "core/progress/learner_record.h"
#include "core/skills/skill.h"

#include <QJsonObject>

#include <vector>

namespace classmate {

/// One thing to do today, and the facts that speak for it.
struct PlanStep {
    enum class Kind : std::uint8_t { repetition, lesson, puzzles, miniGame, game, openings };
    enum class Why : std::uint8_t {
        due,
        firstLesson,
        nextOnPath,
        /// The learner has skipped the lesson before it.
        startOfPath,
        /// `count` of its `outOf` exercises are done.
        begun,
        /// The `cause` went wrong in `count` of `outOf` games.
        weakness,
        /// It has to be known before the `cause`, which is a weakness.
        neededFirst,
        /// `count` of the last `outOf` chances were met.
        recentChances,
        justTaught,
        untried,
        /// It was last practised `count` days ago.
        fading,
        /// The lesson was last taken `count` days ago.
        revision,
        mix,
        miniGame,
        firstGame,
        stepUp,
        stepDown,
        /// By the `count` games so far.
        fairLevel,
        /// `count` positions of the repertoires are due.
        openingsDue,
    };

    Kind kind;
    Why why;
    int minutes;
    /// Of mistakes, exercises, puzzles or positions, or the opponent's level.
    int amount = 0;
    std::optional<Skill> skill;
    QString lesson;
    std::optional<Skill> cause;
    int count = 0;
    int outOf = 0;
    bool isDone = false;

    [[nodiscard]] Destination destination() const;

    bool operator==(const PlanStep&) const = default;
};

/// What to do now, in that order, in no more than so many minutes. No step needs a skill that has not been
/// taught by then. docs/today.md gives the rules. `openingsDue` is counted from the repertoires, which are
/// files of their own.
std::vector<PlanStep> planFor(const LearnerRecord& learner, int minutes, int openingsDue = 0);
/// How many old mistakes a plan of that length repeats at most.
int repetitionsIn(int minutes);

/// "puzzles", for scripts.
const char* codeOf(PlanStep::Kind kind);
QJsonObject toJson(const PlanStep& step);
/// None if it is no step, or its lesson is not in the course.
std::optional<PlanStep> planStepFrom(const QJsonObject& stored);

/// "5 puzzles: Forks"
QString titleOf(const PlanStep& step);
/// In whole sentences, from the learner's own record.
QString reasonFor(const PlanStep& step);

} // namespace classmate
