#pragma once

#include "core/progress/learner_record.h"

namespace classmate {

/// A learner's picture is a number below this: each of twelve animals, bare or in one of five rings.
inline constexpr int pictureCount = 72;

struct Profile {
    /// It never changes, and is empty for the first profile.
    QString id;
    /// As it is shown, and nobody else here has it: the second Anna is "Anna (2)". One that nobody has named
    /// is called "Me" or "Learner 2", in the language in use.
    QString name;
    /// The same without that number.
    QString givenName;
    int picture = 0;

    bool operator==(const Profile&) const = default;
};

/// An id that no profile on any computer has.
QString newProfileId();
/// Whether it has the form of one. An id goes into the names of files, so any from outside must.
bool isProfileId(const QString& text);

struct NewProfile {
    QString name;
    QString id = newProfileId();
    /// By default, the one that the fewest have.
    std::optional<int> picture;
};

/// The people who learn on this computer, and which of them is in front of it. An error is a whole sentence.
class Profiles : public QObject {
    Q_OBJECT

public:
    static constexpr int longestName = 50;

    /// Starts with the one that was used last.
    explicit Profiles(ProgressStore& store);

    /// In the order in which they were made.
    [[nodiscard]] std::vector<Profile> all() const;
    [[nodiscard]] std::optional<Profile> find(const QString& id) const;
    [[nodiscard]] Profile current() const;
    [[nodiscard]] LearnerRecord record() const { return recordOf(current_); }
    [[nodiscard]] LearnerRecord recordOf(const QString& id) const { return {store_, id}; }

    void switchTo(const QString& id);
    /// Switches to it, too.
    Stored add(const QString& name);
    /// All or none, in one save and without switching. One whose id is here already stays as it is.
    Stored addAll(const std::vector<NewProfile>& newcomers);
    Stored rename(const QString& name) { return rename(current_, name); }
    Stored rename(const QString& id, const QString& name);
    void setPicture(const QString& id, int picture);
    /// Forgets its progress. The first profile cannot be removed, and takes the place of a current one.
    Stored remove(const QString& id);

    /// The name as it will be stored, unless it is empty or too long.
    static tl::expected<QString, QString> checkedName(const QString& name);

signals:
    /// A profile, or anything in a record.
    void changed();
    void switched();

private:
    /// The row that marks it as the one that was used last.
    [[nodiscard]] ProgressRow usedNow(const QString& id) const;

    ProgressStore& store_;
    QString current_;
};

} // namespace classmate
