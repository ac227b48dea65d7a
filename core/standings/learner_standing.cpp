#include "core/standings/learner_standing.h"

#include "core/course/built_in.h"
#include "core/progress/practice_time.h"
#include "core/progress/progress_story.h"
#include "core/progress/puzzle_tries.h"

namespace classmate {

std::optional<int> LearnerStanding::percentIn(Skill skill) const {
    return skills[skill].lastPractised.isValid() ? std::optional(qRound(100 * skills[skill].level))
                                                 : std::nullopt;
}

Mastery::Stage LearnerStanding::stageIn(Skill skill) const {
    return percentIn(skill) ? skills[skill].stage : Mastery::Stage::unmet;
}

bool LearnerStanding::misses(Skill skill) const {
    return stageIn(skill) == Mastery::Stage::needsWork ||
           (weakestSkill == skill && stageIn(skill) != Mastery::Stage::mastered);
}

LearnerStanding standingOf(const LearnerRecord& learner) {
    const Course& course = builtInCourse();
    const Schooling schooling(learner);
    const Lesson* next = schooling.nextLesson();
    LearnerStanding standing{
        .lastPractice = lastPracticeOf(learner),
        .stage = course.numberOf(next != nullptr ? course.stageOf(*next) : course.stages.back()),
        .nextLesson = next != nullptr ? next->id : QString(),
        .skills = masteryOf(learner, schooling)};
    standing.weakestSkill = weakestSkillOf(learner, standing.skills);
    if (hasPuzzleRating(learner)) {
        standing.puzzleRating = qRound(puzzleRatingOf(learner).rating);
    }
    return standing;
}

} // namespace classmate
