#pragma once

#include "core/files/whole_file.h"
#include "core/progress/progress_tables.h"
#include "core/storage/data_folder.h"

#include <QDateTime>
#include <QHash>
#include <QTimer>

namespace classmate {

/// Everyone's progress. It is small, so it is read into memory, and each change is also written to
/// progress.sqlite before its call returns. A file that is damaged or gone is set aside and written anew:
/// from memory, or at the start from its snapshot. What the file cannot take waits in the spare folder.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    using Now = std::function<QDateTime()>;
    using Changes = std::function<Stored(Database&)>;

    explicit ProgressStore(DataFolder folder, Now now = [] { return QDateTime::currentDateTime(); });
    ~ProgressStore() override;

    [[nodiscard]] QDateTime now() const { return now_(); }
    [[nodiscard]] std::vector<Database::Row> select(const QString& sql, const QVariantList& values = {}) {
        return memory_.rows(sql, values);
    }
    [[nodiscard]] ProgressRows rowsOf(const QString& profile) { return rowsIn(memory_, profile); }
    /// It grows whenever that profile's rows may have changed.
    [[nodiscard]] qint64 revisionOf(const QString& profile) const {
        return revisionOfAll_ + revisions_.value(profile);
    }

    /// They count at once, whether or not they can be saved.
    void add(const ProgressRows& rows);
    /// The error is a cause, and then nothing has changed.
    Stored erase(const Changes& deletions);
    Stored forget(const QString& profile);
    /// Tries again what is waiting, and looks after the file. It is quick if all is well.
    void check();

    /// Why something is waiting. Empty if nothing is.
    [[nodiscard]] QString saveError() const { return waiting_.empty() ? QString() : wordsFor(fault_); }
    /// Not even the spare folder has taken what is waiting.
    [[nodiscard]] bool isAtRisk() const { return isAtRisk_; }
    /// Whether the file has had to be made anew, so that a profile may be missing from it.
    [[nodiscard]] bool wasRemade() const { return wasRemade_; }
    /// What has befallen the file, in whole sentences. It is given once.
    [[nodiscard]] QString takeNews() { return wordsFor(std::exchange(news_, {})); }

signals:
    void changed();

private:
    enum class FileState : std::uint8_t { sound, missing, damaged, newer, unreadable };

    [[nodiscard]] std::chrono::milliseconds patience() const;
    FileState load(const QString& path);
    bool followFile();
    void rewriteFile(FileState state);
    bool write(const Changes& changes);
    void save();
    Stored copyTo(const QString& path);
    void planSnapshot();
    void updateSnapshot();
    bool changeSnapshot(const Changes& changes);

    DataFolder folder_;
    Now now_;
    QString path_ = folder_.path("progress.sqlite");
    QString snapshotPath_ = folder_.path("progress-snapshot.sqlite");
    QString sparePath_ = folder_.spare() + "/progress.json";
    Database memory_{Database::inMemory};
    /// Of the file as it was last read or written. Unset until it has been.
    std::optional<QString> stamp_;
    ProgressRows waiting_;
    /// Saved rows that the snapshot lacks. Unset if it is not known what it lacks.
    std::optional<ProgressRows> notInSnapshot_;
    qint64 revisionOfAll_ = 0;
    QHash<QString, qint64> revisions_;
    Trouble fault_;
    Trouble news_;
    bool isAtRisk_ = false;
    bool wasRemade_ = false;
    QTimer snapshotTimer_;
};

} // namespace classmate
