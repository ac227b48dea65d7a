#pragma once

#include "app/devtools/puzzles/rating_model.h"
#include "core/files/whole_file.h"

namespace classmate::finding {

/// All the puzzles of a file, or the first fault in it.
tl::expected<std::vector<Puzzle>, QString> readPuzzleFile(const QString& path);
Stored writePuzzleFile(const QString& path, std::span<const Puzzle> puzzles);

/// Whether a tagged puzzle has a theme, and the coach can say what its solution achieves.
bool hasAPoint(const Puzzle& puzzle);

/// The finds that have a point, without repeats, tagged and rated afresh. They are in the order of their ids,
/// which is a random one.
std::vector<Puzzle> collect(std::span<const Puzzle> finds, const RatingModel& model);

} // namespace classmate::finding
