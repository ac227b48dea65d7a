#pragma once

#include "core/activities/environment.h"
#include "core/progress/profiles.h"
#include "core/repertoire/repertoires.h"
#include "core/settings/settings.h"
#include "core/storage/open_games.h"

namespace classmate {

/// Opens the stores of a data folder and watches over them: it tries failed saves again, and knows what the
/// person should be told.
class DataKeeper : public QObject {
    Q_OBJECT

public:
    /// Finishes a migration or a restore that is waiting.
    DataKeeper(const QString& dataFolder, const Environment& environment);

    [[nodiscard]] const DataFolder& folder() const { return folder_; }
    [[nodiscard]] ProgressStore& progress() { return progress_; }
    [[nodiscard]] Profiles& profiles() { return profiles_; }
    /// The current profile's.
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] OpenGames& games() { return games_; }
    [[nodiscard]] Repertoires& repertoires() { return repertoires_; }

    /// For a person who sits down: claims the folder, and tells what was found in it.
    /// Gives the games that could not be saved last time.
    std::vector<OpenGames::Document> attend();
    /// After a switch of profile, or a restore.
    void useCurrentSettings() { settings_.useFile(folder_.settingsOf(profiles_.current().id)); }
    /// Saves all that is waiting. It is quick if all is well.
    void check();
    /// Whether a game, a repertoire or progress would be lost if the program ended now.
    [[nodiscard]] bool isAtRisk() const {
        return games_.isAtRisk() || repertoires_.isAtRisk() || progress_.isAtRisk();
    }

    /// In whole sentences. It stays until it is dismissed.
    void tell(const QString& news);
    void dismiss();
    /// The news, and what is still going wrong.
    [[nodiscard]] QStringList messages() const;
    [[nodiscard]] bool hasNews() const { return !news_.empty(); }

signals:
    void changed();

private:
    std::vector<Trouble> finishWhatWasBegun();
    void watch();

    DataFolder folder_;
    ProgressStore progress_;
    /// Before the profiles, which a migration or a restore brings.
    std::vector<Trouble> news_ = finishWhatWasBegun();
    Profiles profiles_{progress_};
    Settings settings_{folder_.settingsOf(profiles_.current().id)};
    OpenGames games_;
    Repertoires repertoires_{folder_, profiles_};
    std::unique_ptr<QLockFile> claim_ = folder_.lockNamed("classmate");
    QTimer retryTimer_;
};

} // namespace classmate
