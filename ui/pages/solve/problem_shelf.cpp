#include "ui/pages/solve/problem_shelf.h"

#include "core/problems/problem_words.h"
#include "ui/access/commands.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace classmate {

ProblemShelf::ProblemShelf()
    : title_(makeElidedLabel("title")),
      tip_(makeParagraph("note", tr("Open a CHEST or EPD file, or drop one here, to see its problems."))),
      fault_(makeParagraph("error")) {
    setRole(*this, "card");
    title_->setText(tr("Problems"));
    fault_->setObjectName("listFault");
    fault_->hide();
    list_->setObjectName("problemList");
    list_->setAccessibleName(tr("Problems"));
    list_->setModel(&rows_);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    setRole(*list_, "rows");
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) {
                    emit chosen(tasks_[index.row()]);
                }
            });
    // The same row again brings back a problem that has been edited.
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(list_, signal, this, [this](const QModelIndex& index) { emit chosen(tasks_[index.row()]); });
    }
    QPushButton* choose = makeButton("openProblems", tr("Open a file…"), "link");
    onClick(
        choose,
        [this] {
            askWhatToOpen(*this, {tr("Chess problems"), {"epd", "chest", "che", "fen", "txt"}},
                          [this](const QString& path) { open(path); });
        },
        keysOf(Command::open));

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(choose);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(15, 11, 15, 11);
    layout->setSpacing(7);
    layout->addLayout(heading);
    layout->addWidget(tip_);
    layout->addWidget(fault_);
    layout->addWidget(list_, 1);
}

void ProblemShelf::open(const QString& path) {
    worker_.start([this, path](const Worker::Job& job) {
        job.reply([this, path, contents = read(path, job.stop())]() mutable {
            if (!contents.tasks.empty()) {
                title_->setText(QFileInfo(path).fileName());
            }
            show(std::move(contents));
        });
    });
}

ProblemShelf::Contents ProblemShelf::read(const QString& path, const std::stop_token& stop) {
    const QString name = QFileInfo(path).fileName();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {.fault = tr("%1: cannot be opened: %2").arg(name, file.errorString())};
    }
    ProblemList list = readProblemList(file, stop);
    Contents contents{std::move(list.tasks)};
    for (const Task& task : contents.tasks) {
        const QString job = task.depth ? nameOf(task.job, *task.depth) : nameOf(task.job);
        const QString row = QString("%1.  %2").arg(contents.rows.size() + 1).arg(job);
        contents.rows << (task.title.isEmpty() ? row : row + "  ·  " + task.title);
    }
    if (list.faults > 1) {
        contents.fault =
            tr("%1 Problems left out in all: %2.").arg(list.fault->in(name), QString::number(list.faults));
    } else if (list.fault) {
        contents.fault = list.fault->in(name);
    } else if (contents.tasks.empty()) {
        contents.fault = tr("There is no problem in %1.").arg(name);
    }
    return contents;
}

void ProblemShelf::show(Contents contents) {
    fault_->setText(contents.fault);
    fault_->setVisible(!contents.fault.isEmpty());
    if (!contents.tasks.empty()) {
        tip_->hide();
        rows_.setStringList(contents.rows);
        tasks_ = std::move(contents.tasks);
        list_->setCurrentIndex(rows_.index(0));
    }
}

} // namespace classmate
