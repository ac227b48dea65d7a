#pragma once

#include "core/homework/homework_progress.h"
#include "core/progress/profiles.h"
#include "core/standings/learner_standing.h"

namespace classmate {

struct ClassRow {
    Profile learner;
    /// Nothing while it is still being worked out.
    std::optional<LearnerStanding> standing;
    /// In the newest that was set for them.
    std::optional<HomeworkProgress> homework;
};

/// How those for whom the newest homework was set are getting on with it.
struct HomeworkTally {
    QString title;
    QDate due;
    int finished = 0;
    int begun = 0;
    int notBegun = 0;

    [[nodiscard]] int learners() const { return finished + begun + notBegun; }
};

/// What the class would gain most from.
struct TeachNext {
    /// The one that the most learners miss. None if nobody misses any: then it is the commonest next lesson.
    std::optional<Skill> skill;
    /// Its id in the built-in course. Empty if no lesson teaches the skill.
    QString lesson;
    /// Those who miss the skill, or have the lesson next.
    std::vector<Profile> learners;
};

struct ClassTable {
    QString name;
    QDate today;
    std::vector<ClassRow> rows;
    /// As `skillsThatMatterTo` gives them.
    std::vector<Skill> skills;
    std::optional<TeachNext> teachNext;
    std::optional<HomeworkTally> homework;

    [[nodiscard]] bool isComplete() const;
};

/// All that anyone has practised. First come those that the most miss, and then those that the most are
/// learning in puzzles and games.
std::vector<Skill> skillsThatMatterTo(std::span<const ClassRow> rows);
/// Nothing if nobody misses a skill or has a lesson left.
std::optional<TeachNext> teachNextFor(std::span<const ClassRow> rows);

/// "Teach next: Pins"
QString titleOf(const TeachNext& advice);
/// "5 of 8 often get this wrong"
QString reasonFor(const TeachNext& advice, int classSize);
/// "5 finished, 2 on their way, 1 not started"
QString describe(const HomeworkTally& tally, const QString& separator = ", ");

} // namespace classmate
