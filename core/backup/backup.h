#pragma once

#include "core/game/game.h"
#include "core/progress/progress_tables.h"
#include "core/storage/data_folder.h"

namespace classmate {

// All that a learner has, as one zip file. docs/developers/storage.md gives its layout.

inline constexpr const char* backupFormat = "classmate-profile";
inline constexpr int backupVersion = 2;
inline constexpr QLatin1StringView backupIndexName("profile.json");
inline constexpr qint64 largestFileInBackup = 500'000'000;

/// What a job needs to back a profile up, beside the data folder.
struct BackupOrder {
    QString profile;
    ProgressRows progress;
    /// Games that the data folder has not taken yet.
    std::vector<Game> unsaved;
    /// All profiles share the collections and the own lessons, so they stay when one is removed.
    bool withCollections = true;
};

/// Better no backup than one that cannot be restored, so the writer asks too. The error is a cause.
Stored checkSizeOfIndex(const QByteArray& json);

/// The played games and analyses of a profile, also those in the bin or shared with another, named as from
/// the data folder. One that cannot be read is the first profile's, as in the list, unless it shows another
/// owner.
QStringList ownFilesOf(const DataFolder& folder, const QString& profile);

/// It belongs in a job. The error is a whole sentence.
/// Gives the names of the files that it has left out, because they cannot be opened.
tl::expected<QStringList, QString> backUp(const DataFolder& folder, const BackupOrder& order,
                                          const QString& path);

} // namespace classmate
