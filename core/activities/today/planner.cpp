#include "core/activities/adviser.h"
#include "core/activities/today/plan.h"
#include "core/course/built_in.h"
#include "core/progress/mastery.h"
#include "core/progress/mistakes.h"
#include "core/progress/puzzle_picker.h"
#include "core/progress/puzzle_tries.h"
#include "core/progress/weaknesses.h"

#include <numeric>

namespace classmate {

namespace {

using Kind = PlanStep::Kind;
using Why = PlanStep::Why;

constexpr int shortestStep = 2;

constexpr int minutesForPuzzles(int count) {
    return ((count * 3) + 4) / 5;
}

/// How far above what suits the learner a skill's puzzles may be. A new skill is worth a stretch, but someone
/// who keeps missing is not helped by more that are too hard.
int hardestFor(const Mastery& mastery) {
    if (mastery.met + mastery.missed == 0) {
        return 200;
    }
    return mastery.stage == Mastery::Stage::needsWork ? 0 : 100;
}

/// Fills the time with steps, the most pressing first.
class Planner {
public:
    Planner(const LearnerRecord& learner, int minutes) : learner_(learner), minutes_(minutes) {}

    std::vector<PlanStep> plan(int openingsDue) {
        addRepetition();
        addOpenings(openingsDue);
        const bool hasTrained = addTraining();
        addGame();
        // A short plan has room for one of the two, and they take turns.
        const bool areLessonsFirst = hasTrained || daysSincePuzzles() <= daysSince("exercise");
        if (!areLessonsFirst) {
            addPractice();
        }
        addNextLesson();
        if (areLessonsFirst && !hasTrained) {
            addPractice();
        }
        // Until there are puzzles and games to use it in, more is taught at once.
        while (lessonsPlanned() < (schooling_.knowsTheRules() ? minutes_ / 10 : minutes_) &&
               addNextLesson()) {
        }
        while (addPractice()) {
        }
        addRevision();
        addMix();
        // The game may take longer than planned, so it comes last.
        if (const auto game = std::ranges::find(steps_, Kind::game, &PlanStep::kind); game != steps_.end()) {
            std::rotate(game, game + 1, steps_.end());
        }
        return steps_;
    }

private:
    [[nodiscard]] int left() const {
        return minutes_ - std::accumulate(steps_.begin(), steps_.end(), 0,
                                          [](int sum, const PlanStep& step) { return sum + step.minutes; });
    }

    [[nodiscard]] int lessonsPlanned() const {
        return static_cast<int>(std::ranges::count(steps_, Kind::lesson, &PlanStep::kind));
    }

    [[nodiscard]] bool isPlanned(Skill skill, Kind kind) const {
        return std::ranges::any_of(
            steps_, [=](const PlanStep& step) { return step.skill == skill && step.kind == kind; });
    }

    [[nodiscard]] int daysSince(QDate day) const {
        return day.isValid() ? static_cast<int>(day.daysTo(learner_.today()))
                             : std::numeric_limits<int>::max();
    }

    [[nodiscard]] int daysSince(const char* activity) const {
        return daysSince(dateIn(
            learner_.select("SELECT max(time) FROM activity WHERE profile = ? AND kind = ?", {activity})
                .at(0)
                .at(0)));
    }

    [[nodiscard]] int daysSincePuzzles(std::optional<PuzzleTheme> theme = {}) const {
        QDate last;
        for (const PuzzleTried& tried : tries_) {
            last = !theme || tried.themes.has(*theme) ? tried.date : last;
        }
        return daysSince(last);
    }

    void addRepetition() {
        if (const int due = std::min(mistakesWaiting(learner_).due, repetitionsIn(minutes_));
            due > 0 && schooling_.knowsTheRules()) {
            steps_.push_back({Kind::repetition, Why::due, (due + 1) / 2, due});
        }
    }

    void addOpenings(int due) {
        constexpr int perMinute = 4;
        if (const int count = std::min(due, perMinute * std::min(left(), (minutes_ + 1) / 3)); count > 0) {
            steps_.push_back({.kind = Kind::openings,
                              .why = Why::openingsDue,
                              .minutes = (count + perMinute - 1) / perMinute,
                              .amount = count,
                              .count = due});
        }
    }

