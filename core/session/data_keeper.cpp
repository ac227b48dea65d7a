#include "core/session/data_keeper.h"

#include "core/backup/first_format.h"
#include "core/backup/restore.h"
#include "core/progress/imported_puzzles.h"
#include "core/text/printable.h"

#include <QSysInfo>

namespace classmate {

DataKeeper::DataKeeper(const QString& dataFolder, const Environment& environment)
    : folder_(dataFolder), progress_(folder_, environment.date), games_(folder_, environment.date) {
    using namespace std::chrono_literals;
    retryTimer_.setSingleShot(true);
    retryTimer_.setInterval(environment.pauses ? 3s : 50ms);
    connect(&retryTimer_, &QTimer::timeout, this, &DataKeeper::check);
    connect(&progress_, &ProgressStore::changed, this, &DataKeeper::watch);
    connect(&settings_, &Settings::changed, this, &DataKeeper::watch);
    connect(&games_, &OpenGames::saved, this, &DataKeeper::watch);
    connect(&games_, &OpenGames::disturbed, this, &DataKeeper::tell);
    connect(&repertoires_, &Repertoires::saved, this, &DataKeeper::watch);
    connect(&repertoires_, &Repertoires::disturbed, this, &DataKeeper::tell);
}

std::vector<Trouble> DataKeeper::finishWhatWasBegun() {
    std::vector<Trouble> news{migrateFirstFormat(folder_, progress_)};
    if (const auto restored = finishRestoring(folder_, progress_); !restored) {
        news.emplace_back([cause = restored.error()] { return unfinishedRestoreMessage(cause); });
    } else if (*restored) {
        news.emplace_back([] {
            return tr("A backup that was being restored last time is now complete. You find its learner on "
                      "the Progress page.");
        });
    }
    if (progress_.wasRemade()) {
        if (progress_.select("SELECT 1 FROM profiles").empty() && QFile::exists(folder_.settingsOf({}))) {
            news.emplace_back([] {
                return tr("Your stars and ratings could not be found, nor any copy of them. The games are "
                          "safe, and each learner who has played one is back, without a name.");
            });
        }
        if (const ProgressRows shown = progressShownByGames(folder_); !shown.empty()) {
            progress_.add(shown);
        }
    }
    std::erase(news, nullptr);
    return news;
}

std::vector<OpenGames::Document> DataKeeper::attend() {
    // A second start on this computer has been handed over by now. On a network drive, another computer may
    // have the folder open.
    if (QString computer; !claim_->tryLock() && !(claim_->removeStaleLockFile() && claim_->tryLock()) &&
                          claim_->getLockInfo(nullptr, &computer, nullptr) &&
                          computer != QSysInfo::machineHostName()) {
        tell(tr("Classmate is also open on %1, with the same games. Neither window overwrites what the other "
                "saves.")
                 .arg(printableLine(computer)));
    }
    tell(ImportedPuzzles(folder_.root()).check());
    std::vector<OpenGames::Document> recovered = games_.recover();
    if (!recovered.empty() && games_.saveError().isEmpty()) {
        tell(tr("What could not be saved last time has been brought back. You find it on the Games page."));
    }
    watch();
    return recovered;
}

void DataKeeper::check() {
    progress_.check();
    settings_.ensureSaved();
    repertoires_.flush();
    if (!games_.saveError().isEmpty()) {
        games_.flush();
    }
    if (ImportedPuzzles puzzles(folder_.root()); puzzles.isKnownDamaged()) {
        tell(puzzles.check());
    }
    watch();
}

void DataKeeper::watch() {
    tell(settings_.takeProblem());
    tell(progress_.takeNews());
    if (!retryTimer_.isActive() &&
        !(games_.saveError() + repertoires_.saveError() + progress_.saveError() + settings_.saveError())
             .isEmpty()) {
        retryTimer_.start();
    }
    emit changed();
}

void DataKeeper::tell(const QString& news) {
    if (!news.isEmpty() && !messages().contains(news)) {
        news_.emplace_back([news] { return news; });
        emit changed();
    }
}

void DataKeeper::dismiss() {
    news_.clear();
    emit changed();
}

QStringList DataKeeper::messages() const {
    QStringList all;
    for (const Trouble& news : news_) {
        all << news();
    }
    // One cause is usually behind them all, so only the weightiest is told.
    const QString comfort = isAtRisk() ? tr("Classmate holds on to it while it is open, and keeps trying.")
                                       : tr("Classmate keeps it safe in another place, and keeps trying.");
    if (!games_.saveError().isEmpty()) {
        all << tr("A game could not be saved (%1).").arg(games_.saveError()) + ' ' + comfort;
    } else if (!repertoires_.saveError().isEmpty()) {
        all << tr("Your repertoire could not be saved (%1).").arg(repertoires_.saveError()) + ' ' + comfort;
    } else if (!progress_.saveError().isEmpty()) {
        all << tr("Your progress could not be saved (%1).").arg(progress_.saveError()) + ' ' + comfort;
    } else if (!settings_.saveError().isEmpty()) {
        all << tr("Classmate cannot save in %1 (%2). It keeps trying.")
                   .arg(QDir::toNativeSeparators(folder_.root()), settings_.saveError());
    }
    return all;
}

} // namespace classmate
