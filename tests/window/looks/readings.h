#pragma once

#include <QWidget>

namespace classmate::test {

/// All that a person can read or hear of the visible widgets: what they paint, their tips as Qt would show
/// them, the entries of their lists, and their accessible names.
QStringList readingsOf(QWidget& window);

/// The labels that would take their text for markup, and the buttons whose "&" has become a shortcut.
QStringList interpretersIn(const QWidget& window);

} // namespace classmate::test
