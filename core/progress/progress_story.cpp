#include "core/progress/progress_story.h"

#include "core/progress/practice_time.h"
#include "core/progress/puzzle_tries.h"
#include "core/puzzles/theme.h"
#include "core/text/words.h"

#include <QLocale>

namespace classmate {

namespace {

using Trouble = ProgressStory::Trouble;

QString quotedName(const QString& name) {
    return Words::tr("“%1”").arg(name);
}

void tellPractice(ProgressStory& story, const LearnerRecord& learner) {
    const std::map<QDate, int> practice = practiceMinutesOf(learner);
    int days = 0;
    int minutes = 0;
    int minutesOfWeek = 0;
    for (int ago = ProgressStory::daysTold - 1; ago >= 0; --ago) {
        story.calendar.push_back({learner.today().addDays(-ago)});
        if (const auto day = practice.find(story.calendar.back().date); day != practice.end()) {
            story.calendar.back().minutes = day->second;
            ++days;
            minutes += day->second;
            minutesOfWeek += ago < 7 ? day->second : 0;
        }
    }
    story.days = {Words::tr("Days practised"), QString::number(days), Words::tr("In the last four weeks.")};
    story.minutes = {Words::tr("Minutes practised"), QString::number(minutes),
                     Words::tr("Of these, %1 in the last seven days.").arg(minutesOfWeek)};
}

void tellFigures(ProgressStory& story, const LearnerRecord& learner) {
    const ProgressSummary& summary = story.summary;
    story.lessons = {Words::tr("Lessons done"),
                     Words::tr("%1 of %2").arg(summary.lessonsDone).arg(summary.lessons),
                     Words::tr("From how the pieces move to tactics and endings.")};
    story.puzzles = {Words::tr("Puzzles solved"), QString::number(summary.puzzlesSolved),
                     Words::tr("Tried so far: %1.").arg(summary.ratings.size())};
    LevelTally all{};
    for (const LevelTally& tally : summary.levels) {
        all = {0, all.won + tally.won, all.drawn + tally.drawn, all.lost + tally.lost};
    }
    story.games = {Words::tr("Games against the computer"), QString::number(all.games()),
                   all.games() > 0 ? describe(all)
                                   : Words::tr("No game against a level has been finished yet.")};
    const auto latest = [](const std::vector<DatedValue>& values, const QString& pattern) {
        return values.empty() ? QString("–") : pattern.arg(qRound(values.back().value));
    };
    story.accuracy = {
        Words::tr("Accuracy in games"), latest(summary.accuracies, Words::tr("%1%")),
        Words::tr("How near the moves came to the best ones, in the newest game that has a review.")};
    if (!isBeginner(learner)) {
        story.rating = {Words::tr("Puzzle rating"), QString::number(qRound(puzzleRatingOf(learner).rating)),
                        Words::tr("It rises as harder puzzles are solved.")};
    }
}

QString remarkOn(const Mastery& mastery) {
    const Table<Mastery::Trend, QString, 4> trends{
        {QString(), Words::tr("↓ Slipping"), Words::tr("→ Steady"), Words::tr("↑ Improving")}};
    const int chances = mastery.met + mastery.missed;
    QStringList parts{trends[mastery.trend],
                      chances > 0 ? Words::tr("%1 of %2 right lately").arg(mastery.met).arg(chances)
                                  : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

void tellSkills(ProgressStory& story, const BySkill<Mastery>& masteries) {
    for (const Skill skill : allSkills) {
        // A skill of a stage that was skipped counts as taught, but nothing says how well it is known.
        if (masteries[skill].lastPractised.isValid()) {
            story.skills.push_back({skill, masteries[skill], remarkOn(masteries[skill])});
        }
    }
    std::ranges::sort(story.skills, {},
                      [](const auto& line) { return std::pair(line.mastery.stage, line.skill); });
    story.aboutSkills =
        story.skills.empty()
            ? Words::tr(
                  "A skill shows here once a lesson has taught it, or a puzzle or a game has called for it.")
            : Words::tr(
                  "The bars follow the lessons, puzzles and games. An arrow compares with two weeks ago.");
}

Trouble troubleFrom(const Weakness& weakness) {
    const auto theme = themeOf(weakness.skill);
    return {Words::tr("Tactic"), nameOf(weakness.skill), describe(weakness),
            //: %1 is a few words with no full stop, such as "Attack two pieces at once".
            theme ? Words::tr("The idea: %1.").arg(wordsFor(theme).meaning) : QString(), weakness.skill,
            weakness.examples};
}

QString adviceFor(const WeakSpot& spot) {
    if (spot.kind == WeakSpot::Kind::opening || spot.kind == WeakSpot::Kind::colour) {
        return Words::tr("It helps to go through the reviews of those games.");
    }
    return ByCircumstance<QString>{
        {Words::tr("The opening is the first moves, when the pieces come out."),
         Words::tr("The middlegame is when the pieces are out and the fight begins."),
         Words::tr("The endgame is when few pieces are left."),
         {},
         Words::tr("It helps to look at every check and capture before moving."),
         Words::tr("It helps to play with more time on the clock.")}}[spot.circumstance];
}

/// For a spot where no one tactic went wrong.
Skill generalCureFor(const WeakSpot& spot) {
    if (spot.kind == WeakSpot::Kind::phase && spot.circumstance == Circumstance::endgame) {
        return Skill::pawnEndgame;
    }
    const bool isEarly = spot.kind == WeakSpot::Kind::opening ||
                         (spot.kind == WeakSpot::Kind::phase && spot.circumstance == Circumstance::opening);
    return isEarly ? Skill::opening : Skill::safety;
}

Trouble troubleFrom(const WeakSpot& spot) {
    const Table<WeakSpot::Kind, QString, 4> kinds{
        {Words::tr("Part of the game"), Words::tr("Clock"), Words::tr("Opening"), Words::tr("Colour")}};
    return {kinds[spot.kind],
            nameOf(spot),
            describe(spot),
            adviceFor(spot),
            spot.skill.value_or(generalCureFor(spot)),
            spot.examples};
}

void tellTroubles(ProgressStory& story, const LearnerRecord& learner) {
    const auto games = static_cast<int>(story.summary.accuracies.size());
    story.hasEnoughGames = games >= fewestGamesForWeakness;
    if (!story.hasEnoughGames) {
        story.aboutTroubles =
            Words::tr("A few games cannot tell a weakness from bad luck. It takes %n more reviewed game(s).",
                      nullptr, fewestGamesForWeakness - games);
        return;
    }
    for (const Weakness& weakness : weaknessesOf(learner)) {
        story.troubles.push_back(troubleFrom(weakness));
    }
    for (const WeakSpot& spot : weakSpotsOf(learner)) {
        story.troubles.push_back(troubleFrom(spot));
    }
    story.aboutTroubles =
        story.troubles.empty()
            ? Words::tr("Nothing stands out in the recent games: no tactic, part of the game, opening, "
                        "colour or use of the clock.")
            : Words::tr("In the recent games, this went wrong more often than bad luck explains.");
}

/// For when the games show nothing, since they outrank the puzzles.
std::optional<Skill> weakestIn(const BySkill<Mastery>& masteries) {
    std::optional<Skill> weakest;
    for (const Skill skill : allSkills) {
        if (masteries[skill].stage == Mastery::Stage::needsWork &&
            (!weakest || masteries[skill].level < masteries[*weakest].level)) {
            weakest = skill;
        }
    }
    return weakest;
}

void tellOverview(ProgressStory& story, std::optional<Skill> weakest) {
    constexpr int mostNamed = 3;
    int mastered = 0;
    QStringList improving;
    for (const auto& [skill, mastery, remark] : story.skills) {
        mastered += mastery.stage == Mastery::Stage::mastered ? 1 : 0;
        if (mastery.trend == Mastery::Trend::rising && improving.size() < mostNamed) {
            improving << quotedName(nameOf(skill));
        }
    }
    const auto learning = static_cast<int>(story.skills.size()) - mastered;
    QStringList sentences;
    if (story.skills.empty()) {
        story.title = Words::tr("Every learner starts here");
        sentences << Words::tr("Lessons, puzzles and games will fill this page.");
    } else if (mastered == 0) {
        story.title = Words::tr("%n skill(s) begun", nullptr, learning);
        sentences << Words::tr("A skill is mastered when it works again and again.");
    } else {
        story.title = Words::tr("%n skill(s) mastered", nullptr, mastered);
        sentences << (learning > 0 ? Words::tr("%n more skill(s) on the way.", nullptr, learning)
                                   : Words::tr("A skill stays sharp as long as it is used."));
    }
    if (!improving.isEmpty()) {
        //: %1 is a list of skills.
        sentences << Words::tr("The last two weeks brought progress in %1.")
                         .arg(QLocale().createSeparatedList(improving));
    }
    if (weakest) {
        sentences << Words::tr("The skill that needs the most work is %1.").arg(quotedName(nameOf(*weakest)));
    }
    story.overview = sentences.join(' ');
    story.advice =
        Words::tr("A few minutes on most days help more than one long session. The Today page has a "
                  "short plan ready each day. You need not play chess to help: ask to be shown "
                  "something that was learned.");
}

} // namespace

ProgressStory storyOf(const LearnerRecord& learner) {
    ProgressStory story{summaryOf(learner)};
    tellPractice(story, learner);
    tellFigures(story, learner);
    const BySkill<Mastery> masteries = masteryOf(learner);
    tellSkills(story, masteries);
    tellTroubles(story, learner);
    tellOverview(story, story.troubles.empty() ? weakestIn(masteries) : story.troubles.front().cure);
    return story;
}

std::optional<Skill> weakestSkillOf(const LearnerRecord& learner, const BySkill<Mastery>& masteries) {
    if (const auto weaknesses = weaknessesOf(learner); !weaknesses.empty()) {
        return weaknesses.front().skill;
    }
    const auto spots = weakSpotsOf(learner);
    return spots.empty() ? weakestIn(masteries) : troubleFrom(spots.front()).cure;
}

QString describe(const LevelTally& tally) {
    return Words::tr("won %1, drew %2, lost %3").arg(tally.won).arg(tally.drawn).arg(tally.lost);
}

} // namespace classmate
