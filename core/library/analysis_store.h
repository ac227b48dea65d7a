#pragma once

#include "core/coach/review.h"
#include "core/storage/database.h"

// The searches of a review are kept by the moves that they are about, apart from what people write.
namespace classmate {

/// Nothing if there is none, or if it does not fit the game. `engine` tells an outside engine's from ours,
/// which have none.
std::optional<std::vector<MoveAnalysis>> loadAnalysis(Database& database, const History& game,
                                                      const QString& engine = {});

/// The one that is kept, or else a new one, which is kept from then on. Nothing if it was stopped.
std::optional<std::vector<MoveAnalysis>> analysisOf(Database& database, const History& game,
                                                    const ReviewOptions& options,
                                                    const std::stop_token& stop = {});

Stored saveAnalysis(Database& database, const History& game, std::span<const MoveAnalysis> analysis,
                    const QString& engine = {});

} // namespace classmate
