#include "core/progress/progress_tables.h"

#include "core/text/words.h"

#include <QJsonArray>

namespace classmate {

namespace {

struct TableShape {
    QString name;
    /// Each as "name TYPE".
    QStringList columns;
    QString key;
    /// What a row does to one that has the same key.
    QString onConflict;

    [[nodiscard]] QString column(qsizetype place) const { return columns[place].section(' ', 0, 0); }
};

/// In the order of `ProgressTable`.
const std::vector<TableShape>& shapes() {
    static const std::vector<TableShape> all{
        {"profiles",
         {"id TEXT", "name TEXT", "last_used INTEGER", "starting_rating INTEGER"},
         "id",
         "UPDATE SET name = excluded.name, last_used = excluded.last_used, starting_rating = "
         "excluded.starting_rating "
         "WHERE excluded.last_used >= last_used"},
        {"stars",
         {"profile TEXT", "id TEXT", "stars INTEGER"},
         "profile, id",
         "UPDATE SET stars = max(stars, excluded.stars)"},
        {"best_scores",
         {"profile TEXT", "id TEXT", "score INTEGER"},
         "profile, id",
         "UPDATE SET score = max(score, excluded.score)"},
        {"puzzle_tries",
         {"profile TEXT", "number INTEGER", "puzzle TEXT", "themes BIGINT", "date TEXT", "result INTEGER",
          "rating REAL", "deviation REAL", "volatility REAL"},
         "profile, puzzle",
         "NOTHING"},
        {"reviews",
         {"profile TEXT", "game TEXT", "date TEXT", "accuracy REAL"},
         "profile, game",
         "UPDATE SET accuracy = excluded.accuracy"},
        {"mistakes",
         {"profile TEXT", "game TEXT", "kind INTEGER", "times INTEGER"},
         "profile, game, kind",
         "UPDATE SET times = excluded.times"},
        {"practice",
         {"profile TEXT", "fen TEXT", "date TEXT", "played TEXT", "played_score INTEGER", "best TEXT",
          "best_score INTEGER", "streak INTEGER", "due TEXT"},
         "profile, fen",
         "UPDATE SET date = excluded.date, played = excluded.played, played_score = excluded.played_score, "
         "best = excluded.best, "
         "best_score = excluded.best_score, streak = excluded.streak, due = excluded.due"},
        {"activity",
         {"profile TEXT", "time TEXT", "kind TEXT", "subject TEXT", "result INTEGER", "level BIGINT"},
         "profile, kind, time, subject",
         "NOTHING"},
        {"game_details",
         {"profile TEXT", "game TEXT", "name TEXT", "time TEXT", "side INTEGER", "opening TEXT",
          "result INTEGER", "rating INTEGER", "plies INTEGER"},
         "profile, game",
         "UPDATE SET result = excluded.result, plies = excluded.plies"},
        {"chances",
         {"profile TEXT", "game TEXT", "subject TEXT", "met INTEGER", "missed INTEGER"},
         "profile, game, subject",
         "UPDATE SET met = excluded.met, missed = excluded.missed"},
        {"faults",
         {"profile TEXT", "game TEXT", "number INTEGER", "ply INTEGER", "missed TEXT", "allowed TEXT",
          "circumstances TEXT", "fen TEXT", "played TEXT", "best TEXT"},
         "profile, game, number",
         "NOTHING"},
        {"own_names", {"profile TEXT", "name TEXT"}, "profile, name", "NOTHING"},
        {"set_puzzles",
         {"profile TEXT", "made BIGINT", "place INTEGER", "puzzle TEXT", "fen TEXT", "moves TEXT",
          "rating INTEGER", "tags TEXT"},
         "profile, made, place",
         "NOTHING"},
        {"set_tries",
         {"profile TEXT", "made BIGINT", "turn INTEGER", "date TEXT", "result INTEGER",
          "milliseconds INTEGER"},
         "profile, made, turn",
         "NOTHING"},
        {"opening_cards",
         {"profile TEXT", "fen TEXT", "answer TEXT", "streak INTEGER", "due TEXT"},
         "profile, fen",
         "UPDATE SET answer = excluded.answer, streak = excluded.streak, due = excluded.due"},
        {"pictures", {"profile TEXT", "picture INTEGER"}, "profile", "UPDATE SET picture = excluded.picture"},
        {"aliases", {"profile TEXT", "id TEXT"}, "profile, id", "NOTHING"},
        {"classes",
         {"profile TEXT", "id TEXT", "name TEXT", "asks_who INTEGER"},
         "profile",
         "UPDATE SET name = excluded.name, asks_who = excluded.asks_who"},
        {"homework_set",
         {"profile TEXT", "id TEXT", "revision INTEGER", "text TEXT"},
         "profile, id",
         "UPDATE SET revision = excluded.revision, text = excluded.text WHERE excluded.revision >= revision"},
        {"homework_received",
         {"profile TEXT", "id TEXT", "revision INTEGER", "text TEXT", "opened TEXT"},
         "profile, id",
         "UPDATE SET revision = excluded.revision, text = excluded.text, opened = excluded.opened "
         "WHERE excluded.revision >= revision"},
        {"homework_ticks",
         {"profile TEXT", "homework TEXT", "task INTEGER", "item TEXT", "result INTEGER", "time TEXT"},
         "profile, homework, task, item",
         "UPDATE SET result = max(result, excluded.result), time = min(time, excluded.time)"},
        {"class_places",
         {"profile TEXT", "class TEXT", "pupil TEXT", "token TEXT", "folder TEXT", "handed_in TEXT",
          "ticks TEXT"},
         "profile, class",
         "UPDATE SET pupil = excluded.pupil, token = excluded.token, folder = excluded.folder, "
         "handed_in = excluded.handed_in, ticks = excluded.ticks"},
    };
    return all;
}

const TableShape& shapeOf(ProgressTable table) {
    return shapes()[static_cast<std::size_t>(table)];
}

ProgressTable tableOf(const TableShape& shape) {
    return static_cast<ProgressTable>(&shape - shapes().data());
}

bool mayBeLacking(const TableShape& shape) {
    return tableOf(shape) > ProgressTable::activity;
}

bool fitsColumn(const QJsonValue& value, const QString& column) {
    constexpr double greatestNumber = 1e9;
    if (column.endsWith("TEXT")) {
        return value.isString();
    }
    // A set of puzzle themes takes up to 63 bits, and a time in milliseconds over 40.
    return column.endsWith("BIGINT") ? value.toInteger(-1) >= 0
                                     : value.isDouble() && std::abs(value.toDouble()) <= greatestNumber;
}

tl::expected<ProgressRow, QString> rowFromJson(const TableShape& shape, const QJsonObject& object) {
    ProgressRow row{tableOf(shape), {}};
    for (qsizetype place = 0; place < shape.columns.size(); ++place) {
        const QJsonValue value = object[shape.column(place)];
        if (!fitsColumn(value, shape.columns[place])) {
            return tl::make_unexpected(Words::tr("“%1” is missing or wrong").arg(shape.column(place)));
        }
        row.values << value.toVariant();
    }
    return row;
}

} // namespace

Stored makeProgressTables(Database& database) {
    return storeEach(shapes(),
                     [&](const TableShape& shape) {
                         return database.run(
                             QString("CREATE TABLE IF NOT EXISTS %1 (%2 NOT NULL, PRIMARY KEY (%3))")
                                 .arg(shape.name, shape.columns.join(" NOT NULL, "), shape.key));
                     })
        .and_then([&] { return database.run(QString("PRAGMA user_version = %1").arg(progressVersion)); });
}

Stored copyStoredTables(Database& database) {
    return storeEach(shapes(), [&](const TableShape& shape) {
        const bool isThere =
            !mayBeLacking(shape) ||
            database.value("SELECT 1 FROM stored.sqlite_master WHERE name = ?", {shape.name}).isValid();
        // In this form SQLite copies the records and their index as they are, which is far quicker, and keeps
        // their order.
        const QString copy = "INSERT INTO main.%1 SELECT * FROM stored.%1 NOT INDEXED";
        return isThere ? database.run(copy.arg(shape.name)) : Stored();
    });
}

Stored runOnProgressTables(Database& database, const QString& sql, const QVariantList& values) {
    return storeEach(shapes(), [&](const TableShape& shape) {
        return database.run(QString(sql).replace("%1", shape.name).replace("%2", shape.column(0)), values);
    });
}

Stored storeRows(Database& database, std::span<const ProgressRow> rows) {
    return storeEach(rows, [&](const ProgressRow& row) {
        const TableShape& shape = shapeOf(row.table);
        return database.run(
            QString("INSERT INTO %1 VALUES (?%2) ON CONFLICT DO %3")
                .arg(shape.name, QString(", ?").repeated(shape.columns.size() - 1), shape.onConflict),
            row.values);
    });
}

ProgressRows rowsIn(Database& database, const std::optional<QString>& profile) {
    ProgressRows rows;
    for (const TableShape& shape : shapes()) {
        const QString sql =
            QString("SELECT * FROM %1 WHERE ? OR %2 = ? ORDER BY rowid").arg(shape.name, shape.column(0));
        for (Database::Row& values : database.rows(sql, {!profile, profile.value_or("")})) {
            // A row that damage has spoilt must not hold up the others.
            if (values.size() == shape.columns.size() && std::ranges::none_of(values, &QVariant::isNull)) {
                rows.push_back({tableOf(shape), std::move(values)});
            }
        }
    }
    return rows;
}

QJsonObject toJson(std::span<const ProgressRow> rows) {
    std::vector<QJsonArray> lists(shapes().size());
    for (const ProgressRow& row : rows) {
        QJsonObject object;
        for (qsizetype place = 0; place < row.values.size(); ++place) {
            object[shapeOf(row.table).column(place)] = QJsonValue::fromVariant(row.values[place]);
        }
        lists[static_cast<std::size_t>(row.table)] << object;
    }
    QJsonObject tables;
    for (std::size_t table = 0; table < lists.size(); ++table) {
        tables[shapes()[table].name] = lists[table];
    }
    return tables;
}

tl::expected<ProgressRows, QString> rowsFromJson(const QJsonObject& tables,
                                                 const std::optional<QString>& profile) {
    ProgressRows rows;
    for (const TableShape& shape : shapes()) {
        if (!tables[shape.name].isArray() && (tables.contains(shape.name) || !mayBeLacking(shape))) {
            return tl::make_unexpected(Words::tr("“%1” is missing or wrong").arg(shape.name));
        }
        const QJsonArray objects = tables[shape.name].toArray();
        for (qsizetype place = 0; place < objects.size(); ++place) {
            QJsonObject object = objects[place].toObject();
            if (profile) {
                object[shape.column(0)] = *profile;
            }
            const auto row = rowFromJson(shape, object);
            if (!row) {
                return tl::make_unexpected(
                    Words::tr("%1, row %2: %3").arg(shape.name, QString::number(place + 1), row.error()));
            }
            rows.push_back(*row);
        }
    }
    return rows;
}

} // namespace classmate
