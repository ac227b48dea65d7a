#include "core/homework/shared_rows.h"

#include "core/homework/envelope.h"
#include "core/homework/homework.h"
#include "core/text/printable.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace classmate {

namespace {

/// Columns are counted as core/progress/progress_tables.cpp has them, and 0 stands for none.
struct SharedTable {
    struct Bounds {
        int column;
        double least;
        double most;
    };

    ProgressTable table;
    std::vector<int> key;
    /// A known row gives way to one with more here.
    int best = 0;
    int day = 0;
    int game = 0;
    std::vector<Bounds> bounds;
};

const SharedTable* sharedTableOf(const ProgressRow& row) {
    using enum ProgressTable;
    static const std::vector<SharedTable> all{
        {.table = stars, .key = {1}, .best = 2, .bounds = {{2, 0, 3}}},
        {.table = bestScores, .key = {1}, .best = 2, .bounds = {{2, 0, 1e4}}},
        {.table = puzzleTries,
         .key = {2},
         .day = 4,
         .bounds = {{1, 0, 1e7}, {5, 0, 2}, {6, 0, 5e3}, {7, 0, 1e3}, {8, 0, 10}}},
        {.table = activity, .key = {1, 2, 3}, .day = 1, .bounds = {{4, 0, 1e4}}},
        {.table = reviews, .key = {1}, .day = 2, .game = 1, .bounds = {{3, 0, 100}}},
        {.table = gameDetails, .key = {1}, .game = 1, .bounds = {{4, 0, 1}, {6, 0, 2}, {7, 0, 5e3}}},
        {.table = chances, .key = {1, 2}, .game = 1, .bounds = {{3, 0, 1e4}, {4, 0, 1e4}}},
        {.table = faults, .key = {1, 2}, .game = 1, .bounds = {{3, 0, 1e5}}},
        {.table = homeworkTicks,
         .key = {1, 2, 3},
         .best = 4,
         .day = 5,
         .bounds = {{2, 0, Homework::mostTasks - 1}, {4, 0, 3}}},
    };
    const auto found = std::ranges::find(all, row.table, &SharedTable::table);
    return found == all.end() ? nullptr : &*found;
}

QString keyOfRow(const ProgressRow& row, const SharedTable& shape) {
    QString key = QString::number(indexOf(row.table));
    for (const int column : shape.key) {
        key += '\n' + row.values[column].toString();
    }
    return key;
}

bool isOfLessonFile(const ProgressRow& row) {
    return std::ranges::any_of(row.values,
                               [](const QVariant& value) { return value.toString().startsWith("file:"); });
}

/// The latest finished games that were played here and have been reviewed.
QSet<QString> gamesToShare(const ProgressRows& own) {
    constexpr qsizetype mostGames = 20;
    QSet<QString> played;
    for (const ProgressRow& row : own) {
        if (row.table == ProgressTable::gameDetails && row.values[2].toString().isEmpty() &&
            isSharable(row)) {
            played << row.values[1].toString();
        }
    }
    std::vector<std::pair<QDate, QString>> dated;
    for (const ProgressRow& row : own) {
        if (row.table == ProgressTable::reviews && played.contains(row.values[1].toString())) {
            dated.emplace_back(dayOf(row), row.values[1].toString());
        }
    }
    std::ranges::sort(dated, std::greater());
    QSet<QString> latest;
    for (const auto& [day, game] : dated | std::views::take(mostGames)) {
        latest << game;
    }
    return latest;
}

/// The rating is that of the try with the highest number, and each computer counts for itself.
void renumberTries(ProgressRows& news, const ProgressRows& known) {
    int highest = 0;
    QDate latest;
    for (const ProgressRow& row : known) {
        if (row.table == ProgressTable::puzzleTries && row.values[1].toInt() >= highest) {
            highest = row.values[1].toInt();
            latest = dayOf(row);
        }
    }
    for (ProgressRow& row : news) {
        if (row.table != ProgressTable::puzzleTries) {
            continue;
        }
        const int own = row.values[1].toInt();
        const bool isLatest = dayOf(row) >= latest;
        highest = isLatest ? std::max(own, highest + 1) : highest;
        row.values[1] = isLatest ? highest : std::min(own, highest - 1);
    }
}

} // namespace

