#include "core/activities/homework/my_homework.h"

#include "core/files/file_names.h"
#include "core/homework/homework_book.h"
#include "core/homework/homework_file.h"
#include "core/homework/lesson_tasks.h"
#include "core/homework/result_file.h"
#include "core/text/printable.h"

namespace classmate {

MyHomework::MyHomework(ProgressStore& store, Profiles& profiles, DataFolder folder)
    : store_(store), profiles_(profiles), folder_(std::move(folder)), inbox_(profiles) {
    connect(&inbox_, &HomeworkInbox::received, this, [this](const QString& id) { shown_ = id; });
    connect(&inbox_, &HomeworkInbox::changed, this, &MyHomework::changed);
}

std::vector<Assignment> MyHomework::assignments() const {
    const LearnerRecord learner = profiles_.record();
    const HomeworkBook book(store_);
    const Satchel satchel(learner);
    std::vector<Assignment> all;
    const auto add = [&](const Homework& homework, const std::optional<ClassPlace>& place, QDate arrival) {
        if (!homework.isWithdrawn && homework.pupil(place ? place->pupil : learner.profile()) != nullptr) {
            if (Assignment assignment{homework, progressIn(homework, learner), place};
                isCurrent(assignment, arrival)) {
                all.push_back(std::move(assignment));
            }
        }
    };
    for (const Homework& homework : book.all()) {
        add(homework, std::nullopt, homework.due);
    }
    for (const Homework& homework : satchel.received()) {
        if (const auto place = satchel.placeIn(homework.classId);
            place && book.find(homework.id) == nullptr) {
            add(homework, place, satchel.dayOfOpening(homework.id));
        }
    }
    std::ranges::sort(all, {}, [today = learner.today()](const Assignment& each) {
        const qint64 daysLeft = today.daysTo(each.homework.due);
        return std::tuple(each.progress.isDone(), daysLeft < 0, std::abs(daysLeft), each.homework.title,
                          each.homework.id);
    });
    return all;
}

/// The days also count from its arrival, so a clock that is far ahead cannot hide it.
bool MyHomework::isCurrent(const Assignment& assignment, QDate arrival) const {
    constexpr int daysOfGrace = 14;
    QDate lastDay = std::max(assignment.homework.due, arrival);
    for (const TaskProgress& task : assignment.progress.tasks) {
        lastDay = task.ticks.empty() ? lastDay : std::max(lastDay, task.ticks.back().time.date());
    }
    const qint64 daysSince = lastDay.daysTo(store_.now().date());
    return daysSince <= 0 ||
           (daysSince <= daysOfGrace && (!assignment.progress.isDone() || needsHandingIn(assignment)));
}

std::optional<Assignment> MyHomework::shown() const {
    const std::vector<Assignment> all = assignments();
    const auto chosen =
        std::ranges::find(all, shown_, [](const Assignment& each) { return each.homework.id; });
    if (chosen != all.end()) {
        return *chosen;
    }
    return all.empty() ? std::nullopt : std::optional(all.front());
}

void MyHomework::show(const QString& id) {
    shown_ = id;
    wantsAttention_ = true;
    inbox_.tell({});
}

bool MyHomework::takeAttention() {
    return std::exchange(wantsAttention_, false);
}

std::optional<QString> MyHomework::open(const QString& path) {
    wantsAttention_ = true;
    const QFileInfo file(path);
    const auto read = unsealed(homeworkFormat, path).and_then(homeworkFrom).and_then(withLessonsChecked);
    const HomeworkBook book(store_);
    if (!read) {
        inbox_.dropQuestion();
        inbox_.tell(
            {tr("“%1” cannot be opened: %2.").arg(printableLine(file.fileName()), read.error()), true});
    } else if (const Homework* own = book.find(read->id); own == nullptr) {
        inbox_.open(*read, file.absolutePath());
    } else if (own->isWithdrawn || own->pupil(profiles_.current().id) == nullptr) {
        return own->id;
    } else {
        show(own->id);
    }
    return std::nullopt;
}

bool MyHomework::needsHandingIn(const Assignment& assignment) const {
    return assignment.place && !isHandedIn(*assignment.place);
}

bool MyHomework::isWaiting() const {
    return inbox_.question() != HomeworkInbox::Question::none ||
           std::ranges::any_of(assignments(), [this](const Assignment& each) {
               return !each.progress.isDone() || needsHandingIn(each);
           });
}

Explanation MyHomework::greeting() const {
    if (inbox_.question() != HomeworkInbox::Question::none) {
        return {tr("Homework has come"), tr("Your teacher needs to know whose work it is.")};
    }
    const auto assignment = shown();
    if (!assignment) {
        return {tr("No homework"), tr("There is nothing for you to do here.")};
    }
    if (!assignment->progress.isDone()) {
        return {tr("You have homework"), tr("You can stop at any time. What you have done is kept.")};
    }
    return {tr("Your homework is done!"), needsHandingIn(*assignment)
                                              ? tr("Hand it in, so that your teacher can see it.")
                                              : tr("That was good work.")};
}

QString MyHomework::checksumOfTicks(const QString& classId) const {
    const LearnerRecord learner = profiles_.record();
    QString ticks;
    for (const Homework& homework : Satchel(learner).receivedFrom(classId)) {
        for (const TaskProgress& task : progressIn(homework, learner).tasks) {
            ticks += task.ticks.empty() ? "" : QString("%1 %2,").arg(task.done()).arg(task.sumOfResults());
        }
    }
    return checksumOf(ticks.toUtf8());
}

bool MyHomework::isHandedIn(const ClassPlace& place) const {
    return place.ticksHandedIn == checksumOfTicks(place.classId);
}

void MyHomework::handIn(const QString& folder) {
    const auto assignment = shown();
    if (!assignment || !assignment->place) {
        return;
    }
    const LearnerRecord learner = profiles_.record();
    ClassPlace place = *assignment->place;
    const HomeworkResult result = resultOf(place, Satchel(learner).receivedFrom(place.classId),
                                           store_.rowsOf(learner.profile()), folder_);
    const QString name =
        fileStemFor(result.name + " - " + result.className) + " - " + place.fileCode() + '.' + resultFormat;
    place.folder = folder.isEmpty() ? place.folder : folder;
    place.handedIn = QDir(place.folder).filePath(name);
    place.ticksHandedIn = checksumOfTicks(place.classId);
    // The folder of a stick that has been pulled out must not be made anew on this computer.
    const Stored saved = QFileInfo(place.folder).isDir()
                             ? writeAtomically(place.handedIn, toResultFile(result))
                             : tl::make_unexpected(tr("that folder is not there"));
    const QString where = QDir::toNativeSeparators(place.folder);
    if (saved) {
        Satchel(learner).take(place);
        inbox_.tell({tr("Give your teacher the file “%1”. It is in %2.").arg(name, where)});
    } else {
        inbox_.tell(
            {tr("Your work could not be saved in %1: %2. Choose another folder.").arg(where, saved.error()),
             true});
    }
}

} // namespace classmate
