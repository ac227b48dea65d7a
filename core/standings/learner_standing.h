#pragma once

#include "core/progress/mastery.h"

namespace classmate {

/// Where a learner stands, by the figures of their own pages.
struct LearnerStanding {
    /// Invalid if they have done nothing yet.
    QDate lastPractice;
    /// Of their next lesson, from 1, or the last stage if they have had all.
    int stage = 1;
    /// Its id. Empty after the last.
    QString nextLesson;
    /// None until a puzzle has measured it.
    std::optional<int> puzzleRating;
    std::optional<Skill> weakestSkill;
    BySkill<Mastery> skills;

    /// Nothing for a skill that has never been practised.
    [[nodiscard]] std::optional<int> percentIn(Skill skill) const;
    [[nodiscard]] Mastery::Stage stageIn(Skill skill) const;
    /// Whether it needs work, or is their weakest and not mastered.
    [[nodiscard]] bool misses(Skill skill) const;
};

LearnerStanding standingOf(const LearnerRecord& learner);

} // namespace classmate
