#include "ui/board/safety_marks.h"

#include "ui/theme/controls.h"
#include "ui/theme/stamps.h"

#include <QPainterPath>

namespace classmate {
namespace {

/// Each is drawn in a square from 0 to 1.
QPainterPath shieldOutline() {
    QPainterPath shield({0.5, 0.04});
    shield.lineTo(0.88, 0.18);
    shield.quadTo(0.9, 0.76, 0.5, 0.97);
    shield.quadTo(0.1, 0.76, 0.12, 0.18);
    shield.closeSubpath();
    return shield;
}

void paintTarget(QPainter& painter) {
    const QPointF center(0.5, 0.5);
    painter.drawEllipse(center, 0.44, 0.44);
    painter.setPen(QPen(Qt::white, 0.12));
    painter.drawEllipse(center, 0.19, 0.19);
}

void paintWarning(QPainter& painter) {
    painter.drawPolygon(QPolygonF({{0.5, 0}, {1.04, 0.94}, {-0.04, 0.94}}));
    painter.setPen(QPen(Qt::white, 0.12, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(0.5, 0.34), QPointF(0.5, 0.58));
    painter.drawPoint(QPointF(0.5, 0.77));
}

class SafetySample : public QWidget {
public:
    SafetySample(SafetySign sign, const Theme& theme) : sign_(sign), theme_(theme) {
        whenScaled(*this, [this](Scale scale) { setFixedSize(scale.text(20), scale.text(20)); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintSafetySign(painter, sign_, scalePainter(painter, *this).adjusted(1, 1, -1, -1),
                        theme_.boardColors());
    }

private:
    SafetySign sign_;
    const Theme& theme_;
};

} // namespace

void paintSafetySign(QPainter& painter, SafetySign sign, const QRectF& area, const BoardColors& colors) {
    const QColor color = Table<SafetySign, QColor, 3>{{colors.help, colors.caution, colors.danger}}[sign];
    stamp(painter, area, QString("safety %1 %2").arg(indexOf(sign)).arg(color.rgba()), [&](QPainter& figure) {
        figure.translate(-0.5, -0.5);
        figure.setPen(QPen(Qt::white, 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        figure.setBrush(color);
        switch (sign) {
        case SafetySign::defended: figure.drawPath(shieldOutline()); break;
        case SafetySign::attacked: paintTarget(figure); break;
        case SafetySign::hanging: paintWarning(figure); break;
        }
    });
}

SafetyLegend::SafetyLegend(const Theme& theme) {
    setAccessibleName(tr("A shield means defended, a target means attacked, and a warning sign means that "
                         "the piece can be won."));
    auto* row = new WrappingRow(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(12);
    for (const auto& [sign, meaning] : {std::pair(SafetySign::defended, tr("defended")),
                                        {SafetySign::attacked, tr("attacked")},
                                        {SafetySign::hanging, tr("hanging: can be won")}}) {
        auto* entry = new QHBoxLayout;
        entry->setSpacing(3);
        entry->addWidget(new SafetySample(sign, theme));
        entry->addWidget(makeLabel("note", meaning));
        row->addLayout(entry);
    }
    row->addStretch();
}

} // namespace classmate
