#pragma once

#include "core/repertoire/repertoire.h"
#include "core/rules/random.h"

namespace classmate {

// These ask the model of human play, which takes some tens of milliseconds, so they belong in a job.

/// One of these legal moves, each as often as players of that rating choose it. There must be one.
Move drawAsPeopleDo(const History& history, std::span<const Move> moves, int rating, Random& random);

/// The same among the repertoire's moves. None where it has none.
std::optional<Move> drawReply(const Repertoire& repertoire, const History& history, int rating,
                              Random& random);

} // namespace classmate
