#pragma once

#include "core/endings/generator.h"

#include <condition_variable>
#include <mutex>

namespace classmate::endings {

/// Gives each table from memory, from its folder, or by making it. Any thread may ask.
class TableStore {
public:
    /// With no folder, nothing is saved.
    explicit TableStore(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}

    void setFolder(std::filesystem::path folder);

    /// May take seconds, and then the table stays in memory. Null if it is stopped first.
    const MateTable* tableFor(const Men& men, const std::stop_token& stop);

private:
    /// Keeps nothing, so that the tables which only served to make another are freed.
    SharedTable obtain(const Men& men, const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any turnOver_;
    std::filesystem::path folder_;
    /// One thread at a time loads or makes tables, so that none is made twice.
    bool isBusy_ = false;
    TableSet kept_;
};

/// For a single man beside the kings. Those tables take milliseconds, so they are never saved or stopped.
const SharedTable& smallTableFor(const Men& men);

} // namespace classmate::endings
