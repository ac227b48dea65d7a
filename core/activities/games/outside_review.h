#pragma once

#include "core/coach/analysis.h"
#include "core/opponents/opponent.h"
#include "core/players/outside_engine.h"
#include "core/storage/database.h"

namespace classmate {

/// As `analysisOf`, but with the scores and lines of an outside engine. Each engine's are kept apart.
tl::expected<std::vector<MoveAnalysis>, OpponentFailure>
outsideAnalysisOf(Database& database, const History& game, const OutsideEngine& engine,
                  const std::function<void(std::size_t pliesDone)>& onProgress, const std::stop_token& stop);

} // namespace classmate
