#include "ui/pages/classroom/class_overview.h"

#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

ClassOverview::ClassOverview(const PageContext& context) {
    Session& session = context.session;
    auto* buttons = lineUp<WrappingRow>({}, 10);
    const auto add = [buttons](const char* name, const QString& text, const std::function<void()>& action) {
        QPushButton* button = makeButton(name, text);
        onClick(button, action);
        buttons->addWidget(button);
    };
    add("setHomework", tr("Set homework"), [&session] { session.go(ClassView::homework); });
    add("collectResults", tr("Collect results"), [this] { emit collectWanted(); });
    add("present", tr("Present"), [this] { emit presentWanted(); });
    add("classLearners", tr("Learners"), [&session] { session.go(ClassView::roster); });
    add("classLessons", tr("Lessons"), [&session] { session.go(ClassView::lessons); });
    setLayout(lineUp<QVBoxLayout>({{buttons}, {}}));
}

} // namespace classmate
