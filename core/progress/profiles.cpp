#include "core/progress/profiles.h"

#include "core/text/printable.h"

#include <QRegularExpression>
#include <QSet>
#include <QUuid>

namespace classmate {

namespace {

/// The first of a name keeps it, and the others get the lowest number that is part of nobody's name.
void numberNamesakes(std::vector<Profile>& profiles) {
    QSet<QString> taken;
    std::vector<Profile*> namesakes;
    for (Profile& profile : profiles) {
        profile.name = profile.givenName;
        if (taken.contains(profile.name.toCaseFolded())) {
            namesakes.push_back(&profile);
        }
        taken << profile.name.toCaseFolded();
    }
    QHash<QString, int> numbers;
    for (Profile* profile : namesakes) {
        int& used = numbers[profile->givenName.toCaseFolded()];
        while (taken.contains(profile->name.toCaseFolded())) {
            profile->name = profile->givenName + QString(" (%1)").arg(++used + 1);
        }
        taken << profile->name.toCaseFolded();
    }
}

/// Any number gives a picture, because a backup may hold one from a release that has more.
int pictureNumbered(qsizetype number) {
    return static_cast<int>(std::abs(number) % pictureCount);
}

int usualStartingRating() {
    return startingPointFor(Experience::knowsMoves).puzzleRating;
}

} // namespace

QString newProfileId() {
    return QUuid::createUuid().toString(QUuid::Id128).right(12);
}

bool isProfileId(const QString& text) {
    static const QRegularExpression wellFormed(R"(\A[0-9a-f]{12}\z)");
    return wellFormed.match(text).hasMatch();
}

Profiles::Profiles(ProgressStore& store) : store_(store) {
    if (store_.select("SELECT 1 FROM profiles WHERE id = ''").empty()) {
        store_.add({unusedProfile("")});
    }
    current_ =
        store_.select("SELECT id FROM profiles ORDER BY last_used DESC, id LIMIT 1").at(0).at(0).toString();
    connect(&store_, &ProgressStore::changed, this, &Profiles::changed);
}

std::vector<Profile> Profiles::all() const {
    // Any child of a class would take "Me" for themselves.
    const QString firstName =
        store_.select("SELECT 1 FROM classes WHERE profile = ''").empty() ? tr("Me") : tr("Teacher");
    std::vector<Profile> profiles;
    for (const auto& row : store_.select("SELECT id, name, picture FROM profiles LEFT JOIN pictures ON "
                                         "profile = id ORDER BY id <> '', profiles.rowid")) {
        // One that has never been given a picture has that of its place.
        Profile profile{.id = row[0].toString(),
                        .givenName = row[1].toString(),
                        .picture = pictureNumbered(row[2].isNull() ? std::ssize(profiles) : row[2].toInt())};
        if (profile.givenName.isEmpty()) {
            //: The name of a learner who has not been given one.
            profile.givenName = profile.id.isEmpty() ? firstName : tr("Learner %1").arg(profiles.size() + 1);
        }
        profiles.push_back(std::move(profile));
    }
    numberNamesakes(profiles);
    return profiles;
}

std::optional<Profile> Profiles::find(const QString& id) const {
    const std::vector<Profile> profiles = all();
    const auto found = std::ranges::find(profiles, id, &Profile::id);
    return found == profiles.end() ? std::nullopt : std::optional(*found);
}

Profile Profiles::current() const {
    // Another computer may have removed it.
    return find(current_).value_or(Profile{current_, tr("Me"), tr("Me")});
}

ProgressRow Profiles::usedNow(const QString& id) const {
    const auto known = store_.select("SELECT name, starting_rating FROM profiles WHERE id = ?", {id});
    const Database::Row own = known.empty() ? Database::Row{"", usualStartingRating()} : known.front();
    const QVariant turn =
        store_.select("SELECT max(ifnull(max(last_used), 0), 0) + 1 FROM profiles").at(0).at(0);
    return {ProgressTable::profiles, {id, own[0], turn, own[1]}};
}

void Profiles::switchTo(const QString& id) {
    const bool isOther = std::exchange(current_, id) != id;
    store_.add({usedNow(id)});
    if (isOther) {
        emit switched();
    }
}

Stored Profiles::add(const QString& name) {
    const NewProfile newcomer{name};
    return addAll({newcomer}).map([&] { switchTo(newcomer.id); });
}

Stored Profiles::addAll(const std::vector<NewProfile>& newcomers) {
    QSet<QString> ids;
    std::array<int, pictureCount> uses{};
    for (const Profile& profile : all()) {
        ids << profile.id;
        ++uses[profile.picture];
    }
    // So that the next start is still the current learner's.
    ProgressRows rows{usedNow(current_)};
    for (const NewProfile& newcomer : newcomers) {
        if (ids.contains(newcomer.id)) {
            continue;
        }
        const auto name = checkedName(newcomer.name);
        if (!name || !isProfileId(newcomer.id)) {
            return tl::make_unexpected(
                name ? tr("“%1” is not the id of a learner.").arg(printableLine(newcomer.id)) : name.error());
        }
        const int picture = pictureNumbered(newcomer.picture ? *newcomer.picture
                                                             : std::ranges::min_element(uses) - uses.begin());
        ids << newcomer.id;
        ++uses[picture];
        rows.push_back({ProgressTable::profiles, {newcomer.id, *name, 0, usualStartingRating()}});
        rows.push_back({ProgressTable::pictures, {newcomer.id, picture}});
    }
    store_.add(rows);
    return {};
}

Stored Profiles::rename(const QString& id, const QString& name) {
    // An unchanged "Me" must go on following the language.
    if (const auto profile = find(id); profile && name == profile->givenName) {
        return {};
    }
    return checkedName(name).map([&](const QString& checked) {
        ProgressRow named = usedNow(id);
        named.values[1] = checked;
        ProgressRows rows{named};
        // So that the next start is still the current learner's.
        if (id != current_) {
            rows.push_back(usedNow(current_));
            rows.back().values[2] = named.values[2].toInt() + 1;
        }
        store_.add(rows);
    });
}

void Profiles::setPicture(const QString& id, int picture) {
    store_.add({{ProgressTable::pictures, {id, pictureNumbered(picture)}}});
}

Stored Profiles::remove(const QString& id) {
    if (id.isEmpty()) {
        return tl::make_unexpected(tr("The first profile cannot be removed, but it can get another name."));
    }
    if (id == current_) {
        switchTo("");
    }
    // The others move up a place, and must not change their faces with it.
    ProgressRows pictures;
    for (const Profile& profile : all()) {
        pictures.push_back({ProgressTable::pictures, {profile.id, profile.picture}});
    }
    store_.add(pictures);
    return store_.forget(id).map_error(
        [](const QString& cause) { return tr("Your progress could not be saved (%1).").arg(cause); });
}

tl::expected<QString, QString> Profiles::checkedName(const QString& name) {
    QString plain = printableLine(name);
    if (plain.isEmpty()) {
        return tl::make_unexpected(tr("Type a name first."));
    }
    if (plain.size() > longestName) {
        return tl::make_unexpected(tr("A name can have up to %1 letters.").arg(longestName));
    }
    return plain;
}

} // namespace classmate
