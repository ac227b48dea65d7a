#pragma once

#include "core/coach/comment.h"
#include "core/coach/learner.h"

namespace classmate {

// What a learner may ask the coach, and when the coach asks back.

/// Whether to ask "Are you sure?" before the other side replies: the move gives away a piece or allows a
/// mate, in a way that this learner can follow.
bool deservesPause(const Assessment& move, const Learner& learner);

/// Whether a warning of that threat matters more than the comment on the move before.
bool isMoreUrgent(const Tactic& threat, const Comment& comment);

/// What the last move wants.
struct Intent {
    /// What it would win if nothing were done.
    std::optional<Tactic> threat;
    std::vector<Idea> ideas;
};

/// There must be a last move that is no pass, and a legal move now.
Intent findIntent(const Searches& searches, const History& history);

/// What the side to move should do over the next few moves.
struct Plan {
    Position position;
    /// If there is something to win, that is the plan.
    std::optional<Tactic> tactic;
    /// Else the ideas of up to three of its moves along the best line. There may be none.
    std::vector<Idea> steps;
};

/// There must be a legal move.
Plan findPlan(const Searches& searches, const History& history);
/// The same for a best line that is known, and has been confirmed.
Plan planAlong(const History& history, Line line);

} // namespace classmate
