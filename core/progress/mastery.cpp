#include "core/progress/mastery.h"

#include "core/course/built_in.h"
#include "core/progress/chances.h"
#include "core/progress/puzzle_tries.h"
#include "core/text/words.h"

#include <cmath>
#include <ranges>

namespace classmate {

namespace {

/// One time that a skill was called for.
struct Evidence {
    QDate date;
    /// From 0 to 1.
    double success;
    double weight;
    /// It was in a puzzle or a game, where nobody had said what to look for.
    bool isChance = false;
    int number = 0;
};

// An exercise comes straight after its explanation, and a game is where the skill matters.
constexpr double weightOfExercise = 0.4;
constexpr double weightOfPuzzle = 1;
constexpr double weightOfGame = 1.5;

BySkill<std::vector<Evidence>> evidenceOf(const LearnerRecord& learner) {
    BySkill<std::vector<Evidence>> evidence;
    const Course& course = builtInCourse();
    for (const auto& row : learner.select("SELECT time, subject, result FROM activity "
                                          "WHERE profile = ? AND kind = 'exercise' ORDER BY time, rowid")) {
        if (const Lesson* lesson = course.find(row[1].toString().section('/', 0, 0));
            lesson && lesson->skill) {
            evidence[*lesson->skill].push_back(
                {dateIn(row[0]), std::clamp((row[2].toDouble() - 0.5) / (mostStars - 0.5), 0.0, 1.0),
                 weightOfExercise});
        }
    }
    for (const PuzzleTried& tried : puzzleTriesOf(learner)) {
        for (const Skill skill : tried.themes.skills()) {
            evidence[skill].push_back({tried.date, tried.success(), weightOfPuzzle, true});
        }
    }
    for (const Activity& done : learner.log(Activity::Kind::puzzleInTheHead)) {
        const PuzzleTried tried{done.time.date(), {}, resultIn(done.result)};
        evidence[Skill::calculation].push_back({tried.date, tried.success(), weightOfPuzzle, true});
    }
    for (const GameChances& chances : chancesInGames(learner)) {
        for (int chance = 0; chance < chances.met + chances.missed; ++chance) {
            evidence[chances.skill].push_back(
                {chances.date, chance < chances.met ? 1.0 : 0.0, weightOfGame, true});
        }
    }
    // Every finished game keeps up the rules that no review looks at.
    for (const auto& row : learner.select("SELECT time FROM activity WHERE profile = ? AND kind = 'game'")) {
        for (const Skill skill : {Skill::pieces, Skill::capture, Skill::check}) {
            evidence[skill].push_back({dateIn(row[0]), 1, weightOfGame});
        }
    }
    for (std::vector<Evidence>& list : evidence.values) {
        for (int number = 0; Evidence & each : list) {
            each.number = number++;
        }
        // Within a day, the order in which it was added stays.
        std::ranges::sort(list, {}, [](const Evidence& each) { return std::pair(each.date, each.number); });
    }
    return evidence;
}

/// A weighted mean of the successes up to that day. Old ones give way to newer ones, and to a modest guess.
double levelOn(QDate day, std::span<const Evidence> evidence) {
    constexpr double guess = 0.4;
    constexpr double weightOfGuess = 2;
    constexpr double halfLifeInDays = 45;
    constexpr double halfLifeInWeight = 12;
    double sum = guess * weightOfGuess;
    double weights = weightOfGuess;
    double newer = 0;
    for (const Evidence& each : evidence | std::views::reverse) {
        if (const auto age = static_cast<double>(each.date.daysTo(day)); age >= 0) {
            const double weight =
                each.weight * std::exp2(-(age / halfLifeInDays) - (newer / halfLifeInWeight));
            sum += weight * each.success;
            weights += weight;
            newer += each.weight;
        }
    }
    return sum / weights;
}

/// Time alone only ever lowers it.
double fadedLevelOn(QDate day, std::span<const Evidence> evidence) {
    const auto later = std::ranges::upper_bound(evidence, day, {}, &Evidence::date);
    return std::min(levelOn(day, evidence),
                    levelOn(later == evidence.begin() ? day : std::prev(later)->date, evidence));
}

Mastery masteryFrom(std::span<const Evidence> evidence, QDate today) {
    constexpr double masteredFrom = 0.72;
    constexpr double learningFrom = 0.5;
    constexpr double leastChange = 0.06;
    constexpr std::size_t leastForTrend = 3;
    Mastery mastery{.level = fadedLevelOn(today, evidence), .stage = Mastery::Stage::learning};
    for (const Evidence& each : evidence | std::views::reverse) {
        if (each.isChance && mastery.met + mastery.missed < Mastery::recentChances) {
            ++(each.success > 0 ? mastery.met : mastery.missed);
        }
    }
    if (mastery.level >= masteredFrom) {
        mastery.stage = Mastery::Stage::mastered;
    } else if (mastery.level < learningFrom && mastery.missed >= 3) {
        mastery.stage = Mastery::Stage::needsWork;
    }
    if (evidence.empty()) {
        return mastery;
    }
    mastery.lastPractised = evidence.back().date;
    if (const QDate before = today.addDays(-14);
        evidence.size() >= leastForTrend && evidence[leastForTrend - 1].date <= before) {
        const double change = mastery.level - fadedLevelOn(before, evidence);
        const auto way = change > 0 ? Mastery::Trend::rising : Mastery::Trend::falling;
        mastery.trend = std::abs(change) < leastChange ? Mastery::Trend::steady : way;
    }
    return mastery;
}

} // namespace

BySkill<Mastery> masteryOf(const LearnerRecord& learner) {
    return masteryOf(learner, Schooling(learner));
}

BySkill<Mastery> masteryOf(const LearnerRecord& learner, const Schooling& schooling) {
    const auto evidence = evidenceOf(learner);
    BySkill<Mastery> all;
    for (const Skill skill : allSkills) {
        if (schooling.knows(skill) || !evidence[skill].empty()) {
            all[skill] = masteryFrom(evidence[skill], learner.today());
            all[skill].isTaught = schooling.knows(skill);
            // The first of a skill's lessons show only a part of it.
            if (!all[skill].isTaught) {
                all[skill].stage = std::min(all[skill].stage, Mastery::Stage::learning);
            }
        }
    }
    return all;
}

QString nameOf(Mastery::Stage stage) {
    return Table<Mastery::Stage, QString, 4>{{Words::tr("Not begun"), Words::tr("Needs work"),
                                              Words::tr("Learning"), Words::tr("Mastered")}}[stage];
}

} // namespace classmate
