#pragma once

#include "core/activities/learn/learn_activity.h"
#include "ui/pages/learn/welcome_view.h"
#include "ui/pages/page_context.h"

#include <QStackedWidget>

namespace classmate {

class CourseList;
class LessonView;

class LearnPage : public QStackedWidget {
    Q_OBJECT

public:
    LearnPage(const PageContext& context, Progress& progress, const Environment& environment);

    void showWelcome();
    /// Leaves the welcome, for where the learner left off.
    void resume();

    [[nodiscard]] LearnActivity& activity() { return learn_; }

signals:
    void experienceChosen(classmate::Experience experience);

private:
    void refresh();
    void turnTo(QWidget* view);

    PageContext context_;
    LearnActivity learn_;
    /// Of the lesson that is open, for the list to come back to.
    QString lastUnit_;
    /// Each is made when it is first shown, so that the window opens sooner.
    WelcomeView* welcome_ = nullptr;
    CourseList* list_ = nullptr;
    LessonView* lesson_ = nullptr;
};

} // namespace classmate
