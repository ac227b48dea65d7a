#include "core/activities/today/plan.h"

#include "core/course/built_in.h"

namespace classmate {

namespace {

constexpr std::array kindCodes{"repetition", "lesson", "puzzles", "mini-game", "game", "openings"};

QString storedSkill(std::optional<Skill> skill) {
    return skill ? QString::fromStdString(std::string(codeOf(*skill))) : QString();
}

} // namespace

Destination PlanStep::destination() const {
    switch (kind) {
    case Kind::repetition: return ToOwnMistakes{amount};
    case Kind::puzzles: return ToPuzzles{skill ? themeOf(*skill) : std::nullopt, amount};
    case Kind::game: return ToGameAtLevel{amount};
    case Kind::openings: return ToOpeningDrill{amount};
    case Kind::lesson:
    case Kind::miniGame: break;
    }
    return ToLesson{lesson};
}

const char* codeOf(PlanStep::Kind kind) {
    return kindCodes.at(indexOf(kind));
}

QJsonObject toJson(const PlanStep& step) {
    return {{"kind", codeOf(step.kind)},
            {"why", indexOf(step.why)},
            {"minutes", step.minutes},
            {"amount", step.amount},
            {"skill", storedSkill(step.skill)},
            {"lesson", step.lesson},
            {"cause", storedSkill(step.cause)},
            {"count", step.count},
            {"outOf", step.outOf},
            {"done", step.isDone}};
}

std::optional<PlanStep> planStepFrom(const QJsonObject& stored) {
    using enum PlanStep::Kind;
    const auto code = std::ranges::find(kindCodes, stored["kind"].toString());
    if (code == kindCodes.end()) {
        return std::nullopt;
    }
    const PlanStep step{
        static_cast<PlanStep::Kind>(code - kindCodes.begin()),
        static_cast<PlanStep::Why>(std::clamp(stored["why"].toInt(), 0, indexOf(PlanStep::Why::openingsDue))),
        stored["minutes"].toInt(),
        std::clamp(stored["amount"].toInt(), 1, *code == QString("game") ? highestLevel : 30),
        parseSkill(stored["skill"].toString().toStdString()),
        stored["lesson"].toString(),
        parseSkill(stored["cause"].toString().toStdString()),
        stored["count"].toInt(),
        stored["outOf"].toInt(),
        stored["done"].toBool()};
    const bool needsLesson = step.kind == lesson || step.kind == miniGame;
    return needsLesson && builtInCourse().find(step.lesson) == nullptr ? std::nullopt : std::optional(step);
}

} // namespace classmate
