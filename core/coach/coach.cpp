#include "core/coach/coach.h"

#include "core/coach/proof.h"
#include "core/coach/threat.h"
#include "core/rules/material.h"

namespace classmate {
namespace {

/// For how many half-moves a remark counts as fresh.
constexpr std::size_t memoryPlies = 8;

/// Where the biggest piece falls, or the mated king stands.
int pivotOf(const LineOutcome& proof) {
    const History& line = proof.line;
    if (proof.end != LineOutcome::End::open) {
        return line.current().board().king(line.current().sideToMove()).index();
    }
    std::pair<int, int> biggest(0, line.moves().front().to().index());
    for (std::size_t ply = proof.points > 0 ? 0 : 1; ply < line.moves().size(); ply += 2) {
        if (const auto taken = line.positions()[ply].capturedBy(line.moves()[ply]);
            taken && pointsOf(*taken) > biggest.first) {
            biggest = {pointsOf(*taken), line.moves()[ply].to().index()};
        }
    }
    return biggest.second;
}

} // namespace

std::optional<Comment> Coach::comment(const Searches& searches, const History& before, Move move) {
    const std::size_t ply = before.moves().size() + 1;
    std::erase_if(said_, [ply](const auto& remark) { return remark.first >= ply; });
    std::optional<Comment> comment = commentOn(assess(searches, before, move));
    if (!comment) {
        return std::nullopt;
    }
    const Assessment& assessment = comment->assessment;
    const bool quietlyGood =
        comment->kind == Comment::Kind::sound || comment->kind == Comment::Kind::followsIdea;
    if (quietlyGood && answersThreat(assessment, ply)) {
        return Comment{Comment::Kind::answersThreat, assessment};
    }
    const auto topic = topicOf(*comment);
    if (suitsLearner(*comment) && (!topic || mention(*topic, ply))) {
        return comment;
    }
    const bool good = quietlyGood || comment->kind == Comment::Kind::gain;
    return good && winningChances(assessment.played.score) >= Learner::lostChances
               ? std::optional(Comment{Comment::Kind::sound, assessment})
               : std::nullopt;
}

std::optional<Tactic> Coach::warning(const Searches& searches, const History& history) {
    const std::size_t ply = history.moves().size();
    std::erase_if(said_, [ply](const auto& remark) { return remark.first >= ply; });
    const Line best = searches.bestLine(history);
    auto threat = winningChances(best.score) >= Learner::lostChances ? findThreat(searches, history, best)
                                                                     : std::nullopt;
    if (!threat || !learner_.canFollow(*threat)) {
        return std::nullopt;
    }
    // In the middle of a trade, or with more to win, the player has better things to look at.
    const auto own = proofOf(history.current(), best);
    const bool mates = threat->outcome.end == LineOutcome::End::mates;
    const int points = threat->outcome.points;
    if (!mates && (points < learner_.smallestThreat || (own && own->points >= std::min(points, 3)))) {
        return std::nullopt;
    }
    const int pivot = pivotOf(threat->outcome);
    const bool justTold = wasSaid({Topic::Kind::loss, pivot}, ply - std::min(ply, memoryPlies));
    return !justTold && mention({Topic::Kind::threat, pivot}, ply) ? threat : std::nullopt;
}

bool Coach::suitsLearner(const Comment& comment) const {
    const Assessment& assessment = comment.assessment;
    const bool followable = !assessment.tactic || learner_.canFollow(*assessment.tactic);
    if (comment.kind == Comment::Kind::gain) {
        return followable;
    }
    if (winningChances(assessment.best.score) < Learner::lostChances) {
        return false;
    }
    if (comment.kind != Comment::Kind::fault) {
        return true;
    }
    if (!assessment.proof) {
        return assessment.drop() >= (comment.idea ? learner_.smallestDrop : learner_.smallestUnexplainedDrop);
    }
    // A whole piece or a mate is worth a word even when the game stays won.
    const bool weighty =
        assessment.proof->end != LineOutcome::End::open || std::abs(assessment.proof->points) >= 3;
    return followable && (weighty || assessment.drop() >= learner_.smallestDrop);
}

bool Coach::answersThreat(const Assessment& assessment, std::size_t ply) const {
    const bool warned = std::ranges::any_of(said_, [ply](const auto& remark) {
        return remark.first + 1 == ply && remark.second.kind == Topic::Kind::threat;
    });
    // A check only puts the threat off.
    const auto outcome = proofOf(assessment.before, assessment.played);
    return warned && !assessment.before.after(assessment.move()).inCheck() && !(outcome && outcome->loses());
}

std::optional<Coach::Topic> Coach::topicOf(const Comment& comment) {
    const Assessment& assessment = comment.assessment;
    if (comment.idea) {
        return Topic{Topic::Kind::idea, (indexOf(comment.idea->kind) * 6) + indexOf(comment.idea->mover)};
    }
    if (!assessment.proof || assessment.reason == Reason::allowsDraw) {
        return std::nullopt;
    }
    if (assessment.proof->end == LineOutcome::End::mates) {
        return Topic{assessment.reason ? Topic::Kind::missedMate : Topic::Kind::mate};
    }
    const auto faultKind = assessment.proof->wins() ? Topic::Kind::miss : Topic::Kind::loss;
    return Topic{assessment.reason ? faultKind : Topic::Kind::gain, pivotOf(*assessment.proof)};
}

bool Coach::wasSaid(Topic topic, std::size_t sincePly) const {
    return std::ranges::any_of(
        said_, [&](const auto& remark) { return remark.first >= sincePly && remark.second == topic; });
}

bool Coach::mention(Topic topic, std::size_t ply) {
    // A rule of thumb is told once a game. What stays true from move to move is told when it begins.
    const bool fresh =
        !wasSaid(topic, topic.kind == Topic::Kind::idea ? 0 : ply - std::min(ply, memoryPlies));
    if (fresh || topic.kind != Topic::Kind::threat) {
        said_.emplace_back(ply, topic);
    }
    return fresh;
}

} // namespace classmate
