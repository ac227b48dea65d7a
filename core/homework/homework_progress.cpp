#include "core/homework/homework_progress.h"

#include "core/text/words.h"

#include <numeric>

namespace classmate {

bool TaskProgress::has(const QString& item) const {
    return std::ranges::count(ticks, item, &Tick::item) > 0;
}

int TaskProgress::sumOfResults() const {
    return std::transform_reduce(ticks.begin(), ticks.end(), 0, std::plus(), std::mem_fn(&Tick::result));
}

bool TaskProgress::wasFinishedAfter(QDate due) const {
    return isDone() && !ticks.empty() && ticks.back().time.date() > due;
}

std::optional<int> HomeworkProgress::nextTask() const {
    const auto task = std::ranges::find(tasks, false, &TaskProgress::isDone);
    return task == tasks.end() ? std::nullopt : std::optional(static_cast<int>(task - tasks.begin()));
}

HomeworkProgress progressIn(const Homework& homework, const LearnerRecord& learner) {
    HomeworkProgress progress;
    for (const HomeworkTask& task : homework.tasks) {
        progress.tasks.push_back({.total = task.size()});
        progress.total += task.size();
    }
    for (const auto& row : learner.select("SELECT task, item, result, time FROM homework_ticks "
                                          "WHERE profile = ? AND homework = ? ORDER BY time, item",
                                          {homework.id})) {
        const std::size_t place = row[0].toUInt();
        if (place >= homework.tasks.size() || progress.tasks[place].isDone()) {
            continue;
        }
        const HomeworkTask& task = homework.tasks[place];
        if (const QString item = row[1].toString(); !task.isLesson() || task.exercises.contains(item)) {
            progress.tasks[place].ticks.push_back(
                {item, row[2].toInt(), QDateTime::fromString(row[3].toString(), Qt::ISODate)});
            ++progress.done;
        }
    }
    progress.isLate = progress.isDone() && std::ranges::any_of(progress.tasks, [&](const TaskProgress& task) {
                          return task.wasFinishedAfter(homework.due);
                      });
    return progress;
}

ProgressRow rowOfTick(const LearnerRecord& learner, const QString& homework, int task, const Tick& tick) {
    return learner.row(ProgressTable::homeworkTicks,
                       {homework, task, tick.item, tick.result, tick.time.toString("yyyy-MM-ddTHH:mm:ss")});
}

QString resultWordsFor(const HomeworkTask& task, const TaskProgress& progress) {
    if (progress.ticks.empty()) {
        return Words::tr("Not started");
    }
    const int sum = progress.sumOfResults();
    if (task.kind == HomeworkTask::Kind::game) {
        //: The result of a game.
        return QStringList{Words::tr("Lost"), Words::tr("Drawn"), Words::tr("Won")}.value(sum);
    }
    if (progress.isDone()) {
        return task.isLesson() ? Words::tr("%1 of %2 stars").arg(sum).arg(progress.total * mostStars)
                               : Words::tr("%1 of %2 at the first try").arg(sum).arg(progress.total);
    }
    return (task.isLesson() ? Words::tr("%1 of %2 done, %n star(s)", nullptr, sum)
                            : Words::tr("%1 of %2 done, %n at the first try", nullptr, sum))
        .arg(progress.done())
        .arg(progress.total);
}

} // namespace classmate
