#include "core/homework/homework_book.h"

#include "core/homework/homework_file.h"

namespace classmate {

HomeworkBook::HomeworkBook(ProgressStore& store) {
    // Of any profile, because a teacher's backup may have been restored as a second one.
    for (const auto& row :
         store.select("SELECT text, max(revision) FROM homework_set GROUP BY id ORDER BY rowid DESC")) {
        if (auto homework = homeworkFromStored(row[0].toString())) {
            all_.push_back(std::move(*homework));
        }
    }
}

const Homework* HomeworkBook::find(const QString& id) const {
    const auto found = std::ranges::find(all_, id, &Homework::id);
    return found == all_.end() ? nullptr : &*found;
}

const Homework* HomeworkBook::current() const {
    const auto found = std::ranges::find(all_, false, &Homework::isWithdrawn);
    return found == all_.end() ? nullptr : &*found;
}

const Homework* HomeworkBook::currentFor(const QString& learner) const {
    const auto found = std::ranges::find_if(
        all_, [&](const Homework& each) { return !each.isWithdrawn && each.pupil(learner) != nullptr; });
    return found == all_.end() ? nullptr : &*found;
}

void keepInBook(ProgressStore& store, const Homework& homework) {
    const auto owners = store.select("SELECT profile FROM homework_set WHERE id = ?", {homework.id});
    const QString owner = owners.empty() ? QString("") : owners[0][0].toString();
    store.add({{ProgressTable::homeworkSet, {owner, homework.id, homework.revision, storedText(homework)}}});
}

} // namespace classmate
