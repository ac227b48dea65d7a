#include "tests/solver/reference/plain_search.h"

namespace classmate::test {
namespace {

using solver::Job;

bool isGoal(Job job, const Position& position) {
    return legalMoves(position).empty() && position.inCheck() == (job.goal == Job::Goal::mate);
}

bool isKey(Job job, const Position& position, Move move, int depth) {
    const Position next = position.after(move);
    const MoveList replies = legalMoves(next);
    if (replies.empty()) {
        return job.play == Job::Play::direct && isGoal(job, next);
    }
    if (job.play == Job::Play::direct && depth == 1) {
        return false;
    }
    const auto leadsToGoal = [&](Move reply) {
        const Position last = next.after(reply);
        if (job.play != Job::Play::direct && isGoal(job, last)) {
            return true;
        }
        return depth > 1 && std::ranges::any_of(legalMoves(last), [&](Move continuation) {
                   return isKey(job, last, continuation, depth - 1);
               });
    };
    return job.play == Job::Play::help ? std::ranges::any_of(replies, leadsToGoal)
                                       : std::ranges::all_of(replies, leadsToGoal);
}

} // namespace

solver::Answer solvePlainly(const solver::Problem& problem) {
    for (int depth = 1; depth <= problem.depth; ++depth) {
        std::vector<Move> keys;
        for (const Move move : legalMoves(problem.position)) {
            if (isKey(problem.job, problem.position, move, depth)) {
                keys.push_back(move);
            }
        }
        if (!keys.empty()) {
            return {solver::Answer::Outcome::solved, depth, keys};
        }
    }
    return {solver::Answer::Outcome::none, problem.depth};
}

} // namespace classmate::test
