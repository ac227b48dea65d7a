#include "ui/board/accessible_square.h"

#include "ui/board/accessible_board.h"
#include "ui/board/board_words.h"

namespace classmate {

AccessibleSquare::AccessibleSquare(BoardWidget* board, int index, QAccessible::Role role)
    : board_(board), cell_(index % AccessibleBoard::side, index / AccessibleBoard::side), role_(role) {}

void* AccessibleSquare::interface_cast(QAccessible::InterfaceType type) {
    switch (type) {
    case QAccessible::TableCellInterface: return static_cast<QAccessibleTableCellInterface*>(this);
    case QAccessible::ActionInterface: return static_cast<QAccessibleActionInterface*>(this);
    default: return nullptr;
    }
}

QAccessibleInterface* AccessibleSquare::parent() const {
    return QAccessible::queryAccessibleInterface(board_);
}

QAccessible::State AccessibleSquare::state() const {
    QAccessible::State state;
    state.invisible = !board_->isVisible();
    state.focusable = true;
    state.focused = board_->hasFocus() && board_->cursorSquare() == square();
    // Not "selectable", or a screen reader would add "not selected" to 63 of the squares.
    state.selected = isSelected();
    return state;
}

QRect AccessibleSquare::rect() const {
    return board_->squares().rectOf(square()).toRect().translated(board_->mapToGlobal(QPoint()));
}

QString AccessibleSquare::text(QAccessible::Text kind) const {
    const auto offered = board_->promotionOn(square());
    if (kind == QAccessible::Name) {
        return offered ? BoardWords::piece(*offered) : BoardWords::square(board_->scene().board, square());
    }
    return kind == QAccessible::Description && !offered
               ? BoardWords::signsOn(board_->sceneWithSketch(), board_->selected(), square())
               : QString();
}

void AccessibleSquare::doAction(const QString& action) {
    board_->placeCursor(square());
    if (action == pressAction()) {
        board_->touch(square());
    }
}

} // namespace classmate
