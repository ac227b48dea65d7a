#pragma once

#include "core/progress/profiles.h"

#include <QCoreApplication>

namespace classmate {

/// The class that this data folder's teacher has. The first profile is the teacher's, and all others are its
/// learners. It is only a view of the profiles, which tell of each change, so it is cheap to make and to
/// copy.
class SchoolClass {
    Q_DECLARE_TR_FUNCTIONS(classmate::SchoolClass)

public:
    explicit SchoolClass(Profiles& profiles) : profiles_(&profiles) {}

    /// It is made when it is first asked for, and never changes. No other class has it.
    [[nodiscard]] QString id() const;
    /// The same, but empty if it has not been made yet.
    [[nodiscard]] QString knownId() const { return stored().id; }
    /// "My class", until it is given one.
    [[nodiscard]] QString name() const;
    /// In the order in which they joined.
    [[nodiscard]] std::vector<Profile> members() const;
    /// In the order of the alphabet, as the language in use has it.
    [[nodiscard]] std::vector<Profile> membersByName() const;
    /// Whether the one who is in front of the computer is in a class that is kept on it.
    [[nodiscard]] bool hasCurrentLearner() const {
        return !knownId().isEmpty() && !profiles_->record().profile().isEmpty();
    }
    /// Whether learners pick their picture at the start, if there is more than one to pick from.
    [[nodiscard]] bool asksWhoAtStart() const { return stored().asksWho; }

    /// The error is a whole sentence.
    [[nodiscard]] Stored rename(const QString& name) const;
    void setAsksWhoAtStart(bool asks) const;

private:
    struct Row {
        QString id;
        QString name = "";
        bool asksWho = false;
    };

    [[nodiscard]] Row stored() const;
    void store(const Row& row) const;

    Profiles* profiles_;
};

} // namespace classmate
