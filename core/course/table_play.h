#pragma once

#include "core/endings/tables.h"
#include "core/engine/report.h"
#include "core/rules/history.h"

namespace classmate::course {

/// How both sides play an ending in a drill: perfectly where the tables reach, and elsewhere as a search of
/// so many nodes finds best. There must be a move. `onlyMoves` is for positions past the tables.
Line endingLine(const History& history, std::uint64_t nodes, const std::stop_token& stop,
                std::vector<Move> onlyMoves = {});

/// Moves by which the side to move forces at least that result, against every defence: a few captures,
/// promotions and checks, up to the end of the game or a position that the tables hold. Nothing if none
/// are found, which proves nothing.
std::optional<std::vector<Move>> forcedWayTo(TableResult result, const History& history,
                                             const std::stop_token& stop);

/// The same pieces on other squares, where the side to move still wins but needs some moves for it.
/// The position itself if that side does not win, or seldom does with those pieces.
Position shuffled(const Position& position, std::uint64_t seed, const std::stop_token& stop);

} // namespace classmate::course
