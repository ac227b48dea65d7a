#include "core/solver/solution.h"

namespace classmate::solver {
namespace {

/// The end of a line, where the side that began is to move.
struct Tip {
    Position position;
    int movesLeft;
    std::vector<Branch>* branches;
};

/// Gives the tip its moves with their replies, and notes the new tips. Returns how many branches it made.
std::size_t sprout(Solver& solver, const Tip& tip, std::vector<Branch> moves, std::vector<Tip>& newTips) {
    *tip.branches = std::move(moves);
    std::size_t count = tip.branches->size();
    for (Branch& branch : *tip.branches) {
        const Position afterMove = tip.position.after(branch.move);
        branch.next = repliesTo(solver, afterMove, tip.movesLeft);
        count += branch.next.size();
        for (Branch& reply : branch.next) {
            if (reply.movesLeft > 0) {
                newTips.push_back({afterMove.after(reply.move), reply.movesLeft, &reply.next});
            }
        }
    }
    return count;
}

std::vector<Branch> findContinuations(Solver& solver, const Position& position, int depth, bool justOne) {
    std::vector<Branch> branches;
    for (const Move move : legalMoves(position)) {
        if (solver.shortestWith(position, move, depth)) {
            branches.push_back({move, depth - 1});
            if (justOne) {
                break;
            }
        }
    }
    return branches;
}

} // namespace

std::vector<Branch> repliesTo(Solver& solver, const Position& afterMove, int depth) {
    const Job job = solver.job();
    std::vector<Branch> replies;
    for (const Move reply : legalMoves(afterMove)) {
        const Position next = afterMove.after(reply);
        if (job.play != Job::Play::direct && isReached(job.goal, next)) {
            replies.push_back({reply, 0});
        } else if (const auto moves = solver.shortest(next, depth - 1)) {
            replies.push_back({reply, *moves});
        }
    }
    const int sign = job.play == Job::Play::help ? 1 : -1;
    std::ranges::sort(replies, {}, [=](const Branch& reply) {
        return std::pair(sign * reply.movesLeft, reply.move.bits());
    });
    return replies;
}

std::vector<Branch> continuations(Solver& solver, const Position& position, int depth) {
    return findContinuations(solver, position, depth, false);
}

std::vector<Move> mainLine(Solver& solver, const Position& position, Move key, int depth) {
    std::vector<Move> line;
    Position current = position;
    for (std::vector<Branch> moves{{key}}; !moves.empty();) {
        line.push_back(moves.front().move);
        current.make(line.back());
        const std::vector<Branch> replies = repliesTo(solver, current, depth);
        if (replies.empty()) {
            break;
        }
        line.push_back(replies.front().move);
        current.make(line.back());
        depth = replies.front().movesLeft;
        moves = findContinuations(solver, current, depth, true);
    }
    return line;
}

Answer proveLoss(Solver& solver, const Position& position, int depth) {
    const std::uint64_t nodesBefore = solver.nodes();
    const MoveList moves = legalMoves(position);
    if (moves.empty()) {
        return isReached(solver.job().goal, position) ? Answer{Answer::Outcome::solved}
                                                      : Answer{Answer::Outcome::none, depth};
    }
    Answer answer{Answer::Outcome::none};
    std::vector<Move> open(moves.begin(), moves.end());
    while (answer.outcome == Answer::Outcome::none && answer.depth < std::min(depth, maxDepth)) {
        const auto escapes = [&](Move move) {
            return !solver.shortest(position.after(move), answer.depth + 1);
        };
        const auto escape = std::ranges::find_if(open, escapes);
        if (solver.isStopped()) {
            answer.outcome = Answer::Outcome::stopped;
        } else if (escape == open.end()) {
            std::erase_if(open, [&](Move move) {
                return solver.shortest(position.after(move), answer.depth).has_value();
            });
            answer = solver.isStopped() ? Answer{Answer::Outcome::stopped, answer.depth}
                                        : Answer{Answer::Outcome::solved, answer.depth + 1, open};
        } else {
            open.erase(open.begin(), escape);
            ++answer.depth;
        }
    }
    answer.nodes = solver.nodes() - nodesBefore;
    return answer;
}

std::vector<Move> lineOfLoss(Solver& solver, const Position& position, Move defence, int depth) {
    const Position next = position.after(defence);
    const std::vector<Branch> wins = findContinuations(solver, next, depth, true);
    std::vector<Move> line =
        wins.empty() ? std::vector<Move>() : mainLine(solver, next, wins.front().move, depth);
    line.insert(line.begin(), defence);
    return line;
}

SolutionTree growTree(Solver& solver, const Position& position, int depth, const std::vector<Move>& keys,
                      const TreeShape& shape) {
    SolutionTree tree;
    std::vector<Branch> firstMoves;
    firstMoves.reserve(keys.size());
    for (const Move key : keys) {
        firstMoves.push_back({key, depth - 1});
    }
    std::vector<Tip> tips;
    std::size_t size = sprout(solver, {position, depth, &tree.keys}, std::move(firstMoves), tips);
    if (solver.isStopped()) {
        std::ranges::for_each(tree.keys, [](Branch& key) { key.next.clear(); });
        tips.clear();
    }
    for (int moves = 1; moves < shape.moves && !tips.empty(); ++moves) {
        std::vector<Tip> newTips;
        for (const Tip& tip : tips) {
            const bool hidesDuals = tip.movesLeft <= shape.dualsHiddenWithin;
            size += sprout(solver, tip, findContinuations(solver, tip.position, tip.movesLeft, hidesDuals),
                           newTips);
            if (size > shape.maxBranches || solver.isStopped()) {
                // Half a level would look as if the other lines had ended.
                std::ranges::for_each(tips, [](const Tip& each) { each.branches->clear(); });
                tree.isWhole = false;
                return tree;
            }
        }
        tips = std::move(newTips);
    }
    tree.isWhole = tips.empty() && !solver.isStopped();
    return tree;
}

std::vector<Try> failedTries(Solver& solver, const Position& position, int depth,
                             const std::vector<Move>& keys) {
    std::vector<Try> tries;
    for (const Move move : legalMoves(position)) {
        if (std::ranges::find(keys, move) != keys.end()) {
            continue;
        }
        const std::optional<Move> refutation = solver.refutation(position, move, depth);
        if (solver.isStopped()) {
            break;
        }
        tries.push_back({move, refutation});
    }
    return tries;
}

} // namespace classmate::solver
