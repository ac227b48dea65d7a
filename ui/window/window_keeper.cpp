#include "ui/window/window_keeper.h"

#include "core/activities/roster/reception.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace classmate {

WindowKeeper::WindowKeeper(Session& session)
    : session_(session), window_(std::make_unique<MainWindow>(session)) {
    QApplication::instance()->installEventFilter(this);
    connect(&session.sitting(), &Sitting::languageChanged, this, &WindowKeeper::replaceWindow);
}

bool WindowKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    session_.reception().lead({ToFile{static_cast<const QFileOpenEvent*>(event)->file()}});
    return true;
}

void WindowKeeper::replaceWindow() {
    const QStringList focus = window_->focusPath();
    window_->rememberGeometry();
    const bool quits = QApplication::quitOnLastWindowClosed();
    QApplication::setQuitOnLastWindowClosed(false);
    window_.reset();
    window_ = std::make_unique<MainWindow>(session_);
    window_->focusOn(focus);
    window_->show();
    window_->activateWindow();
    QApplication::setQuitOnLastWindowClosed(quits);
    emit replaced();
}

} // namespace classmate
