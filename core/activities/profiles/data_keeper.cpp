#include "core/activities/profiles/data_keeper.h"

#include "core/progress/imported_puzzles.h"
#include "core/storage/data_folder.h"
#include "core/storage/game_file.h"
#include "core/storage/merge.h"
#include "core/storage/profile_tag.h"
#include "core/storage/spare_folder.h"

namespace classmate {

DataKeeper::DataKeeper(QString dataFolder, DatabaseFile& file, Progress& progress, Settings& settings,
                       const Environment& environment)
    : dataFolder_(std::move(dataFolder)), file_(file), progress_(progress), settings_(settings),
      environment_(environment) {
    using namespace std::chrono_literals;
    retryTimer_.setSingleShot(true);
    retryTimer_.setInterval(environment.pauses ? 3s : 50ms);
    connect(&retryTimer_, &QTimer::timeout, this, &DataKeeper::check);
    copyTimer_.setSingleShot(true);
    copyTimer_.setInterval(10s);
    connect(&copyTimer_, &QTimer::timeout, this, &DataKeeper::refreshProgressCopy);

    connect(&progress_, &Progress::changed, this, [this] {
        if (!copyTimer_.isActive()) {
            copyTimer_.start();
        }
    });
    connect(&progress_, &Progress::changed, this, &DataKeeper::reportChange);
    connect(&progress_, &Progress::saveFailed, this, &DataKeeper::reportChange);
    connect(&settings_, &Settings::changed, this, &DataKeeper::reportChange);
}

void DataKeeper::begin() {
    tell(file_.problem());
    tell(ImportedPuzzles(dataFolder_).check());
    bringBack();
    reportChange();
}

DataKeeper::~DataKeeper() {
    if (copyTimer_.isActive() && QFile::exists(file_.path())) {
        copyProgress(progress_.database(), file_.progressCopy());
    }
}

void DataKeeper::bringBack() {
    const QStringList paths = bringBackGames(file_.spareFolder(), gamesFolderOf(dataFolder_));
    for (const QString& path : paths) {
        if (const LoadedGame game = readGame(path); game && game->result() == Result::unfinished &&
                                                    setupOf(*game) &&
                                                    profileOf(*game) == progress_.profile().id) {
            settings_.set(&Preferences::currentGame, QFileInfo(path).fileName());
        }
    }
    if (!paths.isEmpty()) {
        tell(tr("What could not be saved last time has been brought back. You find it on the Games page."));
    }
    if (!QDir(file_.spareFolder()).entryList({"*.pgn"}).isEmpty()) {
        tell(tr("A game that could not be saved last time is waiting in %1.")
                 .arg(QDir::toNativeSeparators(file_.spareFolder())));
    }
    // Only if it is empty.
    QDir().rmdir(file_.spareFolder());
}

void DataKeeper::check() {
    const bool isNew = file_.mend(progress_.database());
    if (isNew || !progress_.saveError().isEmpty()) {
        progress_.retry();
    }
    settings_.ensureSaved();
    if (ImportedPuzzles puzzles(dataFolder_); puzzles.isKnownDamaged()) {
        tell(puzzles.check());
    }
    if (isNew) {
        tell(file_.problem());
        emit mended();
    }
    reportChange();
}

bool DataKeeper::rescue(const std::vector<Game>& unsaved) {
    const QStringList earlier = std::exchange(rescued_, {});
    bool isAllKept = true;
    for (const Game& game : unsaved) {
        const auto path = keepInSpareFolder(file_.spareFolder(), game, environment_.date());
        isAllKept = isAllKept && path;
        path.map([this](const QString& kept) { rescued_ << kept; });
    }
    for (const QString& path : earlier) {
        isAllKept ? void(QFile::remove(path)) : rescued_.append(path);
    }
    return (progress_.saveError().isEmpty() || rescueProgress()) && isAllKept;
}

Stored DataKeeper::rescueProgress() {
    return makeDatabase(file_.spareProgress()).and_then([this] {
        Database spare(file_.spareProgress());
        // What is waiting builds on the rest, such as the rating. If that cannot be read, it does without.
        mergeProgress(progress_.database(), spare);
        return progress_.leaveWaitingIn(spare);
    });
}

void DataKeeper::refreshProgressCopy() {
    copier_.start([path = file_.path(), copy = file_.progressCopy()](const Worker::Job& /*job*/) {
        // If it fails, the last copy stays.
        if (Database database(path); QFile::exists(path)) {
            copyProgress(database, copy);
        }
    });
}

void DataKeeper::tell(const QString& news) {
    if (!news.isEmpty() && !news_.contains(news)) {
        news_ << news;
        emit changed();
    }
}

void DataKeeper::dismiss() {
    news_.clear();
    emit changed();
}

void DataKeeper::reportChange() {
    tell(settings_.takeProblem());
    if (!retryTimer_.isActive() && !(progress_.saveError() + settings_.saveError()).isEmpty()) {
        retryTimer_.start();
    }
    emit changed();
}

QStringList DataKeeper::messages() const {
    QStringList all = news_;
    // One cause is usually behind both, and the settings matter less.
    if (!progress_.saveError().isEmpty()) {
        all << progress_.saveError() + ' ' + tr("Classmate remembers it, and keeps trying.");
    } else if (!settings_.saveError().isEmpty()) {
        all << tr("Classmate cannot save in %1 (%2). It keeps trying.")
                   .arg(QDir::toNativeSeparators(dataFolder_), settings_.saveError());
    }
    return all;
}

} // namespace classmate
