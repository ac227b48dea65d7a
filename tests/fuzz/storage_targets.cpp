#include "core/backup/backup.h"
#include "core/backup/restore.h"
#include "core/backup/zip.h"
#include "core/repertoire/repertoire_file.h"
#include "core/settings/settings.h"
#include "core/storage/game_file.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/targets.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace classmate::fuzz {
namespace {

/// Hardly any change keeps a zip's checksums right. So a text in which each "\n== NAME\n" starts a file
/// stands for the zip of those, and any other is the backup itself.
Stored writeAsBackup(const QString& path, const QByteArray& bytes) {
    QStringList files = QString::fromLatin1(bytes).split("\n== ");
    if (files.size() == 1) {
        return writeAtomically(path, bytes);
    }
    files.first().prepend(backupIndexName + '\n');
    return writeZip(path, [&files](const AddToZip& add) {
        return storeEach(files, [&add](const QString& file) {
            return add(file.section('\n', 0, 0), file.section('\n', 1).toLatin1());
        });
    });
}

/// Without the database of progress, which is there in any case.
QStringList filesUnder(const QString& folder) {
    QStringList paths;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();) {
        if (const QString path = each.next(); !each.fileName().startsWith("progress")) {
            paths << path;
        }
    }
    return paths;
}

RepertoireReading repertoireIn(Color side, std::string_view bytes) {
    MemoryFile file(bytes);
    return readIntoRepertoire(Repertoire(side), file, "lines.pgn");
}

} // namespace

void checkBackup(std::string_view bytes) {
    const QTemporaryDir home;
    const QString backup = home.filePath("a.classmate");
    if (!writeAsBackup(backup, QByteArrayView(bytes).toByteArray())) {
        return;
    }
    const DataFolder folder(home.filePath("disk/data"));
    ProgressStore store(folder);
    if (!unpackBackup(folder, backup, ProfilesHere(store)).or_else(checkCause)) {
        require(filesUnder(folder.path("restoring")).isEmpty() &&
                    filesUnder(folder.path(gamesFolder)).isEmpty(),
                "a refused backup leaves nothing");
        return;
    }
    const auto restored = finishRestoring(folder, store);
    require(restored && *restored && Profiles(store).find((*restored)->profile),
            "an accepted backup gives a profile");
    for (const QString& path : filesUnder(home.path())) {
        require(path == backup || path.startsWith(folder.root() + '/'), "a backup stays in the data folder");
    }
    const QString& profile = (*restored)->profile;
    const QString again = home.filePath("b.classmate");
    require(backUp(folder, {profile, store.rowsOf(profile)}, again) &&
                unpackBackup(folder, again, ProfilesHere(store)),
            "what has been restored can be backed up and restored");
}

void checkRepertoire(std::string_view bytes) {
    for (const Color side : bothColors) {
        const RepertoireReading reading = repertoireIn(side, bytes);
        if (reading.refused > 0) {
            checkCause(reading.cause);
        }
        for (const NodeId stop : reading.repertoire.stops()) {
            const Position& position = reading.repertoire.tree().position(stop);
            for (const Move move : reading.repertoire.movesFrom(position)) {
                checkMoves(position, {&move, 1});
            }
        }
        const RepertoireReading again = repertoireIn(side, pgnOf(reading.repertoire.tree()).toStdString());
        require(again.isWhole() && again.repertoire.size() == reading.repertoire.size() &&
                    again.repertoire.stops() == reading.repertoire.stops(),
                "a repertoire survives a round trip");
    }
}

void checkSettings(std::string_view bytes) {
    const QTemporaryDir home;
    const QString path = home.filePath("settings.ini");
    require(writeAtomically(path, QByteArrayView(bytes).toByteArray()).has_value(),
            "a temporary file can be written");
    Settings settings(path);
    checkMoves(Position::initial(), settings.get().setup.opening);
    settings.set(&Preferences::sound, !settings.get().sound);
    Settings again(path);
    // A later release's file is left alone, and says so each time.
    require(again.takeProblem().contains("newer") || again.get() == settings.get(),
            "settings survive a round trip");
}

} // namespace classmate::fuzz
