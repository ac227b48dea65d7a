#include "core/homework/result_file.h"

#include "core/homework/homework_file.h"
#include "core/homework/shared_rows.h"
#include "core/notation/move_lists.h"
#include "core/players/game_setup.h"
#include "core/storage/game_file.h"

#include <QSet>

#include <ranges>

namespace classmate {

namespace {

constexpr std::size_t mostGamesInResult = 20;
constexpr qsizetype mostPlies = 2'000;
constexpr ByColor<const char*> sideCodes{{"white", "black"}};
constexpr std::array<std::pair<const char*, Result>, 3> resultCodes{
    {{"1-0", winFor(Color::white)}, {"0-1", winFor(Color::black)}, {"1/2-1/2", Result::draw}}};

QDateTime startOf(const Game& game) {
    return QDateTime::fromString(tagOf(game, "Date") + tagOf(game, "Time"), "yyyy.MM.ddHH:mm:ss");
}

bool canTravel(const Game& game) {
    const auto setup = setupOf(game);
    return setup && setup->isWholeGame() && !logOfGame(game, {}).empty() && startOf(game).isValid() &&
           std::ssize(game.mainLine()) <= mostPlies;
}

QJsonObject jsonOf(const QString& key, const Game& game) {
    const GameSetup setup = *setupOf(game);
    return {{"key", key},
            {"time", startOf(game).toString(Qt::ISODate)},
            {"side", sideCodes[*setup.learner()]},
            {"level", setup.opponent().number()},
            {"moves", QString::fromStdString(toUciList(game.historyAt(game.last()).moves()))},
            {"result",
             std::ranges::find(resultCodes, game.result(), [](auto code) { return code.second; })->first},
            {"ending", tagOf(game, "Ending")}};
}

/// It gets tags of our own, so a file can bring no name, link or program into the library.
Game gameFrom(const QJsonObject& object, CheckedFields& fields) {
    const QDateTime time = QDateTime::fromString(object["time"].toString(), "yyyy-MM-ddTHH:mm:ss");
    const QString text = object["moves"].toString();
    const qsizetype plies = text.isEmpty() ? 0 : text.count(' ') + 1;
    const auto result =
        std::ranges::find(resultCodes, object["result"].toString(), [](auto code) { return code.first; });
    if (!fields.demand(time.isValid(), "time") || !fields.demand(plies <= mostPlies, "moves") ||
        !fields.demand(result != resultCodes.end(), "result")) {
        return Game();
    }
    GameSetup setup{.players = {}};
    setup.players[object["side"] == sideCodes[Color::black] ? Color::white : Color::black] =
        OpponentSpec::level(fields.number(object, "level", lowestLevel, highestLevel));
    History history;
    for (const Move move : readMoveList(text.toStdString())) {
        history.play(move);
    }
    fields.demand(std::ssize(history.moves()) == plies, "moves");
    Game game(history);
    game.tags() = tagsFor(setup, time);
    game.tags().set("Ending", object["ending"].toString().toStdString());
    game.setResult(result->second);
    // An ending that the moves contradict is dropped.
    const auto outcome = outcomeOf(game);
    setOutcome(game, outcome);
    game.setResult(outcome ? outcome->result : result->second);
    return game;
}

std::map<QString, Game> gamesTickedIn(ProgressRows& own, const DataFolder& folder) {
    std::map<QString, Game> games;
    for (ProgressRow& row : own | std::views::reverse) {
        const QVariant* name = row.table == ProgressTable::homeworkTicks ? gameIn(row) : nullptr;
        if (name == nullptr || games.size() == mostGamesInResult) {
            continue;
        }
        const LoadedGame game =
            readGame(QDir(folder.path(gamesFolder)).filePath(QFileInfo(name->toString()).fileName()));
        if (game && profileOf(*game) == row.values[0].toString() && canTravel(*game)) {
            games.emplace(sharedKeyOf(name->toString()), *game);
        }
    }
    return games;
}

} // namespace

HomeworkResult resultOf(const ClassPlace& place, std::span<const Homework> homework, ProgressRows own,
                        const DataFolder& folder) {
    HomeworkResult result{.classId = place.classId, .pupil = place.pupil};
    QSet<QString> ids;
    for (const Homework& each : homework) {
        if (const Pupil* pupil = each.pupil(place.pupil)) {
            ids << each.id;
            result.className = each.className;
            result.name = pupil->name;
        }
    }
    std::erase_if(own, [&ids](const ProgressRow& row) {
        return row.table == ProgressTable::homeworkTicks && !ids.contains(row.values[1].toString());
    });
    result.games = gamesTickedIn(own, folder);
    result.rows = rowsToShare(std::move(own));
    for (ProgressRow& row : result.rows) {
        row.values[0] = place.pupil;
    }
    return result;
}

QByteArray toResultFile(const HomeworkResult& result) {
    QJsonObject tables = toJson(result.rows);
    for (QJsonValueRef table : tables) {
        QJsonArray rows;
        for (const auto& each : table.toArray()) {
            QJsonObject row = each.toObject();
            row.remove("profile");
            rows << row;
        }
        table = rows;
    }
    QJsonArray games;
    for (const auto& [key, game] : result.games) {
        games << jsonOf(key, game);
    }
    return sealed(resultFormat, {{"class", result.classId},
                                 {"className", result.className},
                                 {"learner", result.pupil},
                                 {"name", result.name},
                                 {"tables", tables},
                                 {"games", games}});
}

Checked<HomeworkResult> resultFrom(const QJsonObject& content) {
    CheckedFields fields;
    HomeworkResult result{.classId = fields.id(content, "class"),
                          .className = fields.line(content, "className", longestNameInFile),
                          .pupil = fields.id(content, "learner"),
                          .name = fields.line(content, "name", longestNameInFile)};
    for (const auto& each : fields.list(content, "games", 0, mostGamesInResult)) {
        const QJsonObject game = each.toObject();
        result.games.emplace(fields.line(game, "key", longestNameInFile), gameFrom(game, fields));
    }
    return rowsFromJson(content["tables"].toObject(), result.pupil).and_then([&](ProgressRows rows) {
        fields.demand(std::ranges::all_of(rows, isSharable), "tables");
        result.rows = std::move(rows);
        return fields.give(std::move(result));
    });
}

} // namespace classmate
