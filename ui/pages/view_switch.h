#pragma once

#include <QStackedWidget>

namespace classmate {

/// Shows one of a page's views and gives it the focus, unless it is on show already.
inline void switchView(QStackedWidget& page, QWidget* view) {
    if (page.focusProxy() == view) {
        return;
    }
    page.setFocusProxy(view);
    page.setCurrentWidget(view);
    if (page.isVisible()) {
        view->setFocus();
    }
}

} // namespace classmate
