#pragma once

#include "core/rules/square.h"

#include <QAccessibleWidget>

namespace classmate {

class BoardWidget;

/// The board as a screen reader finds it: a table of 64 squares, row by row as they are on the screen.
// NOLINTNEXTLINE(misc-multiple-inheritance): Qt's interfaces are made to be combined.
class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardWidget* board);
    ~AccessibleBoard() override;
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    /// Has Qt use this class for every board.
    static void install();
    /// Tells a screen reader, if there is one, of all that is different since it was last told.
    static void report(BoardWidget& board);
    /// Tells it which square the keyboard is on.
    static void reportFocus(BoardWidget& board);

    void* interface_cast(QAccessible::InterfaceType type) override;
    [[nodiscard]] QAccessible::State state() const override;
    [[nodiscard]] int childCount() const override { return side * side; }
    [[nodiscard]] QAccessibleInterface* child(int index) const override;
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* child) const override;
    [[nodiscard]] QAccessibleInterface* focusChild() const override;

    [[nodiscard]] int rowCount() const override { return side; }
    [[nodiscard]] int columnCount() const override { return side; }
    [[nodiscard]] QAccessibleInterface* cellAt(int row, int column) const override;
    [[nodiscard]] int selectedCellCount() const override { return static_cast<int>(selectedCells().size()); }
    [[nodiscard]] QList<QAccessibleInterface*> selectedCells() const override;

    // A square's name has its file and rank, so headers would say them twice. No whole row is ever selected.
    [[nodiscard]] QAccessibleInterface* caption() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* summary() const override { return nullptr; }
    [[nodiscard]] QString columnDescription(int /*column*/) const override { return {}; }
    [[nodiscard]] QString rowDescription(int /*row*/) const override { return {}; }
    [[nodiscard]] int selectedColumnCount() const override { return 0; }
    [[nodiscard]] int selectedRowCount() const override { return 0; }
    [[nodiscard]] QList<int> selectedColumns() const override { return {}; }
    [[nodiscard]] QList<int> selectedRows() const override { return {}; }
    [[nodiscard]] bool isColumnSelected(int /*column*/) const override { return false; }
    [[nodiscard]] bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

    static constexpr int side = 8;

private:
    struct Cell {
        /// Qt's cache owns the interfaces.
        QAccessible::Id id;
        /// The same square, as it is reported when the cursor comes to it.
        QAccessible::Id standIn;
        QString name;
        QString description;
    };

    [[nodiscard]] QAccessibleInterface* cellOf(Square square) const;

    BoardWidget* board_;
    std::vector<Cell> cells_;
};

} // namespace classmate
