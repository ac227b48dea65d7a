#include "ui/pages/window_access.h"

#include "ui/access/commands.h"
#include "ui/access/live_text.h"
#include "ui/access/reading_order.h"
#include "ui/access/roles.h"
#include "ui/pages/keys_sheet.h"

#include <QApplication>
#include <QComboBox>
#include <QScrollArea>

namespace classmate {
namespace {

void welcomeFocus(QWidget& widget, Qt::FocusReason reason) {
    // On Linux, Qt names a drop-down list after its entry, and leaves out what the list is for.
    if (qobject_cast<QComboBox*>(&widget) != nullptr && widget.accessibleDescription().isEmpty()) {
        widget.setAccessibleDescription(widget.accessibleName());
    }
    if (reason != Qt::TabFocusReason && reason != Qt::BacktabFocusReason) {
        return;
    }
    // A scroll area follows the focus only when it comes from inside.
    for (QWidget* around = widget.parentWidget(); around; around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around)) {
            area->ensureWidgetVisible(&widget);
        }
    }
}

} // namespace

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
        if (auto* widget = qobject_cast<QWidget*>(watched)) {
            welcomeFocus(*widget, static_cast<const QFocusEvent*>(event)->reason());
        }
    }
    return false;
}

} // namespace classmate
