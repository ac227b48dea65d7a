#include "core/coach/key_moments.h"

#include "core/coach/comment.h"

namespace classmate {
namespace {

/// 0 for a move with nothing to teach this learner.
double teachingValue(const Assessment& move, const Learner& learner) {
    if (!move.reason || winningChances(move.best.score) < Learner::lostChances) {
        return 0;
    }
    if (move.proof && (!move.tactic || learner.canFollow(*move.tactic))) {
        // A short mate is worth finding even where the game stays won.
        constexpr double leastForMate = 12;
        const double drop =
            move.reason == Reason::missedMate ? std::max(move.drop(), leastForMate) : move.drop();
        return drop >= learner.smallestDrop ? drop : 0;
    }
    return move.drop() >= learner.smallestUnexplainedDrop ? move.drop() / 3 : 0;
}

bool teachesTheSame(const Assessment& one, const Assessment& other) {
    const auto point = [](const Assessment& move) {
        return move.tactic ? move.tactic->outcome.line.moves().front() : move.bestMove();
    };
    return one.bestMove() == other.bestMove() || point(one) == point(other);
}

int meritOf(const Assessment& move, const Learner& learner) {
    const auto comment = commentOn(move);
    if (!comment || comment->kind == Comment::Kind::fault || comment->kind == Comment::Kind::risksStalemate) {
        return 0;
    }
    if (comment->kind != Comment::Kind::gain || move.takesBack || !learner.canFollow(*move.tactic)) {
        // Anyone knows the first moves by heart.
        const bool showsThought = comment->kind == Comment::Kind::followsIdea && move.before.moveNumber() > 3;
        return (showsThought ? 3 : 1) + (move.grade == Grade::best ? 1 : 0);
    }
    const int gain = move.proof->end == LineOutcome::End::mates ? 20 : move.proof->points;
    // What took foresight counts for more than a piece that was left to be taken.
    return 5 + gain + (move.proof->line.moves().size() > 2 ? 4 : 0);
}

template <typename Rate>
std::vector<std::size_t> ranked(std::span<const Assessment> game, Color side, Rate rate) {
    std::vector<std::pair<double, std::size_t>> rated;
    for (std::size_t ply = 0; ply < game.size(); ++ply) {
        if (const double value = game[ply].before.sideToMove() == side ? rate(game[ply]) : 0; value > 0) {
            rated.emplace_back(-value, ply);
        }
    }
    std::ranges::sort(rated);
    std::vector<std::size_t> plies(rated.size());
    std::ranges::transform(rated, plies.begin(), [](const auto& entry) { return entry.second; });
    return plies;
}

} // namespace

std::vector<std::size_t> keyMomentsOf(std::span<const Assessment> game, Color side, const Learner& learner) {
    constexpr std::size_t most = 3;
    std::vector<std::size_t> moments;
    for (const std::size_t ply :
         ranked(game, side, [&](const Assessment& move) { return teachingValue(move, learner); })) {
        const auto repeats = [&](std::size_t chosen) { return teachesTheSame(game[chosen], game[ply]); };
        if (moments.size() < most && std::ranges::none_of(moments, repeats)) {
            moments.push_back(ply);
        }
    }
    if (moments.empty()) {
        // A hard lesson is better than calling a game with a mistake in it flawless.
        moments = ranked(game, side, [](const Assessment& move) {
            return move.grade >= Grade::mistake ? move.drop() : 0;
        });
        moments.resize(std::min<std::size_t>(moments.size(), 1));
    }
    std::ranges::sort(moments);
    return moments;
}

std::optional<std::size_t> bestMomentOf(std::span<const Assessment> game, Color side,
                                        const Learner& learner) {
    const auto plies = ranked(game, side, [&](const Assessment& move) { return meritOf(move, learner); });
    return plies.empty() ? std::nullopt : std::optional(plies.front());
}

bool putsRight(const Assessment& fault, const Assessment& retry) {
    constexpr double tolerance = 4;
    // Where the game stays won whatever is played, the chances cannot tell, but the reason can.
    return retry.move() != fault.move() && retry.drop() <= tolerance &&
           (isFault(fault.grade) || !retry.reason);
}

} // namespace classmate
