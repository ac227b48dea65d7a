#pragma once

#include "ui/theme/theme.h"

#include <QListView>

namespace classmate {

/// A list whose rows a subclass paints. Scrolling, the keyboard and screen readers come with Qt's view.
class PaintedRows : public QListView {
    Q_OBJECT

public:
    PaintedRows(const Theme& theme, int rowHeight);

    [[nodiscard]] int rowCount() const { return model()->rowCount(); }
    /// What the row says, for screen readers.
    [[nodiscard]] virtual QString describeRow(int row) const = 0;
    /// What they add after a pause.
    [[nodiscard]] virtual QString explainRow(int /*row*/) const { return {}; }
    [[nodiscard]] QRect rectOfRow(int row) const { return visualRect(model()->index(row, 0)); }

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, rowHeight_}; }
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    struct TextStyle {
        QColor color;
        int size = 14;
        QFont::Weight weight = QFont::Normal;
        Qt::Alignment alignment = Qt::AlignLeft;
    };

    virtual void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const = 0;

    /// Shows whole rows only.
    void updateGeometries() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Keeps the scroll position, and repaints.
    void setRowCount(int count);
    [[nodiscard]] const Theme& theme() const { return theme_; }

    /// One line, centred from top to bottom, and shortened if it does not fit.
    static void paintText(QPainter& painter, const QRect& area, const QString& text, const TextStyle& style);
    static void paintPlate(QPainter& painter, const QRectF& area, const QColor& color, qreal radius = 6);

private:
    class Model;
    class Delegate;

    void reportCurrentRow();

    const Theme& theme_;
    int rowHeight_;
    Model* model_;
};

} // namespace classmate
