#include "core/activities/adviser.h"

#include "core/course/built_in.h"
#include "core/course/standing.h"
#include "core/opponents/levels.h"
#include "core/progress/schooling.h"

namespace classmate {

LevelAdvice adviseLevel(const LearnerRecord& learner) {
    if (const auto level = suggestLevel(learner.results())) {
        return {*level, true};
    }
    const auto distance = [strength = learner.strength()](int level) {
        return std::abs(*ratingOfLevel(level) - strength);
    };
    int nearest = lowestLevel;
    while (nearest + 1 < highestLevel && distance(nearest + 1) < distance(nearest)) {
        ++nearest;
    }
    return {nearest};
}

const Lesson* adviseLesson(const LearnerRecord& learner) {
    return nextLesson(
        builtInCourse(), [earned = starsEarnedBy(learner)](const QString& id) { return earned.value(id); },
        learner.start().lesson);
}

Destination adviseTraining(const LearnerRecord& learner, Skill skill) {
    const Schooling schooling(learner);
    const Lesson* lesson = schooling.lessonFor(skill);
    if (lesson == nullptr || (themeOf(skill) && schooling.knows(skill))) {
        return ToPuzzles{themeOf(skill), puzzlesInASet};
    }
    return ToLesson{lesson->id};
}

} // namespace classmate
