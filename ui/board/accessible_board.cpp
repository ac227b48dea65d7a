#include "ui/board/accessible_board.h"

#include "ui/board/accessible_square.h"

namespace classmate {
namespace {

/// Orca reads out a whole row whenever the focus comes to a cell in another one, so that nobody could tell
/// where the cursor is. A list item it reads alone, and without naming its role.
#ifdef Q_OS_LINUX
constexpr bool focusNeedsStandIn = true;
#else
constexpr bool focusNeedsStandIn = false;
#endif

AccessibleBoard* tableToReportOn(BoardWidget& board) {
    return QAccessible::isActive()
               ? dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(&board))
               : nullptr;
}

void send(QAccessibleInterface* source, QAccessible::Event type) {
    QAccessibleEvent event(source, type);
    QAccessible::updateAccessibility(&event);
}

} // namespace

AccessibleBoard::AccessibleBoard(BoardWidget* board)
    : QAccessibleWidget(board, QAccessible::Table), board_(board) {
    for (int index = 0; index < side * side; ++index) {
        const auto add = [board, index](QAccessible::Role role) {
            return QAccessible::registerAccessibleInterface(new AccessibleSquare(board, index, role));
        };
        cells_.push_back({add(QAccessible::Cell), add(QAccessible::ListItem)});
    }
}

AccessibleBoard::~AccessibleBoard() {
    for (const Cell& cell : cells_) {
        QAccessible::deleteAccessibleInterface(cell.id);
        QAccessible::deleteAccessibleInterface(cell.standIn);
    }
}

void AccessibleBoard::install() {
    static constexpr QAccessible::InterfaceFactory factory = [](const QString& /*className*/,
                                                                QObject* object) -> QAccessibleInterface* {
        auto* board = qobject_cast<BoardWidget*>(object);
        return board ? new AccessibleBoard(board) : nullptr;
    };
    QAccessible::installFactory(factory);
}

void AccessibleBoard::report(BoardWidget& board) {
    AccessibleBoard* table = tableToReportOn(board);
    if (!table) {
        return;
    }
    // A screen reader keeps what it has read until it hears that it has changed.
    for (Cell& cell : table->cells_) {
        QAccessibleInterface* square = QAccessible::accessibleInterface(cell.id);
        if (const QString name = square->text(QAccessible::Name); std::exchange(cell.name, name) != name) {
            send(square, QAccessible::NameChanged);
        }
        if (const QString signs = square->text(QAccessible::Description);
            std::exchange(cell.description, signs) != signs) {
            send(square, QAccessible::DescriptionChanged);
        }
    }
}

void AccessibleBoard::reportFocus(BoardWidget& board) {
    AccessibleBoard* table = tableToReportOn(board);
    if (!table || !board.hasFocus()) {
        return;
    }
    QAccessibleInterface* focused = table->focusChild() ? table->focusChild() : table;
    if (focusNeedsStandIn && focused != table) {
        focused = QAccessible::accessibleInterface(table->cells_[table->indexOfChild(focused)].standIn);
        send(focused, QAccessible::NameChanged);
        send(focused, QAccessible::DescriptionChanged);
    }
    send(focused, QAccessible::Focus);
}

void* AccessibleBoard::interface_cast(QAccessible::InterfaceType type) {
    return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

QAccessible::State AccessibleBoard::state() const {
    QAccessible::State state = QAccessibleWidget::state();
    state.focused = board_->hasFocus() && !board_->cursorSquare();
    return state;
}

QAccessibleInterface* AccessibleBoard::child(int index) const {
    return index >= 0 && index < childCount() ? QAccessible::accessibleInterface(cells_[index].id) : nullptr;
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface* child) const {
    const auto found = std::ranges::find_if(cells_, [child](const Cell& cell) {
        return child == QAccessible::accessibleInterface(cell.id) ||
               child == QAccessible::accessibleInterface(cell.standIn);
    });
    return found == cells_.end() ? -1 : static_cast<int>(found - cells_.begin());
}

QAccessibleInterface* AccessibleBoard::focusChild() const {
    const auto square = board_->cursorSquare();
    return square && board_->hasFocus() ? cellOf(*square) : nullptr;
}

QAccessibleInterface* AccessibleBoard::cellAt(int row, int column) const {
    return column >= 0 && column < side ? child((row * side) + column) : nullptr;
}

QList<QAccessibleInterface*> AccessibleBoard::selectedCells() const {
    const auto square = board_->selected();
    return square ? QList{cellOf(*square)} : QList<QAccessibleInterface*>();
}

QAccessibleInterface* AccessibleBoard::cellOf(Square square) const {
    const QPoint cell = board_->squares().cellOf(square);
    return cellAt(cell.y(), cell.x());
}

} // namespace classmate
