#pragma once

#include "core/activities/worker.h"
#include "core/backup/backup.h"
#include "core/session/data_keeper.h"

#include <deque>
#include <utility>

namespace classmate {

inline constexpr QLatin1StringView backupSuffix(".classmate");

/// Backs up, restores and removes profiles, in the background and one after another.
class ProfileKeeper : public QObject {
    Q_OBJECT

public:
    explicit ProfileKeeper(DataKeeper& data) : data_(data) {}

    void backUp(const QString& path);
    /// Switches to it, too.
    void restore(const QString& path);
    /// For a backup that has been opened like any file. It only waits for a view to ask about it.
    void offer(const QString& path);
    [[nodiscard]] QStringList takeOffered() { return std::exchange(offered_, {}); }
    /// It is first backed up into the data folder, so that a slip loses nothing.
    void remove(const Profile& profile);
    void remove() { remove(data_.profiles().current()); }

    [[nodiscard]] bool isBusy() const { return !chores_.empty(); }

signals:
    /// In whole sentences.
    void reported(const QString& message, bool isError);
    /// Games and settings have been written, perhaps those of the current profile.
    void restored();
    void offered();

private:
    /// `done` is given a sentence about what was left out, which is empty if nothing was.
    void writeBackup(const QString& profile, const QString& path, bool withCollections,
                     const std::function<void(const QString&)>& done);
    /// A chore starts a job, and that ends it with `finish`.
    void queue(std::function<void()> chore);
    void finish(const QString& message, bool isError);

    DataKeeper& data_;
    std::deque<std::function<void()>> chores_;
    QStringList offered_;
    Worker worker_;
};

} // namespace classmate
