#include "core/coach/key_moments.h"

#include "core/coach/people.h"
#include "core/coach/proof.h"
#include "core/coach/purpose.h"

namespace classmate {
namespace {

/// 0 for a move with nothing to teach this learner.
double teachingValue(const Assessment& move, const Learner& learner) {
    if (!move.reason) {
        return 0;
    }
    // A piece or a short mate is worth a lesson even where the game was decided.
    constexpr double leastForMistake = 10;
    const double drop = std::max(
        move.drop(), move.grade >= Grade::mistake || move.reason == Reason::missedMate ? leastForMistake : 0);
    const bool isShown = move.proof && (!move.tactic || learner.canFollow(*move.tactic));
    if (drop < (isShown ? learner.smallestDrop : learner.smallestUnexplainedDrop)) {
        return 0;
    }
    // Many moves avoid a loss, but a miss is put right only by a move that the learner could have found.
    constexpr double withinReach = 0.2;
    const bool needsBestMove = !isShown || isMiss(*move.reason);
    const double reach =
        needsBestMove ? People(move.history(), learner.rating).chanceOf(move.bestMove()) / withinReach : 1;
    return (isShown ? drop : drop / 3) * std::clamp(reach, 0.25, 1.0);
}

bool teachesTheSame(const Assessment& one, const Assessment& other) {
    const auto point = [](const Assessment& move) {
        return move.tactic ? move.tactic->outcome.line.moves().front() : move.bestMove();
    };
    return one.bestMove() == other.bestMove() || point(one) == point(other);
}

int meritOf(const Assessment& move, const Learner& learner) {
    constexpr int tolerance = 50;
    if (move.isPass() || move.reason || move.played.score.isMated()) {
        return 0;
    }
    if (move.tactic && !move.takesBack && learner.canFollow(*move.tactic)) {
        const int gain = move.proof->end == LineOutcome::End::mates ? 20 : move.proof->points;
        // What took foresight counts for more than a piece that was left to be taken.
        return 5 + gain + (move.proof->line.moves().size() > 2 ? 4 : 0);
    }
    // In a won or lost game every move has a good grade, so praise needs the score itself to hold.
    if (move.best.score - move.played.score > tolerance) {
        return 0;
    }
    // Anyone knows the first moves by heart.
    const std::vector<Idea> ideas = ideasAlong(move.history(), move.played);
    const bool showsThought = !ideas.empty() && !ideas.front().isNecessity() && move.before.moveNumber() > 3;
    return (showsThought ? 3 : 1) + (move.grade == Grade::best ? 1 : 0);
}

template <typename Rate>
std::vector<std::size_t> ranked(std::span<const Assessment> game, Color side, Rate rate) {
    std::vector<std::pair<double, std::size_t>> rated;
    for (std::size_t ply = 0; ply < game.size(); ++ply) {
        const bool isOwn = game[ply].before.sideToMove() == side && !game[ply].isGiven;
        if (const double value = isOwn ? rate(game[ply]) : 0; value > 0) {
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
    return retry.move() != fault.move() && !isFault(retry.grade);
}

bool avoidsTheLoss(const Assessment& fault, const Assessment& retry) {
    const auto loses = [](const Assessment& move) {
        return move.reason == Reason::losesMaterial || move.reason == Reason::allowsMate;
    };
    const auto outcome = proofOf(retry.before, retry.played);
    return loses(fault) && !loses(retry) && !(outcome && outcome->loses()) &&
           retry.played.score > fault.played.score;
}

} // namespace classmate
