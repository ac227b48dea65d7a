#include "ui/pages/learn/learn_page.h"

#include "ui/pages/learn/course_list.h"
#include "ui/pages/learn/lesson_view.h"

namespace classmate {

LearnPage::LearnPage(const PageContext& context, Progress& progress, const Environment& environment)
    : learn_(context.settings, progress, environment), welcome_(new WelcomeView(context.theme)),
      list_(new CourseList(learn_, context.theme)), lesson_(new LessonView(learn_, context)) {
    addWidget(list_);
    addWidget(lesson_);
    addWidget(welcome_);
    connect(&learn_, &LearnActivity::changed, this, &LearnPage::refresh);
    connect(welcome_, &WelcomeView::chosen, this, &LearnPage::experienceChosen);
}

void LearnPage::showWelcome() {
    turnTo(welcome_);
}

void LearnPage::resume() {
    learn_.resume();
    refresh();
}

void LearnPage::refresh() {
    if (const Lesson* lesson = learn_.lesson()) {
        list_->showUnit(learn_.course().unitOf(*lesson).id);
        lesson_->refresh();
        turnTo(lesson_);
    } else {
        list_->refresh();
        turnTo(list_);
    }
}

void LearnPage::turnTo(QWidget* view) {
    setFocusProxy(view);
    if (currentWidget() != view) {
        setCurrentWidget(view);
        if (isVisible()) {
            view->setFocus();
        }
    }
}

} // namespace classmate
