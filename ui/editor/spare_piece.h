#pragma once

#include "core/rules/piece.h"

#include <QToolButton>

namespace classmate {

/// A spare piece beside the board. It can be dragged on, or clicked to be put down again and again.
class SparePiece : public QToolButton {
    Q_OBJECT

public:
    explicit SparePiece(Piece piece);

    [[nodiscard]] Piece piece() const { return piece_; }

signals:
    void dropped(QPoint globalPoint);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Piece piece_;
};

} // namespace classmate
