#include "core/endings/table_store.h"

namespace classmate::endings {

void TableStore::setFolder(std::filesystem::path folder) {
    const std::scoped_lock lock(mutex_);
    folder_ = std::move(folder);
}

const MateTable* TableStore::tableFor(const Men& men, const std::stop_token& stop) {
    if (men.others().size() == 1) {
        return smallTableFor(men).get();
    }
    std::unique_lock lock(mutex_);
    const SharedTable& kept = kept_[men.material()];
    if (!kept && std::ranges::count(wanted_, men.material(), &Men::material) == 0) {
        wanted_.push_back(men);
        if (!maker_.joinable()) {
            maker_ = std::jthread([this](const std::stop_token& ending) { serve(ending); });
        }
        changed_.notify_all();
    }
    if (!kept) {
        changed_.wait(lock, stop, [&kept] { return kept != nullptr; });
    }
    return kept.get();
}

void TableStore::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !wanted_.empty(); }) && !stop.stop_requested()) {
        const Men men = wanted_.front();
        lock.unlock();
        SharedTable table = obtain(men, stop);
        lock.lock();
        kept_[men.material()] = std::move(table);
        wanted_.pop_front();
        changed_.notify_all();
    }
}

SharedTable TableStore::obtain(const Men& men, const std::stop_token& stop) {
    if (men.others().size() == 1) {
        return smallTableFor(men);
    }
    std::unique_lock lock(mutex_);
    if (kept_[men.material()] || stop.stop_requested()) {
        return kept_[men.material()];
    }
    const std::filesystem::path folder = folder_;
    lock.unlock();
    if (auto saved = folder.empty() ? std::nullopt : MateTable::load(men, folder)) {
        return std::make_shared<MateTable>(std::move(*saved));
    }
    TableSet sequels;
    for (const Men& sequel : sequelsOf(men)) {
        SharedTable& table = sequels[sequel.material()];
        table = table ? table : obtain(sequel, stop);
        if (!table) {
            return nullptr;
        }
    }
    auto made = generateTable(men, sequels, stop);
    if (made && !folder.empty()) {
        made->save(folder);
    }
    return made ? std::make_shared<MateTable>(std::move(*made)) : nullptr;
}

const SharedTable& TableStore::smallTableFor(const Men& men) {
    const PieceType type = men.others().front().piece.type;
    std::call_once(areSmallMade_[type], [&] {
        TableSet sequels;
        for (const Men& sequel : sequelsOf(men)) {
            sequels[sequel.material()] = smallTableFor(sequel);
        }
        small_[type] = std::make_shared<MateTable>(*generateTable(men, sequels, {}));
    });
    return small_[type];
}

} // namespace classmate::endings
