#include "ui/pages/solve/task_heading.h"

#include "core/problems/problem_words.h"
#include "ui/access/commands.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {

TaskHeading::TaskHeading() : text_(makeParagraph("name")) {
    text_->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    QPushButton* back = makeButton("backToSetUp", tr("‹ Set up"), "link");
    onClick(back, [this] { emit backWanted(); }, keysOf(Command::back));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(24);
    row->addWidget(back);
    row->addWidget(text_, 1);
}

void TaskHeading::show(const Task& task) {
    QStringList parts{forColor(task.position.sideToMove(), tr("White to move"), tr("Black to move")),
                      task.depth ? nameOf(task.job, *task.depth) : nameOf(task.job),
                      fontMetrics().elidedText(task.title, Qt::ElideRight, 22 * font().pixelSize())};
    parts.removeAll(QString());
    text_->setText(parts.join(" · "));
}

} // namespace classmate