    /// For what goes wrong in the learner's games: the lesson if it is untaught, and then its puzzles.
    bool addTraining() {
        for (const Weakness& weakness : weaknessesOf(learner_)) {
            const Skill skill = weakness.skill;
            // Games will go on showing it for a while, and it must not fill every day until then.
            if (const Mastery& mastery = mastery_[skill];
                daysSince(lastTrained(skill)) <= (mastery.stage == Mastery::Stage::needsWork ? 0 : 2) ||
                (minutes_ < 10 && daysSince(lastTrained(skill)) <= 1)) {
                continue;
            }
            const PlanStep reason{.why = Why::weakness,
                                  .cause = skill,
                                  .count = weakness.games,
                                  .outOf = weakness.gamesLookedAt};
            const std::size_t before = steps_.size();
            while (!schooling_.knows(skill) && schooling_.lessonTowards(skill) != nullptr) {
                const Lesson& lesson = *schooling_.lessonTowards(skill);
                PlanStep forLesson = reason;
                forLesson.why = lesson.skill == skill ? Why::weakness : Why::neededFirst;
                if (!addLesson(lesson, forLesson)) {
                    break;
                }
            }
            // A weakness is worth puzzles that are harder than usual.
            constexpr int hardest = 650;
            if (schooling_.knows(skill) && !addPuzzles(skill, reason, hardest) && steps_.size() == before &&
                schooling_.lessonFor(skill) != nullptr) {
                addLesson(*schooling_.lessonFor(skill), reason);
            }
            return steps_.size() > before;
        }
        return false;
    }

    [[nodiscard]] QDate lastTrained(Skill skill) const {
        QDate last;
        const auto theme = themeOf(skill);
        for (const PuzzleTried& tried : tries_) {
            last = theme && tried.themes.has(*theme) ? tried.date : last;
        }
        if (const Lesson* lesson = schooling_.lessonFor(skill);
            lesson != nullptr && schooling_.knows(skill) && !last.isValid()) {
            return lastWorkedOn(*lesson);
        }
        return last;
    }

    [[nodiscard]] QDate lastWorkedOn(const Lesson& lesson) const {
        const auto rows = learner_.select("SELECT max(time) FROM activity WHERE profile = ? AND kind = "
                                          "'exercise' AND instr(subject, ?) = 1",
                                          {lesson.id + '/'});
        return dateIn(rows.at(0).at(0));
    }

    void addGame() {
        constexpr int longestQuickLevel = 4;
        const int daysApart = minutes_ >= 20 ? 1 : 30 / minutes_;
        const LevelAdvice advice = adviseLevel(learner_);
        const int minutes = advice.level <= longestQuickLevel ? 5 : 7;
        if (!schooling_.knowsTheRules() || daysSince("game") < daysApart || minutes > left()) {
            return;
        }
        const std::vector<LevelResult> results = learner_.results();
        Why why = results.empty() ? Why::firstGame : Why::fairLevel;
        if (advice.endsRun) {
            why = advice.level > results.back().level ? Why::stepUp : Why::stepDown;
        }
        steps_.push_back({.kind = Kind::game,
                          .why = why,
                          .minutes = minutes,
                          .amount = advice.level,
                          .count = static_cast<int>(results.size())});
    }

    bool addNextLesson() {
        // A lost mini-game leaves no trace, so it never holds up the path: the next lesson comes with it.
        const Lesson* game = schooling_.openMiniGame();
        const Lesson* lesson = schooling_.nextLesson();
        if (lesson == nullptr) {
            return false;
        }
        if (game != nullptr && std::ranges::count(steps_, game->id, &PlanStep::lesson) == 0) {
            // Of its games, one is played.
            const int minutes =
                std::max(shortestStep, minutesFor(*game) / static_cast<int>(game->outline.size()));
            if (minutes + (lessonsPlanned() > 0 ? 0 : shortestStep) <= left()) {
                steps_.push_back({Kind::miniGame, Why::miniGame, minutes, 1, game->skill, game->id});
            } else if (lessonsPlanned() > 0) {
                // The next lesson would leave it behind, so both wait for tomorrow.
                return false;
            }
        }
        const Standing standing = schooling_.standingIn(*lesson);
        const std::vector<const Lesson*> all = builtInCourse().lessons();
        Why why = Why::firstLesson;
        if (lesson != all.front()) {
            const Lesson& before = **std::prev(std::ranges::find(all, lesson));
            const bool follows = schooling_.standingIn(before).isComplete() || &before == game;
            why = follows ? Why::nextOnPath : Why::startOfPath;
        }
        return addLesson(
            *lesson,
            {.why = standing.done > 0 ? Why::begun : why, .count = standing.done, .outOf = standing.total});
    }

    /// True if all of it fits. Otherwise a part is planned, if that is worth starting.
    bool addLesson(const Lesson& lesson, PlanStep step) {
        if (std::ranges::count(steps_, lesson.id, &PlanStep::lesson) > 0) {
            return false;
        }
        const Standing standing = schooling_.standingIn(lesson);
        const int exercises = standing.isComplete() ? standing.total : standing.total - standing.done;
        const int minutes = std::max(1, minutesFor(lesson) * exercises / standing.total);
        if (left() < std::min(minutes, lessonsPlanned() > 0 ? minutes : shortestStep)) {
            return false;
        }
        step.kind = Kind::lesson;
        step.skill = lesson.skill;
        step.lesson = lesson.id;
        step.minutes = std::min(minutes, left());
        step.amount = std::max(1, exercises * step.minutes / minutes);
        steps_.push_back(step);
        if (step.amount == exercises) {
            schooling_.supposeDone(lesson);
        }
        return step.amount == exercises;
    }

