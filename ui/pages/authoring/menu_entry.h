#pragma once

#include <QMenu>

#include <functional>

namespace classmate {

inline void addMenuEntry(QMenu& menu, const char* name, const QString& label, bool isEnabled,
                         const std::function<void()>& act) {
    QAction* entry = menu.addAction(label, act);
    entry->setObjectName(name);
    entry->setEnabled(isEnabled);
}

} // namespace classmate
