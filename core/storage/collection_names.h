#pragma once

#include <QString>

// A collection is stored under the name of the file that it came from, or under a code that no file can be
// called, which is the same in every language.
namespace classmate {

inline constexpr QLatin1StringView pastedCollection("/pasted");
inline constexpr QLatin1StringView copiesCollection("/copies");
/// For games whose own collection was lost in a damaged file. A space and a number may follow.
inline constexpr QLatin1StringView rescuedCollection("/rescued");

/// What a person reads for the name that is stored.
QString titleOfCollection(const QString& name);

} // namespace classmate
