#include "ui/pages/homework/task_line.h"

#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

TaskLine::TaskLine(const HomeworkDraft::Task& task, std::vector<HomeworkDraft::Task> choices)
    : choices_(std::move(choices)), subject_(makeComboBox("taskSubject")), count_(makeComboBox("taskCount")) {
    const QString kind = nameOf(task.task.kind);
    const auto subjectOf = [](const HomeworkDraft::Task& each) {
        return std::tie(each.file, each.task.lesson, each.task.theme, each.task.level);
    };
    // An own lesson may have been deleted meanwhile. To set it then says so.
    if (std::ranges::count(choices_, subjectOf(task), subjectOf) == 0) {
        choices_.push_back(task);
    }
    for (const HomeworkDraft::Task& choice : choices_) {
        subject_->addItem(labelOf(choice.task));
    }
    subject_->setCurrentIndex(
        static_cast<int>(std::ranges::find(choices_, subjectOf(task), subjectOf) - choices_.begin()));
    subject_->setAccessibleName(kind);
    for (const int count : {3, 5, 10, 15, 20, 30, Homework::mostPuzzles}) {
        count_->addItem(QString::number(count), count);
    }
    count_->setCurrentIndex(count_->findData(task.task.puzzles));
    count_->setAccessibleName(tr("How many"));

    QPushButton* drop = makeButton("dropTask", tr("Remove"), "link");
    setLayout(lineUp<QVBoxLayout>({{lineUp<QHBoxLayout>({{makeLabel("caption", kind), 1}, {drop}}, 8)},
                                   {lineUp<QHBoxLayout>({{subject_, 1}, {count_}}, 8)}},
                                  0));
    if (task.task.kind != HomeworkTask::Kind::puzzles) {
        count_->hide();
    }
    setFocusProxy(subject_);
    connect(subject_, &QComboBox::currentIndexChanged, this, &TaskLine::changed);
    connect(count_, &QComboBox::currentIndexChanged, this, &TaskLine::changed);
    onClick(drop, [this] { emit dropped(); });
}

HomeworkDraft::Task TaskLine::task() const {
    HomeworkDraft::Task chosen = choices_.at(subject_->currentIndex());
    chosen.task.puzzles = count_->currentData().toInt();
    return chosen;
}

QString nameOf(HomeworkTask::Kind kind) {
    return Table<HomeworkTask::Kind, QString, 4>{{TaskLine::tr("Lesson"), TaskLine::tr("My own lesson"),
                                                  TaskLine::tr("Puzzles"), TaskLine::tr("Game")}}[kind];
}

} // namespace classmate
