#include "core/classroom/school_class.h"

#include "core/text/printable.h"

#include <QCollator>

namespace classmate {

SchoolClass::Row SchoolClass::stored() const {
    const auto rows =
        profiles_->recordOf("").select("SELECT id, name, asks_who FROM classes WHERE profile = ?");
    return rows.empty() ? Row() : Row{rows[0][0].toString(), rows[0][1].toString(), rows[0][2].toBool()};
}

void SchoolClass::store(const Row& row) const {
    const LearnerRecord teacher = profiles_->recordOf("");
    teacher.add({teacher.row(ProgressTable::classes,
                             {row.id.isEmpty() ? newProfileId() : row.id, row.name, row.asksWho ? 1 : 0})});
}

QString SchoolClass::id() const {
    if (knownId().isEmpty()) {
        store(stored());
    }
    return knownId();
}

QString SchoolClass::name() const {
    const QString given = printableLine(stored().name).left(Profiles::longestName);
    return given.isEmpty() ? tr("My class") : given;
}

std::vector<Profile> SchoolClass::members() const {
    std::vector<Profile> profiles = profiles_->all();
    std::erase_if(profiles, [](const Profile& profile) { return profile.id.isEmpty(); });
    return profiles;
}

std::vector<Profile> SchoolClass::membersByName() const {
    QCollator collator(QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::vector<Profile> profiles = members();
    std::ranges::sort(profiles, collator, &Profile::name);
    return profiles;
}

Stored SchoolClass::rename(const QString& name) const {
    // An unchanged "My class" must go on following the language.
    if (name == this->name()) {
        return {};
    }
    return Profiles::checkedName(name).map([this](const QString& checked) {
        Row row = stored();
        row.name = checked;
        store(row);
    });
}

void SchoolClass::setAsksWhoAtStart(bool asks) const {
    Row row = stored();
    row.asksWho = asks;
    store(row);
}

} // namespace classmate
