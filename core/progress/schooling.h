#pragma once

#include "core/course/course.h"
#include "core/course/standing.h"
#include "core/progress/learner_record.h"
#include "core/puzzles/theme.h"
#include "core/skills/skill.h"

#include <QHash>

namespace classmate {

/// The best stars for each exercise and test, by its id. One query for all is far quicker than one for each.
QHash<QString, int> starsEarnedBy(const LearnerRecord& learner);

/// What a learner has been taught by the built-in course, or has shown that they know without it.
/// It is a copy, so a plan can try out what a lesson would add.
class Schooling {
public:
    explicit Schooling(const LearnerRecord& learner);

    [[nodiscard]] bool knows(Skill skill) const { return known_[skill]; }
    [[nodiscard]] bool knowsTheRules() const;
    [[nodiscard]] ThemeSet knownThemes() const;

    /// The next lesson on the path that is no mini-game. Null at its end.
    [[nodiscard]] const Lesson* nextLesson() const;
    /// One that the path has reached and the learner has not won, if there is any.
    [[nodiscard]] const Lesson* openMiniGame() const;
    /// The skill's first unfinished lesson, or else the one with the fewest stars. Null if it has none. Where
    /// a later stage returns to the skill, that counts only once the learner has reached the stage.
    [[nodiscard]] const Lesson* lessonFor(Skill skill) const;
    /// The same, but first for any prerequisite that is not known.
    [[nodiscard]] const Lesson* lessonTowards(Skill skill) const;
    [[nodiscard]] Standing standingIn(const Lesson& lesson) const;

    void supposeDone(const Lesson& lesson);

private:
    [[nodiscard]] StarsOf starsOf() const;
    [[nodiscard]] bool hasHadLessonsOn(Skill skill) const;
    void update();

    QHash<QString, int> stars_;
    QString start_;
    BySkill<bool> shown_{};
    BySkill<bool> known_{};
    std::vector<const Lesson*> ahead_;
};

/// A beginner is shown no ratings, and no puzzles on what they have not been taught.
bool isBeginner(const LearnerRecord& learner);

} // namespace classmate
