#include "ui/pages/solve/solve_page.h"

#include "ui/pages/solve/set_up_view.h"
#include "ui/pages/solve/solution_view.h"
#include "ui/pages/solve/trial_view.h"

#include <QDropEvent>
#include <QMimeData>

namespace classmate {

SolvePage::SolvePage(const PageContext& context, const Environment& environment)
    : setUp_(new SetUpView(context.theme)) {
    auto* solution = new SolutionView(context);
    auto* trial = new TrialView(context, environment);
    addWidget(setUp_);
    addWidget(solution);
    addWidget(trial);
    setFocusProxy(setUp_);
    setAcceptDrops(true);

    const auto solve = [this, solution](const Task& task) {
        solution->start(task);
        turnTo(solution);
    };
    const auto tryIt = [this, trial](const Task& task) {
        trial->start(task);
        turnTo(trial);
    };
    connect(setUp_, &SetUpView::solveWanted, this, solve);
    connect(trial, &TrialView::solveWanted, this, solve);
    connect(setUp_, &SetUpView::trialWanted, this, tryIt);
    connect(solution, &SolutionView::trialWanted, this, tryIt);
    connect(solution, &SolutionView::backWanted, this, [this] { turnTo(setUp_); });
    connect(trial, &TrialView::backWanted, this, [this] { turnTo(setUp_); });
}

void SolvePage::turnTo(QWidget* view) {
    // The board stays the way round that it was.
    view->findChild<BoardWidget*>()->setBottom(
        currentWidget()->findChild<BoardWidget*>()->squares().bottom());
    setCurrentWidget(view);
    setFocusProxy(view);
    view->setFocus();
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
