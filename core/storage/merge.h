#pragma once

#include "core/storage/database.h"

// Adds what one database knows to another. Nothing that the target has is lost. Each error is a cause.
namespace classmate {

/// Profiles and all that they have earned, with the better or the later of two rows about one thing.
Stored mergeProgress(Database& from, Database& into);

/// The imported games that the target lacks, or has with other notes.
Stored mergeImportedGames(Database& from, Database& into);

/// Makes the database at `path` hold the progress and nothing else. It is made if it is missing.
Stored copyProgress(Database& from, const QString& path);

} // namespace classmate
