#pragma once

#include "ui/board/board_widget.h"

#include <QAccessibleInterface>
#include <QPointer>

namespace classmate {

/// One cell of an `AccessibleBoard`. It keeps its place when the board is flipped, and gets another name.
// NOLINTNEXTLINE(misc-multiple-inheritance): Qt's interfaces are made to be combined.
class AccessibleSquare : public QAccessibleInterface,
                         public QAccessibleTableCellInterface,
                         public QAccessibleActionInterface {
public:
    /// `index` counts from the top left, row by row.
    AccessibleSquare(BoardWidget* board, int index, QAccessible::Role role);

    void* interface_cast(QAccessible::InterfaceType type) override;
    [[nodiscard]] bool isValid() const override { return !board_.isNull(); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return parent()->window(); }
    [[nodiscard]] QAccessibleInterface* parent() const override;
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return role_; }
    [[nodiscard]] QAccessible::State state() const override;
    [[nodiscard]] QRect rect() const override;
    [[nodiscard]] QString text(QAccessible::Text kind) const override;
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QAccessibleInterface* table() const override { return parent(); }
    [[nodiscard]] int rowIndex() const override { return cell_.y(); }
    [[nodiscard]] int columnIndex() const override { return cell_.x(); }
    [[nodiscard]] int rowExtent() const override { return 1; }
    [[nodiscard]] int columnExtent() const override { return 1; }
    [[nodiscard]] QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    [[nodiscard]] QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    [[nodiscard]] bool isSelected() const override { return board_->selected() == square(); }

    [[nodiscard]] QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    void doAction(const QString& action) override;
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

private:
    [[nodiscard]] Square square() const { return *board_->squares().squareInCell(cell_); }

    QPointer<BoardWidget> board_;
    QPoint cell_;
    QAccessible::Role role_;
};

} // namespace classmate
