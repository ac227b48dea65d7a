#pragma once

#include "app/devtools/puzzles/rating_model.h"

#include <QString>

namespace classmate::finding {

/// All the puzzles of a file, or the first fault in it.
tl::expected<std::vector<Puzzle>, QString> readPuzzleFile(const QString& path);

/// Whether each of the solver's moves in a mate is proved to be the only one that mates in time, and no mate
/// is shorter. The last move may have rivals, since any mate in one is accepted.
bool isProvedMate(const Puzzle& puzzle);

/// The sound finds without repeats, tagged and rated afresh, in the order of their ids, which is a random
/// one.
std::vector<Puzzle> collect(std::vector<Puzzle> finds, const RatingModel& model);

} // namespace classmate::finding
