#pragma once

#include "core/storage/database.h"

#include <QHash>
#include <QObject>

#include <optional>

namespace classmate {

struct Profile {
    /// It never changes, and is empty for the first profile.
    QString id;
    /// One that nobody has named is called "Me" or "Learner 2", in the language in use.
    QString name;

    bool operator==(const Profile&) const = default;
};

/// The people who learn on this computer, and what the one in front of it has achieved in the course.
/// Every change is on disk when its call returns. What has been earned and cannot be saved waits, and goes in
/// with the next change. An error is a whole sentence.
class Progress : public QObject {
    Q_OBJECT

public:
    /// It may run much later and on another database, so it holds copies of all that it needs.
    using Achievement = std::function<Stored(Database&)>;

    static constexpr int longestName = 30;

    explicit Progress(Database& database);

    [[nodiscard]] Profile profile() const;
    /// In the order in which they were made.
    [[nodiscard]] std::vector<Profile> profiles() const;
    /// Asked before the current profile is left, which its error prevents.
    void setDepartureCheck(std::function<Stored()> check) { mayLeave_ = std::move(check); }
    Stored switchTo(const QString& id);
    /// Switches to it, too.
    Stored addProfile(const QString& name);
    Stored renameProfile(const QString& name);
    /// Forgets the current one's progress, and switches to the first, which cannot be removed.
    Stored removeProfile();

    [[nodiscard]] int stars(const QString& id) const { return stars_.value(id); }
    /// Each keeps the best that has been reached.
    Stored recordStars(const QString& id, int stars);
    Stored recordScore(const QString& id, int score);
    [[nodiscard]] std::optional<int> bestScore(const QString& id) const;

    /// It counts until a first puzzle has been tried.
    Stored setStartingPuzzleRating(int rating);

    [[nodiscard]] Database& database() const { return database_; }
    Stored record(Achievement achievement);
    /// One more try for what is waiting. It also reads the database again.
    Stored retry();
    /// Adds what is waiting to another database, with its profile. The error is a cause.
    Stored leaveWaitingIn(Database& spare) const;
    /// Why something is waiting. Empty if nothing is.
    [[nodiscard]] const QString& saveError() const { return saveError_; }

signals:
    void changed();
    void profileChanged();
    void saveFailed();

private:
    /// Changes the database in one transaction, and tells everyone.
    Stored change(const std::function<Stored()>& changes);
    Stored addFirstProfile();
    Stored addWaitingTo(Database& database) const;
    void load();
    /// The name as it will be stored, unless it is empty, too long or that of someone but `owner`.
    [[nodiscard]] tl::expected<QString, QString> checkedName(const QString& name, const QString& owner) const;

    Database& database_;
    std::function<Stored()> mayLeave_ = [] { return Stored(); };
    /// As it is stored, where a name that nobody has given is empty.
    Profile profile_;
    /// Its place among the profiles, from 1.
    int number_ = 1;
    QHash<QString, int> stars_;
    std::vector<Achievement> waiting_;
    QString saveError_;
};

/// An id that no profile on any computer has.
QString newProfileId();

} // namespace classmate
