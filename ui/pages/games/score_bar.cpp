#include "ui/pages/games/score_bar.h"

#include "core/text/move_names.h"
#include "ui/access/roles.h"
#include "ui/pages/games/chances_graph.h"
#include "ui/theme/scale.h"

#include <QPainter>
#include <QPainterPath>

namespace classmate {

ScoreBar::ScoreBar(const Theme& theme, QWidget* parent) : QWidget(parent), theme_(theme) {
    setAccessibleRole(*this, QAccessible::Graphic);
}

void ScoreBar::show(std::optional<Score> score, Color bottom) {
    score_ = score;
    bottom_ = bottom;
    //: %1 is a number from 0 to 100, and %2 is a score such as "+0.3".
    setToolTip(score ? tr("White’s winning chances are %1%. The score is %2.")
                           .arg(qRound(winningChances(*score)))
                           .arg(scoreText(*score))
                     : QString());
    setAccessibleName(toolTip());
    update();
}

void ScoreBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.fillPath(frame, score_ ? blackShare : theme_.colors().border);
    if (score_) {
        const qreal share = height() * winningChances(*score_) / 100;
        QPainterPath white;
        white.addRect(0, bottom_ == Color::white ? height() - share : 0, width(), share);
        painter.fillPath(frame.intersected(white), Qt::white);
        painter.strokePath(frame, QPen(theme_.colors().faint, 1));
        paintScore(painter);
    }
}

void ScoreBar::paintScore(QPainter& painter) const {
    const Scale scale = Scale::of(*this);
    const QString text = scoreText(*score_);
    QFont font = Theme::font(scale.text(12), QFont::DemiBold);
    while (font.pixelSize() > 1 && QFontMetrics(font).horizontalAdvance(text) > width() - 2) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    const Color ahead = winningChances(*score_) >= 50 ? Color::white : Color::black;
    painter.setFont(font);
    painter.setPen(ahead == Color::white ? QColor(Qt::black) : QColor(Qt::white));
    painter.drawText(rect().adjusted(0, scale.space(5), 0, -scale.space(5)), text,
                     QTextOption(Qt::AlignHCenter | (ahead == bottom_ ? Qt::AlignBottom : Qt::AlignTop)));
}

} // namespace classmate
