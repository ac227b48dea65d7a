#include "ui/pages/window_access.h"

#include "ui/access/commands.h"
#include "ui/access/live_text.h"
#include "ui/access/reading_order.h"
#include "ui/access/roles.h"
#include "ui/pages/keys_sheet.h"

#include <QApplication>
#include <QComboBox>

namespace classmate {

WindowAccess::WindowAccess(QWidget& window)
    : QObject(&window), window_(window), announcer_(new Announcer(window)) {
    installAccessibleRoles();
    onKeys(window, Command::listKeys, [this] { KeysSheet::open(window_); });
    onKeys(window, Command::sayAgain, [this] { announcer_->sayAgain(); });
    onKeys(window, Command::readPage, [this] { readPage(); });
    QCoreApplication::instance()->installEventFilter(this);
}

bool WindowAccess::moveFocus(const QStackedWidget& pages, bool forward) {
    const QWidget& window = *pages.window();
    const auto isUsable = [](const QWidget* widget) { return widget->isVisible() && widget->isEnabled(); };
    // Qt also asks when the button with the focus goes away. The person then wants the board, or the page.
    if (const QWidget* lost = window.focusWidget(); lost && !isUsable(lost)) {
        QWidget* home = pages.currentWidget();
        while (home && home->focusProxy()) {
            home = home->focusProxy();
        }
        if (home && isUsable(home)) {
            home->setFocus();
            return true;
        }
    }
    return moveFocusWithin(window, forward);
}

void WindowAccess::readPage() {
    Announcer::say(window_, textWithin(window_), Announcer::Part::board);
}

bool WindowAccess::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Paint || type == QEvent::Hide) {
        if (auto* label = qobject_cast<QLabel*>(watched)) {
            followLiveLabel(*label, *event);
        }
    } else if (type == QEvent::FocusIn) {
        // On Linux, Qt names a drop-down list after its entry, and leaves out what the list is for.
        if (auto* box = qobject_cast<QComboBox*>(watched); box && box->accessibleDescription().isEmpty()) {
            box->setAccessibleDescription(box->accessibleName());
        }
    }
    return false;
}

} // namespace classmate
