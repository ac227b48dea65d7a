// A plug-in for any Qt program, so that Classmate and its peer are timed alike and neither knows of it.

#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>

#include <chrono>
#include <iostream>

namespace classmate::bench {

/// Once the window has come to rest, prints two moments in nanoseconds of the steady clock: when it had first
/// been painted and was free to answer, and when it last finished painting what its workers brought.
class RestWatcher : public QObject {
public:
    RestWatcher() {
        painted_.setSingleShot(true);
        resting_.setSingleShot(true);
        connect(&painted_, &QTimer::timeout, this, [this] {
            lastPainted_ = std::chrono::steady_clock::now();
            firstPainted_ = std::min(firstPainted_, lastPainted_);
            resting_.start(400);
        });
        connect(&resting_, &QTimer::timeout, this, [this] {
            QCoreApplication::instance()->removeEventFilter(this);
            std::cout << std::chrono::nanoseconds(firstPainted_.time_since_epoch()).count() << ' '
                      << std::chrono::nanoseconds(lastPainted_.time_since_epoch()).count() << '\n'
                      << std::flush;
        });
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            painted_.start(0);
        }
        return false;
    }

private:
    QTimer painted_;
    QTimer resting_;
    std::chrono::steady_clock::time_point firstPainted_ = std::chrono::steady_clock::time_point::max();
    std::chrono::steady_clock::time_point lastPainted_;
};

class Probe : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "probe.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*options*/) override { return new RestWatcher; }
};

} // namespace classmate::bench

#include "probe.moc"
