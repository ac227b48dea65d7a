#include "core/library/game_search.h"

#include "core/library/game_facts.h"
#include "core/library/own_games.h"
#include "core/library/position_index.h"
#include "core/notation/fen.h"
#include "core/openings/openings.h"
#include "core/storage/collections.h"
#include "core/text/position_errors.h"
#include "core/text/words.h"

#include <QRegularExpression>

#include <unordered_set>

namespace classmate {
namespace {

constexpr Table<GameFilter::Verdict, const char*, 7> verdictConditions{
    {"1", "side || result IN ('white1-0', 'black0-1')", "side || result IN ('white0-1', 'black1-0')",
     "result = '1-0'", "result = '0-1'", "result = '1/2-1/2'", "result = '*'"}};

/// Games with no date, or no name, come last either way.
constexpr Table<GameFilter::Order, const char*, 7> orderClauses{
    {"date DESC, time DESC, iif(collection IS NULL, -id, id)", "date = 0, date, time, id", "id DESC",
     "white IN ('', '?'), folded_names, id",
     "black IN ('', '?'), substr(folded_names, instr(folded_names, char(10))), id", "plies DESC, id",
     "plies, id"}};

struct Conditions {
    void add(const QString& condition, const QVariantList& itsValues = {}) {
        texts << '(' + condition + ')';
        values << itsValues;
    }

    QStringList texts;
    QVariantList values;
};

/// A short word must start one of the text's, or "Ann" would find every Caro-Kann. Scripts without spaces
/// have no such starts.
QString patternFor(const QString& word) {
    constexpr qsizetype longestShortWord = 4;
    const QString pattern = foldedWords(word).trimmed();
    const bool isShort = !pattern.isEmpty() && pattern.size() <= longestShortWord &&
                         pattern[0].script() == QChar::Script_Latin;
    return isShort ? ' ' + pattern : pattern;
}

/// The keys of those that have the pattern in their name, in English or in the language in use.
QVariantList openingsWith(QString pattern) {
    pattern.replace("defense", "defence");
    QVariantList keys;
    for (const Opening& opening : allOpenings()) {
        if (foldedWords(nameOfOpening(opening.name) + ' ' + opening.name).contains(pattern)) {
            keys << QString(opening.name);
        }
    }
    return keys;
}

void addSearchWords(Conditions& conditions, const QString& search) {
    constexpr qsizetype mostWords = 12;
    const QStringList words = foldedForSearch(search).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    for (const QString& word : words.mid(0, mostWords)) {
        const QString pattern = patternFor(word);
        if (pattern.isEmpty()) {
            conditions.add("instr(folded_names, ?)", {word});
            continue;
        }
        const QVariantList openings = openingsWith(pattern);
        conditions.add("instr(folded_names, ?) OR instr(folded_words, ?) OR opening IN (" +
                           QStringList(openings.size(), "?").join(',') + ')',
                       QVariantList{word, pattern} + openings);
    }
}

Conditions conditionsOf(const GameFilter& filter) {
    Conditions conditions;
    conditions.add("deleted = ?", {filter.shelf == GameFilter::Shelf::bin});
    conditions.add(seenByLearnerSql(), {filter.profile});
    conditions.add(verdictConditions[filter.verdict]);
    if (filter.shelf == GameFilter::Shelf::own) {
        conditions.add("collection IS NULL");
    }
    if (filter.shelf == GameFilter::Shelf::byLearner) {
        conditions.add("collection IS NULL OR side IS NOT NULL");
    }
    if (filter.shelf == GameFilter::Shelf::collection) {
        conditions.add("collection = ?", {filter.collection});
    }
    if (!positionSought(filter.search)) {
        addSearchWords(conditions, filter.search);
    }
    if (filter.level) {
        conditions.add("level = ?", {*filter.level});
    }
    if (!filter.opening.isEmpty()) {
        conditions.add("instr(opening || ':', ?) = 1", {filter.opening + ':'});
    }
    if (filter.dates) {
        conditions.add("date BETWEEN ? AND ?", {filter.dates->first, filter.dates->second});
    }
    return conditions;
}

tl::expected<std::vector<GameId>, QString> thoseWith(const Position& position, std::vector<GameId> games,
                                                     Library& library, const GameFilter& filter) {
    const GameScope scope{filter.shelf == GameFilter::Shelf::bin ? GameScope::Kind::bin
                                                                 : GameScope::Kind::library};
    return PositionIndex()
        .explore(library, position, scope, {filter.profile})
        .map([&games](const Exploration& found) {
            std::unordered_set<GameId> visitors;
            for (const Visit& visit : found.visits) {
                visitors.insert(visit.game);
            }
            std::erase_if(games, [&visitors](GameId id) { return !visitors.contains(id); });
            return std::move(games);
        });
}

} // namespace

std::optional<tl::expected<Position, QString>> positionSought(const QString& search) {
    static const QRegularExpression shape(R"((?:\w+/){5,}[^"]*)");
    const QRegularExpressionMatch fen = shape.match(search);
    if (!fen.hasMatch()) {
        return std::nullopt;
    }
    return parseFen(fen.captured().simplified().toStdString(), Scrutiny::playable)
        .map_error([](const FenError& error) { return describe(error); });
}

