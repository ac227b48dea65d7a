#pragma once

#include "core/library/library.h"

#include <span>

// A deleted game waits in a bin, from which it can come back, until it is erased.
namespace classmate {

Stored deleteGames(Library& library, std::span<const GameId> games);
Stored restoreGames(Library& library, std::span<const GameId> games);

/// For good. Those that are not in the bin are left alone.
Stored eraseGames(Library& library, std::span<const GameId> games);

} // namespace classmate
