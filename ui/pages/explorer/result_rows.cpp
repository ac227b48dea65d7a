#include "ui/pages/explorer/result_rows.h"

#include "core/text/words.h"
#include "core/wording/endings.h"

#include <QKeyEvent>
#include <QPainter>

namespace classmate {
namespace {

struct ResultPart {
    int games;
    /// With a place for the number.
    QString wording;
    QColor Colors::* ground;
    QColor Colors::* ink;
};

std::vector<ResultPart> resultPartsOf(const ResultCounts& results, std::optional<Color> side) {
    const Color first = side.value_or(Color::white);
    std::vector<ResultPart> parts{
        {results.wins[first], side ? ResultRows::tr("%1 won") : ResultRows::tr("%1 White"),
         side ? &Colors::leaf : &Colors::card, &Colors::text},
        {results.draws, ResultRows::tr("%1 drawn"), &Colors::background, &Colors::text},
        {results.wins[opposite(first)], side ? ResultRows::tr("%1 lost") : ResultRows::tr("%1 Black"),
         &Colors::muted, &Colors::card}};
    std::erase_if(parts, [](const ResultPart& part) { return part.games == 0; });
    return parts;
}

/// Large counts are too wide for a bar, and say less than shares.
QString figureFor(int games, int whole) {
    if (whole < 100) {
        return QString::number(games);
    }
    const int percent = qRound(100.0 * games / whole);
    return percent == 0 ? '<' + Words::tr("%1%").arg(1) : Words::tr("%1%").arg(percent);
}

} // namespace

ResultRows::ResultRows(const Theme& theme, int rowHeight, int wantedRows)
    : PaintedRows(theme, rowHeight), wantedRows_(wantedRows) {
    setFocusPolicy(Qt::TabFocus);
    viewport()->setCursor(Qt::PointingHandCursor);
}

QSize ResultRows::sizeHint() const {
    return {0, minimumSizeHint().height() / 2 * wantedRows_};
}

void ResultRows::showRows(int count, bool isNew) {
    setRowCount(count);
    if (isNew || !currentIndex().isValid()) {
        setCurrentIndex(model()->index(0, 0));
        scrollToTop();
    }
}

void ResultRows::paintGround(QPainter& painter, const QRect& area, QStyle::State state) const {
    if (state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
        paintChosen(painter, area);
    }
    if (state.testFlag(QStyle::State_HasFocus)) {
        paintFocus(painter, area);
    }
}

void ResultRows::paintResults(QPainter& painter, const QRect& area, const ResultCounts& results,
                              std::optional<Color> side) const {
    const Colors& colors = theme().colors();
    const std::vector<ResultPart> parts = resultPartsOf(results, side);
    if (parts.empty()) {
        paintText(painter, area, nameOf(Result::unfinished), {colors.muted, 13});
        return;
    }
    TextStyle style{{}, 12, QFont::DemiBold, Qt::AlignHCenter};
    const auto labelOf = [&results](const ResultPart& part, bool isWordy) {
        const QString figure = figureFor(part.games, results.finished());
        return isWordy ? part.wording.arg(figure) : figure;
    };
    const auto leastWidthOf = [&style](const QString& label) {
        return sizeOfText(label, style).width() + 10;
    };
    const auto roomFor = [&](bool isWordy) {
        int width = 0;
        for (const ResultPart& part : parts) {
            width += leastWidthOf(labelOf(part, isWordy));
        }
        return width;
    };
    // Each part has room for its label, and its share of the rest.
    const bool isWordy = roomFor(true) <= area.width();
    const double spare = std::max(0, area.width() - roomFor(isWordy));
    double left = area.left();
    for (const ResultPart& part : parts) {
        const QString label = labelOf(part, isWordy);
        const QRectF plate(left, area.top(),
                           leastWidthOf(label) + (spare * part.games / results.finished()) - 2,
                           area.height());
        painter.setPen(QPen(part.ground == &Colors::leaf ? colors.midGreen : colors.faint, 1));
        painter.setBrush(colors.*part.ground);
        painter.drawRoundedRect(plate.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        style.color = colors.*part.ink;
        paintText(painter, plate.toRect(), label, style);
        left = plate.right() + 2;
    }
}

QString ResultRows::describeResults(const ResultCounts& results, std::optional<Color> side) {
    QStringList words{Words::tr("%Ln game(s)", nullptr, results.games)};
    for (const ResultPart& part : resultPartsOf(results, side)) {
        words << part.wording.arg(part.games);
    }
    return words.join(", ");
}

void ResultRows::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit rowChosen(currentIndex().row());
    } else {
        PaintedRows::keyPressEvent(event);
    }
}

void ResultRows::mouseReleaseEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!std::exchange(isSecondClick_, false) && event->button() == Qt::LeftButton && index.isValid() &&
        index == currentIndex()) {
        emit rowChosen(index.row());
    }
}

} // namespace classmate
