#include "core/activities/openings/soundness.h"

#include "core/coach/coach.h"

namespace classmate {

std::optional<Comment> commentOnOpeningMove(const History& before, Move move, const std::stop_token& stop) {
    constexpr double secondLook = 4;
    constexpr double plainDrop = 30;
    Engine engine(coachEngine);
    const Searches searches(engine, Coach::nodes, stop);
    Assessment assessment = assess(searches, before, move);
    if (isFault(assessment.grade) && assessment.drop() < plainDrop) {
        assessment = assess(searches.scaledBy(secondLook), before, move);
    }
    return stop.stop_requested() ? std::nullopt : commentOn(assessment);
}

std::optional<Comment> objectionTo(const History& before, Move move, const std::stop_token& stop) {
    const auto comment = commentOnOpeningMove(before, move, stop);
    return comment && isUnsound(*comment) ? comment : std::nullopt;
}

} // namespace classmate
