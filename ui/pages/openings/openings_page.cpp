#include "ui/pages/openings/openings_page.h"

#include "ui/pages/openings/drill_view.h"
#include "ui/pages/openings/lines_view.h"
#include "ui/pages/view_switch.h"

namespace classmate {

OpeningsPage::OpeningsPage(const PageContext& context) : context_(context) {
    connect(&context.session.openings().drill(), &OpeningDrill::changed, this, &OpeningsPage::refresh);
    refresh();
}

void OpeningsPage::refresh() {
    OpeningsActivity& openings = context_.session.openings();
    const bool isDrill = openings.drill().phase() != OpeningDrill::Phase::closed;
    QWidget*& view = isDrill ? drillView_ : linesView_;
    if (view == nullptr) {
        view = isDrill ? static_cast<QWidget*>(new DrillView(openings.drill(), context_))
                       : new LinesView(openings, context_);
        context_.linkLessonsIn(*view);
        addWidget(view);
    }
    switchView(*this, view);
}

} // namespace classmate
