#include "ui/pages/solve/task_view.h"

#include "ui/pages/card_column.h"

namespace classmate {

TaskView::TaskView(const PageContext& context)
    : settings_(context.settings), board_(new BoardWidget(context.theme)) {
    connect(heading_, &TaskHeading::backWanted, this, &TaskView::leave);
}

void TaskView::setContent(QWidget* buttons, QWidget* card) {
    auto* column = new QWidget;
    QVBoxLayout* layout = layOutCards(*column);
    layout->addWidget(notice_);
    layout->addWidget(card, 1);
    setParts({heading_, board_, buttons, column});
}

void TaskView::start(const Task& task) {
    heading_->show(task);
    startWork(task);
}

void TaskView::showScene(BoardScene scene) {
    board_->setScene(std::move(scene));
    board_->setShowsCoordinates(settings_.get().coordinates);
}

void TaskView::leave() {
    stopWork();
    emit backWanted();
}

} // namespace classmate
