#include "app/cli/game_file.h"
#include "app/cli/stored_data.h"
#include "app/console/encoding_option.h"
#include "core/library/folder_index.h"
#include "core/library/game_search.h"
#include "core/library/game_store.h"
#include "core/library/importer.h"
#include "core/library/own_games.h"
#include "core/library/position_index.h"
#include "core/notation/move_writing.h"
#include "core/progress/own_names.h"
#include "core/storage/collections.h"
#include "core/text/printable.h"

namespace classmate::cli {

namespace {

ExitCode importInto(Library& library, QIODevice& source, const QString& path, ImportOptions options) {
    options.onProgress = [](const ImportReport& soFar) {
        showProgress(Words::tr("%Ln game(s)", nullptr, soFar.added + soFar.duplicates));
    };
    options.onFault = [&path](const ReadError& fault) { printMessage(fault.in(path)); };
    const ImportReport report =
        importGames(library, source, path == "-" ? pastedCollection : QFileInfo(path).fileName(), options);
    showProgress({});
    mentionAssumedEncoding(path, report.assumedEncoding);
    printText(QString("added\t%1\nduplicates\t%2\nrefused\t%3")
                  .arg(report.added)
                  .arg(report.duplicates)
                  .arg(report.refused));
    if (!report.failure.isEmpty()) {
        return refuse(Words::tr("The import failed: %1").arg(report.failure));
    }
    return report.refused > 0 ? ExitCode::badInput : ExitCode::success;
}

/// A name that plays in no game is not kept, because it is most likely misspelt.
ExitCode claimGames(Library& library, const LearnerRecord& learner, const QString& name) {
    const auto games = ownGamesIn(library, learner.profile(), {name}, std::numeric_limits<int>::max());
    if (!games) {
        return refuse(games.error());
    }
    if (std::ranges::count(*games, name, &OwnGame::name) == 0) {
        printMessage(
            Words::tr("Nobody called “%1” plays in these games, so none has become the learner’s own.")
                .arg(printableLine(name)));
        return ExitCode::success;
    }
    const Stored claimed = claimName(learner, name);
    return claimed ? ExitCode::success : refuse(claimed.error());
}

ExitCode exportFrom(Session& /*session*/, Library& library, const Profile& learner) {
    const QString& profile = learner.id;
    // It reads every row of the games, so no damage is left to be met halfway through the output.
    const auto list = [&] {
        return findGames(library, {.profile = profile, .order = GameFilter::Order::lastAdded});
    };
    auto games = indexFolder(library).and_then([&] { return withSoundIndex(library, list); });
    if (!games) {
        return refuse(games.error());
    }
    ExitCode code = ExitCode::success;
    std::ranges::reverse(*games);
    for (const GameId id : *games) {
        if (const auto stored = loadGame(library, id)) {
            printLine(pgnOf(stored->game).chopped(1).toStdString());
        } else {
            code = refuse(stored.error());
        }
    }
    // The data folder has not taken these yet.
    for (const QFileInfo& file :
         QDir(library.folder().spare()).entryInfoList({"*.pgn"}, QDir::Files, QDir::Name)) {
        if (const LoadedGame game = readGame(file.filePath());
            game && (!setupOf(*game) || ownersOf(*game).contains(profile))) {
            printLine(pgnOf(*game).chopped(1).toStdString());
        }
    }
    return code;
}

ExitCode printMovesFrom(const Position& position, Library& library, const Profile& learner) {
    const auto explore = [&] {
        return PositionIndex().explore(library, position, {GameScope::Kind::library}, {learner.id});
    };
    const auto found = indexFolder(library).and_then([&] { return withSoundIndex(library, explore); });
    if (!found) {
        return refuse(found.error());
    }
    for (const auto& [move, results] : found->moves) {
        std::string line = toUci(move);
        for (const int count :
             {results.games, results.wins[Color::white], results.draws, results.wins[Color::black]}) {
            line += '\t' + std::to_string(count);
        }
        printLine(line);
    }
    return ExitCode::success;
}

} // namespace

Action setUpImport(CLI::App& command) {
    const auto data = std::make_shared<StoredData>(command);
    const auto encoding = addEncodingOption(command);
    const auto player = std::make_shared<std::string>();
    command
        .add_option(
            "--as", *player,
            Words::tr("The learner’s name in these games, which then count as their own.").toStdString())
        ->check([](const std::string& name) {
            return QString::fromStdString(name).remove('?').trimmed().isEmpty()
                       ? Words::tr("Type the name that you have in your games.").toStdString()
                       : std::string();
        });
    return withGameFile(command, [data, encoding, player](QIODevice& source, const QString& path) {
        return data->open([&](Session& session, Library& library, const Profile& learner) {
            const ExitCode imported =
                importInto(library, source, path, {.profile = learner.id, .encoding = *encoding});
            return player->empty()
                       ? imported
                       : std::max(imported, claimGames(library, session.profiles().recordOf(learner.id),
                                                       QString::fromStdString(*player)));
        });
    });
}

Action setUpExport(CLI::App& command) {
    return [data = std::make_shared<StoredData>(command)] { return data->openExisting(exportFrom); };
}

Action setUpExplore(CLI::App& command) {
    return withPosition(command, [data = std::make_shared<StoredData>(command)](const Position& position) {
        return data->openExisting(
            [&position](Session& /*session*/, Library& library, const Profile& learner) {
                return printMovesFrom(position, library, learner);
            });
    });
}

} // namespace classmate::cli
