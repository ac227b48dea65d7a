#include "core/standings/class_table.h"

#include "core/course/built_in.h"
#include "core/text/words.h"

namespace classmate {

namespace {

template <typename Test>
int countOfRows(std::span<const ClassRow> rows, Test test) {
    return static_cast<int>(std::ranges::count_if(
        rows, [&](const ClassRow& row) { return row.standing && test(*row.standing); }));
}

template <typename Test>
std::vector<Profile> learnersWho(std::span<const ClassRow> rows, Test test) {
    std::vector<Profile> learners;
    for (const ClassRow& row : rows) {
        if (row.standing && test(*row.standing)) {
            learners.push_back(row.learner);
        }
    }
    return learners;
}

QString firstLessonOn(Skill skill) {
    for (const Lesson* lesson : builtInCourse().lessons()) {
        if (lesson->skill == skill && !isMiniGame(*lesson)) {
            return lesson->id;
        }
    }
    return {};
}

} // namespace

bool ClassTable::isComplete() const {
    return std::ranges::all_of(rows, [](const ClassRow& row) { return row.standing.has_value(); });
}

std::vector<Skill> skillsThatMatterTo(std::span<const ClassRow> rows) {
    using enum Mastery::Stage;
    std::vector<Skill> skills;
    BySkill<std::array<int, 3>> ranks{};
    for (const Skill skill : allSkills) {
        const int missing = countOfRows(rows, [skill](const auto& each) { return each.misses(skill); });
        const int met = countOfRows(rows, [skill](const auto& each) { return each.stageIn(skill) != unmet; });
        const int onTheirWay = countOfRows(rows, [skill](const auto& each) {
            return each.stageIn(skill) == learning && each.skills[skill].met + each.skills[skill].missed > 0;
        });
        ranks[skill] = {-missing, -onTheirWay, -met};
        if (missing + met > 0) {
            skills.push_back(skill);
        }
    }
    std::ranges::sort(skills, {}, [&ranks](Skill skill) { return std::pair(ranks[skill], skill); });
    return skills;
}

std::optional<TeachNext> teachNextFor(std::span<const ClassRow> rows) {
    // Of equals the first stays, since the course builds on it.
    TeachNext best;
    for (const Skill skill : allSkills) {
        auto missing = learnersWho(rows, [skill](const auto& each) { return each.misses(skill); });
        if (missing.size() > best.learners.size()) {
            best = {skill, firstLessonOn(skill), std::move(missing)};
        }
    }
    if (best.skill) {
        return best;
    }
    for (const Lesson* lesson : builtInCourse().lessons()) {
        auto waiting =
            learnersWho(rows, [lesson](const auto& each) { return each.nextLesson == lesson->id; });
        if (waiting.size() > best.learners.size()) {
            best = {std::nullopt, lesson->id, std::move(waiting)};
        }
    }
    return best.learners.empty() ? std::nullopt : std::optional(best);
}

QString titleOf(const TeachNext& advice) {
    //: %1 is a skill, or the title of a lesson.
    return Words::tr("Teach next: %1")
        .arg(advice.skill ? nameOf(*advice.skill) : builtInCourse().find(advice.lesson)->title);
}

QString reasonFor(const TeachNext& advice, int classSize) {
    const auto count = static_cast<int>(advice.learners.size());
    return (advice.skill ? Words::tr("%n of %1 often get(s) this wrong", nullptr, count)
                         : Words::tr("%n of %1 has/have this lesson next", nullptr, count))
        .arg(classSize);
}

QString describe(const HomeworkTally& tally, const QString& separator) {
    QStringList parts;
    if (tally.finished > 0) {
        parts << Words::tr("%n finished", nullptr, tally.finished);
    }
    if (tally.begun > 0) {
        parts << Words::tr("%n on their way", nullptr, tally.begun);
    }
    if (tally.notBegun > 0) {
        parts << Words::tr("%n not started", nullptr, tally.notBegun);
    }
    return parts.join(separator);
}

} // namespace classmate
