#include "core/course/solution.h"

#include "core/course/kingless.h"
#include "core/course/lesson_writer.h"
#include "core/course/rulings.h"
#include "core/course/tour.h"
#include "core/rules/status.h"
#include "core/tactics/tactic.h"
#include "core/text/move_names.h"

namespace classmate::course {
namespace {

using Checked = tl::expected<void, QString>;

Checked playThrough(const Exercise& exercise, Drill& drill, Solution& solution, const std::stop_token& stop) {
    constexpr std::size_t mostSteps = 100;
    while (solution.inputs.size() < mostSteps && !stop.stop_requested()) {
        const auto input = drill.advice(stop);
        if (!input) {
            return tl::unexpected(
                isOneOf<Collect>(exercise.goal)
                    ? Words::tr("no solution: no safe way gets them all, within the first %L1 positions")
                          .arg(mostTourPositions)
                    : Words::tr("no solution: no move meets the goal"));
        }
        solution.inputs.push_back(*input);
        const Feedback feedback = answerTo(drill, *input, stop);
        if (feedback.kind == Feedback::Kind::solved) {
            solution.moves = drill.played();
            return {};
        }
        if (feedback.kind != Feedback::Kind::goesOn) {
            return tl::unexpected(
                (exercise.solution.empty() ? Words::tr("no solution: the best try fails at move %1: %2")
                                           : Words::tr("wrong solution: it fails at move %1: %2"))
                    .arg(QString::number(solution.inputs.size()), feedback.explanation.text()));
        }
    }
    return tl::unexpected(Words::tr("no solution: the goal is not met after %1 moves").arg(mostSteps));
}

Checked checkLength(const Exercise& exercise, const Solution& solution) {
    if (solution.moves.size() < exercise.solution.size()) {
        return tl::unexpected(Words::tr("wrong solution: the goal is met after move %1, before its end")
                                  .arg(solution.inputs.size()));
    }
    if (solution.moves.size() > exercise.solution.size() && !exercise.solution.empty() &&
        !isOneOf<Finish, Draw>(exercise.goal)) {
        return tl::unexpected(Words::tr("wrong solution: it ends before the goal is met"));
    }
    return {};
}

Checked checkShown(const std::vector<std::string>& claims, History end, const std::vector<Move>& moves) {
    const Position start = end.current();
    for (const Move move : moves) {
        end.play(move);
    }
    QStringList shown{QString::fromUtf8(codeOf(statusOf(end)))};
    for (const Finding& finding : moves.empty() ? std::vector<Finding>() : tacticOf(start, moves).findings) {
        shown << QString::fromStdString(codeOf(finding.motif));
    }
    for (const std::string& claim : claims) {
        if (!shown.contains(QString::fromStdString(claim))) {
            return tl::unexpected(Words::tr("false claim: the solution shows %1, but not “%2”")
                                      .arg(shown.join(", "), excerptOf(claim)));
        }
    }
    return {};
}

Checked checkClaims(const Exercise& exercise, const Solution& solution) {
    if (exercise.claims.empty()) {
        return {};
    }
    return checkShown(exercise.claims,
                      exercise.isShuffled ? History(*Position::from(solution.start)) : *exercise.history,
                      solution.moves);
}

/// Plays the learner's moves among them. Null if the drill turns one down, ends early or replies otherwise.
std::unique_ptr<Drill> drillAfter(const Drill& fresh, std::span<const Move> moves, Feedback::Kind last,
                                  const std::stop_token& stop) {
    auto drill = fresh.clone();
    Feedback::Kind kind = Feedback::Kind::goesOn;
    while (kind == Feedback::Kind::goesOn && drill->played().size() < moves.size()) {
        const Input next = drill->isTelling() ? Input(GoOn{}) : attemptOf(moves[drill->played().size()]);
        kind = answerTo(*drill, next, stop).kind;
    }
    return kind == last && std::ranges::equal(drill->played(), moves) ? std::move(drill) : nullptr;
}

Checked checkBranches(const Exercise& exercise, const Drill& fresh, const std::stop_token& stop) {
    using enum Feedback::Kind;
    const auto astray = [&](std::span<const Move> moves) {
        return tl::unexpected(Words::tr("stray moves: the exercise never goes %1")
                                  .arg(namesOfMoves(exercise.history->current(), moves)));
    };
    for (const Exercise::Branch& line : exercise.accepted) {
        if (!drillAfter(fresh, line.moves, solved, stop) && !drillAfter(fresh, line.moves, goesOn, stop)) {
            return astray(line.moves);
        }
    }
    for (const Exercise::Branch& clue : exercise.clues) {
        if (!drillAfter(fresh, clue.moves, goesOn, stop)) {
            return astray(clue.moves);
        }
    }
    for (const Exercise::Branch& mistake : exercise.mistakes) {
        const auto drill =
            drillAfter(fresh, std::span(mistake.moves).first(mistake.moves.size() - 1), goesOn, stop);
        if (!drill) {
            return astray(mistake.moves);
        }
        Position before = exercise.history->current();
        for (const Move move : drill->played()) {
            before.make(move);
        }
        if (answerTo(*drill, attemptOf(mistake.moves.back()), stop).kind != Feedback::Kind::wrong) {
            return tl::unexpected(
                Words::tr("false claim: %1 is no mistake").arg(nameOfMove(before, mistake.moves.back())));
        }
    }
    return {};
}

Checked checkMate(const Position& position, MateIn goal, const std::stop_token& stop) {
    const solver::Answer answer = solver::proveMate(position, goal.moves, proverResources(stop));
    if (answer.outcome == solver::Answer::Outcome::stopped) {
        return tl::unexpected(
            Words::tr("too hard to check: ask for a shorter mate, or take some pieces away"));
    }
    if (answer.isSolved() && answer.depth < goal.moves) {
        return tl::unexpected(Words::tr("wrong goal: there is a quicker mate"));
    }
    return {};
}

Checked checkStart(const Exercise& exercise, const std::stop_token& stop) {
    if (needsKings(exercise.goal) && endsGame(statusOf(*exercise.history))) {
        return tl::unexpected(Words::tr("invalid position: the game is already over"));
    }
    if (exercise.isShuffled && (!exercise.solution.empty() || !exercise.mistakes.empty())) {
        return tl::unexpected(Words::tr("cannot shuffle: moves are given for this one board"));
    }
    if (isOneOf<Race>(exercise.goal) && kinglessMoves(exercise.setup).empty()) {
        return tl::unexpected(Words::tr("invalid position: the learner has no move"));
    }
    const auto* mate = std::get_if<MateIn>(&exercise.goal);
    return mate ? checkMate(exercise.history->current(), *mate, stop) : Checked();
}

} // namespace

Feedback answerTo(Drill& drill, const Input& input, const std::stop_token& stop) {
    const Feedback feedback = drill.take(input);
    return feedback.kind == Feedback::Kind::pending ? drill.judge(stop) : feedback;
}

tl::expected<void, QString> checkDemo(const Lesson& lesson) {
    if (!lesson.demo() || lesson.demo()->claims.empty()) {
        return {};
    }
    const Demo& demo = *lesson.demo();
    return checkShown(demo.claims, *demo.history, demo.moves)
        .map_error([&demo](const QString& cause) -> QString { return demo.place + ": " + cause; });
}

tl::expected<Solution, QString> solve(const Exercise& exercise, std::uint64_t seed,
                                      const std::stop_token& stop) {
    Solution solution{.start = exercise.setup};
    Checked checked = checkStart(exercise, stop);
    if (checked && !isGame(exercise.goal)) {
        const auto fresh = startDrill(exercise, seed, stop);
        solution.start.board = fresh->view().board;
        checked = playThrough(exercise, *fresh->clone(), solution, stop)
                      .and_then([&] { return checkLength(exercise, solution); })
                      .and_then([&] { return checkClaims(exercise, solution); })
                      .and_then([&] { return checkBranches(exercise, *fresh, stop); });
    }
    if (!checked) {
        return tl::unexpected(exercise.place + ": " + checked.error());
    }
    return solution;
}

} // namespace classmate::course
