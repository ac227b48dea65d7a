#include "core/storage/file_identity.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace classmate {

std::optional<FileIdentity> identityOfFile(const QString& path) {
#ifdef Q_OS_UNIX
    if (struct stat status{}; ::stat(QFile::encodeName(path).constData(), &status) == 0) {
        return FileIdentity{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
    }
#else
    // Windows lets nobody replace a database that is open.
    if (QFile::exists(path)) {
        return FileIdentity();
    }
#endif
    return std::nullopt;
}

} // namespace classmate
