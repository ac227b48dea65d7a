#include "core/activities/classroom/class_activity.h"

#include "core/classroom/school_class.h"
#include "core/homework/homework_book.h"

namespace classmate {

namespace {

/// The window answers between two.
constexpr std::chrono::milliseconds turn{10};

std::optional<HomeworkTally> tallyOf(const Homework* homework, const Profiles& profiles,
                                     std::span<const ClassRow> rows) {
    if (homework == nullptr) {
        return std::nullopt;
    }
    HomeworkTally tally{homework->title, homework->due};
    for (const ClassRow& row : rows) {
        if (homework->pupil(row.learner.id) != nullptr) {
            const HomeworkProgress progress = progressIn(*homework, profiles.recordOf(row.learner.id));
            int& unfinished = progress.done > 0 ? tally.begun : tally.notBegun;
            ++(progress.isDone() ? tally.finished : unfinished);
        }
    }
    return tally.learners() > 0 ? std::optional(tally) : std::nullopt;
}

} // namespace

ClassActivity::ClassActivity(ProgressStore& store, Profiles& profiles, const DataFolder& folder)
    : store_(store), profiles_(profiles), visit_(folder, profiles) {
    nextTurn_.setSingleShot(true);
    connect(&nextTurn_, &QTimer::timeout, this, [this] { refresh(turn); });
    connect(&profiles, &Profiles::changed, this, [this] {
        isListOutdated_ = true;
        // Not at once, since collecting results changes many records in a row.
        if (isWatched_) {
            nextTurn_.start();
        }
    });
}

void ClassActivity::setWatched(bool isWatched) {
    isWatched_ = isWatched;
    isListOutdated_ = true;
    isWatched ? refresh(turn) : nextTurn_.stop();
}

const ClassTable& ClassActivity::wholeTable() {
    isListOutdated_ = true;
    refresh(QDeadlineTimer::Forever);
    return table_;
}

void ClassActivity::sortBy(ClassColumn column) {
    order_ = {column, order_ == ClassOrder{column, false}};
    sortRows(table_.rows, order_);
    emit changed();
}

std::vector<ClassMistake> ClassActivity::mistakes(std::size_t most) const {
    const std::optional<TeachNext>& advice = table_.teachNext;
    return advice && advice->skill ? mistakesOf(profiles_, advice->learners, advice->skill, most)
                                   : std::vector<ClassMistake>();
}

void ClassActivity::refresh(QDeadlineTimer deadline) {
    if (std::exchange(isListOutdated_, false)) {
        listLearners();
    }
    const bool isComplete = addStandings(deadline);
    sortRows(table_.rows, order_);
    // The columns stand still while the rows fill.
    if (isComplete || table_.skills.empty()) {
        table_.skills = skillsThatMatterTo(table_.rows);
    }
    if (isComplete) {
        table_.teachNext = teachNextFor(table_.rows);
    }
    isComplete ? nextTurn_.stop() : nextTurn_.start();
    emit changed();
}

void ClassActivity::listLearners() {
    const SchoolClass school(profiles_);
    const HomeworkBook book(store_);
    table_.name = school.name();
    table_.today = store_.now().date();
    table_.rows.clear();
    for (const Profile& learner : school.members()) {
        const Homework* homework = book.currentFor(learner.id);
        table_.rows.push_back(
            {.learner = learner,
             .homework = homework != nullptr
                             ? std::optional(progressIn(*homework, profiles_.recordOf(learner.id)))
                             : std::nullopt});
    }
    table_.homework = tallyOf(book.current(), profiles_, table_.rows);
    // So that the rows that are in sight are the first to be filled.
    sortRows(table_.rows, {});
}

/// False if the time has run out before the last.
bool ClassActivity::addStandings(QDeadlineTimer deadline) {
    bool hasWorked = false;
    for (ClassRow& row : table_.rows) {
        const LearnerRecord learner = profiles_.recordOf(row.learner.id);
        KeptStanding& kept = kept_[row.learner.id];
        if (kept.revision != learner.revision() || kept.day != table_.today) {
            if (hasWorked && deadline.hasExpired()) {
                continue;
            }
            kept = {learner.revision(), table_.today, standingOf(learner)};
            hasWorked = true;
        }
        row.standing = kept.standing;
    }
    return table_.isComplete();
}

} // namespace classmate
