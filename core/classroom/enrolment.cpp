#include "core/classroom/enrolment.h"

#include "core/classroom/roster_reader.h"
#include "core/classroom/school_class.h"
#include "core/text/words.h"

namespace classmate {

std::vector<Applicant> applicantsFor(Profiles& profiles, const QStringList& names) {
    const auto keyOf = [](const QString& name) {
        return spokenName(name).normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    // An exported table has the second Anna as "Anna (2)".
    std::vector<QStringList> unclaimed;
    for (const Profile& member : SchoolClass(profiles).members()) {
        unclaimed.push_back({keyOf(member.givenName), keyOf(member.name)});
    }
    std::vector<Applicant> applicants;
    for (const QString& name : names) {
        const auto member = std::ranges::find_if(
            unclaimed, [key = keyOf(name)](const QStringList& keys) { return keys.contains(key); });
        applicants.push_back({name, member == unclaimed.end()});
        if (member != unclaimed.end()) {
            member->clear();
        }
    }
    return applicants;
}

tl::expected<QString, QString> enrol(Profiles& profiles, const std::vector<Applicant>& applicants) {
    std::vector<NewProfile> newcomers;
    for (const Applicant& applicant : applicants) {
        if (applicant.isNew) {
            newcomers.push_back({applicant.name});
        }
    }
    if (newcomers.empty()) {
        return Words::tr("Everyone on this list is in the class already.");
    }
    const SchoolClass schoolClass(profiles);
    const std::size_t before = schoolClass.members().size();
    if (before + newcomers.size() > mostLearners) {
        return tl::make_unexpected(Words::tr("A class can have up to %L1 learners.").arg(mostLearners));
    }
    return profiles.addAll(newcomers).map([&] {
        if (before == 0) {
            schoolClass.setAsksWhoAtStart(true);
        }
        return Words::tr("%n learner(s) joined the class.", nullptr, static_cast<int>(newcomers.size()));
    });
}

} // namespace classmate
