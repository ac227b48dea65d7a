#pragma once

#include "core/storage/database.h"

// A profile as one file, with its progress, its games and its settings. Each call belongs in a job, and an
// error is a whole sentence.
namespace classmate {

/// Gives the names of the game files that it has left out, because they cannot be read.
tl::expected<QStringList, QString> backUpProfile(Database& database, const QString& dataFolder,
                                                 const QString& profile, const QString& path);

/// Nothing that is here is overwritten: the backup becomes a new profile, or takes the place of a first one
/// that has never been used. Gives the profile's id.
tl::expected<QString, QString> restoreProfile(Database& database, const QString& dataFolder,
                                              const QString& path);

} // namespace classmate
