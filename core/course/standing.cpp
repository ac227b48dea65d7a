#include "core/course/standing.h"

namespace classmate {

Standing standingIn(const Lesson& lesson, const StarsOf& starsOf) {
    Standing standing{.total = static_cast<int>(lesson.outline.size())};
    int sum = 0;
    for (const ExerciseOutline& exercise : lesson.outline) {
        const int stars = starsOf(exercise.id);
        standing.done += stars > 0 ? 1 : 0;
        sum += stars;
    }
    if (standing.done > 0 && standing.isComplete()) {
        standing.stars = (sum + (standing.total / 2)) / standing.total;
    }
    return standing;
}

StageStanding standingIn(const Stage& stage, const StarsOf& starsOf) {
    StageStanding standing{.testStars = starsOf(testIdOf(stage))};
    for (const Lesson& lesson : stage.lessons) {
        if (!isMiniGame(lesson)) {
            ++standing.total;
            standing.done += standingIn(lesson, starsOf).isComplete() ? 1 : 0;
        }
    }
    return standing;
}

std::vector<const Lesson*> lessonsAhead(const Course& course, const StarsOf& starsOf, const QString& start) {
    std::vector<const Lesson*> ahead;
    for (const Stage& stage : course.stages) {
        if (stage.id == start) {
            ahead.clear();
        }
        for (const Lesson& lesson : stage.lessons) {
            const Standing standing = standingIn(lesson, starsOf);
            const bool isOptional = isMiniGame(lesson);
            if (lesson.id == start) {
                ahead.clear();
            } else if (standing.done > 0 && !isOptional) {
                std::erase_if(ahead, [](const Lesson* earlier) { return isMiniGame(*earlier); });
            }
            if (isOptional ? standing.done == 0 : !standing.isComplete()) {
                ahead.push_back(&lesson);
            }
        }
        if (starsOf(testIdOf(stage)) > 0) {
            ahead.clear();
        }
    }
    return ahead;
}

const Lesson* nextLesson(const Course& course, const StarsOf& starsOf, const QString& start) {
    if (const auto ahead = lessonsAhead(course, starsOf, start); !ahead.empty()) {
        return ahead.front();
    }
    for (const Lesson* lesson : course.lessons()) {
        if (!isMiniGame(*lesson) && !standingIn(*lesson, starsOf).isComplete() &&
            starsOf(testIdOf(course.stageOf(*lesson))) == 0) {
            return lesson;
        }
    }
    return nullptr;
}

} // namespace classmate
