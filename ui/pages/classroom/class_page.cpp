#include "ui/pages/classroom/class_page.h"

#include "core/activities/classroom/class_activity.h"
#include "core/activities/roster/reception.h"
#include "core/classroom/school_class.h"
#include "core/session/on_show.h"
#include "ui/access/commands.h"
#include "ui/pages/authoring/lessons_view.h"
#include "ui/pages/classroom/class_overview.h"
#include "ui/pages/classroom/learner_view.h"
#include "ui/pages/classroom/mistakes_view.h"
#include "ui/pages/homework/homework_view.h"
#include "ui/pages/layouts.h"
#include "ui/pages/roster/roster_view.h"
#include "ui/theme/controls.h"

namespace classmate {

ClassPage::ClassPage(const PageContext& context) : context_(context), backBar_(new QWidget) {
    QPushButton* back = makeButton("backToClass", tr("‹ Class"), "link");
    onClick(back, [this] { context_.session.go(ClassView::table); }, keysOf(Command::back));
    QLabel* refusal = makeParagraph("error");
    refusal->setObjectName("gameRefused");
    refusal->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    connect(&context.session.classroom().visit(), &LearnerVisit::refused, refusal, &QLabel::setText);
    connect(&context.session.router(), &Router::arrived, refusal, &QLabel::clear);
    backBar_->setLayout(lineUp<QHBoxLayout>({{back}, {refusal, 1}}, 18));
    backBar_->layout()->setContentsMargins(24, 8, 24, 0);
    setLayout(lineUp<QVBoxLayout>({{backBar_}}, 0));
    connect(&context.session.router(), &Router::arrived, this, &ClassPage::followSession);
    connect(&context.session.profiles(), &Profiles::switched, this, &ClassPage::followSession);
    followSession();
}

QWidget* ClassPage::makeView(ClassView view) {
    switch (view) {
    case ClassView::roster: return new RosterView(context_);

    case ClassView::homework: return new HomeworkView(context_);

    case ClassView::lessons: return new LessonsView(context_);

    case ClassView::learner: return new LearnerView(context_);
    case ClassView::mistakes: return new MistakesView(context_);
    case ClassView::table: break;
    }
    return makeOverview();
}

QWidget* ClassPage::makeOverview() {
    auto* overview = new ClassOverview(context_);
    connect(overview, &ClassOverview::collectWanted, this, [this] { collectResults(*this, context_); });

    connect(overview, &ClassOverview::presentWanted, this, [this] { presentWhatIsOnShow(context_.session); });
    return overview;
}

QWidget* ClassPage::makeClosedView() {
    QPushButton* other = makeButton("leaveClassPage", tr("Choose another learner…"), "big");
    onClick(other, [this] { context_.session.reception().ask(); });
    QWidget* view = widgetOf(lineUp<QVBoxLayout>(
        {{makeParagraph("pageTitle", tr("This page is your teacher's"))},
         {makeParagraph("task", tr("Your homework is in Today, and Progress shows how you are getting on."))},
         {lineUp<QHBoxLayout>({{other}, {nullptr, 1}}, 0)},
         {nullptr, 1}},
        14));
    view->layout()->setContentsMargins(24, 24, 24, 24);
    view->setFocusProxy(other);
    return view;
}

void ClassPage::followSession() {
    if (context_.session.page() != Page::classroom) {
        return;
    }
    const bool isClosed = SchoolClass(context_.session.profiles()).hasCurrentLearner();
    const ClassView wanted = context_.session.classView();
    QWidget*& view = isClosed ? closedView_ : views_[wanted];
    if (view == nullptr) {
        view = isClosed ? makeClosedView() : makeView(wanted);
        qobject_cast<QBoxLayout*>(layout())->addWidget(view, 1);
    }
    if (QWidget* left = std::exchange(shown_, view); left != nullptr && left != view) {
        left->hide();
    }
    backBar_->setVisible(!isClosed && wanted != ClassView::table);
    view->show();
    setFocusProxy(view);
    if (isVisible()) {
        view->setFocus();
    }
}

} // namespace classmate
