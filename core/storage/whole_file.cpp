#include "core/storage/whole_file.h"

#include "core/wording/words.h"

#include <QDir>
#include <QSaveFile>

namespace classmate {

QByteArray contentOfFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Stored makeFolder(const QString& folder) {
    if (!QDir().mkpath(folder)) {
        return tl::make_unexpected(
            Words::tr("The folder %1 cannot be made").arg(QDir::toNativeSeparators(folder)));
    }
    return {};
}

Stored writeAtomically(const QString& path, const QByteArray& content) {
    if (auto made = makeFolder(QFileInfo(path).absolutePath()); !made) {
        return made;
    }
    QSaveFile file(path);
    // Flushed by hand, because some versions of Qt commit a file whose last bytes did not fit on the disk.
    if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush() &&
        file.commit()) {
        return {};
    }
    return tl::make_unexpected(file.errorString());
}

} // namespace classmate
