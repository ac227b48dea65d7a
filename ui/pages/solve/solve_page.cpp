#include "ui/pages/solve/solve_page.h"

#include "ui/pages/solve/set_up_view.h"
#include "ui/pages/solve/solution_view.h"
#include "ui/pages/solve/trial_view.h"

#include <QDropEvent>
#include <QMimeData>

namespace classmate {

SolvePage::SolvePage(SolveActivity& solve, const PageContext& context)
    : solve_(solve), setUp_(new SetUpView(solve, context.theme)) {
    // In the order of the modes.
    for (QWidget* view : std::initializer_list<QWidget*>{setUp_, new SolutionView(solve, context),
                                                         new TrialView(solve, context)}) {
        addWidget(view);
        context.linkLessonsIn(*view);
    }
    setAcceptDrops(true);
    showMode();
    connect(&solve_, &SolveActivity::modeChanged, this, [this] {
        solve_.setBottom(board().squares().bottom());
        showMode();
        currentWidget()->setFocus();
    });
}

SolvePage::~SolvePage() {
    solve_.setBottom(board().squares().bottom());
}

BoardWidget& SolvePage::board() const {
    return *currentWidget()->findChild<BoardWidget*>();
}

void SolvePage::showMode() {
    setCurrentIndex(indexOf(solve_.mode()));
    setFocusProxy(currentWidget());
    board().setBottom(solve_.bottom());
}

void SolvePage::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    // Games are for the window to take.
    if (currentWidget() == setUp_ && urls.size() == 1 && urls.front().isLocalFile() &&
        !urls.front().path().endsWith(".pgn", Qt::CaseInsensitive)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void SolvePage::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setUp_->openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace classmate
