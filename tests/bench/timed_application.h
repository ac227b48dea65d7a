#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QThread>

#include <functional>

namespace classmate::bench {

/// Tells how long each event holds the window's thread. One that changes the language is told as
/// `LanguageChange`.
class TimedApplication : public QApplication {
public:
    using Listener = std::function<void(const QString& receiver, QEvent::Type event, double milliseconds)>;
    using QApplication::QApplication;

    static void listen(Listener listener) {
        static_cast<TimedApplication*>(instance())->listener_ = std::move(listener);
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || !listener_) {
            return QApplication::notify(receiver, event);
        }
        const QEvent::Type type = event->type();
        // A click reaches the window first, and the control that it is meant for last.
        if (depth_ == 0 || type == QEvent::MouseButtonRelease || type == QEvent::KeyPress) {
            receiver_ = QString("%1 %2").arg(receiver->metaObject()->className(), receiver->objectName());
        }
        changesLanguage_ =
            (depth_ > 0 && changesLanguage_) || (type == QEvent::LanguageChange && receiver == this);
        QElapsedTimer timer;
        timer.start();
        ++depth_;
        const bool handled = QApplication::notify(receiver, event);
        if (--depth_ == 0) {
            listener_(receiver_, changesLanguage_ ? QEvent::LanguageChange : type,
                      static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        return handled;
    }

private:
    Listener listener_;
    QString receiver_;
    int depth_ = 0;
    bool changesLanguage_ = false;
};

} // namespace classmate::bench
