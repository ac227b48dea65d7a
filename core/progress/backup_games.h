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

/// Gives the games to that profile. One that is here already is skipped, and one whose name is taken gets
/// another.
Stored writeGames(const QDir& folder, const QString& profile, std::vector<PackedFile> files);

} // namespace classmate
