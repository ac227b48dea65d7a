#pragma once

#include "core/library/folder_index.h"
#include "core/library/game_store.h"

namespace classmate {

// When two records are the same game.

/// A game of the library with the same players, date, round, result and moves, on the same occasion.
struct LibraryCopy {
    GameId id;
    qint64 digest;
    /// Nothing for a played game.
    std::optional<QString> collection;
};

/// Those that the profile can see, outside the bin.
tl::expected<std::vector<LibraryCopy>, QString> copiesOf(Library& library, const GameFacts& facts,
                                                         const QString& profile);

/// Whether `copy` has every variation, comment, glyph and arrow that `other` has. It may have more.
/// Being a study's chapter counts too, so neither another chapter nor a plain game stands in for one.
bool hasAllNotesOf(const Game& copy, const Game& other);

/// Gives `copy` the clocks, scores and tags that only `other` has. False if there are none.
bool addMeasuresOf(Game& copy, const Game& other);

} // namespace classmate
