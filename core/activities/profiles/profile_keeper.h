#pragma once

#include "core/activities/worker.h"
#include "core/progress/progress.h"

#include <deque>

namespace classmate {

/// Backs up, restores and removes profiles, in the background.
class ProfileKeeper : public QObject {
    Q_OBJECT

public:
    ProfileKeeper(Progress& progress, QString dataFolder)
        : progress_(progress), dataFolder_(std::move(dataFolder)) {}

    void backUp(const QString& path);
    /// Switches to it, too.
    void restore(const QString& path);
    /// The current one. It is first backed up into the data folder, so that a slip loses nothing.
    void remove();

    [[nodiscard]] bool isBusy() const { return !chores_.empty(); }

signals:
    /// In whole sentences.
    void reported(const QString& message, bool isError);
    /// Games and settings have been written.
    void restored();

private:
    /// `work` runs in a job, and then `done` here with its value, unless it has failed.
    struct Chore {
        using Work = std::function<tl::expected<QString, QString>(Database&)>;
        using Done = std::function<void(const QString&)>;

        Work work;
        Done done;
    };

    /// Its value is a sentence about what was left out, or empty.
    [[nodiscard]] Chore::Work backingUp(const QString& profile, const QString& path) const;
    /// After those that are waiting, such as the other backups of a class.
    void run(Chore::Work work, Chore::Done done);
    void startChore();
    void report(const Stored& outcome, const QString& success);

    Progress& progress_;
    QString dataFolder_;
    std::deque<Chore> chores_;
    Worker worker_;
};

} // namespace classmate
