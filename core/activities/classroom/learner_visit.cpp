#include "core/activities/classroom/learner_visit.h"

#include "core/library/folder_index.h"
#include "core/library/own_games.h"
#include "core/progress/own_names.h"

namespace classmate {

namespace {

using ListedGames = std::vector<LearnerVisit::ListedGame>;

tl::expected<ListedGames, QString> listGamesOf(Library& library, const QString& profile,
                                               const QStringList& names, const std::stop_token& stop) {
    const auto list = [&] { return ownGamesIn(library, profile, names, LearnerVisit::mostGames); };
    return indexFolder(library, stop)
        .and_then([&] { return withSoundIndex(library, list); })
        .map([&](const std::vector<OwnGame>& found) {
            ListedGames games;
            for (const OwnGame& game : found) {
                games.push_back({game.key, entryOf(library, game.id, names)});
                games.back().entry.ownSide = game.side;
            }
            return games;
        });
}

} // namespace

void LearnerVisit::begin(const Profile& learner) {
    learner_ = learner;
    mistakes_ = mistakesOf(profiles_, {&learner_, 1}, std::nullopt, mostMistakes);
    games_.clear();
    isListed_ = false;
    failure_.clear();
    lister_.start([this, folder = folder_, id = learner_.id,
                   names = ownNamesOf(profiles_.recordOf(learner_.id))](const Worker::Job& job) {
        Library library(folder);
        job.reply([this, games = listGamesOf(library, id, names, job.stop())] {
            games_ = games.value_or(ListedGames());
            failure_ = games ? QString() : games.error();
            isListed_ = true;
            emit listed();
        });
    });
    emit begun();
}

} // namespace classmate
