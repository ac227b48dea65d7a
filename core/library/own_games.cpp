#include "core/library/own_games.h"

#include "core/library/game_facts.h"
#include "core/players/game_setup.h"

#include <QSet>

namespace classmate {

namespace {

QString nameAmong(const QStringList& names, const QString& player) {
    const auto found = std::ranges::find(names, foldedForSearch(player), foldedForSearch);
    return found == names.end() ? QString() : *found;
}

/// A month or a day that is not known counts as the first.
QDate dateOfNumber(int number) {
    return {number / 10'000, std::max(1, number / 100 % 100), std::max(1, number % 100)};
}

} // namespace

OwnSideSql::OwnSideSql(const QString& profile, const QStringList& names)
    : text("CASE WHEN collection IS NULL THEN "
           "CASE ? WHEN white_profile THEN 'white' WHEN black_profile THEN 'black' WHEN profile THEN learner "
           "END"),
      values{profile} {
    for (const QString& name : names) {
        text += " WHEN instr(folded_names, ?) = 1 THEN 'white'";
        values << foldedForSearch(name) + '\n';
    }
    for (const QString& name : names) {
        text += " WHEN instr(folded_names, ?) THEN 'black'";
        values << '\n' + foldedForSearch(name) + '\n';
    }
    text += " END";
}

tl::expected<std::vector<OwnGame>, QString> ownGamesIn(Library& library, const QString& profile,
                                                       const QStringList& names, int most) {
    const OwnSideSql ownSide(profile, names);
    const auto rows = library.index().select(
        "SELECT games.id, " + ownSide.text +
            " AS side, iif(collection IS NULL, name, ''), white, black, date, time, plies, identity, "
            "(SELECT count(DISTINCT occasion) FROM games AS alike WHERE alike.identity = games.identity "
            "AND alike.occasion < games.occasion AND alike.occasion != 0 AND games.occasion != 0) "
            "FROM games JOIN files ON files.id = file WHERE side IS NOT NULL AND NOT deleted AND plies > 0 "
            "AND (collection IS NOT NULL OR (result != '*' AND is_alone)) "
            "ORDER BY date DESC, time DESC, games.id LIMIT ?",
        ownSide.values + QVariantList{most});
    return rows.map([&names](const std::vector<Database::Row>& found) {
        std::vector<OwnGame> games;
        QSet<QString> keys;
        for (const Database::Row& row : found) {
            const Color side = row[1] == "white" ? Color::white : Color::black;
            const QString file = row[2].toString().section('/', -1);
            // Not the occasion itself, which a game may gain from a second download.
            const QString key =
                QString("imported-%1-%2").arg(row[8].toULongLong(), 0, 16).arg(row[9].toInt());
            OwnGame game{gameIdOf(row[0]),
                         file.isEmpty() ? key : file,
                         file.isEmpty() ? nameAmong(names, row[3 + indexOf(side)].toString()) : QString(),
                         side,
                         dateOfNumber(row[5].toInt()),
                         QTime::fromString(row[6].toString(), Qt::ISODate),
                         row[7].toInt()};
            if (!keys.contains(game.key)) {
                keys << game.key;
                games.push_back(std::move(game));
            }
        }
        return games;
    });
}

std::optional<Color> sideNamed(const ByColor<QString>& players, const QStringList& names) {
    for (const Color side : {Color::white, Color::black}) {
        if (!nameAmong(names, players[side]).isEmpty()) {
            return side;
        }
    }
    return std::nullopt;
}

std::optional<Color> sideNamed(const Game& game, const QStringList& names) {
    return sideNamed(ByColor<QString>{{tagOf(game, "White"), tagOf(game, "Black")}}, names);
}

} // namespace classmate
