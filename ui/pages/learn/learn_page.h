#pragma once

#include "core/activities/learn/learn_activity.h"
#include "ui/pages/page_context.h"

#include <QStackedWidget>

namespace classmate {

class CourseView;
class LessonView;

/// The path, or the lesson that is open.
class LearnPage : public QStackedWidget {
    Q_OBJECT

public:
    LearnPage(LearnActivity& learn, const PageContext& context);

private:
    void refresh();

    PageContext context_;
    LearnActivity& learn_;
    /// Each is made when it is first shown, so that the window opens sooner.
    CourseView* course_ = nullptr;
    LessonView* lesson_ = nullptr;
};

} // namespace classmate
