#include "core/files/ending_files.h"

#include "core/endings/syzygy.h"
#include "core/text/words.h"

#include <QDir>
#include <QStandardPaths>

namespace classmate {

namespace {

/// Fathom would pass over these faults in silence, or print them into a command's output.
std::optional<QString> faultOfSyzygyFolder(const QString& folder) {
    const QString shown = QDir::toNativeSeparators(folder);
    if (!QFileInfo(folder).isDir()) {
        return Words::tr("There is no folder named %1.").arg(shown);
    }
    const QFileInfoList files =
        QDir(folder).entryInfoList({"K*vK*.rtbw", "K*vK*.rtbz"}, QDir::Files | QDir::Readable);
    if (files.isEmpty()) {
        return Words::tr("There are no Syzygy files in %1. Their names end in .rtbw and .rtbz.").arg(shown);
    }
    // Each is whole blocks of 64 bytes, and a checksum of 16.
    const auto cut =
        std::ranges::find_if(files, [](const QFileInfo& file) { return file.size() % 64 != 16; });
    if (cut != files.end()) {
        return Words::tr("The Syzygy file %1 is not whole. Remove it, or get it again.")
            .arg(QDir::toNativeSeparators(cut->filePath()));
    }
    return std::nullopt;
}

} // namespace

void cacheEndingTables() {
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    cacheTablesIn(QDir(caches + "/Classmate/endings").filesystemPath());
}

tl::expected<int, QString> useSyzygyFiles(const QString& folders) {
    const QStringList each = folders.split(QDir::listSeparator(), Qt::SkipEmptyParts);
    QStringList names;
    for (const QString& folder : each) {
        if (const auto fault = faultOfSyzygyFolder(folder)) {
            return tl::unexpected(*fault);
        }
        names << QDir(folder).entryList(QDir::Files);
    }
    if (!each.isEmpty() && (names.filter(".rtbw").isEmpty() || names.filter(".rtbz").isEmpty())) {
        return tl::unexpected(Words::tr("Both kinds of Syzygy file are needed: .rtbw and .rtbz."));
    }
    useSyzygyFolders(QFile::encodeName(each.join(QDir::listSeparator())).toStdString());
    return mostSyzygyMen();
}

} // namespace classmate
