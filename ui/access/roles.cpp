#include "ui/access/roles.h"

#include <QAccessibleWidget>

namespace classmate {
namespace {

constexpr const char* roleProperty = "accessibleRole";

QAccessibleInterface* interfaceWithRole(const QString& className, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    if (!widget) {
        return nullptr;
    }
    if (const QVariant role = widget->property(roleProperty); role.isValid()) {
        return new QAccessibleWidget(widget, role.value<QAccessible::Role>());
    }
    const bool isPanel = className == "QFrame" || className == "QStackedWidget";
    return isPanel ? new QAccessibleWidget(widget, QAccessible::Pane) : nullptr;
}

} // namespace

void setAccessibleRole(QWidget& widget, QAccessible::Role role) {
    installAccessibleRoles();
    widget.setProperty(roleProperty, QVariant::fromValue(role));
}

void installAccessibleRoles() {
    QAccessible::installFactory(interfaceWithRole);
}

} // namespace classmate
