#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace classmate {

/// Gives `column` the layout of the cards beside a board: one under another, with no margin of their own.
inline QVBoxLayout* layOutCards(QWidget& column, int spacing = 12) {
    auto* layout = new QVBoxLayout(&column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace classmate
