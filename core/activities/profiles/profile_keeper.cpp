#include "core/activities/profiles/profile_keeper.h"

#include "core/progress/backup.h"
#include "core/progress/backup_games.h"
#include "core/storage/data_folder.h"

#include <QDir>

namespace classmate {

void ProfileKeeper::backUp(const QString& path) {
    const Profile profile = progress_.profile();
    run(backingUp(profile.id, path),
        [this, profile, shownPath = QDir::toNativeSeparators(path)](const QString& leftOut) {
            const QString saved = tr("The profile “%1” has been saved as %2.").arg(profile.name, shownPath);
            emit reported((saved + ' ' + leftOut).trimmed(), !leftOut.isEmpty());
        });
}

void ProfileKeeper::restore(const QString& path) {
    run([path, folder = dataFolder_](Database& database) { return restoreProfile(database, folder, path); },
        [this](const QString& id) {
            const Stored switched = progress_.switchTo(id);
            emit restored();
            report(switched, tr("The profile “%1” has been restored.").arg(progress_.profile().name));
        });
}

void ProfileKeeper::remove() {
    const Profile profile = progress_.profile();
    const QString firstChoice = QDir(dataFolder_).absoluteFilePath("removed/" + profile.id);
    QString stem = firstChoice;
    // It may have been restored from an older backup since it was last removed.
    for (int copy = 2; QFile::exists(stem + ".classmate"); ++copy) {
        stem = firstChoice + '_' + QString::number(copy);
    }
    const QString path = stem + ".classmate";
    run(backingUp(profile.id, path),
        [this, profile, stem, shownPath = QDir::toNativeSeparators(path)](const QString& leftOut) {
            const auto clearGames = [&] {
                moveGamesOut(QDir(gamesFolderOf(dataFolder_)), profile.id, QDir(stem));
            };
            report(progress_.switchTo(profile.id)
                       .and_then([this] { return progress_.removeProfile(); })
                       .map(clearGames),
                   (tr("The profile “%1” has been removed. To bring it back, restore %2.")
                        .arg(profile.name, shownPath) +
                    ' ' + leftOut)
                       .trimmed());
        });
}

ProfileKeeper::Chore::Work ProfileKeeper::backingUp(const QString& profile, const QString& path) const {
    return [=, folder = dataFolder_](Database& database) {
        return backUpProfile(database, folder, profile, path).map([](const QStringList& leftOut) {
            constexpr qsizetype named = 3;
            const QString names = leftOut.mid(0, named).join(", ") + (leftOut.size() > named ? ", …" : "");
            return leftOut.isEmpty()
                       ? QString()
                       : tr("The backup leaves out these game files, which cannot be read: %1").arg(names);
        });
    };
}

void ProfileKeeper::run(Chore::Work work, Chore::Done done) {
    chores_.push_back({std::move(work), std::move(done)});
    if (chores_.size() == 1) {
        emit reported(tr("One moment…"), false);
        startChore();
    }
}

void ProfileKeeper::startChore() {
    worker_.start(
        [this, chore = chores_.front(), path = progress_.database().path()](const Worker::Job& job) {
            Database database(path);
            job.reply([this, done = chore.done, outcome = chore.work(database)] {
                if (outcome) {
                    done(*outcome);
                } else {
                    emit reported(outcome.error(), true);
                }
                chores_.pop_front();
                if (!chores_.empty()) {
                    startChore();
                }
            });
        });
}

void ProfileKeeper::report(const Stored& outcome, const QString& success) {
    emit reported(outcome ? success : outcome.error(), !outcome);
}

} // namespace classmate
