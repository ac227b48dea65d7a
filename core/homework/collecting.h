#pragma once

#include "core/homework/homework_book.h"
#include "core/homework/result_file.h"

namespace classmate {

struct Collected {
    bool hasNews = false;
    /// Some of its days are still to come, so one of the two clocks is wrong. That practice has been left
    /// out, but the homework counts.
    bool isAheadOfTime = false;
};

/// Adds a result to the record of its learner, who must be here. Results can come in any order and any number
/// of times. If it fails, the record is as it was.
Checked<Collected> collect(HomeworkResult result, const HomeworkBook& book, ProgressStore& store,
                           const DataFolder& folder);

inline constexpr qsizetype mostResultsInFolder = 5'000;

/// By name, also from the folders in it, since each learner may have one. It stops one past the limit.
QStringList resultFilesIn(const QString& folder);

} // namespace classmate
