#include "core/activities/roster/roster_activity.h"

namespace classmate {

RosterActivity::RosterActivity(Profiles& profiles) : profiles_(profiles) {}

std::vector<Profile> RosterActivity::members() const {
    return schoolClass().membersByName();
}

void RosterActivity::previewText(const QString& text) {
    show(text.trimmed().isEmpty() ? QStringList() : readRoster(text.toUtf8()));
}

void RosterActivity::previewFile(const QString& path) {
    show(readRosterFile(path));
}

void RosterActivity::show(const RosterNames& names) {
    preview_ = applicantsFor(profiles_, names.value_or(QStringList()));
    readings_ = names ? std::vector<QStringList>() : names.error().readings;
    if (!readings_.empty()) {
        tell({tr("This list can be read in several ways. Which of these is a learner's name?")});
    } else if (!names) {
        tell({names.error().message, true});
    } else {
        const bool isKnown = newcomers() < std::ssize(preview_);
        tell({isKnown ? tr("Those without a tick are in the class already. Tick one to add another learner "
                           "of that name.")
                      : QString()});
    }
}

void RosterActivity::chooseReading(std::size_t place) {
    show(readings_.at(place));
}

void RosterActivity::setNew(std::size_t place, bool isNew) {
    preview_.at(place).isNew = isNew;
    emit changed();
}

int RosterActivity::newcomers() const {
    return static_cast<int>(std::ranges::count_if(preview_, &Applicant::isNew));
}

bool RosterActivity::enrol() {
    const auto done = classmate::enrol(profiles_, preview_);
    if (done) {
        preview_.clear();
    }
    tell({done ? *done : done.error(), !done});
    return done.has_value();
}

void RosterActivity::tell(const Message& message) {
    message_ = message;
    emit changed();
}

} // namespace classmate
