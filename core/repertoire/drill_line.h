#pragma once

#include "core/repertoire/repertoire.h"
#include "core/rules/random.h"

namespace classmate {

/// Plays on through the repertoire until one of the `wanted` positions is reached. Among the replies that
/// lead to one, each comes as often as players of that rating choose it. None if no line from there leads to
/// one. It belongs in a job.
std::optional<History> lineToOneOf(std::span<const Position> wanted, const Repertoire& repertoire,
                                   History line, int rating, Random& random);

} // namespace classmate
