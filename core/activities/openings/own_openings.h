#pragma once

#include "core/activities/worker.h"
#include "core/library/own_games.h"
#include "core/repertoire/departure.h"
#include "core/repertoire/repertoires.h"

namespace classmate {

/// What a job needs to know of a learner to find their games.
struct OwnGamesOrder {
    explicit OwnGamesOrder(const LearnerRecord& learner);

    QString profile;
    QStringList names;
};

/// Hands over the learner's games that `isWanted` picks, the newest first, until `visit` returns false.
/// It belongs in a job. An index that cannot be read gives none, and the Games page tells of it.
void forEachOwnGame(const DataFolder& folder, const OwnGamesOrder& order, const std::stop_token& stop,
                    const std::function<bool(const OwnGame&)>& isWanted,
                    const std::function<bool(const OwnGame&, const Game&)>& visit);

struct GameDeparture {
    Color side;
    QString opponent;
    QDate date;
    Departure departure;
};

/// Finds where the learner's own games have left their repertoires.
class RecentDepartures : public QObject {
    Q_OBJECT

public:
    static constexpr int gamesLookedAt = 20;

    RecentDepartures(DataFolder folder, const Profiles& profiles, Repertoires& repertoires);

    /// In the latest games with that colour.
    void look(Color side);
    /// Tells of the newest that is the learner's and has left, if there is one. `isLast` is false while more
    /// files of the same import are to come.
    void noteImport(const std::vector<GameId>& games, bool isLast);
    /// For when the learner has claimed a name, which may make the games of the last import theirs.
    void lookAtImport();

    /// The newest first.
    [[nodiscard]] const std::vector<GameDeparture>& all() const { return all_; }

signals:
    void changed();
    void foundInImport(const classmate::GameDeparture& game);

private:
    DataFolder folder_;
    const Profiles& profiles_;
    Repertoires& repertoires_;
    std::vector<GameDeparture> all_;
    /// Until one of them has been told of.
    std::vector<GameId> imported_;
    bool isImportWhole_ = true;
    Worker recentWorker_;
    Worker importWorker_;
};

} // namespace classmate
