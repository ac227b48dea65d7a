#pragma once

#include "core/coach/comment.h"
#include "core/coach/people.h"

// The coach on moves that might be played, from the lines of a deeper search or of another engine.
namespace classmate {

/// The same line with the same score, but with moves that bear telling. The far end of an engine's line has
/// hardly been searched, and it may stop anywhere.
Line checkedLine(const Searches& searches, const History& history, const Line& line);

/// Both lines must have been checked.
Comment commentOnLine(const History& history, const Line& best, const Line& line);

/// The likeliest of the natural moves that lose something, if there is one.
std::optional<Comment> findTrap(const Searches& searches, const History& history, const People& people);

} // namespace classmate
