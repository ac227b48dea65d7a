#pragma once

#include "core/library/game_search.h"

#include <QCache>

namespace classmate {

/// The entries of the games that a list has on show, read as they are needed. For the window's thread.
class GameEntries {
public:
    explicit GameEntries(DataFolder folder) : folder_(std::move(folder)) {}

    /// Valid until the next call.
    const GameEntry& of(GameId id, const QStringList& ownNames, const QString& profile = {});
    Library& library();
    /// For each new list, because the games may have changed and the index may be a new one.
    void forget();

private:
    DataFolder folder_;
    std::optional<Library> library_;
    QCache<qint64, GameEntry> entries_{500};
};

/// The title, or the players.
QString headingOf(const GameEntry& game);
/// The date, the length and the opening.
QString detailsOf(const GameEntry& game);
/// From the learner's side, if they played.
QString resultTextOf(const GameEntry& game);

/// From a date as `GameEntry` has it. Empty if nothing is known.
QString dateText(int date);

} // namespace classmate
