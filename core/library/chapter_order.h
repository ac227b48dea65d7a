#pragma once

#include "core/library/game_search.h"

namespace classmate {

/// In a collection that is listed in the usual order, puts the games with titles back as their file had them.
/// A study's chapters carry the times at which they were made, which say nothing of their order.
std::vector<GameId> withChaptersInOrder(Library& library, const GameFilter& filter,
                                        std::vector<GameId> listed);

} // namespace classmate
