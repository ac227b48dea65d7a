#include "core/activities/homework/homework_inbox.h"

#include "core/homework/envelope.h"

#include <QCollator>

namespace classmate {

HomeworkInbox::HomeworkInbox(Profiles& profiles) : profiles_(profiles) {
    connect(&profiles_, &Profiles::switched, this, &HomeworkInbox::followProfile);
}

void HomeworkInbox::open(const Homework& homework, const QString& folder) {
    opened_ = {homework, folder};
    classId_ = homework.classId;
    for (const Profile& profile : profiles_.all()) {
        // One that has come from the teacher's backup has the teacher's id for it.
        if (const auto place = satchelOf(profile.id).placeIn(classId_); place || homework.pupil(profile.id)) {
            seat(profile.id, place ? place->pupil : profile.id, folder);
        }
    }
    emit received(homework.id);
    followProfile();
}

void HomeworkInbox::followProfile() {
    question_ = Question::none;
    message_ = {};
    if (opened_) {
        classId_ = opened_->homework.classId;
        const std::vector<Homework> all = homeworkOf(classId_);
        const Homework& latest = *std::ranges::find(all, opened_->homework.id, &Homework::id);
        const auto self = selfIn(classId_);
        if (latest.isWithdrawn) {
            message_ = {tr("Your teacher has withdrawn “%1”. You do not have to do it.").arg(latest.title)};
        } else if (!self) {
            question_ = Question::who;
        } else if (latest.pupil(self->id) == nullptr) {
            message_ = {tr("“%1” is homework for others, and not for %2.").arg(latest.title, self->name)};
        }
    }
    emit changed();
}

void HomeworkInbox::doubt(const QString& classId) {
    classId_ = classId;
    ask(Question::whyNot);
}

void HomeworkInbox::ask(Question question) {
    question_ = question;
    tell({});
}

void HomeworkInbox::dropQuestion() {
    if (question_ == Question::who) {
        opened_.reset();
    }
    ask(Question::none);
}

void HomeworkInbox::tell(const HomeworkMessage& message) {
    message_ = message;
    emit changed();
}

void HomeworkInbox::pick(const Pupil& pupil) {
    const QString current = profiles_.current().id;
    const auto place = satchelOf(current).placeIn(classId_);
    if (question_ == Question::whoInstead && place) {
        putRight(pupil, *place);
        return;
    }
    const bool isOfOpened = opened_ && opened_->homework.classId == classId_;
    const QString folder = isOfOpened ? opened_->folder : place.value_or(ClassPlace()).folder;
    std::optional<QString> profile = profileOf(pupil);
    if (!profile && place) {
        const NewProfile newcomer{.name = pupil.name.left(Profiles::longestName), .picture = pupil.picture};
        if (const Stored added = profiles_.addAll({newcomer}); !added) {
            tell({added.error(), true});
            return;
        }
        profile = newcomer.id;
    }
    seat(profile.value_or(current), pupil.id, folder);
    profile.value_or(current) == current ? followProfile() : profiles_.switchTo(*profile);
}

/// The work stays with the profile, so it is now handed in under the right name.
void HomeworkInbox::putRight(const Pupil& pupil, const ClassPlace& wrong) {
    if (pupil.id == wrong.pupil) {
        dropQuestion();
        return;
    }
    const Profile current = profiles_.current();
    const QString wrongName = selfIn(classId_).value_or(Pupil()).name;
    bool wasHandedIn = takeBackResult(wrong);
    // Two children who have each picked the other's name.
    if (const auto other = profileOf(pupil)) {
        wasHandedIn = takeBackResult(*satchelOf(*other).placeIn(classId_)) || wasHandedIn;
        seat(*other, wrong.pupil, wrong.folder);
    }
    seat(current.id, pupil.id, wrong.folder);
    if (current.givenName == wrongName && profiles_.rename(pupil.name.left(Profiles::longestName))) {
        profiles_.setPicture(current.id, pupil.picture);
    }
    followProfile();
    if (wasHandedIn) {
        tell({tr("Work was handed in under the wrong name. Hand in again, and tell your teacher.")});
    }
}

bool HomeworkInbox::takeBackResult(const ClassPlace& wrong) {
    if (const auto content = unsealed(resultFormat, wrong.handedIn);
        content && (*content)["learner"] == wrong.pupil && wrong.handedIn.contains(wrong.fileCode())) {
        QFile::remove(wrong.handedIn);
    }
    return !wrong.handedIn.isEmpty();
}

void HomeworkInbox::seat(const QString& profile, const QString& pupil, const QString& folder) {
    const Satchel satchel = satchelOf(profile);
    const std::vector<Homework> had = satchel.receivedFrom(classId_);
    for (const Homework& homework : homeworkOf(classId_)) {
        if (std::ranges::count(had, homework) == 0 || (opened_ && opened_->homework.id == homework.id)) {
            satchel.receive(homework);
        }
    }
    auto place = satchel.placeIn(classId_);
    if (!place || place->pupil != pupil) {
        place = ClassPlace{.classId = classId_, .pupil = pupil, .token = newProfileId()};
    }
    place->folder = folder;
    satchel.take(*place);
}

std::vector<Homework> HomeworkInbox::homeworkOf(const QString& classId) const {
    std::vector<Homework> all;
    const auto add = [&all](const Homework& homework) {
        if (const auto same = std::ranges::find(all, homework.id, &Homework::id); same == all.end()) {
            all.push_back(homework);
        } else if (homework.revision >= same->revision) {
            *same = homework;
        }
    };
    for (const Profile& profile : profiles_.all()) {
        std::ranges::for_each(satchelOf(profile.id).receivedFrom(classId), add);
    }
    if (opened_ && opened_->homework.classId == classId) {
        add(opened_->homework);
    }
    return all;
}

std::optional<QString> HomeworkInbox::profileOf(const Pupil& pupil) const {
    for (const Profile& profile : profiles_.all()) {
        if (const auto place = satchelOf(profile.id).placeIn(classId_); place && place->pupil == pupil.id) {
            return profile.id;
        }
    }
    return std::nullopt;
}

std::vector<Pupil> HomeworkInbox::pupils() const {
    QHash<QString, Pupil> byId;
    for (const Homework& homework : homeworkOf(classId_)) {
        for (const Pupil& pupil : homework.pupils) {
            byId.insert(pupil.id, pupil);
        }
    }
    std::vector<Pupil> all(byId.begin(), byId.end());
    std::ranges::sort(all, QCollator(), &Pupil::name);
    return all;
}

QString HomeworkInbox::className() const {
    const std::vector<Homework> all = homeworkOf(classId_);
    return all.empty() ? QString() : all.back().className;
}

std::optional<Pupil> HomeworkInbox::selfIn(const QString& classId) const {
    const auto place = Satchel(profiles_.record()).placeIn(classId);
    if (!place) {
        return std::nullopt;
    }
    // The teacher may have taken them off all homework since.
    Pupil self{place->pupil, profiles_.current().name, profiles_.current().picture};
    for (const Homework& homework : homeworkOf(classId)) {
        if (const Pupil* pupil = homework.pupil(place->pupil)) {
            self = *pupil;
        }
    }
    return self;
}

} // namespace classmate
