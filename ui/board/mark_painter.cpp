#include "ui/board/mark_painter.h"

#include "ui/theme/stamps.h"

#include <QPainterPath>

#include <span>

// Each mark is an outline whose lengths are in squares. Its tone shows in its shape as well as its colour:
// help is solid, danger is broken or pointed, the person's own is hollow, and a highlight is beaded or
// square.
namespace classmate {
namespace {

QPainterPath strokeOf(const QPainterPath& line, qreal width, Qt::PenCapStyle ends = Qt::FlatCap) {
    QPainterPathStroker stroker;
    stroker.setWidth(width);
    stroker.setCapStyle(ends);
    stroker.setJoinStyle(Qt::MiterJoin);
    stroker.setCurveThreshold(0.002);
    return stroker.createStroke(line);
}

QPainterPath closedPathOf(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath circleOf(qreal radius) {
    QPainterPath path;
    path.addEllipse(QPointF(), radius, radius);
    return path;
}

/// It points to the right.
QPainterPath arrowOutline(qreal length, Mark::Tone tone) {
    constexpr qreal start = 0.28;
    constexpr qreal shaft = 0.07;
    constexpr qreal head = 0.2;
    constexpr qreal dash = 0.2;
    constexpr qreal gap = 0.1;
    const qreal tip = length - 0.14;
    const qreal neck = tip - 0.32;
    if (tone == Mark::Tone::danger) {
        QPainterPath path = closedPathOf({{{neck, -head}, {tip, 0}, {neck, head}}});
        const int dashes = std::max(1, qRound((neck - start) / (dash + gap)));
        const qreal pitch = (neck - start) / dashes;
        for (int index = 0; index < dashes; ++index) {
            path.addRect(start + (index * pitch), -shaft, pitch - gap, 2 * shaft);
        }
        return path;
    }
    if (tone == Mark::Tone::highlight) {
        constexpr qreal bead = 0.08;
        QPainterPath path =
            closedPathOf({{{neck - 0.06, -head}, {tip, 0}, {neck - 0.06, head}, {neck + 0.06, 0}}});
        const int beads = std::max(1, qRound((neck - start) / dash));
        for (int index = 0; index < beads; ++index) {
            path.addEllipse(QPointF(neck - bead - (index * dash), 0), bead, bead);
        }
        return path;
    }
    const QPainterPath whole = closedPathOf({{{start, -shaft},
                                              {neck, -shaft},
                                              {neck, -head},
                                              {tip, 0},
                                              {neck, head},
                                              {neck, shaft},
                                              {start, shaft}}});
    return tone == Mark::Tone::own ? strokeOf(whole, 0.05) : whole;
}

QPainterPath ringOutline(Mark::Tone tone) {
    constexpr qreal radius = 0.455;
    constexpr qreal width = 0.06;
    if (tone == Mark::Tone::own) {
        return strokeOf(circleOf(radius + 0.02), 0.028) + strokeOf(circleOf(radius - 0.045), 0.028);
    }
    if (tone == Mark::Tone::highlight) {
        QPainterPath frame;
        frame.addRoundedRect(QRectF(-0.44, -0.44, 0.88, 0.88), 0.1, 0.1);
        return strokeOf(frame, width);
    }
    QPainterPath line = circleOf(radius);
    if (tone == Mark::Tone::danger) {
        const QRectF box = line.boundingRect();
        line.clear();
        for (int angle = 7; angle < 360; angle += 45) {
            line.arcMoveTo(box, angle);
            line.arcTo(box, angle, 31);
        }
    }
    return strokeOf(line, width);
}

QPainterPath dotOutline(Mark::Tone tone) {
    constexpr qreal reach = 0.18;
    switch (tone) {
    case Mark::Tone::danger: return closedPathOf({{{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}});
    case Mark::Tone::own: return strokeOf(circleOf(0.125), 0.05);
    case Mark::Tone::highlight: return closedPathOf({{{0, -reach}, {reach, reach}, {-reach, reach}}});
    case Mark::Tone::help: break;
    }
    return circleOf(0.135);
}

QPainterPath crossOutline() {
    constexpr qreal arm = 0.13;
    QPainterPath lines({-arm, -arm});
    lines.lineTo(arm, arm);
    lines.moveTo(-arm, arm);
    lines.lineTo(arm, -arm);
    return strokeOf(lines, 0.075, Qt::RoundCap);
}

/// A barred square is striped, and any other is evenly tinted.
void paintFill(QPainter& painter, Mark::Tone tone, const QColor& ink) {
    constexpr QRectF square(-0.5, -0.5, 1, 1);
    const bool isStriped = tone == Mark::Tone::danger;
    painter.fillRect(square, withOpacity(ink, isStriped ? 0.1 : 0.33));
    if (isStriped) {
        painter.setClipRect(square, Qt::IntersectClip);
        painter.setPen(QPen(withOpacity(ink, 0.45), 0.1));
        for (int stripe = -3; stripe <= 3; ++stripe) {
            painter.drawLine(QLineF(-1, 1, 1, -1).translated(stripe / 4.0, 0));
        }
    }
}

void paintOutline(QPainter& painter, const QPainterPath& outline, const QColor& ink, const QColor& halo) {
    painter.strokePath(outline, QPen(halo, 0.035, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(outline, ink);
}

QColor inkOf(const Mark& mark, const BoardColors& colors) {
    return Table<Mark::Tone, QColor, 4>{
        {colors.danger, colors.help, colors.own, colors.highlight}}[mark.tone];
}

/// In squares.
constexpr qreal stepNumberWidth = 0.38;

/// On the shaft, because the arrows of an exchange all end on one square. Beside it, if the shaft is full.
QPointF freePlaceOn(const QLineF& shaft, std::span<const StepNumber> taken, qreal clearance) {
    const QLineF normal = shaft.normalVector().unitVector();
    for (int aside = 0;; ++aside) {
        for (const qreal along : {0.38, 0.5, 0.62, 0.26}) {
            const QPointF place = shaft.pointAt(along) + ((normal.p2() - normal.p1()) * aside * clearance);
            if (std::ranges::all_of(taken, [&](const StepNumber& other) {
                    return QLineF(place, other.center).length() >= clearance;
                })) {
                return place;
            }
        }
    }
}

void paintStepNumber(QPainter& painter, qreal size, const StepNumber& number, const BoardColors& colors) {
    const Mark& arrow = number.arrow;
    QRectF disc(0, 0, stepNumberWidth * size, stepNumberWidth * size);
    disc.moveCenter(number.center);
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(0.26 * size)));
    font.setWeight(QFont::DemiBold);
    painter.save();
    painter.setFont(font);
    painter.setPen(QPen(QColor(colors.halo.rgb()), 0.025 * size));
    painter.setBrush(QColor(inkOf(arrow, colors).rgb()).darker(120));
    painter.drawEllipse(disc);
    painter.drawText(disc, Qt::AlignCenter, QString::number(arrow.step));
    painter.restore();
}

void paintMark(QPainter& painter, const BoardGeometry& geometry, const Mark& mark,
               const BoardColors& colors) {
    const QColor ink = inkOf(mark, colors);
    const auto stampOutline = [&](const std::function<QPainterPath()>& outline) {
        const QString name = QString("mark %1 %2 %3 %4")
                                 .arg(indexOf(mark.shape))
                                 .arg(indexOf(mark.tone))
                                 .arg(ink.rgba())
                                 .arg(colors.halo.rgba());
        stamp(painter, geometry.rectOf(mark.from), name,
              [&](QPainter& figure) { paintOutline(figure, outline(), ink, colors.halo); });
    };
    const QLineF line(geometry.centerOf(mark.from), geometry.centerOf(mark.to));
    const auto measureInSquares = [&] {
        painter.translate(line.p1());
        painter.scale(geometry.squareSize(), geometry.squareSize());
    };
    painter.save();
    switch (mark.shape) {
    case Mark::Shape::ring: stampOutline([&] { return ringOutline(mark.tone); }); break;
    case Mark::Shape::cross: stampOutline(crossOutline); break;
    case Mark::Shape::dot: stampOutline([&] { return dotOutline(mark.tone); }); break;
    case Mark::Shape::fill:
        measureInSquares();
        paintFill(painter, mark.tone, ink);
        break;
    case Mark::Shape::arrow: {
        const qreal length = line.length() / geometry.squareSize();
        measureInSquares();
        painter.rotate(-line.angle());
        if (mark.tone == Mark::Tone::own) {
            painter.fillPath(arrowOutline(length, Mark::Tone::help), colors.halo);
        }
        paintOutline(painter, arrowOutline(length, mark.tone), ink, colors.halo);
        break;
    }
    }
    painter.restore();
}

} // namespace

void paintMarks(QPainter& painter, const BoardGeometry& geometry, const BoardColors& colors,
                const Marks& marks, MarkLayer layer) {
    using enum Mark::Shape;
    const std::vector shapes =
        layer == MarkLayer::underPieces ? std::vector{fill} : std::vector{dot, ring, arrow, cross};
    for (const Mark::Shape shape : shapes) {
        for (const Mark& mark : marks) {
            if (mark.shape == shape) {
                paintMark(painter, geometry, mark, colors);
            }
        }
    }
    if (layer == MarkLayer::overPieces) {
        for (const StepNumber& number : stepNumbersOf(geometry, marks)) {
            paintStepNumber(painter, geometry.squareSize(), number, colors);
        }
    }
}

std::vector<StepNumber> stepNumbersOf(const BoardGeometry& geometry, const Marks& marks) {
    const auto shaftOf = [&geometry](const Mark& arrow) {
        return QLineF(geometry.centerOf(arrow.from), geometry.centerOf(arrow.to));
    };
    std::vector<Mark> arrows;
    std::ranges::copy_if(marks, std::back_inserter(arrows), [&shaftOf](const Mark& mark) {
        return mark.shape == Mark::Shape::arrow && mark.step > 0 && !shaftOf(mark).isNull();
    });
    // A short arrow has the least choice.
    std::ranges::sort(
        arrows, {}, [&shaftOf](const Mark& arrow) { return std::pair(shaftOf(arrow).length(), arrow.step); });
    const qreal clearance = 1.1 * stepNumberWidth * geometry.squareSize();
    std::vector<StepNumber> numbers;
    numbers.reserve(arrows.size());
    for (const Mark& arrow : arrows) {
        numbers.push_back({arrow, freePlaceOn(shaftOf(arrow), numbers, clearance)});
    }
    return numbers;
}

} // namespace classmate
