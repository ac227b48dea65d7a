#pragma once

#include "ui/panels/painted_rows.h"

namespace classmate {

/// A short list of things to open, each with a click or Enter.
class MenuRows : public PaintedRows {
    Q_OBJECT

public:
    MenuRows(const Theme& theme, int rowHeight);

signals:
    void rowChosen(int row);

protected:
    /// Shows whether the row is the marked one, is under the mouse, or has the keyboard.
    void paintBackground(QPainter& painter, const QRectF& plate, bool isMarked, QStyle::State state) const;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace classmate
