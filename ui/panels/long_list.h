#pragma once

#include <QListView>

namespace classmate {

/// A list of rows of one height, which stays quick with a hundred thousand of them.
class LongList : public QListView {
public:
    LongList();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
};

} // namespace classmate
