#include "core/activities/openings/own_openings.h"

#include "core/library/folder_index.h"
#include "core/library/game_store.h"
#include "core/players/game_setup.h"
#include "core/players/player_words.h"
#include "core/progress/own_names.h"

#include <unordered_set>

namespace classmate {

namespace {

std::optional<GameDeparture> departureIn(const OwnGame& own, const Game& game, const Repertoire& repertoire) {
    const auto departure = departureOf(repertoire, game.historyAt(game.last()), givenMovesOf(game).size());
    if (!departure) {
        return std::nullopt;
    }
    return GameDeparture{own.side, playerName(game, opposite(own.side)), own.date, *departure};
}

} // namespace

OwnGamesOrder::OwnGamesOrder(const LearnerRecord& learner)
    : profile(learner.profile()), names(ownNamesOf(learner)) {}

void forEachOwnGame(const DataFolder& folder, const OwnGamesOrder& order, const std::stop_token& stop,
                    const std::function<bool(const OwnGame&)>& isWanted,
                    const std::function<bool(const OwnGame&, const Game&)>& visit) {
    constexpr int newest = 2'000;
    Library library(folder);
    const auto list = [&] { return ownGamesIn(library, order.profile, order.names, newest); };
    const auto games = indexFolder(library, stop).and_then([&] { return withSoundIndex(library, list); });
    for (const OwnGame& own : games.value_or(std::vector<OwnGame>())) {
        if (!isWanted(own)) {
            continue;
        }
        if (const auto stored = loadGame(library, own.id);
            stop.stop_requested() || (stored && !visit(own, stored->game))) {
            return;
        }
    }
}

RecentDepartures::RecentDepartures(DataFolder folder, const Profiles& profiles, Repertoires& repertoires)
    : folder_(std::move(folder)), profiles_(profiles), repertoires_(repertoires) {
    connect(&profiles, &Profiles::switched, this, [this] {
        recentWorker_.cancel();
        importWorker_.cancel();
        imported_.clear();
        all_.clear();
        emit changed();
    });
}

void RecentDepartures::look(Color side) {
    if (!all_.empty() && all_.front().side != side) {
        all_.clear();
        emit changed();
    }
    recentWorker_.start([this, side, order = OwnGamesOrder(profiles_.record()),
                         repertoire = repertoires_.of(side)](const Worker::Job& job) {
        std::vector<GameDeparture> found;
        int seen = 0;
        forEachOwnGame(
            folder_, order, job.stop(), [side](const OwnGame& own) { return own.side == side; },
            [&](const OwnGame& own, const Game& game) {
                if (const auto departure = departureIn(own, game, *repertoire)) {
                    found.push_back(*departure);
                }
                return ++seen < gamesLookedAt;
            });
        job.reply([this, found] {
            all_ = found;
            emit changed();
        });
    });
}

void RecentDepartures::noteImport(const std::vector<GameId>& games, bool isLast) {
    if (std::exchange(isImportWhole_, isLast)) {
        imported_.clear();
    }
    imported_.insert(imported_.end(), games.begin(), games.end());
    if (isLast) {
        lookAtImport();
    }
}

void RecentDepartures::lookAtImport() {
    const ByColor<SharedRepertoire> both{{repertoires_.of(Color::white), repertoires_.of(Color::black)}};
    if (imported_.empty() || std::ranges::all_of(both.values, &Repertoire::isEmpty)) {
        return;
    }
    importWorker_.start(
        [this, both, games = imported_, order = OwnGamesOrder(profiles_.record())](const Worker::Job& job) {
            const std::unordered_set<GameId> imported(games.begin(), games.end());
            forEachOwnGame(
                folder_, order, job.stop(),
                [&](const OwnGame& own) { return imported.contains(own.id) && !both[own.side]->isEmpty(); },
                [&](const OwnGame& own, const Game& game) {
                    const auto departure = departureIn(own, game, *both[own.side]);
                    if (departure) {
                        job.reply([this, departure] {
                            imported_.clear();
                            emit foundInImport(*departure);
                        });
                    }
                    return !departure;
                });
        });
}

} // namespace classmate
