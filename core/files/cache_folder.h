#pragma once

#include <QDir>
#include <QStandardPaths>

#include <filesystem>

namespace classmate {

/// Where the ending tables are kept: among the system's caches, which no backup holds and anyone may delete.
inline std::filesystem::path endingsCacheFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/Classmate/endings")
        .filesystemPath();
}

} // namespace classmate
