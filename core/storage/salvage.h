#pragma once

#include "core/storage/database.h"
#include "core/storage/schema.h"

// A sound database in the place of one that is damaged or gone. If that fails, nothing has changed, and the
// error is its cause.
namespace classmate {

/// Keeps every row that can be read. Gives the name that the damaged file has from now on.
tl::expected<QString, QString> rebuildDamaged(const QString& path, std::span<const Migration> schema);

/// From a connection that was open when its file was removed.
Stored rebuildRemoved(Database& open, std::span<const Migration> schema);

} // namespace classmate