    /// Puzzles on the weakest skill that has some within the learner's reach.
    bool addPractice() {
        constexpr int daysToFade = 14;
        constexpr double tooEasyFrom = 0.8;
        std::vector<std::pair<double, Skill>> byNeed;
        for (const PuzzleTheme theme : schooling_.knownThemes().list()) {
            if (const Skill skill = skillOf(theme).value();
                !isPlanned(skill, Kind::puzzles) && mastery_[skill].level < tooEasyFrom) {
                // What was practised in the last days gives way, unless it is much the weakest.
                const double rest = daysSincePuzzles(theme) <= 1 ? 0.15 : 0;
                byNeed.emplace_back(mastery_[skill].level + rest, skill);
            }
        }
        std::ranges::sort(byNeed);
        return std::ranges::count(steps_, Kind::puzzles, &PlanStep::kind) < std::max(1, minutes_ / 10) &&
               std::ranges::any_of(
                   byNeed,
                   [&](const auto& entry) {
                       const Mastery& mastery = mastery_[entry.second];
                       PlanStep reason{.why = Why::recentChances,
                                       .count = mastery.met,
                                       .outOf = mastery.met + mastery.missed};
                       if (!mastery.isTaught) {
                           reason.why = Why::justTaught;
                       } else if (reason.outOf == 0) {
                           reason.why = Why::untried;
                       } else if (daysSince(mastery.lastPractised) >= daysToFade) {
                           reason = {.why = Why::fading, .count = daysSince(mastery.lastPractised)};
                       }
                       return addPuzzles(entry.second, reason, hardestFor(mastery));
                   });
    }

    /// Once the path is done, a lesson of the weakest skill that has no puzzles in this plan.
    void addRevision() {
        constexpr int daysApart = 21;
        if (schooling_.nextLesson() != nullptr || lessonsPlanned() > 0) {
            return;
        }
        const Lesson* weakest = nullptr;
        for (const Skill skill : allSkills) {
            const Lesson* lesson = schooling_.lessonFor(skill);
            if (lesson != nullptr && !isRule(skill) && !isPlanned(skill, Kind::puzzles) &&
                mastery_[skill].stage != Mastery::Stage::mastered && lastWorkedOn(*lesson).isValid() &&
                daysSince(lastWorkedOn(*lesson)) >= daysApart &&
                (weakest == nullptr || mastery_[skill].level < mastery_[*weakest->skill].level)) {
                weakest = lesson;
            }
        }
        if (weakest != nullptr) {
            addLesson(*weakest, {.why = Why::revision, .count = daysSince(lastWorkedOn(*weakest))});
        }
    }

    /// A mix also shows what nothing else has looked at.
    void addMix() {
        constexpr int hardest = 100;
        if (schooling_.knownThemes().size() > 1) {
            addPuzzles(std::nullopt, {.why = Why::mix}, hardest);
        }
    }

    /// Not if even the easiest are more than `hardest` above what suits the learner.
    bool addPuzzles(std::optional<Skill> skill, PlanStep step, int hardest) {
        const auto theme = skill ? themeOf(*skill) : std::nullopt;
        if (left() < shortestStep || (skill && !theme) || !schooling_.knows(Skill::check)) {
            return false;
        }
        if (const auto shortfall = shortfallOf(gentleWish(learner_, schooling_, theme));
            !shortfall || *shortfall > hardest) {
            return false;
        }
        step.kind = Kind::puzzles;
        step.skill = skill;
        step.amount = std::min(skill ? puzzlesInASet : 2 * puzzlesInASet, left() * 5 / 3);
        step.minutes = minutesForPuzzles(step.amount);
        steps_.push_back(step);
        return true;
    }

    const LearnerRecord& learner_;
    int minutes_;
    Schooling schooling_{learner_};
    BySkill<Mastery> mastery_ = masteryOf(learner_);
    std::vector<PuzzleTried> tries_ = puzzleTriesOf(learner_);
    std::vector<PlanStep> steps_;
};

} // namespace

std::vector<PlanStep> planFor(const LearnerRecord& learner, int minutes, int openingsDue) {
    return minutes > 0 ? Planner(learner, minutes).plan(openingsDue) : std::vector<PlanStep>();
}

int repetitionsIn(int minutes) {
    // Half a minute each, and about a third of the time.
    return 2 * ((minutes + 1) / 3);
}

} // namespace classmate
