#pragma once

#include "core/endings/tables.h"
#include "core/engine/engine.h"

namespace classmate {

/// As `Engine::search`, but a move that leads into the ending tables gets its exact score, and a line of
/// perfect play. Syzygy files bound the score. Without a time limit it waits for the tables, so the report
/// is the same whether or not they were at hand.
SearchReport searchWithTables(Engine& engine, const History& history, const SearchLimits& limits,
                              const std::stop_token& stop = {},
                              const std::function<void(const SearchReport&)>& onProgress = {});

/// The tables' result for the side to move, unless a rule might draw the game before the mate.
std::optional<TableResult> provenResult(const History& history, const std::stop_token& stop = {});

} // namespace classmate
