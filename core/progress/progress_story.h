#pragma once

#include "core/progress/mastery.h"
#include "core/progress/summary.h"
#include "core/progress/weaknesses.h"

namespace classmate {

/// How a learner is getting on, in words that suit both them and a parent. The page and the PDF show it.
struct ProgressStory {
    struct Figure {
        QString caption;
        QString value;
        QString meaning;

        bool operator==(const Figure&) const = default;
    };

    struct Day {
        QDate date;
        /// Nothing on a day with no practice. Practice that was not timed has 0.
        std::optional<int> minutes;

        bool operator==(const Day&) const = default;
    };

    struct SkillLine {
        Skill skill;
        Mastery mastery;
        /// The trend and the count behind the level, as far as they are known.
        QString remark;

        bool operator==(const SkillLine&) const = default;
    };

    /// A weakness of any kind.
    struct Trouble {
        QString kind;
        QString name;
        /// The count behind it.
        QString evidence;
        /// What it is, or what helps against it.
        QString explanation;
        Skill cure;
        std::vector<FaultExample> examples;

        bool operator==(const Trouble&) const = default;
    };

    static constexpr int daysTold = 28;

    ProgressSummary summary;
    QString title;
    QString overview;

    Figure days, minutes, lessons, puzzles, games, accuracy;
    /// A beginner is shown none.
    std::optional<Figure> rating;
    /// Up to today.
    std::vector<Day> calendar;

    /// Those that have been practised. The ones that need work come first, and the mastered ones last.
    std::vector<SkillLine> skills;
    QString aboutSkills;

    /// Tactics first, and of each kind the worst first.
    std::vector<Trouble> troubles;
    /// What they were drawn from, or why there are none.
    QString aboutTroubles;
    /// With fewer, nothing is said of the mistakes in them.
    bool hasEnoughGames = false;

    /// What a parent can do.
    QString advice;

    bool operator==(const ProgressStory&) const = default;
};

ProgressStory storyOf(const LearnerRecord& learner);
/// The one that the story says needs the most work, if any does. It is quicker than the whole story.
std::optional<Skill> weakestSkillOf(const LearnerRecord& learner, const BySkill<Mastery>& masteries);

/// "won 3, drew 0, lost 1"
QString describe(const LevelTally& tally);

} // namespace classmate