Result resultWithCode(const QString& code) {
    for (const Result result : {Result::whiteWins, Result::blackWins, Result::draw}) {
        if (code.toStdString() == codeOf(result)) {
            return result;
        }
    }
    return Result::unfinished;
}

tl::expected<std::vector<GameId>, QString> findGames(Library& library, const GameFilter& filter,
                                                     const QStringList& ownNames) {
    const auto position = positionSought(filter.search);
    if (position && !position->has_value()) {
        return {};
    }
    const OwnSideSql ownSide(filter.profile, ownNames);
    const Conditions conditions = conditionsOf(filter);
    const QString sql = "SELECT id FROM (SELECT *, " + ownSide.text + " AS side FROM games) WHERE " +
                        conditions.texts.join(" AND ") + " ORDER BY " + orderClauses[filter.order];
    auto games = library.index().select(sql, ownSide.values + conditions.values).map([](const auto& rows) {
        std::vector<GameId> ids(rows.size());
        std::ranges::transform(rows, ids.begin(), [](const Database::Row& row) { return gameIdOf(row[0]); });
        return ids;
    });
    return games && position ? thoseWith(position->value(), std::move(*games), library, filter) : games;
}

GameEntry entryOf(Library& library, GameId id, const QStringList& ownNames, const QString& profile) {
    const auto rows = library.index().select(
        "SELECT white, black, white_played_by, black_played_by, date, time, "
        "plies, result, opening, error, title, collection, white_profile, black_profile "
        "FROM games WHERE id = ?",
        {valueOf(id)});
    if (!rows || rows->empty()) {
        return {.id = id, .error = rows ? Words::tr("That game is no longer in the library.") : rows.error()};
    }
    const Database::Row& row = rows->front();
    GameEntry entry{.id = id,
                    .names = {{row[0].toString(), row[1].toString()}},
                    .title = row[10].toString(),
                    .date = row[4].toInt(),
                    .time = QTime::fromString(row[5].toString(), Qt::ISODate),
                    .plies = row[6].toInt(),
                    .result = resultWithCode(row[7].toString()),
                    .opening = row[8].toString(),
                    .error = row[9].toString()};
    if (entry.result == Result::unfinished && row[7] != "*") {
        entry.oddResult = row[7].toString();
    }
    const auto white = parsePlayer(row[2].toString().toStdString());
    const auto black = parsePlayer(row[3].toString().toStdString());
    if (white && black) {
        entry.setup = GameSetup{.players = {{*white, *black}}};
        for (const Color side : bothColors) {
            if (const QVariant& seated = row[12 + indexOf(side)]; !seated.isNull()) {
                entry.setup->seats[side] = Seat{seated.toString(), entry.names[side]};
            }
        }
    }
    if (!row[11].isNull()) {
        entry.ownSide = sideNamed(entry.names, ownNames);
    } else if (entry.setup) {
        entry.ownSide = entry.setup->learner() ? entry.setup->learner() : entry.setup->seatOf(profile);
    }
    return entry;
}

FilterChoices filterChoicesOf(Library& library) {
    FilterChoices choices;
    for (const auto& row :
         library.index().rows("SELECT id, name FROM collections WHERE id IN "
                              "(SELECT collection FROM games WHERE NOT deleted) ORDER BY id DESC")) {
        choices.collections.emplace_back(row[0].toLongLong(), row[1].toString());
    }
    for (const auto& row :
         library.index().rows("SELECT DISTINCT opening FROM games WHERE opening != '' AND NOT deleted")) {
        choices.openings << row[0].toString().section(':', 0, 0);
    }
    choices.openings.sort();
    choices.openings.removeDuplicates();
    for (const auto& row : library.index().rows(
             "SELECT DISTINCT date / 10000 FROM games WHERE date > 0 AND NOT deleted ORDER BY 1 DESC")) {
        choices.years.push_back(row[0].toInt());
    }
    return choices;
}

std::optional<qint64> collectionNamed(Library& library, const QString& name) {
    // The cross join makes SQLite go through the few files, and not the many games.
    const QVariant id =
        library.index().value("SELECT collection FROM files CROSS JOIN games ON files.id = file "
                              "WHERE instr(name, ?) = 1 AND NOT deleted LIMIT 1",
                              {folderOfCollection(name) + '/'});
    return id.isNull() ? std::nullopt : std::optional(id.toLongLong());
}

} // namespace classmate
