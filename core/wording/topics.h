#pragma once

#include "core/coach/comment.h"
#include "core/notation/move_reading.h"
#include "core/wording/topic.h"

// The lesson that teaches what has just come up.

namespace classmate {

Topic topicOf(const Motif& motif);
Topic topicOf(Reason reason);

/// For a theme's code, such as "fork" or "mateIn2".
std::optional<Topic> topicOfTheme(std::string_view code);

std::optional<Topic> topicOf(const Tactic& tactic);

/// Its tactic if it has one, or else its reason.
std::optional<Topic> topicOf(const Assessment& assessment);

/// The same for a fault or a gain that has one, or else the idea that the comment leads with.
std::optional<Topic> topicOf(const Comment& comment);
/// For the ideas of strategy that have a lesson to themselves.
std::optional<Topic> topicOf(Idea::Kind idea);
std::optional<Topic> topicOf(const MoveError& error, const Board& board);

} // namespace classmate
