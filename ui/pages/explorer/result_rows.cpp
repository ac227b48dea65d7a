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
    /// As players write a score: +3 =1 −2.
    QChar sign;
    QColor ground;
    QColor ink;
};

std::vector<ResultPart> resultPartsOf(const ResultCounts& results, std::optional<Color> side,
                                      const Colors& colors) {
    const Color first = side.value_or(Color::white);
    const int wins = results.wins[first];
    const int losses = results.wins[opposite(first)];
    // White and Black keep their own colours in every theme.
    std::vector<ResultPart> parts =
        side ? std::vector<ResultPart>{{wins, ResultRows::tr("%1 won"), u'+', colors.leaf, colors.text},
                                       {results.draws, ResultRows::tr("%1 drawn"), u'=', colors.background,
                                        colors.text},
                                       {losses, ResultRows::tr("%1 lost"), u'−', colors.muted, colors.card}}
             : std::vector<ResultPart>{
                   {wins, ResultRows::tr("%1 White"), u'+', Qt::white, Qt::black},
                   {results.draws, ResultRows::tr("%1 drawn"), u'=', colors.muted, colors.card},
                   {losses, ResultRows::tr("%1 Black"), u'−', Qt::black, Qt::white}};
    std::erase_if(parts, [](const ResultPart& part) { return part.games == 0; });
    return parts;
}

enum class Wordiness : std::uint8_t { words, signs, noDraws };

QString labelOfPart(const ResultPart& part, int whole, Wordiness wordiness) {
    // Large counts are too wide for a bar, and say less than shares.
    const int percent = qRound(100.0 * part.games / whole);
    const QString share = percent == 0 ? '<' + Words::tr("%1%").arg(1) : Words::tr("%1%").arg(percent);
    const QString figure = whole < 100 ? QString::number(part.games) : share;
    if (wordiness == Wordiness::words) {
        return part.wording.arg(figure);
    }
    return wordiness == Wordiness::noDraws && part.sign == u'=' ? QString() : part.sign + figure;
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
    const std::vector<ResultPart> parts = resultPartsOf(results, side, colors);
    if (parts.empty()) {
        paintText(painter, area, nameOf(Result::unfinished), {colors.muted, 13});
        return;
    }
    TextStyle style{{}, 12, QFont::DemiBold, Qt::AlignHCenter};
    Wordiness wordiness = Wordiness::words;
    const auto labelOf = [&](const ResultPart& part) {
        return labelOfPart(part, results.finished(), wordiness);
    };
    const auto leastWidthOf = [&style](const QString& label) { return sizeOfText(label, style).width() + 8; };
    // Each part has room for its label, and its share of the rest.
    double spare = 0;
    for (const Wordiness each : {Wordiness::words, Wordiness::signs, Wordiness::noDraws}) {
        wordiness = each;
        spare = area.width();
        for (const ResultPart& part : parts) {
            spare -= leastWidthOf(labelOf(part));
        }
        if (spare >= 0) {
            break;
        }
    }
    double left = area.left();
    for (const ResultPart& part : parts) {
        const QString label = labelOf(part);
        const QRectF plate(left, area.top(),
                           leastWidthOf(label) + (spare * part.games / results.finished()) - 2,
                           area.height());
        painter.setPen(QPen(side && part.sign == u'+' ? colors.midGreen : colors.faint, 1));
        painter.setBrush(part.ground);
        painter.drawRoundedRect(plate.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        style.color = part.ink;
        paintText(painter, plate.toRect(), label, style);
        left = plate.right() + 2;
    }
}

QString ResultRows::describeResults(const ResultCounts& results, std::optional<Color> side) {
    QStringList words{Words::tr("%Ln game(s)", nullptr, results.games)};
    for (const ResultPart& part : resultPartsOf(results, side, {})) {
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
