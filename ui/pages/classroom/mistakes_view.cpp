#include "ui/pages/classroom/mistakes_view.h"

#include "core/activities/classroom/class_activity.h"
#include "core/activities/classroom/mistake_slides.h"
#include "ui/pages/classroom/faces.h"
#include "ui/pages/classroom/mistakes_card.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

MistakesView::MistakesView(const PageContext& context)
    : activity_(context.session.classroom()), title_(makeParagraph("pageTitle")),
      who_(makeParagraph("aside")),
      card_(new MistakesCard(context, tr("Their mistakes"), MistakesCard::Caption::learner)) {
    who_->setObjectName("whoMisses");
    auto* layout = lineUp<QVBoxLayout>({{title_}, {who_}, {card_}, {nullptr, 1}}, 8);
    layout->setContentsMargins(22, 4, 22, 14);
    QWidget* page = widgetOf(layout);
    setRole(*page, "plain");
    setWidget(page);
    setWidgetResizable(true);
    setAccessibleName(tr("Their mistakes"));
}

void MistakesView::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    const std::optional<TeachNext>& advice = activity_.table().teachNext;
    const bool isSkill = advice && advice->skill;
    title_->setText(isSkill ? nameOf(*advice->skill) : QString());
    //: %1 is a list of names.
    who_->setText(isSkill ? tr("Who gets this wrong: %1").arg(namesOf(advice->learners)) : QString());
    card_->setMistakes(activity_.mistakes(mostMistakesShown));
}

} // namespace classmate
