#pragma once

#include <QAccessible>
#include <QWidget>

namespace classmate {

/// Tells screen readers what kind of thing a widget of our own is. Call it before the widget gets its name,
/// because Qt then settles on a role.
void setAccessibleRole(QWidget& widget, QAccessible::Role role);

/// Makes the roles count, and makes cards panels. Qt gives a plain frame the role of a window on Linux.
void installAccessibleRoles();

} // namespace classmate
