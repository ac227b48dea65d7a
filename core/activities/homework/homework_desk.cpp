#include "core/activities/homework/homework_desk.h"

#include "core/classroom/school_class.h"
#include "core/homework/homework_file.h"
#include "core/homework/lesson_tasks.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <QBuffer>

namespace classmate {

namespace {

/// The error is a whole sentence.
Checked<Homework> withTasks(Homework homework, const std::vector<HomeworkDraft::Task>& chosen,
                            const std::stop_token& stop) {
    for (const auto& [task, file] : chosen) {
        const auto whole = file.isEmpty() ? task : taskOfOwnLesson(file, task.lesson, stop);
        if (!whole) {
            return tl::make_unexpected(
                HomeworkDesk::tr("Put the lesson “%1” right first: %2").arg(task.title, whole.error()));
        }
        // The second would be done by the same work, or never.
        if (!whole->isLesson() || std::ranges::count(homework.tasks, *whole) == 0) {
            homework.tasks.push_back(*whole);
        }
    }
    // Better no homework than a file that nobody can open.
    QByteArray bytes = toHomeworkFile(homework);
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    return unsealed(homeworkFormat, file).and_then(homeworkFrom).map_error([](const QString& cause) {
        return HomeworkDesk::tr("This homework does not fit into a file: %1.").arg(cause);
    });
}

} // namespace

HomeworkDesk::HomeworkDesk(ProgressStore& store, Profiles& profiles, const DataFolder& folder)
    : store_(store), profiles_(profiles), collector_(store, profiles, folder) {
    // Beside homework that nobody has begun, the results would seem to be lost.
    connect(&collector_, &ResultCollector::changed, this, [this] {
        const QStringList& worked = collector_.report().homework;
        if (!collector_.isBusy() && !worked.isEmpty() && !worked.contains(shown().value_or(Homework()).id)) {
            shown_ = worked.back();
            emit changed();
        }
    });
}

std::optional<Homework> HomeworkDesk::shown() const {
    const HomeworkBook all = book();
    if (const Homework* chosen = all.find(shown_)) {
        return *chosen;
    }
    return all.all().empty() ? std::nullopt : std::optional(all.all().front());
}

void HomeworkDesk::show(const QString& id) {
    shown_ = id;
    open(std::nullopt);
}

std::vector<HomeworkDesk::Row> HomeworkDesk::rowsOf(const Homework& homework) const {
    std::vector<Row> rows;
    for (const Profile& member : SchoolClass(profiles_).membersByName()) {
        if (homework.pupil(member.id) != nullptr) {
            rows.push_back({member, progressIn(homework, profiles_.recordOf(member.id))});
        }
    }
    return rows;
}

void HomeworkDesk::open(std::optional<HomeworkDraft> draft) {
    checker_.cancel();
    isSetting_ = false;
    draft_ = std::move(draft);
    tell({});
}

void HomeworkDesk::begin(const QString& lesson, std::optional<Skill> skill) {
    collector_.dismiss();
    open(draftFor(lesson, skill, store_.now().date()));
}

void HomeworkDesk::change() {
    const auto homework = shown();
    if (!homework) {
        return;
    }
    HomeworkDraft draft{.id = homework->id, .title = homework->title, .due = homework->due};
    for (const Profile& member : SchoolClass(profiles_).members()) {
        if (homework->pupil(member.id) != nullptr) {
            draft.learners << member.id;
        } else {
            draft.isForAll = false;
        }
    }
    for (const HomeworkTask& task : homework->tasks) {
        draft.tasks.push_back({task});
    }
    open(draft);
}

void HomeworkDesk::toggle(const QString& learner) {
    if (std::exchange(draft_->isForAll, false)) {
        for (const Profile& member : SchoolClass(profiles_).members()) {
            draft_->learners << member.id;
        }
    }
    if (!draft_->learners.remove(learner)) {
        draft_->learners << learner;
    }
}

std::vector<Pupil> HomeworkDesk::pupilsAmong(const std::function<bool(const QString&)>& isChosen) const {
    std::vector<Pupil> pupils;
    for (const Profile& member : SchoolClass(profiles_).members()) {
        if (isChosen(member.id)) {
            pupils.push_back({member.id, member.name, member.picture});
        }
    }
    return pupils;
}

void HomeworkDesk::set() {
    if (!draft_) {
        return;
    }
    const auto pupils = pupilsAmong([this](const QString& id) { return draft_->isFor(id); });
    if (draft_->tasks.empty() || pupils.empty()) {
        tell({pupils.empty() ? tr("Choose at least one learner.") : tr("Add something to do."), true});
        return;
    }
    const HomeworkBook all = book();
    const Homework* old = all.find(draft_->id);
    const SchoolClass schoolClass(profiles_);
    const QString typed = printableLine(draft_->title).left(Homework::longestTitle);
    const Homework frame{.id = old ? old->id : newProfileId(),
                         .revision = old ? old->revision + 1 : 1,
                         .classId = old ? old->classId : schoolClass.id(),
                         .className = schoolClass.name(),
                         .title = typed.isEmpty() ? draft_->suggestedTitle() : typed,
                         .due = draft_->due,
                         .isWithdrawn = old != nullptr && old->isWithdrawn,
                         .pupils = pupils};
    isSetting_ = true;
    checker_.start([this, frame, tasks = draft_->tasks](const Worker::Job& job) {
        job.reply([this, homework = withTasks(frame, tasks, job.stop())] {
            isSetting_ = false;
            homework ? keep(*homework) : tell({homework.error(), true});
        });
    });
    tell({});
}

void HomeworkDesk::keep(const Homework& homework) {
    keepInBook(store_, homework);
    shown_ = homework.id;
    draft_.reset();
    if (homework.isWithdrawn) {
        tell(
            {tr("It is withdrawn, and the results are kept. To tell other computers, save its file again.")});
    } else {
        tell({tr(
            "Learners on this computer find it in Today. For the others, save the file and hand it out.")});
    }
}

void HomeworkDesk::setWithdrawn(bool isWithdrawn) {
    if (auto homework = shown()) {
        homework->isWithdrawn = isWithdrawn;
        ++homework->revision;
        keep(*homework);
    }
}

void HomeworkDesk::saveFile(const QString& path) {
    const auto old = shown();
    if (!old) {
        return;
    }
    Homework homework = *old;
    homework.className = SchoolClass(profiles_).name();
    homework.pupils = pupilsAmong([&old](const QString& id) { return old->pupil(id) != nullptr; });
    if (homework != *old) {
        // One who has been removed may be restored, and then it is theirs again.
        Homework kept = homework;
        kept.revision = ++homework.revision;
        std::ranges::copy_if(old->pupils, std::back_inserter(kept.pupils),
                             [&homework](const Pupil& pupil) { return homework.pupil(pupil.id) == nullptr; });
        keepInBook(store_, kept);
    }
    // Without its suffix, it would be taken for a game.
    const QString named = isNamedAs(homeworkFormat, path) ? path : QString(path + '.' + homeworkFormat);
    const QString where = QDir::toNativeSeparators(named);
    const Stored saved = writeAtomically(named, toHomeworkFile(homework));
    tell(saved ? HomeworkMessage{tr("The homework is saved as %1. It opens with a double click.").arg(where)}
               : HomeworkMessage{Words::tr("%1 could not be written: %2.").arg(where, saved.error()), true});
}

void HomeworkDesk::collect(const QString& path) {
    collector_.collect(path);
    cancel();
}

void HomeworkDesk::tell(const HomeworkMessage& message) {
    message_ = message;
    emit changed();
}

} // namespace classmate
