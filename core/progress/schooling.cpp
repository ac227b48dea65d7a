#include "core/progress/schooling.h"

#include "core/course/built_in.h"
#include "core/progress/puzzle_tries.h"

namespace classmate {

namespace {

constexpr int gamesThatShowTheRules = 3;
constexpr int puzzlesThatShowASkill = 5;

bool hasPlayedGames(const LearnerRecord& learner) {
    // A level can be lost to without knowing much, so only wins and games from elsewhere count.
    return learner
               .select("SELECT game FROM reviews WHERE profile = ? AND game NOT IN "
                       "(SELECT subject FROM activity WHERE profile = ? AND kind IN ('game', "
                       "'game-from-position')) "
                       "UNION SELECT subject FROM activity WHERE profile = ? AND kind = 'game' AND result = "
                       "2 LIMIT ?",
                       {learner.profile(), learner.profile(), gamesThatShowTheRules})
               .size() >= gamesThatShowTheRules;
}

} // namespace

QHash<QString, int> starsEarnedBy(const LearnerRecord& learner) {
    // Stored tests may name these stages as they were called before they grew.
    static const QHash<QString, QString> renamed{{"test:habits", "test:safety"},
                                                 {"test:endings", "test:openings-endings"},
                                                 {"test:combinations", "test:plans"}};
    QHash<QString, int> earned;
    for (const auto& row : learner.select("SELECT id, stars FROM stars WHERE profile = ? ORDER BY stars")) {
        const QString id = row[0].toString();
        earned[renamed.value(id, id)] = row[1].toInt();
    }
    return earned;
}

Schooling::Schooling(const LearnerRecord& learner)
    : stars_(starsEarnedBy(learner)), start_(learner.start().lesson) {
    const bool hasPlayed = hasPlayedGames(learner);
    const BySkill<int> solved = solvedBySkillOf(learner);
    for (const Skill skill : allSkills) {
        shown_[skill] = (hasPlayed && (isRule(skill) || skill == Skill::trades)) ||
                        (themeOf(skill) && solved[skill] >= puzzlesThatShowASkill);
    }
    update();
}

void Schooling::update() {
    ahead_ = lessonsAhead(builtInCourse(), starsOf(), start_);
    for (const Skill skill : allSkills) {
        known_[skill] = shown_[skill] || hasHadLessonsOn(skill);
    }
    // Someone who plays already is not sent back to learn how a rook moves.
    std::erase_if(ahead_, [this](const Lesson* lesson) {
        return lesson->skill && isRule(*lesson->skill) && shown_[*lesson->skill] && shown_[Skill::pieces];
    });
}

/// Any one lesson shows a tactic. Anything else takes all of its lessons in the stage where it comes up:
/// later stages only add to it.
bool Schooling::hasHadLessonsOn(Skill skill) const {
    const bool isTactic = themeOf(skill).has_value();
    for (const Stage& stage : builtInCourse().stages) {
        int lessons = 0;
        int had = 0;
        for (const Lesson& lesson : stage.lessons) {
            if (lesson.skill == skill && !isMiniGame(lesson)) {
                ++lessons;
                had += std::ranges::find(ahead_, &lesson) == ahead_.end() ? 1 : 0;
            }
        }
        if (isTactic ? had > 0 : lessons > 0) {
            return isTactic || had == lessons;
        }
    }
    return false;
}

bool Schooling::knowsTheRules() const {
    return std::ranges::all_of(allSkills, [this](Skill skill) { return !isRule(skill) || knows(skill); });
}

ThemeSet Schooling::knownThemes() const {
    ThemeSet themes;
    for (const Skill skill : allSkills) {
        if (const auto theme = themeOf(skill); theme && knows(skill)) {
            themes.add(*theme);
        }
    }
    return themes;
}

const Lesson* Schooling::nextLesson() const {
    const auto next = std::ranges::find_if(ahead_, [](const Lesson* lesson) { return !isMiniGame(*lesson); });
    return next == ahead_.end() ? nullptr : *next;
}

const Lesson* Schooling::openMiniGame() const {
    return !ahead_.empty() && isMiniGame(*ahead_.front()) ? ahead_.front() : nullptr;
}

const Lesson* Schooling::lessonFor(Skill skill) const {
    const Course& course = builtInCourse();
    const Stage& reached = ahead_.empty() ? course.stages.back() : course.stageOf(*ahead_.front());
    const Lesson* weakest = nullptr;
    for (const Stage& stage : course.stages) {
        if (weakest != nullptr && &stage > &reached) {
            break;
        }
        for (const Lesson& lesson : stage.lessons) {
            if (lesson.skill == skill && !isMiniGame(lesson) &&
                (weakest == nullptr || standingIn(lesson).stars < standingIn(*weakest).stars)) {
                weakest = &lesson;
            }
        }
    }
    return weakest;
}

const Lesson* Schooling::lessonTowards(Skill skill) const {
    for (const Skill needed : prerequisitesOf(skill)) {
        if (!knows(needed)) {
            return lessonTowards(needed);
        }
    }
    return lessonFor(skill);
}

Standing Schooling::standingIn(const Lesson& lesson) const {
    return classmate::standingIn(lesson, starsOf());
}

void Schooling::supposeDone(const Lesson& lesson) {
    for (const ExerciseOutline& exercise : lesson.outline) {
        stars_[exercise.id] = mostStars;
    }
    update();
}

StarsOf Schooling::starsOf() const {
    return [this](const QString& id) { return stars_.value(id); };
}

bool isBeginner(const LearnerRecord& learner) {
    constexpr int improvingFrom = 1000;
    // The first few tries swing the rating widely. Once it has been reached, a bad day does not undo it.
    constexpr int settledAfter = 20;
    return learner.start().puzzleRating < improvingFrom && learner.strength() < improvingFrom &&
           learner
               .select("SELECT 1 FROM puzzle_tries WHERE profile = ? AND number >= ? AND rating >= ? LIMIT 1",
                       {settledAfter, improvingFrom})
               .empty();
}

} // namespace classmate
