#include "core/endings/table_store.h"

namespace classmate::endings {

const SharedTable& smallTableFor(const Men& men) {
    static ByType<std::once_flag> made;
    static ByType<SharedTable> tables;
    const PieceType type = men.others().front().piece.type;
    std::call_once(made[type], [&] {
        TableSet sequels;
        for (const Men& sequel : sequelsOf(men)) {
            sequels[sequel.material()] = smallTableFor(sequel);
        }
        tables[type] = std::make_shared<MateTable>(*generateTable(men, sequels, {}));
    });
    return tables[type];
}

void TableStore::setFolder(std::filesystem::path folder) {
    const std::scoped_lock lock(mutex_);
    folder_ = std::move(folder);
}

const MateTable* TableStore::tableFor(const Men& men, const std::stop_token& stop) {
    if (men.others().size() == 1) {
        return smallTableFor(men).get();
    }
    std::unique_lock lock(mutex_);
    SharedTable& kept = kept_[men.material()];
    turnOver_.wait(lock, stop, [&] { return kept || !isBusy_; });
    if (!kept && !stop.stop_requested()) {
        isBusy_ = true;
        lock.unlock();
        SharedTable table = obtain(men, stop);
        lock.lock();
        kept = std::move(table);
        isBusy_ = false;
        turnOver_.notify_all();
    }
    return kept.get();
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

} // namespace classmate::endings
