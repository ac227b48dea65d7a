#pragma once

#include "core/activities/homework/homework_inbox.h"
#include "core/homework/homework_progress.h"
#include "core/text/explanation.h"

namespace classmate {

/// Homework that is for the current learner.
struct Assignment {
    Homework homework;
    HomeworkProgress progress;
    /// Who they are in its class, if it has come in a file.
    std::optional<ClassPlace> place;
};

/// The current learner's homework, whether it was set on this computer or came in a file.
class MyHomework : public QObject {
    Q_OBJECT

public:
    MyHomework(ProgressStore& store, Profiles& profiles, DataFolder folder);

    /// What Today shows, with the most pressing first. docs/homework.md says for how long.
    [[nodiscard]] std::vector<Assignment> assignments() const;
    /// The one that was chosen or opened last, or else the first.
    [[nodiscard]] std::optional<Assignment> shown() const;
    void show(const QString& id);
    /// Whether there is anything to do, to hand in or to answer.
    [[nodiscard]] bool isWaiting() const;
    /// Whether homework has been opened or worked on since this was last asked.
    [[nodiscard]] bool takeAttention();
    /// What the coach says above it.
    [[nodiscard]] Explanation greeting() const;

    /// Gives its id instead, if it was set on this computer and for others.
    std::optional<QString> open(const QString& path);
    [[nodiscard]] HomeworkInbox& inbox() { return inbox_; }
    /// Whether the last result file holds all that has been done for that class.
    [[nodiscard]] bool isHandedIn(const ClassPlace& place) const;
    /// Saves the result for the shown homework's class, by default where its last file lay.
    void handIn(const QString& folder = {});

signals:
    void changed();

private:
    [[nodiscard]] QString checksumOfTicks(const QString& classId) const;
    [[nodiscard]] bool needsHandingIn(const Assignment& assignment) const;
    [[nodiscard]] bool isCurrent(const Assignment& assignment, QDate arrival) const;

    ProgressStore& store_;
    Profiles& profiles_;
    DataFolder folder_;
    HomeworkInbox inbox_;
    QString shown_;
    bool wantsAttention_ = false;
};

} // namespace classmate
