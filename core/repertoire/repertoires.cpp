#include "core/repertoire/repertoires.h"

#include "core/repertoire/repertoire_file.h"
#include "core/storage/game_file.h"

namespace classmate {

Repertoires::Repertoires(DataFolder folder, const Profiles& profiles)
    : folder_(std::move(folder)), profiles_(profiles) {
    // A save for each letter would make typing slow on some disks.
    saveTimer_.setInterval(250);
    saveTimer_.setSingleShot(true);
    connect(&saveTimer_, &QTimer::timeout, this, &Repertoires::flush);
}

Repertoires::~Repertoires() {
    disconnect();
    flush();
}

SharedRepertoire Repertoires::of(const QString& profile, Color side) {
    const QString name = repertoireFileName(profile, side);
    File& file = files_[name];
    if (!file.repertoire || (!file.isWaiting && file.stamp != stampOf(folder_.path(name)))) {
        file = read(name, side);
        if (!file.isReadWhole) {
            emit disturbed(tr("Not all of your repertoire in %1 could be read. If you change the repertoire, "
                              "that file is kept under another name.")
                               .arg(QFileInfo(name).fileName()));
        }
    }
    return file.repertoire;
}

Repertoires::File Repertoires::read(const QString& name, Color side) {
    const QString path = folder_.path(name);
    QFile source(latestRepertoireFile(folder_, name));
    File file{.stamp = stampOf(path), .isWaiting = source.fileName() != path};
    RepertoireReading reading{Repertoire(side)};
    if (source.open(QIODevice::ReadOnly)) {
        reading = readIntoRepertoire(Repertoire(side), source, name);
    }
    file.isReadWhole = source.isOpen() ? reading.isWhole() : !source.exists();
    file.repertoire = std::make_shared<const Repertoire>(std::move(reading.repertoire));
    if (file.isWaiting) {
        // Unless it is the older of the two, the file in the data folder is not the one that was changed.
        if (!file.isReadWhole || QFileInfo(path).lastModified() > QFileInfo(source).lastModified()) {
            file.stamp.clear();
        }
        saveTimer_.start();
    }
    return file;
}

void Repertoires::replace(const SharedRepertoire& repertoire) {
    amend(repertoire);
    flush();
}

void Repertoires::amend(const SharedRepertoire& repertoire) {
    File& file = files_[repertoireFileName(profiles_.record().profile(), repertoire->side())];
    file.repertoire = repertoire;
    file.isWaiting = true;
    if (!saveTimer_.isActive()) {
        saveTimer_.start();
    }
}

void Repertoires::flush() {
    saveTimer_.stop();
    if (std::ranges::none_of(files_, [](const auto& entry) { return entry.second.isWaiting; })) {
        return;
    }
    saveError_.clear();
    isAtRisk_ = false;
    for (auto& [name, file] : files_) {
        if (!file.isWaiting) {
            continue;
        }
        const QByteArray pgn = pgnOf(file.repertoire->tree());
        const QString spare = spareRepertoireFile(folder_, name);
        // Past one of the reader's limits, it could never be opened again.
        const Stored readable = parseGame(pgn, name).map([](const Game& /*game*/) {});
        if (const Stored written = readable ? write(name, file, pgn) : readable; !written) {
            saveError_ = written.error();
            const bool isSpared = readable && (contentOfFile(spare) == pgn || writeAtomically(spare, pgn));
            isAtRisk_ = isAtRisk_ || !isSpared;
        } else if (QFile::remove(spare)) {
            QDir().rmdir(folder_.spare());
        }
    }
    emit saved();
}

Stored Repertoires::write(const QString& name, File& file, const QByteArray& pgn) {
    const QString path = folder_.path(name);
    if (const QString stamp = stampOf(path); !stamp.isEmpty() && (stamp != file.stamp || !file.isReadWhole)) {
        const QString aside = unusedGamePath(QFileInfo(path).path(), QFileInfo(path).completeBaseName());
        if (Stored moved = replaceFile(path, aside); !moved) {
            return moved;
        }
        emit disturbed(tr("The file of your repertoire held something that Classmate has not taken in. It is "
                          "kept as %1.")
                           .arg(QDir::toNativeSeparators(aside)));
    }
    return writeAtomically(path, pgn).map([&] { file = {file.repertoire, stampOf(path)}; });
}

} // namespace classmate
