#pragma once

#include "core/game/game.h"
#include "core/library/library.h"

#include <QDateTime>

namespace classmate {

// The games in which a learner has played: here, or elsewhere under a name of theirs.

struct OwnGame {
    GameId id;
    /// What the learner's record knows it by. It outlasts the index, and any notes in the game.
    QString key;
    /// Which of the names it is played under. Empty if it was played here.
    QString name;
    Color side;
    /// Invalid if not even the year is known.
    QDate date;
    QTime time;
    int plies;
};

/// The newest first, up to `most`, each once. Of those played here only the finished ones, and none in the
/// bin.
tl::expected<std::vector<OwnGame>, QString> ownGamesIn(Library& library, const QString& profile,
                                                       const QStringList& names, int most);

/// The side whose player has one of the names, in any letter case and with or without accents.
std::optional<Color> sideNamed(const ByColor<QString>& players, const QStringList& names);
std::optional<Color> sideNamed(const Game& game, const QStringList& names);

/// The same as a value of the index's rows: 'white', 'black' or NULL. For a game that was played here it is
/// the person's side against the computer, or the profile's at one board, whatever the names.
struct OwnSideSql {
    OwnSideSql(const QString& profile, const QStringList& names);

    QString text;
    QVariantList values;
};

} // namespace classmate
