#include "ui/pages/homework/task_rows.h"

#include "ui/theme/art.h"

#include <QPainter>

namespace classmate {

namespace {

constexpr int discSide = 42;
constexpr int taskTextLeft = 12 + discSide + 14;
constexpr int taskTitleSize = 17;

} // namespace

TaskRows::TaskRows(const Theme& theme) : MenuRows(theme, discSide + 8) {
    setObjectName("homeworkTasks");
    setAccessibleName(tr("Tasks of the homework"));
}

void TaskRows::show(std::vector<HomeworkTask> tasks, HomeworkProgress progress) {
    tasks_ = std::move(tasks);
    progress_ = std::move(progress);
    setRowCount(static_cast<int>(tasks_.size()));
    if (const auto next = progress_.nextTask()) {
        setCurrentIndex(model()->index(*next, 0));
    }
}

QString TaskRows::describeRow(int row) const {
    return titleOf(tasks_[row]) + ", " + resultAt(row);
}

std::pair<int, int> TaskRows::heightsOfText(int row, int rowWidth) const {
    const int width = rowWidth - taskTextLeft - 12;
    return {sizeOfText(titleOf(tasks_[row]), {{}, taskTitleSize, QFont::DemiBold}, width).height() + 2,
            sizeOfText(resultAt(row), {}, width).height()};
}

int TaskRows::heightOfRow(int row, int width) const {
    constexpr int tallest = 84;
    const auto [title, result] = heightsOfText(row, width);
    const int share = static_cast<int>(height() / Scale::of(*this).ofText) / std::max(1, rowCount());
    return std::max(title + result + 10, std::min(share - 1, tallest));
}

void TaskRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    constexpr Table<HomeworkTask::Kind, Icon, 4> icons{
        {Icon::learn, Icon::classroom, Icon::puzzles, Icon::play}};
    const Colors& colors = theme().colors();
    const Table<HomeworkTask::Kind, QColor, 4> plates{{colors.sun, colors.lilac, colors.sky, colors.peach}};
    const HomeworkTask& task = tasks_[row];
    const bool isDone = progress_.tasks[row].isDone();
    paintBackground(painter, QRectF(area).adjusted(1, 2, -3, -2), row == progress_.nextTask(), state);

    const QRectF disc(12, (area.height() - discSide) / 2.0, discSide, discSide);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isDone ? colors.accent : plates[task.kind]);
    painter.drawEllipse(disc);
    Art::icon(isDone ? Icon::check : icons[task.kind], isDone ? colors.onAccent : colors.accent)
        .draw(painter, disc.adjusted(10, 10, -10, -10));

    const auto [title, result] = heightsOfText(row, area.width());
    const QRect text(taskTextLeft, (area.height() - title - result) / 2, area.width() - taskTextLeft - 12,
                     title);
    paintParagraph(painter, text, titleOf(task),
                   {isDone ? colors.muted : colors.text, taskTitleSize, QFont::DemiBold});
    paintParagraph(painter, {text.left(), text.top() + title, text.width(), result}, resultAt(row),
                   {colors.muted});
}

} // namespace classmate
