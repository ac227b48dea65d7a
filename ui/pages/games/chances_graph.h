#pragma once

#include "core/coach/assessment.h"

#include <QWidget>

namespace classmate {

/// What each side has of the winning chances, in either theme.
inline constexpr QColor whiteShare(0xe4, 0xe6, 0xea);
inline constexpr QColor blackShare(0x17, 0x18, 0x1b);

/// White's winning chances after each move, with a sign on each mistake. A click asks for that move.
class ChancesGraph : public QWidget {
    Q_OBJECT

public:
    struct Point {
        double chances;
        Grade grade;
    };

    ChancesGraph();

    /// `marked` counts the moves that have been played.
    void show(std::span<const Assessment> moves, std::optional<std::size_t> marked);
    [[nodiscard]] QPoint pointAfter(std::size_t plies) const;

    /// One for the start, and one after each move.
    static std::vector<Point> pointsOf(std::span<const Assessment> moves);
    static void paint(QPainter& painter, const QRectF& area, std::span<const Point> points);

signals:
    void chosen(std::size_t plies);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF unscaledRect() const;
    void choose(QPointF pointer, bool snaps);

    std::vector<Point> points_;
    std::optional<std::size_t> marked_;
};

} // namespace classmate
