#include "core/activities/openings/soundness.h"

#include "core/coach/coach.h"

namespace classmate {

std::optional<Comment> commentOnOpeningMove(const History& before, Move move, const std::stop_token& stop) {
    constexpr double secondLook = 4;
    constexpr double plainDrop = 30;
    Engine engine({.hashMegabytes = 4});
    const Searches searches(engine, Coach::nodes, stop);
    Assessment assessment = assess(searches, before, move);
    if (isFault(assessment.grade) && assessment.drop() < plainDrop) {
        assessment = assess(searches.scaledBy(secondLook), before, move);
    }
    return stop.stop_requested() ? std::nullopt : commentOn(assessment);
}

bool seemsSound(const History& before, Move move) {
    Engine engine({.hashMegabytes = 1});
    return !isFault(assess(Searches(engine, Coach::nodes / 4), before, move).grade);
}

} // namespace classmate
