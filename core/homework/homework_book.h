#pragma once

#include "core/homework/homework.h"
#include "core/progress/progress_store.h"

namespace classmate {

/// The homework that has been set on this computer, as it is when the book is made.
class HomeworkBook {
public:
    explicit HomeworkBook(ProgressStore& store);

    /// The newest first, with those that have been withdrawn.
    [[nodiscard]] const std::vector<Homework>& all() const { return all_; }
    /// Null if there is none, as with the next two.
    [[nodiscard]] const Homework* find(const QString& id) const;
    /// The newest that has not been withdrawn.
    [[nodiscard]] const Homework* current() const;
    [[nodiscard]] const Homework* currentFor(const QString& learner) const;

private:
    std::vector<Homework> all_;
};

/// Adds it to the book, or replaces an earlier revision. It goes into the first profile's backups.
void keepInBook(ProgressStore& store, const Homework& homework);

} // namespace classmate
