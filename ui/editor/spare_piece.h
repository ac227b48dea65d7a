#pragma once

#include "core/rules/piece.h"
#include "ui/theme/theme.h"

#include <QToolButton>

namespace classmate {

/// A spare piece beside the board. It can be dragged on, or clicked to be put down again and again.
class SparePiece : public QToolButton {
    Q_OBJECT

public:
    SparePiece(Piece piece, const Theme& theme);

    [[nodiscard]] Piece piece() const { return piece_; }

signals:
    void dropped(QPoint globalPoint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Piece piece_;
    const Theme& theme_;
};

} // namespace classmate
