#pragma once

#include "core/storage/database.h"
#include "core/storage/schema.h"

namespace classmate {

struct OpeningFault {
    enum class Kind : std::uint8_t { damaged, newer, other };

    Kind kind;
    QString cause;
};

/// Makes the file if it is missing, and brings it to the schema's last version. Gives the version that it
/// had, which is 0 for a new one.
tl::expected<qsizetype, OpeningFault> prepareDatabase(const QString& path,
                                                      std::span<const Migration> schema = migrations());

/// The same, with the fault as a cause.
Stored makeDatabase(const QString& path, std::span<const Migration> schema = migrations());

tl::expected<qsizetype, QString> versionOf(Database& database);

} // namespace classmate
