#pragma once

#include "core/progress/profiles.h"

namespace classmate {

/// A name of a list, held against the class.
struct Applicant {
    QString name;
    /// Otherwise it is taken to be a learner who is there already.
    bool isNew;

    bool operator==(const Applicant&) const = default;
};

/// Each learner of the class answers to one name of the list. So a list adds nobody a second time, while two
/// Annas in one list are two learners.
std::vector<Applicant> applicantsFor(Profiles& profiles, const QStringList& names);

/// Adds the new ones, all or none, and says so. The message and the error are whole sentences.
/// With its first list, a class starts to ask who is learning.
tl::expected<QString, QString> enrol(Profiles& profiles, const std::vector<Applicant>& applicants);

} // namespace classmate
