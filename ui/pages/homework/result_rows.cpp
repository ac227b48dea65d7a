#include "ui/pages/homework/result_rows.h"

#include "ui/theme/art.h"

#include <QPainter>

namespace classmate {

namespace {

constexpr int learnerWidth = 210;
constexpr int learnerTextLeft = 54;
constexpr int narrowestTask = 150;
constexpr int rowPadding = 7;
constexpr int smallSize = 13;

} // namespace

HomeworkResultRows::HomeworkResultRows(const Theme& theme) : MenuRows(theme, 48) {
    setObjectName("homeworkResults");
    setAccessibleName(tr("Results"));
}

void HomeworkResultRows::show(const Homework& homework, std::vector<HomeworkDesk::Row> rows) {
    tasks_ = homework.tasks;
    due_ = homework.due;
    rows_ = std::move(rows);
    titles_.clear();
    for (const HomeworkTask& task : tasks_) {
        titles_ << titleOf(task);
    }
    setRowCount(static_cast<int>(rows_.size()));
}

QString HomeworkResultRows::stateAt(int row) const {
    const HomeworkProgress& progress = rows_[row].progress;
    if (progress.isDone()) {
        return progress.isLate ? tr("Done late") : tr("Done in time");
    }
    return tr("%1 of %2 done").arg(progress.done).arg(progress.total);
}

QString HomeworkResultRows::resultAt(int row, std::size_t task) const {
    const TaskProgress& progress = rows_[row].progress.tasks[task];
    const QString words = progress.ticks.empty() ? "–" : resultWordsFor(tasks_[task], progress);
    //: %1 is a result of homework, such as "8 of 9 stars".
    return progress.wasFinishedAfter(due_) ? tr("%1 (late)").arg(words) : words;
}

QString HomeworkResultRows::describeRow(int row) const {
    return rows_[row].learner.name + ", " + stateAt(row);
}

QString HomeworkResultRows::explainRow(int row) const {
    QStringList parts;
    for (std::size_t task = 0; task < tasks_.size(); ++task) {
        parts << titles_[static_cast<int>(task)] + ", " + resultAt(row, task);
    }
    return parts.join(". ");
}

std::vector<HomeworkResultRows::Entry> HomeworkResultRows::entriesOf(int row, int width) const {
    const auto place = [](QPoint corner, int room, const QString& upper, const TextStyle& upperStyle,
                          const QString& lower, const TextStyle& lowerStyle) {
        const QRect top(corner, QSize(room, sizeOfText(upper, upperStyle, room).height()));
        return Entry{top, {corner.x(), top.bottom() + 1, room, sizeOfText(lower, lowerStyle, room).height()}};
    };
    const TextStyle strong{{}, 14, QFont::DemiBold};
    const TextStyle slight{{}, smallSize};
    std::vector<Entry> entries{place({learnerTextLeft, rowPadding}, learnerWidth - learnerTextLeft - 10,
                                     rows_[row].learner.name, strong, stateAt(row), slight)};
    const int count = static_cast<int>(tasks_.size());
    const int columns = std::clamp((width - learnerWidth) / narrowestTask, 1, count);
    const int step = (width - learnerWidth) / columns;
    for (int task = 0, top = 0, bottom = 0; task < count; ++task) {
        top = task % columns == 0 ? bottom + rowPadding : top;
        entries.push_back(place({learnerWidth + (task % columns * step), top}, step - 12, titles_[task],
                                slight, resultAt(row, task), strong));
        bottom = std::max(bottom, entries.back().lower.bottom() + 1);
    }
    return entries;
}

int HomeworkResultRows::heightOfRow(int row, int width) const {
    int bottom = 0;
    for (const Entry& entry : entriesOf(row, width)) {
        bottom = std::max(bottom, entry.lower.bottom() + 1);
    }
    return bottom + rowPadding;
}

void HomeworkResultRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const auto& [learner, progress] = rows_[row];
    paintBackground(painter, QRectF(area).adjusted(1, 2, -3, -1), false, state);
    painter.fillRect(QRectF(8, 0, area.width() - 16, 1), colors.border);
    drawLearner(painter, QRectF(8, rowPadding, 36, 36), theme(), learner.picture, learner.name);

    const std::vector<Entry> entries = entriesOf(row, area.width());
    paintParagraph(painter, entries[0].upper, learner.name, {colors.text, 14, QFont::DemiBold});
    paintParagraph(painter, entries[0].lower, stateAt(row),
                   {progress.isDone() ? colors.accent : colors.muted, smallSize});
    for (int task = 0; task < titles_.size(); ++task) {
        paintParagraph(painter, entries[task + 1].upper, titles_[task], {colors.muted, smallSize});
        paintParagraph(painter, entries[task + 1].lower, resultAt(row, task),
                       {progress.tasks[task].isDone() ? colors.text : colors.muted, 14, QFont::DemiBold});
    }
}

} // namespace classmate
