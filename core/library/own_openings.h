#pragma once

#include "core/library/position_index.h"

namespace classmate {

/// An opening, with all its variations, in the finished games in which the learner had one colour.
struct OwnOpening {
    /// In English, for `nameOfOpening`.
    QString key;
    /// From the usual position.
    std::vector<Move> line;
    ResultCounts results;
};

/// For each of the learner's colours, the commonest first.
tl::expected<ByColor<std::vector<OwnOpening>>, QString> ownOpeningsIn(Library& library,
                                                                      const LibraryOwner& owner);

/// With fewer, one lucky game moves the score by a quarter or more.
inline constexpr int gamesToJudgeAnOpening = 5;

/// The lowest score among the openings with enough games, if it is under a half or under another of those.
std::optional<std::size_t> worstAmong(std::span<const OwnOpening> openings, Color side);

} // namespace classmate
