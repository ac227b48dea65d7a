#pragma once

#include "core/game/game.h"
#include "core/storage/database.h"

#include <QDir>
#include <QJsonObject>

namespace classmate {

struct PackedFile {
    /// Of its file, without a folder.
    QString name;
    QByteArray pgn;
    std::vector<Game> games;
};

/// The files of a profile's games: each name, with the bytes in Base64.
QJsonObject packGames(const QDir& folder, const QString& profile);

/// The error names the game.
tl::expected<std::vector<PackedFile>, QString> unpackGames(const QJsonObject& files);

struct WrittenGames {
    /// Each game's name in the folder, by its name in the backup.
    QHash<QString, QString> names;
    QStringList newFiles;

    void undo() const;
};

/// Moves a profile's games, with their logs, into another folder.
void moveGamesOut(const QDir& folder, const QString& profile, const QDir& target);

/// Gives the games to that profile, all or none. One that is here already is skipped, and one whose name is
/// taken gets another.
tl::expected<WrittenGames, QString> writeGames(const QDir& folder, const QString& profile,
                                               std::vector<PackedFile> files);

} // namespace classmate
