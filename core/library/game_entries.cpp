#include "core/library/game_entries.h"

#include "core/openings/openings.h"
#include "core/players/player_words.h"
#include "core/text/words.h"
#include "core/wording/endings.h"

#include <QLocale>

namespace classmate {

const GameEntry& GameEntries::of(GameId id, const QStringList& ownNames, const QString& profile) {
    const auto key = static_cast<qint64>(id);
    if (!entries_.contains(key)) {
        entries_.insert(key, new GameEntry(entryOf(library(), id, ownNames, profile)));
    }
    return *entries_[key];
}

Library& GameEntries::library() {
    return library_ ? *library_ : library_.emplace(folder_, Database::briefWait);
}

void GameEntries::forget() {
    library_.reset();
    entries_.clear();
}

QString headingOf(const GameEntry& game) {
    const auto name = [&game](Color color) {
        return game.setup ? playerName(*game.setup, color) : playerName(game.names[color], color);
    };
    if (!game.error.isEmpty()) {
        return Words::tr("This game cannot be read");
    }
    if (!game.title.isEmpty()) {
        return game.title;
    }
    return game.plies == 0 && game.result == Result::unfinished && game.oddResult.isEmpty()
               ? Words::tr("A position")
               : Words::tr("%1 – %2").arg(name(Color::white), name(Color::black));
}

QString detailsOf(const GameEntry& game) {
    if (!game.error.isEmpty()) {
        return game.error;
    }
    QStringList parts{dateText(game.date),
                      game.setup ? QLocale().toString(game.time, QLocale::ShortFormat) : QString(),
                      Words::tr("%n move(s)", nullptr, (game.plies + 1) / 2), nameOfOpening(game.opening)};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QString resultTextOf(const GameEntry& game) {
    if (const auto learner = game.ownSide; learner && game.result == winFor(*learner)) {
        return Words::tr("You won");
    }
    if (const auto learner = game.ownSide; learner && game.result == winFor(opposite(*learner))) {
        return Words::tr("You lost");
    }
    // A study's chapter or an analysis is no game that someone has yet to finish.
    if (game.result == Result::unfinished && game.oddResult.isEmpty() && !game.title.isEmpty()) {
        return {};
    }
    return game.error.isEmpty() && game.oddResult.isEmpty() ? nameOf(game.result) : game.oddResult.left(8);
}

QString dateText(int date) {
    const int year = date / 10'000;
    if (const QDate day(year, date / 100 % 100, date % 100); day.isValid()) {
        //: The format of a game's date.
        return QLocale().toString(day, Words::tr("d MMMM yyyy"));
    }
    if (const QDate month(year, date / 100 % 100, 1); month.isValid()) {
        //: The format of a game's date, if the day is not known.
        return QLocale().toString(month, Words::tr("MMMM yyyy"));
    }
    return year > 0 ? QString::number(year) : QString();
}

} // namespace classmate
