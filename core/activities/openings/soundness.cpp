#include "core/activities/openings/soundness.h"

#include "core/coach/coach.h"

namespace classmate {

std::optional<Comment> commentOnOpeningMove(const History& before, Move move, const std::stop_token& stop) {
    constexpr double secondLook = 8;
    Engine engine({.hashMegabytes = 4});
    const Searches searches(engine, Coach::nodes, stop);
    Assessment assessment = assess(searches, before, move);
    if (isFault(assessment.grade)) {
        assessment = assess(searches.scaledBy(secondLook), before, move);
    }
    return stop.stop_requested() ? std::nullopt : commentOn(assessment);
}

} // namespace classmate
