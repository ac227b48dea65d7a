#pragma once

#include "core/repertoire/repertoire.h"
#include "core/storage/data_folder.h"

#include <stop_token>

namespace classmate {

inline constexpr QLatin1StringView repertoiresFolder("repertoires");

/// Such as "repertoires/white.pgn", as from the data folder.
QString repertoireFileName(const QString& profile, Color side);
/// Where that file waits while the data folder does not take it.
QString spareRepertoireFile(const DataFolder& folder, const QString& name);
/// The path of the one that waits, or else of the one in the data folder.
QString latestRepertoireFile(const DataFolder& folder, const QString& name);

struct RepertoireReading {
    Repertoire repertoire;
    Repertoire::Merge merge;
    /// How many games could not be read.
    int refused = 0;
    /// Of the first of them, with its line.
    QString cause;
    /// The reading has ended early, as there are more than `mostMoves`.
    bool isTooLarge = false;
    /// For a file that is not Unicode.
    QByteArray assumedEncoding;

    [[nodiscard]] bool isWhole() const {
        return refused == 0 && !isTooLarge && merge.unconnected == 0 && !merge.isCut;
    }
};

/// Adds every game or chapter of an open file. `name` is for the cause of a fault.
RepertoireReading readIntoRepertoire(Repertoire repertoire, QIODevice& file, const QString& name,
                                     const std::stop_token& stop = {});

} // namespace classmate
