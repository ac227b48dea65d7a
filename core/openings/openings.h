#pragma once

#include "core/rules/history.h"

#include <QString>

namespace classmate {

struct Opening {
    /// In English, and marked for translation.
    const char* name;
    /// In SAN, from the usual position.
    const char* moves;
};

std::span<const Opening> allOpenings();

/// Those whose name, in the language in use or in English, has each word of the query, whatever its capitals
/// and accents. The one that is most likely meant comes first, and the others follow by the alphabet.
std::vector<Opening> findOpenings(const QString& query);

/// After the last position of the game that has a name, by whatever order of moves it arose. Empty if none
/// has.
QString openingOf(const History& history);

/// The same in English, to be stored.
const char* openingKeyOf(const History& history);
QString nameOfOpening(const QString& key);
/// A sentence on what each side is after, for the opening with that key. Empty for a rare one.
QString aimsOfOpening(const QString& key);

} // namespace classmate
