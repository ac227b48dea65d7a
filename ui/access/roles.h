#pragma once

#include <QAccessible>
#include <QWidget>

namespace classmate {

/// Tells screen readers what kind of thing a widget of our own is. Call it before the widget gets its name,
/// because Qt then settles on a role.
void setAccessibleRole(QWidget& widget, QAccessible::Role role);

/// Makes the roles count, and makes plain panels of cards and stacks, whose own roles Orca would name.
void installAccessibleRoles();

} // namespace classmate
