#pragma once

#include "ui/pages/page_context.h"

#include <QStackedWidget>

namespace classmate {

class EditorView;
class LessonView;
class ShelfView;

/// The teacher's own lessons: their list, the editor, or a lesson that is being tried out.
class LessonsView : public QStackedWidget {
    Q_OBJECT

public:
    explicit LessonsView(const PageContext& context);

private:
    void refresh();

    PageContext context_;
    LessonEditor& editor_;
    ShelfView* shelf_;
    EditorView* editing_ = nullptr;
    LessonView* preview_ = nullptr;
};

} // namespace classmate
