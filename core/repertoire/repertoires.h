#pragma once

#include "core/progress/profiles.h"
#include "core/repertoire/repertoire.h"

#include <map>

namespace classmate {

/// The learners' repertoires, and the only writer of their files. A file that could not be read whole, or
/// that something else has changed in the meantime, is set aside and never overwritten. What the data folder
/// does not take waits in the spare folder.
class Repertoires : public QObject {
    Q_OBJECT

public:
    Repertoires(DataFolder folder, const Profiles& profiles);
    Q_DISABLE_COPY_MOVE(Repertoires)
    ~Repertoires() override;

    /// The current learner's. It is read again if its file has changed, and is otherwise the same pointer.
    [[nodiscard]] SharedRepertoire of(Color side) { return of(profiles_.record().profile(), side); }
    [[nodiscard]] SharedRepertoire of(const QString& profile, Color side);

    /// For the current learner. It is saved before the call returns.
    void replace(const SharedRepertoire& repertoire);
    /// The same for one more letter of a note, which is saved within a quarter second.
    void amend(const SharedRepertoire& repertoire);
    /// Saves all that is waiting. It is quick if nothing is.
    void flush();

    /// Why the last save failed. Empty if it did not.
    [[nodiscard]] const QString& saveError() const { return saveError_; }
    /// Not even the spare folder has taken what is waiting.
    [[nodiscard]] bool isAtRisk() const { return isAtRisk_; }

signals:
    /// A save has been tried.
    void saved();
    /// In whole sentences.
    void disturbed(const QString& news);

private:
    struct File {
        SharedRepertoire repertoire;
        /// Of the file as it was last read or written.
        QString stamp;
        bool isReadWhole = true;
        bool isWaiting = false;
    };

    File read(const QString& name, Color side);
    Stored write(const QString& name, File& file, const QByteArray& pgn);

    DataFolder folder_;
    const Profiles& profiles_;
    /// By their names.
    std::map<QString, File> files_;
    QString saveError_;
    bool isAtRisk_ = false;
    QTimer saveTimer_;
};

} // namespace classmate
