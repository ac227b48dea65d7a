#include "core/repertoire/repertoire_file.h"

#include "core/formats/game_reader.h"
#include "core/text/words.h"

namespace classmate {

QString repertoireFileName(const QString& profile, Color side) {
    return QString("%1/%2%3.pgn")
        .arg(repertoiresFolder, side == Color::white ? "white" : "black",
             profile.isEmpty() ? QString() : '-' + profile);
}

QString spareRepertoireFile(const DataFolder& folder, const QString& name) {
    // A PGN file there would be taken for a game.
    return folder.spare() + '/' + QFileInfo(name).completeBaseName() + ".repertoire";
}

QString latestRepertoireFile(const DataFolder& folder, const QString& name) {
    const QString spare = spareRepertoireFile(folder, name);
    return QFile::exists(spare) ? spare : folder.path(name);
}

RepertoireReading readIntoRepertoire(Repertoire repertoire, QIODevice& file, const QString& name,
                                     const std::stop_token& stop) {
    // Four times the chapters of the largest Lichess study, which may refer to each other in any order.
    constexpr std::size_t gamesAtOnce = 256;
    RepertoireReading reading{std::move(repertoire)};
    std::vector<Game> games;
    const auto mergeGames = [&] {
        const Repertoire::Merge merge = reading.repertoire.merge(std::exchange(games, {}));
        reading.merge = {reading.merge.added + merge.added, reading.merge.unconnected + merge.unconnected,
                         reading.merge.isCut || merge.isCut};
        reading.isTooLarge = reading.repertoire.size() > Repertoire::mostMoves;
    };
    GameReader reader(file);
    for (auto game = reader.next(); game && !reading.isTooLarge && !stop.stop_requested();
         game = reader.next()) {
        if (*game) {
            games.push_back(std::move(**game));
        } else if (reading.refused++ == 0) {
            reading.cause = Words::tr("%1, line %2: %3")
                                .arg(name, QString::number(game->error().line), game->error().cause);
        }
        if (games.size() == gamesAtOnce) {
            mergeGames();
        }
    }
    mergeGames();
    reading.assumedEncoding = reader.assumedEncoding();
    return reading;
}

} // namespace classmate
