#include "core/backup/file_layer.h"

#include "core/course/own_lessons.h"
#include "core/files/file_names.h"
#include "core/formats/move_log.h"
#include "core/library/copies.h"
#include "core/players/game_setup.h"
#include "core/repertoire/repertoire_file.h"
#include "core/storage/collections.h"

namespace classmate {

namespace {

QString numberedFile(const QString& stem, int copy, const QString& suffix = "pgn") {
    return stem + (copy == 1 ? QString() : '_' + QString::number(copy)) + '.' + suffix;
}

/// Nothing unless the text is one game, and that can be read.
std::optional<Game> onlyGameIn(const QByteArray& text) {
    std::vector<LoadedGame> games;
    readGames(text, {}, 1, [&games](LoadedGame game) {
        games.push_back(std::move(game));
        return games.size() == 1;
    });
    return games.size() == 1 && games[0] ? std::optional(*games[0]) : std::nullopt;
}

bool haveOneBeginning(const Game& one, const Game& other) {
    return one.position(NodeId::start) == other.position(NodeId::start) &&
           std::ranges::all_of(std::array{"Date", "Time", "White", "Black"},
                               [&](const char* tag) { return tagOf(one, tag) == tagOf(other, tag); });
}

/// Whether nothing is lost with `earlier`.
bool isLaterStateOf(const Game& later, const Game& earlier) {
    return haveOneBeginning(later, earlier) && hasAllNotesOf(later, earlier) &&
           (earlier.result() == Result::unfinished || earlier.result() == later.result());
}

} // namespace

QString fingerprintOf(const QString& path) {
    return QString::number(digestOf(contentOfFile(path)));
}

Stored FileLayer::take(const QString& name, const QByteArray& content) {
    // No name from a backup is used as it is: it may come from a system that allows other names.
    const QString home = name.section('/', 0, -2);
    if (home == lessonsFolder && name.endsWith(".lessons", Qt::CaseInsensitive)) {
        return writeAtomically(draftOf(nameFor(home, name.section('/', -1), content)), content);
    }
    if (!name.endsWith(".pgn", Qt::CaseInsensitive)) {
        return {};
    }
    for (const Color side : bothColors) {
        if (name == repertoireFileName({}, side)) {
            return takeRepertoire(side, content);
        }
    }
    if (const auto collection = collectionOfFile(name); collection && name.count('/') == 2) {
        return takeCollected(*collection, name.section('/', -1), content);
    }
    return home == gamesFolder || home == binFolder ? takePlayed(home, name.section('/', -1), content)
                                                    : Stored();
}

void FileLayer::followNames(ProgressRows& rows) const {
    for (ProgressRow& row : rows) {
        using enum ProgressTable;
        const bool namesGame =
            std::ranges::count(std::array{reviews, mistakes, gameDetails, chances, faults}, row.table) > 0;
        if (namesGame || row.table == ProgressTable::activity) {
            QVariant& game = row.values[namesGame ? 1 : 3];
            game = names_.value(game.toString(), game.toString());
        }
    }
}

/// A name in that folder that is free here and in the draft, or that of a file with this very content.
QString FileLayer::nameFor(const QString& home, const QString& file, const QByteArray& content) const {
    const QString stem = home + '/' + fileStemFor(file.section('.', 0, -2));
    const QString suffix = file.section('.', -1).toLower();
    QString name = numberedFile(stem, 1, suffix);
    const auto isTaken = [&] {
        const QString here = pathOf(name);
        return QFile::exists(draftOf(name)) || (QFile::exists(here) && contentOfFile(here) != content);
    };
    for (int copy = 2; isTaken(); ++copy) {
        name = numberedFile(stem, copy, suffix);
    }
    return name;
}

/// One that has gone another way here stays, and the backup's is put beside it.
Stored FileLayer::takeRepertoire(Color side, const QByteArray& content) {
    const QString name = repertoireFileName(learner_.to, side);
    const auto here = onlyGameIn(contentOfFile(pathOf(name)));
    const auto theirs = here ? onlyGameIn(content) : std::nullopt;
    if (theirs && hasAllNotesOf(*here, *theirs)) {
        return {};
    }
    if (theirs && hasAllNotesOf(*theirs, *here)) {
        return replace(name, content);
    }
    return writeAtomically(draftOf(nameFor(repertoiresFolder, name.section('/', -1), content)), content);
}

Stored FileLayer::takePlayed(const QString& home, const QString& file, const QByteArray& original) {
    std::vector<Game> games;
    bool isWhole = true;
    readGames(original, file, 1, [&](LoadedGame game) {
        return isWhole = game.map([&](Game& read) { games.push_back(std::move(read)); }).has_value();
    });
    bool changesOwner = false;
    QByteArray retagged;
    QByteArray log;
    for (Game& game : games) {
        changesOwner = learner_.apply(game) || changesOwner;
        retagged += pgnOf(game);
        log += QByteArray::fromStdString(toMoveLog(game));
    }
    if (const auto joined = isWhole && games.size() == 1 ? joinPlayed(file, games[0]) : std::nullopt) {
        return *joined;
    }
    const QByteArray& content = isWhole && changesOwner ? retagged : original;
    const QString name = nameFor(home, file, content);
    if (home == gamesFolder && isWhole) {
        names_.insert(file, name.section('/', -1));
        std::ranges::copy(logOfGame(games.front(), names_[file]), std::back_inserter(log_));
    }
    return writeAtomically(draftOf(name), content).and_then([&] {
        return log.isEmpty() ? Stored() : writeAtomically(logBeside(draftOf(name)), log);
    });
}

/// If the game is here already, as of an earlier or a later day, the later state stays. Otherwise nothing.
std::optional<Stored> FileLayer::joinPlayed(const QString& file, const Game& game) {
    // The names that an earlier restore may have given it, of which a few may have been freed since.
    constexpr int mostGaps = 8;
    for (const QString home : {gamesFolder, binFolder}) {
        for (int copy = 1, gaps = 0; gaps < mostGaps; ++copy) {
            const QString name = numberedFile(home + '/' + fileStemFor(file.chopped(4)), copy);
            gaps += QFile::exists(pathOf(name)) ? 0 : 1;
            auto here = QFile::exists(draftOf(name)) ? std::nullopt : onlyGameIn(contentOfFile(pathOf(name)));
            const bool gainsSeat = here && addSeatsOf(*here, game);
            if (!here || !ownersOf(*here).contains(learner_.to) ||
                !(isLaterStateOf(*here, game) || isLaterStateOf(game, *here))) {
                continue;
            }
            names_.insert(file, name.section('/', -1));
            if (isLaterStateOf(*here, game)) {
                return gainsSeat ? replacePlayed(name, *here) : Stored();
            }
            Game later = game;
            assignToProfile(later, profileOf(*here));
            addSeatsOf(later, *here);
            std::ranges::copy(logOfGame(later, names_[file]), std::back_inserter(log_));
            return replacePlayed(name, later);
        }
    }
    return std::nullopt;
}

Stored FileLayer::replacePlayed(const QString& name, const Game& game) {
    return replace(name, pgnOf(game)).and_then([&] {
        return replace(logBeside(name), QByteArray::fromStdString(toMoveLog(game)));
    });
}

Stored FileLayer::replace(const QString& name, const QByteArray& content) {
    outdated_.insert(name, fingerprintOf(pathOf(name)));
    return writeAtomically(draftOf(name), content);
}

Stored FileLayer::takeCollected(const QString& collection, const QString& file, const QByteArray& content) {
    QByteArrayList games = splitIntoGames(content);
    if (collection == analysesCollection) {
        for (QByteArray& text : games) {
            if (LoadedGame game = parseGame(markedDeleted(text, false)); game && learner_.apply(*game)) {
                text = markedDeleted(pgnOf(*game), isMarkedDeleted(text));
            }
        }
    }
    if (QFile::exists(pathOf(folderOfCollection(collection)))) {
        if (Stored indexed = indexFolder(library_); !indexed) {
            return indexed;
        }
        games.removeIf([&](const QByteArray& text) { return isCollected(collection, text); });
    }
    const QByteArray missing = games.join();
    return missing.isEmpty()
               ? Stored()
               : writeAtomically(draftOf(nameFor(folderOfCollection(collection), file, missing)), missing);
}

/// Notes that have been added here since the backup do not make it another game.
bool FileLayer::isCollected(const QString& collection, const QByteArray& text) {
    const LoadedGame game = parseGame(text);
    if (!game) {
        return false;
    }
    const GameFacts facts(*game);
    if (library_.index()
            .value("SELECT 1 FROM games JOIN collections ON collections.id = collection WHERE identity = "
                   "? AND digest = ? AND name = ?",
                   {facts.identity, digestOf(text), collection})
            .isValid()) {
        return true;
    }
    return std::ranges::any_of(copiesOf(library_, facts, learner_.to).value_or(std::vector<LibraryCopy>()),
                               [&](const LibraryCopy& copy) {
                                   auto stored = loadGame(library_, copy.id);
                                   return copy.collection == collection && stored &&
                                          hasAllNotesOf(stored->game, *game) &&
                                          !addMeasuresOf(stored->game, *game);
                               });
}

} // namespace classmate
