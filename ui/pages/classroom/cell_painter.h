#pragma once

#include "core/standings/columns.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace classmate {

/// Paints the cells of the class's table, on the screen and on paper. Its lengths are for normal text.
class CellPainter {
public:
    static constexpr int rowHeight = 47;
    static constexpr int headingHeight = 40;
    static constexpr std::array legend{Mastery::Stage::needsWork, Mastery::Stage::learning,
                                       Mastery::Stage::mastered, Mastery::Stage::unmet};

    CellPainter(QPainter& painter, const Theme& theme, const ClassTable& table);

    /// With an arrow, if the rows are in its `order`.
    void heading(const QRectF& area, ClassColumn column, std::optional<ClassOrder> order = {});
    void cell(const QRectF& area, const ClassRow& row, ClassColumn column);
    /// A skill's stage by colour and by shape. With no text, it is a sample for a legend.
    void tile(const QRectF& area, Mastery::Stage stage, const QString& text = {});

    /// If it is `tight`, a text may take two lines.
    [[nodiscard]] static int widthOf(const ClassTable& table, ClassColumn column, bool tight);

    /// In two lines if need be, or else cut short.
    void write(const QRectF& area, const QString& text, QFont font, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft);

private:
    void name(const QRectF& area, const Profile& learner);
    void lastPractice(const QRectF& area, QDate day, const QString& text);
    void stage(const QRectF& area, int number);
    void homework(const QRectF& area, const HomeworkProgress& progress, const QString& text);
    void sign(QPointF centre, Mastery::Stage stage, const QColor& ink);
    void plate(const QRectF& area, const QColor& color, qreal radius);
    [[nodiscard]] bool isOnPaper() const;

    QPainter& painter_;
    const Theme& theme_;
    const Colors& colors_;
    const ClassTable& table_;
};

} // namespace classmate
