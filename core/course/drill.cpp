#include "core/course/drill.h"

#include "core/course/drills.h"

namespace classmate::course {

View viewOf(const History& history, Marks marks) {
    const Position& position = history.current();
    View view{.board = position.board(), .marks = std::move(marks)};
    if (const auto move = history.lastMove()) {
        view.lastMove = move->from() | move->to();
    }
    if (position.inCheck()) {
        view.check = position.board().king(position.sideToMove());
    }
    return view;
}

std::unique_ptr<Drill> startDrill(const Exercise& exercise, std::uint64_t seed, const std::stop_token& stop) {
    const Goal& goal = exercise.goal;
    if (isOneOf<Guess>(goal)) {
        return startGuessing(exercise);
    }
    if (needsKings(goal)) {
        return startMoveDrill(exercise, seed, stop);
    }
    if (const auto* race = std::get_if<Race>(&goal)) {
        return startRace(exercise.setup, *race, seed);
    }
    if (const auto* sprint = std::get_if<Sprint>(&goal)) {
        return startSprint(exercise.setup.board, *sprint, seed);
    }
    if (const auto* collect = std::get_if<Collect>(&goal)) {
        return startCollecting(exercise, *collect);
    }
    return isOneOf<Find>(goal) ? startFinding(exercise) : startQuestion(exercise);
}

} // namespace classmate::course
