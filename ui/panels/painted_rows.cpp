#include "ui/panels/painted_rows.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>

namespace classmate {

class PaintedRows::Model : public QAbstractListModel {
public:
    explicit Model(PaintedRows* rows) : QAbstractListModel(rows), rows_(rows) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : count_;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        switch (role) {
        case Qt::AccessibleTextRole: return rows_->describeRow(index.row());
        case Qt::AccessibleDescriptionRole: return rows_->explainRow(index.row());
        default: return {};
        }
    }

    void setCount(int count) {
        if (count > count_) {
            beginInsertRows({}, count_, count - 1);
            count_ = count;
            endInsertRows();
        } else if (count < count_) {
            beginRemoveRows({}, count, count_ - 1);
            count_ = count;
            endRemoveRows();
        }
    }

private:
    PaintedRows* rows_;
    int count_ = 0;
};

class PaintedRows::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(PaintedRows* rows) : QAbstractItemDelegate(rows), rows_(rows) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        rows_->paintRow(*painter, option.rect, index.row(), option.state);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return {0, rows_->rowHeight_};
    }

private:
    PaintedRows* rows_;
};

PaintedRows::PaintedRows(const Theme& theme, int rowHeight)
    : theme_(theme), rowHeight_(rowHeight), model_(new Model(this)) {
    QListView::setModel(model_);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
}

void PaintedRows::updateGeometries() {
    if (const int spare = height() % rowHeight_; spare != viewportMargins().bottom()) {
        setViewportMargins(0, 0, 0, spare);
    }
    QListView::updateGeometries();
}

void PaintedRows::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    // QListView would send a screen reader to the row even while the focus is elsewhere.
    QAbstractItemView::currentChanged(current, previous); // NOLINT(bugprone-parent-virtual-call)
    reportCurrentRow();
}

void PaintedRows::focusInEvent(QFocusEvent* event) {
    QListView::focusInEvent(event);
    reportCurrentRow();
}

void PaintedRows::reportCurrentRow() {
    if (!QAccessible::isActive() || !hasFocus() || !currentIndex().isValid()) {
        return;
    }
    // The row may say something else than when a screen reader last asked.
    for (const auto type : {QAccessible::NameChanged, QAccessible::DescriptionChanged, QAccessible::Focus}) {
        QAccessibleEvent event(this, type);
        event.setChild(currentIndex().row());
        QAccessible::updateAccessibility(&event);
    }
}

void PaintedRows::keyPressEvent(QKeyEvent* event) {
    // Letters would only search the rows, and the page may take them for a move.
    event->text().isEmpty() ? QListView::keyPressEvent(event) : event->ignore();
}

void PaintedRows::setRowCount(int count) {
    model_->setCount(count);
    viewport()->update();
}

void PaintedRows::paintText(QPainter& painter, const QRect& area, const QString& text,
                            const TextStyle& style) {
    painter.setFont(Theme::font(style.size, style.weight));
    painter.setPen(style.color);
    painter.drawText(area, static_cast<int>(style.alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

void PaintedRows::paintPlate(QPainter& painter, const QRectF& area, const QColor& color, qreal radius) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(area, radius, radius);
}

} // namespace classmate
