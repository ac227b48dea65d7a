#pragma once

#include "core/game/game.h"
#include "core/library/library.h"

namespace classmate {

/// What the index holds about a game.
struct GameFacts {
    explicit GameFacts(const Game& game);

    /// The same for two copies of a game, whatever has been noted in them.
    qint64 identity;
    /// The same for the same comments, glyphs and variations. 0 if there are none.
    qint64 notes;
    /// For the columns that `storeFacts` sets.
    QVariantList values;
};

Stored storeFacts(Database& database, GameId id, const GameFacts& facts);

/// Without capitals and accents, so that "muller" finds "Müller".
QString foldedForSearch(const QString& text);

/// As in 20260314.
int dateNumberOf(QDate date);

} // namespace classmate