bool isSharable(const ProgressRow& row) {
    const SharedTable* shape = sharedTableOf(row);
    const auto isWithin = [&row](const SharedTable::Bounds& bounds) {
        const double value = row.values[bounds.column].toDouble();
        return value >= bounds.least && value <= bounds.most;
    };
    const auto isPlain = [](const QVariant& value) {
        constexpr qsizetype longestValue = 300;
        const QString text = value.toString();
        return text.size() <= longestValue && printableLine(text) == text;
    };
    return shape != nullptr && std::ranges::all_of(shape->bounds, isWithin) &&
           std::ranges::all_of(row.values, isPlain) && (shape->day == 0 || dayOf(row).isValid());
}

QDate dayOf(const ProgressRow& row) {
    const SharedTable* shape = sharedTableOf(row);
    return shape != nullptr && shape->day > 0 ? dateIn(row.values[shape->day]) : QDate();
}

QVariant* gameIn(ProgressRow& row) {
    if (row.table == ProgressTable::activity || row.table == ProgressTable::homeworkTicks) {
        return row.values[3].toString().endsWith(".pgn", Qt::CaseInsensitive) ? &row.values[3] : nullptr;
    }
    const SharedTable* shape = sharedTableOf(row);
    return shape != nullptr && shape->game > 0 ? &row.values[shape->game] : nullptr;
}

QString sharedKeyOf(const QString& game) {
    static const QRegularExpression dated(R"(\A\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d(_\d{1,4})?\.pgn\z)");
    return dated.match(game).hasMatch() ? game : checksumOf(game.toUtf8()) + ".pgn";
}

ProgressRows rowsToShare(ProgressRows own) {
    // Months of practice. What is older has been handed in before, or no longer says much.
    constexpr int mostOfAKind = 400;
    const QSet<QString> games = gamesToShare(own);
    QHash<QString, int> counts;
    ProgressRows shared;
    for (ProgressRow& row : own | std::views::reverse) {
        const SharedTable* shape = sharedTableOf(row);
        if (shape == nullptr || (shape->game > 0 && !games.contains(gameIn(row)->toString()))) {
            continue;
        }
        const bool isLog = row.table == ProgressTable::activity;
        const bool grows = isLog || row.table == ProgressTable::puzzleTries;
        if ((grows && ++counts[isLog ? row.values[2].toString() : QString()] > mostOfAKind) ||
            isOfLessonFile(row)) {
            continue;
        }
        if (QVariant* game = gameIn(row)) {
            *game = sharedKeyOf(game->toString());
        }
        if (isSharable(row)) {
            shared.push_back(std::move(row));
        }
    }
    std::ranges::reverse(shared);
    return shared;
}

ProgressRows newsAmong(ProgressRows rows, const ProgressRows& known) {
    QHash<QString, const ProgressRow*> knownByKey;
    QSet<QString> reviewed;
    for (const ProgressRow& row : known) {
        if (const SharedTable* shape = sharedTableOf(row)) {
            knownByKey.insert(keyOfRow(row, *shape), &row);
        }
        if (row.table == ProgressTable::gameDetails) {
            reviewed << row.values[1].toString();
        }
    }
    std::erase_if(rows, [&](const ProgressRow& row) {
        const SharedTable* shape = sharedTableOf(row);
        // Two reviews of one game may differ, and must not be mixed.
        if (shape == nullptr || (shape->game > 0 && reviewed.contains(row.values[shape->game].toString()))) {
            return true;
        }
        const ProgressRow* old = knownByKey.value(keyOfRow(row, *shape));
        if (old == nullptr || shape->best == 0) {
            return old != nullptr;
        }
        return row.values[shape->best].toInt() <= old->values[shape->best].toInt() &&
               dayOf(row) >= dayOf(*old);
    });
    renumberTries(rows, known);
    return rows;
}

} // namespace classmate
