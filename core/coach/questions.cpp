#include "core/coach/questions.h"

#include "core/coach/analysis.h"
#include "core/coach/proof.h"
#include "core/coach/purpose.h"
#include "core/coach/threat.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"

#include <algorithm>

namespace classmate {

namespace {

/// The first of a move's ideas that the board shows too. A plan leaves out the other side's replies, so a
/// later step must make sense without them.
std::optional<Idea> firstShownOn(const Position& position, const std::vector<Idea>& ideas) {
    if (!isLegal(position, ideas.front().move)) {
        return std::nullopt;
    }
    const std::vector<Idea> shown = ideasOf(position, ideas.front().move);
    for (const Idea& idea : ideas) {
        if (const auto same = std::ranges::find(shown, idea.kind, &Idea::kind); same != shown.end()) {
            return *same;
        }
    }
    return std::nullopt;
}

} // namespace

bool deservesPause(const Assessment& move, const Learner& learner) {
    const bool isCostly = move.reason == Reason::allowsMate ||
                          (move.reason == Reason::losesMaterial && move.proof->points <= -2);
    return isCostly && move.grade >= Grade::mistake && move.tactic && learner.canFollow(*move.tactic);
}

bool isMoreUrgent(const Tactic& threat, const Comment& comment) {
    // A fault gives way only to what can still be saved and is worth at least a piece.
    return comment.kind != Comment::Kind::fault || threat.outcome.end == LineOutcome::End::mates ||
           threat.outcome.points >= pointsOf(PieceType::knight);
}

Intent findIntent(const Searches& searches, const History& history) {
    const Line best = searches.afresh().bestLine(history);
    History before = history;
    before.takeBack();
    Intent intent{findThreat(searches, history, best), ideasBehind(before, lineOfLastMove(history, best))};
    // A piece that is gone is no longer wanted. But while the capture can be answered, it is still the news.
    const Position& now = history.current();
    const Square square = history.lastMove()->to();
    if (!intent.threat && !best.score.isMate() && !now.inCheck() &&
        before.current().capturedBy(*history.lastMove()) &&
        now.board().attackers(square, now.sideToMove()).empty()) {
        std::erase_if(intent.ideas, [square](const Idea& idea) {
            return idea.kind <= Idea::Kind::captures && idea.squares.contains(square);
        });
    }
    if (intent.threat && !isPlainToSee(*intent.threat)) {
        intent.threat.reset();
    }
    return intent;
}

Plan findPlan(const Searches& searches, const History& history) {
    return planAlong(history, confirmed(searches, history, searches.afresh().bestLine(history)));
}

Plan planAlong(const History& history, Line line) {
    constexpr std::size_t plies = 5;
    Plan plan{history.current()};
    if (const Assessment best = assess(history, line, line);
        best.tactic && !best.takesBack && isPlainToSee(*best.tactic)) {
        plan.tactic = best.tactic;
        return plan;
    }
    History now = history;
    Position unanswered = history.current();
    for (std::size_t ply = 0; ply < plies && !line.moves.empty(); ply += 2) {
        const std::vector<Idea> ideas = ideasBehind(now, line);
        const auto lead = std::ranges::find_if(
            ideas, [](const Idea& idea) { return idea.kind > Idea::Kind::winsMaterial; });
        // What only answers the other side's move cannot be planned, and nor can what comes after it.
        if (lead == ideas.end() || (ply > 0 && (lead->isNecessity() || lead->kind == Idea::Kind::escapes ||
                                                now.current().capturedBy(lead->move)))) {
            break;
        }
        const auto idea = ply == 0 ? *lead : firstShownOn(unanswered, ideas);
        if (!idea) {
            break;
        }
        plan.steps.push_back(*idea);
        unanswered.make(idea->move);
        if (unanswered.inCheck()) {
            break;
        }
        unanswered.make(Move::null());
        for (int step = 0; step < 2 && !line.moves.empty(); ++step) {
            now.play(line.moves.front());
            line.moves.erase(line.moves.begin());
        }
    }
    return plan;
}

} // namespace classmate
