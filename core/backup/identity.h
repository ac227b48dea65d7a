#pragma once

#include "core/game/game.h"
#include "core/progress/profiles.h"

#include <QHash>

namespace classmate {

// Who a backup is of. Every computer's first profile has the same empty id, so it goes by an alias, which
// travels with its progress.

/// Before it is backed up. Any other profile is known by its id.
void giveAliasToFirst(const LearnerRecord& learner);

/// For each id and alias of a profile that is here, the id of that profile.
using KnownIds = QHash<QString, QString>;
KnownIds knownIdsIn(ProgressStore& store);

/// The ids that a backup's learner goes by. One of the first release has no alias, and is known by its name
/// and its oldest game.
QStringList idsInBackup(const QJsonObject& index, const ProgressRows& rows);

/// How the learners of a backup's games are called here.
struct Relocation {
    /// The backup's learner, there and here.
    QString from;
    QString to;
    KnownIds known;

    /// Makes the game that learner's. False if it was already, and nothing has changed.
    bool apply(Game& game) const;
};

/// Fills a seat whose learner was not known from another copy of the game. False if there is none to fill.
bool addSeatsOf(Game& game, const Game& other);

} // namespace classmate
