#include "ui/pages/authoring/lessons_view.h"

#include "ui/pages/authoring/editor_view.h"
#include "ui/pages/authoring/shelf_view.h"
#include "ui/pages/learn/lesson_view.h"
#include "ui/pages/view_switch.h"

namespace classmate {

LessonsView::LessonsView(const PageContext& context)
    : context_(context), editor_(context.session.lessonEditor()),
      shelf_(new ShelfView(editor_, context.session)) {
    addWidget(shelf_);
    connect(&editor_, &LessonEditor::changed, this, &LessonsView::refresh);
    connect(shelf_, &ShelfView::renameWanted, this, [this](const OwnLesson& lesson) {
        editor_.open(lesson);
        if (editor_.isOpen()) {
            editing_->askForTitle();
        }
    });
    refresh();
}

void LessonsView::refresh() {
    if (LearnActivity* preview = editor_.preview()) {
        if (preview_ == nullptr) {
            preview_ = new LessonView(*preview, context_);
            addWidget(preview_);
            context_.linkLessonsIn(*preview_);
        }
        preview_->refresh();
        switchView(*this, preview_);
    } else if (editor_.isOpen()) {
        if (editing_ == nullptr) {
            editing_ = new EditorView(editor_, context_);
            addWidget(editing_);
        }
        editing_->refresh();
        switchView(*this, editing_);
    } else {
        switchView(*this, shelf_);
    }
}

} // namespace classmate
