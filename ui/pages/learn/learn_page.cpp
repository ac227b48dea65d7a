#include "ui/pages/learn/learn_page.h"

#include "ui/pages/learn/course_view.h"
#include "ui/pages/learn/lesson_view.h"
#include "ui/pages/view_switch.h"

namespace classmate {

LearnPage::LearnPage(LearnActivity& learn, const PageContext& context) : context_(context), learn_(learn) {
    connect(&learn_, &LearnActivity::changed, this, &LearnPage::refresh);
    refresh();
}

void LearnPage::refresh() {
    if (learn_.lesson()) {
        if (lesson_ == nullptr) {
            lesson_ = new LessonView(learn_, context_);
            addWidget(lesson_);
            context_.linkLessonsIn(*lesson_);
        }
        lesson_->refresh();
        switchView(*this, lesson_);
    } else {
        if (course_ == nullptr) {
            course_ = new CourseView(learn_, context_.theme);
            addWidget(course_);
        }
        course_->refresh();
        switchView(*this, course_);
    }
}

} // namespace classmate
