#include "core/progress/progress_store.h"

#include "core/files/whole_file.h"

#include <QJsonDocument>
#include <QScopeGuard>

#include <future>

namespace classmate {

namespace {

constexpr std::chrono::milliseconds snapshotDelay{5'000};
/// If there is none to rely on meanwhile.
constexpr std::chrono::milliseconds firstSnapshotDelay{500};

Trouble troubleOf(const QString& cause) {
    return [cause] { return cause; };
}

} // namespace

ProgressStore::ProgressStore(DataFolder folder, Now now) : folder_(std::move(folder)), now_(std::move(now)) {
    snapshotTimer_.setSingleShot(true);
    connect(&snapshotTimer_, &QTimer::timeout, this, &ProgressStore::updateSnapshot);
    makeProgressTables(memory_);
    waiting_ =
        rowsFromJson(QJsonDocument::fromJson(contentOfFile(sparePath_)).object()).value_or(ProgressRows());
    check();
    // The last run may have been cut off before its snapshot.
    if (const QFileInfo snapshot(snapshotPath_);
        snapshot.size() > 0 && snapshot.lastModified() >= QFileInfo(path_).lastModified()) {
        notInSnapshot_.emplace();
    } else {
        planSnapshot();
    }
}

/// Only a start reads the snapshot, so this is the moment to mend any damage that has befallen it.
ProgressStore::~ProgressStore() {
    if (stamp_ == stampOf(path_) && !stamp_->isEmpty()) {
        copyTo(snapshotPath_);
    }
}

void ProgressStore::planSnapshot() {
    if (!snapshotTimer_.isActive()) {
        snapshotTimer_.start(notInSnapshot_ ? snapshotDelay : firstSnapshotDelay);
    }
}

/// A copy of a whole school's records would hold up the window, so the snapshot gets only what is new.
void ProgressStore::updateSnapshot() {
    if (!followFile()) {
        return;
    }
    const auto addNew = [this](Database& snapshot) { return storeRows(snapshot, *notInSnapshot_); };
    if (changeSnapshot(addNew) || copyTo(snapshotPath_)) {
        notInSnapshot_.emplace();
    }
}

/// False if it has to be made anew.
bool ProgressStore::changeSnapshot(const Changes& changes) {
    if (notInSnapshot_ && QFileInfo(snapshotPath_).size() > 0) {
        Database snapshot(snapshotPath_, {});
        if (snapshot.transact([&] { return changes(snapshot); })) {
            return true;
        }
    }
    notInSnapshot_.reset();
    return false;
}

/// The window must not stall again and again on a lock that has already been waited for.
std::chrono::milliseconds ProgressStore::patience() const {
    return fault_ ? std::chrono::milliseconds(0) : Database::briefWait;
}

ProgressStore::FileState ProgressStore::load(const QString& path) {
    if (QFileInfo(path).size() == 0) {
        return FileState::missing;
    }
    const bool seemsSound = Database(path, {}).value("PRAGMA user_version") == progressVersion;
    // On a connection of its own, because only that tells damage from a lock.
    const auto inspect = [path, patience = patience()]() -> tl::expected<FileState, QString> {
        Database file(path, patience);
        const auto version = file.select("PRAGMA user_version");
        if (version && version->at(0).at(0).toInt() > progressVersion) {
            return FileState::newer;
        }
        const auto findings = version ? file.select("PRAGMA integrity_check(1)") : version;
        if (findings ? findings->at(0).at(0) != "ok" || version->at(0).at(0) != progressVersion
                     : file.hasMetDamage()) {
            return FileState::damaged;
        }
        return findings.map([](const auto& /*ok*/) { return FileState::sound; });
    };
    // It takes as long as the copy, which goes on meanwhile and is undone unless the file is sound.
    const auto state = std::async(std::launch::async, inspect).share();
    const auto ifSound = [&state] {
        return state.get() == FileState::sound ? Stored() : tl::make_unexpected(QString());
    };
    const auto copy = [&] {
        return runOnProgressTables(memory_, "DELETE FROM main.%1")
            .and_then([this] { return copyStoredTables(memory_); })
            .and_then(ifSound);
    };
    const auto detach = qScopeGuard([this] { memory_.run("DETACH stored"); });
    const Stored loaded = (seemsSound ? Stored() : ifSound())
                              .and_then([&] { return memory_.run("ATTACH ? AS stored", {path}); })
                              .and_then([&] { return memory_.transact(copy); });
    if (state.get() && (loaded || *state.get() != FileState::sound)) {
        return *state.get();
    }
    fault_ = troubleOf(state.get() ? loaded.error() : state.get().error());
    return FileState::unreadable;
}

/// False if the file cannot be written to.
bool ProgressStore::followFile() {
    const QString stamp = stampOf(path_);
    if (stamp_ == stamp && !stamp.isEmpty()) {
        return true;
    }
    ++revisionOfAll_;
    notInSnapshot_.reset();
    const FileState state = load(path_);
    if (state != FileState::sound && !stamp_) {
        load(snapshotPath_);
    }
    memory_.transact([this] { return storeRows(memory_, waiting_); });
    fault_ = state == FileState::sound ? Trouble() : fault_;
    if (state == FileState::newer) {
        fault_ = [] { return tr("the file comes from a newer Classmate"); };
    } else if (state == FileState::missing || state == FileState::damaged) {
        rewriteFile(state);
    }
    stamp_ = fault_ ? QString() : stampOf(path_);
    return !fault_;
}

void ProgressStore::rewriteFile(FileState state) {
    const bool isNewFolder =
        state == FileState::missing && stamp_.value_or("").isEmpty() && !QFile::exists(snapshotPath_);
    wasRemade_ = true;
    const bool isRecovered = !memory_.rows("SELECT 1 FROM profiles").empty();
    const auto keptAs = state == FileState::damaged ? setDatabaseAside(path_)
                                                    : removeDatabase(path_).map([] { return QString(); });
    const Stored written = keptAs.and_then([this](const QString& /*name*/) { return copyTo(path_); });
    fault_ = written ? Trouble() : troubleOf(written.error());
    if (written && !isNewFolder && isRecovered) {
        news_ = [name = *keptAs] {
            return name.isEmpty() ? tr("The file with your progress was missing or empty. It has been made "
                                       "again from a copy.")
                                  : tr("The file with your progress was damaged, and is kept as %1. It has "
                                       "been made again from a copy.")
                                        .arg(name);
        };
    }
}

Stored ProgressStore::copyTo(const QString& path) {
    const QString draft = path + ".new";
    return makeFolder(folder_.root())
        .and_then([&] { return removeDatabase(draft); })
        .and_then([&] { return memory_.run("VACUUM INTO ?", {draft}); })
        // One that a crash has left would be played back into the new file.
        .and_then([&] { return removeFile(path + "-journal"); })
        .and_then([&] { return replaceFile(draft, path); });
}

bool ProgressStore::write(const Changes& changes) {
    // A second time if the disk has spoilt the file without changing its date.
    for (int tried = 0; tried < 2 && followFile(); ++tried) {
        Database file(path_, patience());
        const Stored written =
            file.transact([&] { return makeProgressTables(file).and_then([&] { return changes(file); }); });
        fault_ = written ? Trouble() : troubleOf(written.error());
        stamp_ = file.hasMetDamage() ? QString() : stampOf(path_);
        if (!file.hasMetDamage()) {
            break;
        }
    }
    if (!fault_) {
        planSnapshot();
    }
    return !fault_;
}

void ProgressStore::save() {
    if (write([this](Database& file) { return storeRows(file, waiting_); })) {
        if (notInSnapshot_) {
            notInSnapshot_->insert(notInSnapshot_->end(), waiting_.begin(), waiting_.end());
        }
        waiting_.clear();
        QFile::remove(sparePath_);
        QDir().rmdir(folder_.spare());
    }
    const QByteArray json = QJsonDocument(toJson(waiting_)).toJson();
    isAtRisk_ = !waiting_.empty() && contentOfFile(sparePath_) != json && !writeAtomically(sparePath_, json);
}

void ProgressStore::add(const ProgressRows& rows) {
    waiting_.insert(waiting_.end(), rows.begin(), rows.end());
    memory_.transact([&] { return storeRows(memory_, rows); });
    for (const ProgressRow& row : rows) {
        ++revisions_[row.values.value(0).toString()];
    }
    save();
    emit changed();
}

Stored ProgressStore::erase(const Changes& deletions) {
    save();
    if (!waiting_.empty() || !write(deletions)) {
        return tl::make_unexpected(wordsFor(fault_));
    }
    ++revisionOfAll_;
    // The rows first, or they would bring back what is erased.
    if (changeSnapshot([&](Database& snapshot) {
            return storeRows(snapshot, *notInSnapshot_).and_then([&] { return deletions(snapshot); });
        })) {
        notInSnapshot_.emplace();
    }
    return deletions(memory_).map([this] { emit changed(); });
}

Stored ProgressStore::forget(const QString& profile) {
    return erase([&profile](Database& database) {
        return runOnProgressTables(database, "DELETE FROM %1 WHERE %2 = ?", {profile});
    });
}

void ProgressStore::check() {
    const auto before = stamp_;
    waiting_.empty() ? void(followFile()) : save();
    if (stamp_ != before) {
        emit changed();
    }
}

} // namespace classmate
