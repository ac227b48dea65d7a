#include "core/session/profile_keeper.h"

#include "core/backup/restore.h"
#include "core/repertoire/repertoire_file.h"
#include "core/text/words.h"

namespace classmate {

namespace {

/// A game at one board stays for as long as one of its learners does.
bool isOwnedByAny(const QString& path, const Profiles& profiles) {
    const LoadedGame game = readGame(path);
    return game && std::ranges::any_of(ownersOf(*game),
                                       [&](const QString& id) { return profiles.find(id).has_value(); });
}

} // namespace

void ProfileKeeper::backUp(const QString& path) {
    queue([this, path, profile = data_.profiles().current()] {
        writeBackup(profile.id, path, true, [=, this](const QString& leftOut) {
            const QString saved = tr("The profile “%1” has been saved as %2.")
                                      .arg(profile.name, QDir::toNativeSeparators(path));
            finish((saved + ' ' + leftOut).trimmed(), !leftOut.isEmpty());
        });
    });
}

void ProfileKeeper::restore(const QString& path) {
    const auto putInPlace = [this] {
        const auto done = finishRestoring(data_.folder(), data_.progress());
        if (!done || !*done) {
            finish(unfinishedRestoreMessage(done ? Words::tr("another program is using the file")
                                                 : done.error()),
                   true);
            return;
        }
        data_.profiles().switchTo((*done)->profile);
        emit restored();
        finish(((*done)->wasHere ? tr("The profile “%1” has been brought up to date.")
                                 : tr("The profile “%1” has been restored."))
                   .arg(data_.profiles().current().name),
               false);
    };
    queue([this, path, putInPlace] {
        worker_.start([=, this, folder = data_.folder(),
                       here = ProfilesHere(data_.progress())](const Worker::Job& job) {
            job.reply([=, this, unpacked = unpackBackup(folder, path, here)] {
                unpacked ? putInPlace() : finish(unpacked.error(), true);
            });
        });
    });
}

void ProfileKeeper::offer(const QString& path) {
    offered_ << path;
    emit offered();
}

void ProfileKeeper::remove(const Profile& profile) {
    const QString firstChoice = data_.folder().path("removed/" + profile.id);
    QString stem = firstChoice;
    // It may have been restored from an older backup since it was last removed.
    for (int copy = 2; QFile::exists(stem + backupSuffix); ++copy) {
        stem = firstChoice + '_' + QString::number(copy);
    }
    const auto forget = [=, this](const QString& leftOut) {
        if (const Stored removed = data_.profiles().remove(profile.id); !removed) {
            finish(removed.error(), true);
            return;
        }
        for (const QString& name : ownFilesOf(data_.folder(), profile.id)) {
            if (const QString path = data_.folder().path(name); !isOwnedByAny(path, data_.profiles())) {
                moveGameFile(path, stem);
            }
        }
        for (const Color side : {Color::white, Color::black}) {
            if (const QString path = data_.folder().path(repertoireFileName(profile.id, side));
                QFile::exists(path)) {
                moveGameFile(path, stem);
            }
        }
        const QString done = tr("The profile “%1” has been removed. To bring it back, restore %2.")
                                 .arg(profile.name, QDir::toNativeSeparators(stem + backupSuffix));
        finish((done + ' ' + leftOut).trimmed(), false);
    };
    queue([=, this] { writeBackup(profile.id, stem + backupSuffix, false, forget); });
}

void ProfileKeeper::writeBackup(const QString& profile, const QString& path, bool withCollections,
                                const std::function<void(const QString&)>& done) {
    giveAliasToFirst(data_.profiles().recordOf(profile));
    data_.games().flush();
    data_.repertoires().flush();
    const auto report = [this, done](const tl::expected<QStringList, QString>& leftOut) {
        constexpr qsizetype named = 3;
        if (!leftOut) {
            finish(leftOut.error(), true);
        } else if (!leftOut->isEmpty()) {
            done(tr("The backup leaves out these game files, which cannot be read: %1")
                     .arg(leftOut->mid(0, named).join(", ") + (leftOut->size() > named ? ", …" : "")));
        } else {
            done({});
        }
    };
    const BackupOrder order{profile, data_.progress().rowsOf(profile), data_.games().unsaved(),
                            withCollections};
    worker_.start([=, folder = data_.folder()](const Worker::Job& job) {
        job.reply([report, leftOut = classmate::backUp(folder, order, path)] { report(leftOut); });
    });
}

void ProfileKeeper::queue(std::function<void()> chore) {
    chores_.push_back(std::move(chore));
    if (chores_.size() == 1) {
        emit reported(tr("One moment…"), false);
        chores_.front()();
    }
}

void ProfileKeeper::finish(const QString& message, bool isError) {
    chores_.pop_front();
    emit reported(message, isError);
    if (!chores_.empty()) {
        chores_.front()();
    }
}

} // namespace classmate
