#pragma once

#include "core/activities/analysis/analysis_board.h"

namespace classmate {

/// The coach's reason for one of the rows. While there is none, how its score stands beside the first row's.
QString reasonOfRow(std::span<const AnalysisBoard::Row> rows, std::size_t index);

} // namespace classmate
