#include "ui/pages/page_context.h"

#include "ui/panels/notice_card.h"

namespace classmate {

void PageContext::linkLessonsIn(const QWidget& view) const {
    for (const NoticeCard* card : view.findChildren<NoticeCard*>()) {
        QObject::connect(card, &NoticeCard::lessonWanted, openLesson);
    }
}

} // namespace classmate
