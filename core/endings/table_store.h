#pragma once

#include "core/endings/generator.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace classmate::endings {

/// Gives each table from memory, from its folder, or by making it. Any thread may ask. The work is done on a
/// thread of the store's, so it goes on when the asker gives up, and ends when the store does.
class TableStore {
public:
    /// With no folder, nothing is saved.
    explicit TableStore(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}

    void setFolder(std::filesystem::path folder);

    /// May wait for seconds, and then the table stays in memory. Null if it is stopped first.
    const MateTable* tableFor(const Men& men, const std::stop_token& stop);

private:
    void serve(const std::stop_token& stop);
    /// Keeps nothing, so that the tables which only served to make another are freed.
    SharedTable obtain(const Men& men, const std::stop_token& stop);
    /// For a single man beside the kings. The engine's evaluation asks for these, and they take only
    /// milliseconds, so they wait for no other table and are not saved.
    const SharedTable& smallTableFor(const Men& men);

    ByType<std::once_flag> areSmallMade_;
    ByType<SharedTable> small_;

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::filesystem::path folder_;
    /// The first is being worked on.
    std::deque<Men> wanted_;
    TableSet kept_;
    /// Last, so that it ends first.
    std::jthread maker_;
};

} // namespace classmate::endings
