#include "ui/panels/long_list.h"

namespace classmate {

LongList::LongList() {
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QModelIndex LongList::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex current = currentIndex();
    if ((action != MovePageUp && action != MovePageDown) || !uniformItemSizes() || !current.isValid()) {
        return QListView::moveCursor(action, modifiers);
    }
    // Qt searches for the row, which takes many seconds once the list is scrolled far from the current one.
    const int page = std::max(1, viewport()->height() / std::max(1, sizeHintForIndex(current).height()));
    const int row = current.row() + (action == MovePageUp ? -page : page);
    return current.siblingAtRow(std::clamp(row, 0, model()->rowCount() - 1));
}

} // namespace classmate
