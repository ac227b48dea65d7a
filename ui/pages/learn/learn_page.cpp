#include "ui/pages/learn/learn_page.h"

#include "ui/pages/learn/course_list.h"
#include "ui/pages/learn/lesson_view.h"

namespace classmate {

LearnPage::LearnPage(const PageContext& context, Progress& progress, const Environment& environment)
    : context_(context), learn_(context.settings, progress, environment) {
    connect(&learn_, &LearnActivity::changed, this, &LearnPage::refresh);
}

void LearnPage::showWelcome() {
    if (welcome_ == nullptr) {
        welcome_ = new WelcomeView(context_.theme);
        addWidget(welcome_);
        connect(welcome_, &WelcomeView::chosen, this, &LearnPage::experienceChosen);
    }
    turnTo(welcome_);
}

void LearnPage::resume() {
    learn_.resume();
    refresh();
}

void LearnPage::refresh() {
    if (const Lesson* lesson = learn_.lesson()) {
        if (lesson_ == nullptr) {
            lesson_ = new LessonView(learn_, context_);
            addWidget(lesson_);
            context_.linkLessonsIn(*lesson_);
        }
        lastUnit_ = learn_.course().unitOf(*lesson).id;
        lesson_->refresh();
        turnTo(lesson_);
    } else {
        if (list_ == nullptr) {
            list_ = new CourseList(learn_, context_.theme);
            addWidget(list_);
        }
        if (!lastUnit_.isEmpty()) {
            list_->showUnit(std::exchange(lastUnit_, {}));
        }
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
