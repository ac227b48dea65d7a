#pragma once

#include "core/progress/learner_record.h"
#include "core/progress/schooling.h"
#include "core/skills/skill.h"

namespace classmate {

/// How well a learner knows a skill, from their exercises, puzzles and games. docs/today.md has the formula.
struct Mastery {
    enum class Stage : std::uint8_t { unmet, needsWork, learning, mastered };
    /// Over the last two weeks.
    enum class Trend : std::uint8_t { unknown, falling, steady, rising };

    bool isTaught = false;
    /// From 0 to 1. It fades without practice.
    double level = 0;
    Stage stage = Stage::unmet;
    Trend trend = Trend::unknown;
    /// Of the latest chances in puzzles and games, which are at most `recentChances`.
    int met = 0;
    int missed = 0;
    /// Invalid if there is no record of any.
    QDate lastPractised;

    static constexpr int recentChances = 10;

    bool operator==(const Mastery&) const = default;
};

BySkill<Mastery> masteryOf(const LearnerRecord& learner);
/// The same, for someone who has their schooling at hand.
BySkill<Mastery> masteryOf(const LearnerRecord& learner, const Schooling& schooling);
/// "Needs work", for a label.
QString nameOf(Mastery::Stage stage);

} // namespace classmate
