#include "ui/pages/classroom/cell_painter.h"

#include "ui/theme/art.h"

#include <QPaintEngine>
#include <QSet>
#include <QtMath>

namespace classmate {

namespace {

constexpr int cellPadding = 8;
constexpr int tileGap = 3;
constexpr int faceSide = 36;
constexpr int faceRoom = faceSide + 10;
constexpr int absenceRoom = 16;
constexpr int homeworkBarRoom = 46;
constexpr int daysOfAbsence = 7;

QFont headingFont() {
    return Theme::font(12, QFont::DemiBold);
}

QFont cellFont(ClassColumn::Kind kind) {
    using enum ClassColumn::Kind;
    const bool isBold = kind == name || kind == puzzleRating || kind == stage || kind == skill;
    return Theme::font(kind == name ? 15 : 14, isBold ? QFont::DemiBold : QFont::Normal);
}

Qt::Alignment alignmentOf(ClassColumn column) {
    using enum ClassColumn::Kind;
    const bool isFigure = column.kind == stage || column.kind == puzzleRating || column.isSkill();
    return isFigure ? Qt::AlignHCenter : Qt::AlignLeft;
}

/// With the best break between two of its words.
qreal widthInTwoLines(const QString& text, const QFontMetricsF& metrics) {
    qreal least = metrics.horizontalAdvance(text);
    for (qsizetype end = 1; end < text.size(); ++end) {
        if (text[end - 1] == ' ' || (text[end - 1] == '-' && end > 1)) {
            least = std::min(least, std::max(metrics.horizontalAdvance(text.left(end)),
                                             metrics.horizontalAdvance(text.mid(end))));
        }
    }
    return least;
}

QColor blended(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

struct TileColors {
    QColor ground;
    QColor ink;
};

TileColors tileColorsOf(Mastery::Stage stage, const Colors& colors) {
    const auto inkLike = [&colors](const QColor& hue) { return blended(hue, colors.text, 0.55F); };
    return Table<Mastery::Stage, TileColors, 4>{
        {{{colors.background, colors.muted},
          {blended(colors.card, blended(colors.danger, colors.orange, 0.4F), 0.34F), inkLike(colors.danger)},
          {blended(colors.card, colors.gold, 0.22F), inkLike(colors.warning)},
          {blended(colors.card, colors.midGreen, 0.38F), inkLike(colors.accent)}}}}[stage];
}

} // namespace

CellPainter::CellPainter(QPainter& painter, const Theme& theme, const ClassTable& table)
    : painter_(painter), theme_(theme), colors_(theme.colors()), table_(table) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

int CellPainter::widthOf(const ClassTable& table, ClassColumn column, bool tight) {
    using enum ClassColumn::Kind;
    // Text is a little wider at some scales.
    constexpr qreal slack = 1.04;
    constexpr int narrowestTile = 66;
    constexpr qreal widestText = 170;
    const qreal heading = widthInTwoLines(headingOf(column), QFontMetricsF(headingFont()));
    if (column.isSkill()) {
        return std::max(narrowestTile, qCeil(heading * slack) + (2 * tileGap) + 4);
    }
    QSet<QString> texts;
    for (const ClassRow& row : table.rows) {
        texts << textOf(row, column, table.today);
    }
    const QFontMetricsF metrics(cellFont(column.kind));
    const bool wraps = column.kind == name || column.kind == weakestSkill;
    qreal widest = 0;
    for (const QString& text : std::as_const(texts)) {
        const qreal whole = metrics.horizontalAdvance(text);
        widest =
            std::max(widest, wraps && (tight || whole > widestText) ? widthInTwoLines(text, metrics) : whole);
    }
    const int beside =
        Table<ClassColumn::Kind, int, 7>{{faceRoom, absenceRoom, 0, 0, homeworkBarRoom}}[column.kind];
    return qCeil(std::max(heading, std::min(widest, widestText) + beside) * slack) + (2 * cellPadding);
}

void CellPainter::heading(const QRectF& area, ClassColumn column, std::optional<ClassOrder> order) {
    const bool isNext = column.isSkill() && table_.teachNext && table_.teachNext->skill == column.skill;
    const int padding = column.isSkill() ? tileGap : cellPadding;
    write(area.adjusted(padding, 0, -padding, -4), headingOf(column), headingFont(),
          isNext ? colors_.danger : colors_.muted, alignmentOf(column));
    if (!column.isSkill()) {
        painter_.fillRect(QRectF(area.left(), area.bottom() - 1, area.width(), 1), colors_.border);
    }
    if (order && order->column == column) {
        const qreal tip = order->isReversed ? 2 : -2;
        const qreal middle =
            alignmentOf(column) == Qt::AlignLeft ? area.left() + padding + 4 : area.center().x();
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colors_.accent);
        painter_.drawPolygon(
            QPolygonF({{-4, -tip}, {4, -tip}, {0, tip}}).translated(middle, area.bottom() - 4));
    }
}

void CellPainter::cell(const QRectF& area, const ClassRow& row, ClassColumn column) {
    using Kind = ClassColumn::Kind;
    const QString text = textOf(row, column, table_.today);
    if (column.isSkill()) {
        if (row.standing) {
            tile(area.adjusted(tileGap, tileGap, -tileGap, -tileGap), row.standing->stageIn(column.skill),
                 text);
        }
        return;
    }
    painter_.fillRect(QRectF(area.left(), area.bottom() - 1, area.width(), 1), colors_.border);
    const QRectF inner = area.adjusted(cellPadding, 0, -cellPadding, -1);
    if (column.kind == Kind::name) {
        name(inner, row.learner);
    } else if (!row.standing) {
        return;
    } else if (text.isEmpty()) {
        write(inner, "–", cellFont(Kind::weakestSkill), colors_.muted, alignmentOf(column));
    } else if (column.kind == Kind::lastPractice) {
        lastPractice(inner, row.standing->lastPractice, text);
    } else if (column.kind == Kind::stage) {
        stage(inner, row.standing->stage);
    } else if (column.kind == Kind::homework && row.homework) {
        homework(inner, *row.homework, text);
    } else {
        write(inner, text, cellFont(column.kind), colors_.text, alignmentOf(column));
    }
}

void CellPainter::tile(const QRectF& area, Mastery::Stage stage, const QString& text) {
    constexpr qreal signRoom = 15;
    const auto [ground, ink] = tileColorsOf(stage, colors_);
    plate(area, ground, text.isEmpty() ? 5 : 7);
    const QFont font = cellFont(ClassColumn::Kind::skill);
    const qreal half = text.isEmpty() ? 4 : (signRoom + QFontMetricsF(font).horizontalAdvance(text)) / 2;
    const qreal left = area.center().x() - half;
    sign({left + 4, area.center().y()}, stage, ink);
    write({left + signRoom, area.top(), area.width(), area.height()}, text, font, ink);
}

void CellPainter::name(const QRectF& area, const Profile& learner) {
    const QRectF face(area.left(), area.center().y() - (faceSide / 2.0), faceSide, faceSide);
    if (isOnPaper()) {
        painter_.drawPixmap(face.toRect(), Art::learner(learner.picture).pixmap(4 * faceSide));
    } else {
        drawLearner(painter_, face, theme_, learner.picture, learner.name);
    }
    write(area.adjusted(faceRoom, 0, 0, 0), learner.name, cellFont(ClassColumn::Kind::name), colors_.text);
}

void CellPainter::lastPractice(const QRectF& area, QDate day, const QString& text) {
    if (!day.isValid() || day.daysTo(table_.today) < daysOfAbsence) {
        write(area, text, cellFont(ClassColumn::Kind::lastPractice),
              day.isValid() ? colors_.text : colors_.muted);
        return;
    }
    const QFont font = Theme::font(13, QFont::DemiBold);
    const QRectF pill(area.left() - 6, area.center().y() - 12,
                      QFontMetricsF(font).horizontalAdvance(text) + absenceRoom + 16, 24);
    plate(pill, colors_.dangerSoft, 12);
    Art::icon(Icon::clock, colors_.danger).draw(painter_, {pill.left() + 6, pill.center().y() - 7, 14, 14});
    write(pill.adjusted(absenceRoom + 8, 0, 0, 0), text, font, colors_.danger);
}

void CellPainter::stage(const QRectF& area, int number) {
    const std::array grounds{colors_.sun, colors_.leaf, colors_.sky, colors_.peach, colors_.lilac};
    const QRectF disc(area.center() - QPointF(13, 13), QSizeF(26, 26));
    plate(disc, grounds.at((number - 1) % grounds.size()), 13);
    write(disc, QString::number(number), cellFont(ClassColumn::Kind::stage), colors_.text, Qt::AlignHCenter);
}

void CellPainter::homework(const QRectF& area, const HomeworkProgress& progress, const QString& text) {
    if (progress.isDone()) {
        const QRectF disc(area.left(), area.center().y() - 9, 18, 18);
        plate(disc, colors_.accent, 9);
        sign(disc.center(), Mastery::Stage::mastered, colors_.onAccent);
        write(area.adjusted(25, 0, 0, 0), text, Theme::font(14, QFont::DemiBold), colors_.accent);
        return;
    }
    QRectF bar(area.left(), area.center().y() - 4, homeworkBarRoom - 7, 8);
    plate(bar, colors_.track, 4);
    bar.setWidth(bar.width() * progress.done / progress.total);
    plate(bar, colors_.orange, 4);
    write(area.adjusted(homeworkBarRoom, 0, 0, 0), text, cellFont(ClassColumn::Kind::homework),
          colors_.muted);
}

void CellPainter::sign(QPointF centre, Mastery::Stage stage, const QColor& ink) {
    using enum Mastery::Stage;
    static const Table<Mastery::Stage, QPolygonF, 4> shapes{
        {QPolygonF({QPointF(-3, 0), QPointF(3, 0)}), QPolygonF({{-4, -3}, {4, -3}, {0, 4}}),
         QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}), QPolygonF({{-4, 0}, {-1, 3}, {4, -3}})}};
    const QPolygonF shape = shapes[stage].translated(centre);
    painter_.setPen(QPen(ink, stage == mastered ? 1.7 : 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(ink);
    stage == unmet || stage == mastered ? painter_.drawPolyline(shape) : painter_.drawPolygon(shape);
}

void CellPainter::plate(const QRectF& area, const QColor& color, qreal radius) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawRoundedRect(area, radius, radius);
}

void CellPainter::write(const QRectF& area, const QString& text, QFont font, const QColor& color,
                        Qt::Alignment alignment) {
    if (isOnPaper()) {
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setStyleStrategy(QFont::PreferNoShaping);
    }
    const QFontMetricsF metrics(font);
    const bool fits = widthInTwoLines(text, metrics) <= area.width();
    painter_.setFont(font);
    painter_.setPen(color);
    painter_.drawText(
        area, static_cast<int>(alignment | Qt::AlignVCenter) | (fits ? Qt::TextWordWrap : Qt::TextSingleLine),
        fits ? text : metrics.elidedText(text, Qt::ElideRight, area.width()));
}

bool CellPainter::isOnPaper() const {
    return painter_.paintEngine()->type() == QPaintEngine::Pdf;
}

} // namespace classmate
