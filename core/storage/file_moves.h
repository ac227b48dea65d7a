#pragma once

#include "core/storage/database.h"

// A database is up to four files, which must move together. Each error is a cause.
namespace classmate {

/// Renames a damaged file to NAME.damaged, or NAME.damaged-2 and so on. Gives that name, without its folder.
tl::expected<QString, QString> setAside(const QString& path);

/// Takes the place of any file of that name, in one step.
Stored replaceFile(const QString& from, const QString& to);

/// As it lies on the disk, whether or not it is sound or locked. This process must not be writing to it.
Stored copyDatabase(const QString& from, const QString& to);
Stored removeDatabase(const QString& path);

} // namespace classmate
