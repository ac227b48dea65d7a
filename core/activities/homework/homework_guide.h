#pragma once

#include "core/activities/destination.h"
#include "core/activities/homework/my_homework.h"
#include "core/activities/notice.h"

namespace classmate {

class LearnActivity;
class PlayedGame;
class PuzzleActivity;

/// Leads a learner through their homework, and ticks off what they finish, whether or not it has led there.
/// One piece of work counts for one task.
class HomeworkGuide : public QObject {
    Q_OBJECT

public:
    HomeworkGuide(MyHomework& homework, Profiles& profiles, DataFolder folder);

    void watch(LearnActivity& learn);
    void watch(PuzzleActivity& puzzles);
    void watch(PlayedGame& game);

    /// Sets up what is left of that task, and gives its page. That is Today if there is no such task.
    [[nodiscard]] Page lead(const ToHomework& wanted, LearnActivity& learn, PuzzleActivity& puzzles,
                            PlayedGame& game);
    /// For a page that has come to rest. If its work was homework, the card's way on becomes Continue.
    [[nodiscard]] std::optional<Notice> guided(Notice notice, Page page);

signals:
    void wanted(const classmate::Destination& destination);
    void taskLeft();

private:
    using Fits = std::function<bool(const HomeworkTask&)>;

    [[nodiscard]] bool isOpenIn(const HomeworkTask& task, const LearnActivity& learn) const;
    bool openLesson(const HomeworkTask& task, const TaskProgress& progress, LearnActivity& learn);
    void tick(Page page, const Fits& fits, QString item, int result);
    void goOn();

    MyHomework& homework_;
    Profiles& profiles_;
    DataFolder folder_;
    /// The one that was last led to or worked on.
    ToHomework task_;
    /// Where the last thing was finished, if that was for `task_`.
    std::optional<Page> page_;
};

} // namespace classmate
