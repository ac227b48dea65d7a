#pragma once

#include <QWidget>

namespace classmate {

// Widgets are taken in the order of their layouts. Qt's own order for Tab is that in which they were given
// their parents, which is seldom the one on the screen.

/// Gives the focus to the next stop inside `root`, or to the one before, and round at the ends.
bool moveFocusWithin(const QWidget& root, bool forward);

/// The text of the labels inside `root`, and the names of its pictures.
[[nodiscard]] QStringList textWithin(const QWidget& root);

} // namespace classmate
