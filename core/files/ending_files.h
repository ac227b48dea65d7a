#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace classmate {

/// Keeps the ending tables among the system's caches, which no backup holds and anyone may delete.
void cacheEndingTables();

/// Uses the Syzygy files in these folders, which are separated as in the PATH, and gives the most men that
/// they hold. An empty text means none. The error is a sentence, and then nothing changes.
tl::expected<int, QString> useSyzygyFiles(const QString& folders);

} // namespace classmate
