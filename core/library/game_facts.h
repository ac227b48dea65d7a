#pragma once

#include "core/explorer/packed_games.h"
#include "core/game/game.h"

#include <QDate>
#include <QVariantList>

namespace classmate {

/// What the index holds about a game, to search, sort and tell copies by.
struct GameFacts {
    static constexpr int columns = 19;

    explicit GameFacts(const Game& game);

    /// The same for two copies of a game, whatever has been noted in them.
    qint64 identity;
    /// Tells apart games that are otherwise alike, by their title, board, time of day and web address. 0
    /// without any.
    qint64 occasion;
    /// In the order of the index's columns, from `identity` on.
    QVariantList values;
    /// For the search of positions. A diagram has no line.
    GameLabel label;
    std::string line;
};

qint64 digestOf(QByteArrayView text);

/// Without capitals and accents, so that "muller" finds "Müller".
QString foldedForSearch(const QString& text);

/// The same for running text, without its signs, and with a space before each word.
QString foldedWords(const QString& text);
qint64 digestOfName(const QString& player);

/// As in 20260314.
int dateNumberOf(QDate date);

} // namespace classmate
