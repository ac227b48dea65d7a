#pragma once

#include <QWidget>

namespace classmate::test {

/// A line for each text in the window that is clipped, cut short with "…", under another, or too faint for
/// WCAG AA, and for widgets that lie over each other. `picture` is the window's. What can be scrolled to is
/// not clipped.
QStringList textFaultsIn(QWidget& window, const QImage& picture);

} // namespace classmate::test
