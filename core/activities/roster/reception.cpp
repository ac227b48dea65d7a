#include "core/activities/roster/reception.h"

#include "core/classroom/school_class.h"

#include <QRegularExpression>

namespace classmate {

namespace {

QString withoutAccents(const QString& text) {
    static const QRegularExpression accents(R"(\p{Mn})");
    return text.normalized(QString::NormalizationForm_D).remove(accents);
}

} // namespace

void Reception::open(const std::vector<Destination>& places) {
    if (SchoolClass(profiles_).asksWhoAtStart() && profiles_.all().size() > 1) {
        ask();
    }
    lead(places.empty() && !isAsking_ ? std::vector<Destination>{ToLastPlace{}} : places);
}

void Reception::lead(const std::vector<Destination>& places) {
    for (const Destination& place : places) {
        if (isAsking_) {
            waiting_.push_back(place);
        } else {
            emit wanted(place);
        }
    }
}

void Reception::ask() {
    isAsking_ = true;
    emit changed();
}

std::vector<Profile> Reception::choices(const QString& typed) const {
    std::vector<Profile> profiles = SchoolClass(profiles_).membersByName();
    profiles.push_back(profiles_.all().front());
    std::erase_if(profiles, [part = withoutAccents(typed.simplified())](const Profile& profile) {
        return !withoutAccents(profile.name).contains(part, Qt::CaseInsensitive);
    });
    return profiles;
}

void Reception::admit(const QString& profile) {
    // Another computer may have removed it meanwhile.
    if (!profiles_.find(profile)) {
        return;
    }
    profiles_.switchTo(profile);
    isAsking_ = false;
    lead(waiting_.empty() ? std::vector<Destination>{ToLastPlace{}} : std::exchange(waiting_, {}));
    emit changed();
}

} // namespace classmate
