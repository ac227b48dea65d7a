#include "core/backup/identity.h"

#include "core/players/game_setup.h"
#include "core/storage/game_file.h"

#include <QCryptographicHash>

namespace classmate {

namespace {

/// For the first profile of another computer, when it was the opponent. No profile has this id.
constexpr QLatin1StringView strangerId("elsewhere");

Seats seatsIn(const Game& game) {
    return setupOf(game).value_or(GameSetup()).seats;
}

} // namespace

void giveAliasToFirst(const LearnerRecord& learner) {
    if (learner.profile().isEmpty() && learner.select("SELECT 1 FROM aliases WHERE profile = ?").empty()) {
        learner.add({learner.row(ProgressTable::aliases, {newProfileId()})});
    }
}

KnownIds knownIdsIn(ProgressStore& store) {
    KnownIds known;
    // A profile's own id comes last, and so outranks another's alias.
    for (const char* sql : {"SELECT id, profile FROM aliases WHERE profile IN (SELECT id FROM profiles)",
                            "SELECT id, id FROM profiles WHERE id <> ''"}) {
        for (const auto& row : store.select(sql)) {
            known.insert(row[0].toString(), row[1].toString());
        }
    }
    return known;
}

QStringList idsInBackup(const QJsonObject& index, const ProgressRows& rows) {
    QStringList ids{index["id"].toString()};
    for (const ProgressRow& row : rows) {
        if (row.table == ProgressTable::aliases) {
            ids << row.values[1].toString();
        }
    }
    ids.removeIf([](const QString& id) { return !isProfileId(id); });
    if (const QJsonObject games = index["games"].toObject(); ids.isEmpty() && !games.isEmpty()) {
        const QString signs =
            index["name"].toString() + games.begin().key() + games.begin().value().toString();
        ids << QCryptographicHash::hash(signs.toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    }
    return ids;
}

bool Relocation::apply(Game& game) const {
    const Seats before = seatsIn(game);
    Seats seats = before;
    for (auto& seat : seats.values) {
        if (seat && seat->profile == from) {
            seat->profile = to;
        } else if (seat) {
            seat->profile = seat->profile.isEmpty() ? strangerId : known.value(seat->profile, seat->profile);
        }
    }
    if (profileOf(game) == to && seats == before) {
        return false;
    }
    assignToProfile(game, to);
    setSeats(game.tags(), seats);
    return true;
}

bool addSeatsOf(Game& game, const Game& other) {
    const Seats before = seatsIn(game);
    const Seats others = seatsIn(other);
    Seats seats = before;
    for (const Color side : bothColors) {
        if (seats[side] && seats[side]->profile == strangerId && others[side]) {
            seats[side] = others[side];
        }
    }
    setSeats(game.tags(), seats);
    return seats != before;
}

} // namespace classmate
