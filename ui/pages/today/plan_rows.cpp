#include "ui/pages/today/plan_rows.h"

#include "core/course/built_in.h"
#include "ui/theme/art.h"

#include <QPainter>

namespace classmate {

namespace {

constexpr int numberCentre = 32;
constexpr int pictureLeft = 62;
constexpr int pictureSide = 60;
constexpr int textLeft = pictureLeft + pictureSide + 16;
constexpr int titleSize = 18;
constexpr int reasonSize = 14;
constexpr int tagSize = 13;
constexpr int tallestRow = 108;

} // namespace

PlanRows::PlanRows(const Theme& theme) : MenuRows(theme, pictureSide) {
    setObjectName("planSteps");
    setAccessibleName(tr("Steps of the plan"));
}

void PlanRows::show(std::vector<PlanStep> steps, std::optional<std::size_t> next) {
    steps_ = std::move(steps);
    next_ = next ? static_cast<int>(*next) : -1;
    setRowCount(static_cast<int>(steps_.size()));
    if (next) {
        setCurrentIndex(model()->index(next_, 0));
    }
}

QString PlanRows::describeRow(int row) const {
    return titleOf(steps_[row]) + ", " + tagOf(row);
}

QString PlanRows::tagOf(int row) const {
    return steps_[row].isDone ? tr("Done") : tr("%1 min").arg(steps_[row].minutes);
}

int PlanRows::widthOfTag(int row) const {
    return sizeOfText(tagOf(row), {{}, tagSize, QFont::DemiBold}).width() + 42;
}

int PlanRows::widthOfText(int row, int rowWidth) const {
    return rowWidth - textLeft - widthOfTag(row) - 28;
}

std::pair<int, int> PlanRows::heightsOfText(int row, int rowWidth) const {
    const int width = widthOfText(row, rowWidth);
    return {sizeOfText(titleOf(steps_[row]), {{}, titleSize, QFont::DemiBold}, width).height() + 4,
            sizeOfText(reasonFor(steps_[row]), {{}, reasonSize}, width).height()};
}

int PlanRows::heightOfRow(int row, int width) const {
    const auto [title, reason] = heightsOfText(row, width);
    // The rows share out the card, as far as they still belong together.
    const int share = static_cast<int>(height() / Scale::of(*this).ofText) / std::max(1, rowCount());
    return std::max({pictureSide + 4, title + reason + 12, std::min(share - 1, tallestRow)});
}

void PlanRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const PlanStep& step = steps_[row];
    paintBackground(painter, QRectF(area).adjusted(1, 2, -3, -2), row == next_, state);
    paintNumber(painter, area, row);
    paintPicture(painter, QRectF(pictureLeft, (area.height() - pictureSide) / 2.0, pictureSide, pictureSide),
                 step);

    const auto [title, reason] = heightsOfText(row, area.width());
    const QRect text(textLeft, (area.height() - title - reason) / 2, widthOfText(row, area.width()), title);
    paintParagraph(painter, text, titleOf(step),
                   {step.isDone ? colors.muted : colors.text, titleSize, QFont::DemiBold});
    paintParagraph(painter, {text.left(), text.top() + title, text.width(), reason}, reasonFor(step),
                   {colors.muted, reasonSize});
    paintTag(painter, area, row);
}

void PlanRows::paintNumber(QPainter& painter, const QRect& area, int row) const {
    constexpr int radius = 15;
    const Colors& colors = theme().colors();
    const bool isDone = steps_[row].isDone;
    const QPointF centre(numberCentre, area.height() / 2.0);
    const auto join = [&](qreal from, qreal to, bool isWalked) {
        painter.setPen(QPen(isWalked ? colors.accent : colors.faint, 3,
                            isWalked ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap));
        painter.drawLine(QPointF(centre.x(), from), QPointF(centre.x(), to));
    };
    if (row != next_ && row > 0) {
        join(1, centre.y() - radius - 6, steps_[row - 1].isDone);
    }
    if (row != next_ && row + 1 < rowCount()) {
        join(centre.y() + radius + 6, area.height() - 1, isDone);
    }

    const QColor ink = isDone || row == next_ ? colors.accent : colors.muted;
    const QRectF disc(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(QPen(ink, 2));
    painter.setBrush(isDone ? ink : colors.card);
    painter.drawEllipse(disc);
    if (isDone) {
        Art::icon(Icon::check, colors.onAccent).draw(painter, disc.adjusted(6, 6, -6, -6));
    } else {
        paintText(painter, disc.toRect(), QString::number(row + 1),
                  {ink, 15, QFont::DemiBold, Qt::AlignHCenter});
    }
}

void PlanRows::paintPicture(QPainter& painter, const QRectF& disc, const PlanStep& step) const {
    using enum PlanStep::Kind;
    const Colors& colors = theme().colors();
    if (step.kind == game && !theme().appearance().isPlain) {
        Art::opponent(step.amount).draw(painter, disc);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(Table<PlanStep::Kind, QColor, 6>{
        {colors.leaf, colors.sun, colors.sky, colors.lilac, colors.peach, colors.cream}}[step.kind]);
    painter.drawEllipse(disc);
    if (const Lesson* taught = builtInCourse().find(step.lesson)) {
        theme().pieces().draw(painter, {Color::white, taught->picture}, disc.adjusted(8, 7, -8, -9));
    } else {
        constexpr Table<PlanStep::Kind, Icon, 6> icons{
            {Icon::reset, Icon::learn, Icon::puzzles, Icon::learn, Icon::play, Icon::openings}};
        Art::icon(icons[step.kind], colors.accent).draw(painter, disc.adjusted(15, 15, -15, -15));
    }
}

void PlanRows::paintTag(QPainter& painter, const QRect& area, int row) const {
    constexpr int tagHeight = 26;
    const Colors& colors = theme().colors();
    const bool isDone = steps_[row].isDone;
    const QRect tag(area.width() - widthOfTag(row) - 16, (area.height() - tagHeight) / 2, widthOfTag(row),
                    tagHeight);
    const QColor idleInk = isDone ? colors.accent : colors.muted;
    const QColor idlePlate = isDone ? colors.accentSoft : colors.background;
    const QColor ink = row == next_ ? colors.onAccent : idleInk;
    paintPlate(painter, tag, row == next_ ? colors.accent : idlePlate, tagHeight / 2.0);
    Art::icon(isDone ? Icon::check : Icon::clock, ink)
        .draw(painter, QRectF(tag.left() + 9, tag.top() + 5, 16, 16));
    paintText(painter, tag.adjusted(30, 0, 0, 0), tagOf(row), {ink, tagSize, QFont::DemiBold});
}

} // namespace classmate
