#pragma once

#include "core/backup/identity.h"

namespace classmate {

// A backup is restored all or nothing. It is first unpacked beside the data, and one rename says that this is
// complete. What follows can be repeated, so after a crash the next start finishes it.
// Nothing that is here is lost. The backup of a learner who is here brings that profile up to date. Any other
// becomes a new profile, or takes the place of a first one that has never been used.

/// What a job must know of the profiles that are here.
struct ProfilesHere {
    explicit ProfilesHere(ProgressStore& store);

    KnownIds known;
    bool hasFirstNoProgress;
};

/// The first step, which belongs in a job. The error is a whole sentence.
Stored unpackBackup(const DataFolder& folder, const QString& path, const ProfilesHere& here);

struct Restored {
    QString profile;
    /// And it has been brought up to date.
    bool wasHere;
};

/// The second. Gives nothing if no backup is waiting. The error is a cause.
tl::expected<std::optional<Restored>, QString> finishRestoring(const DataFolder& folder,
                                                               ProgressStore& store);

/// For that error, in whole sentences.
QString unfinishedRestoreMessage(const QString& cause);

} // namespace classmate
