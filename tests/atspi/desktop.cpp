#include "tests/atspi/desktop.h"

#include <QDBusConnectionInterface>
#include <QDBusReply>
#include <QStandardPaths>
#include <QTest>

#include <ranges>

namespace classmate::test {
namespace {

QString busLauncher() {
    return QStandardPaths::findExecutable("at-spi-bus-launcher",
                                          {"/usr/libexec", "/usr/lib", "/usr/lib/at-spi2-core"});
}

} // namespace

bool Desktop::isPossible() {
    return !busLauncher().isEmpty() && !QStandardPaths::findExecutable("Xvfb").isEmpty() &&
           !QStandardPaths::findExecutable("dbus-daemon").isEmpty();
}

Desktop::Desktop() {
    // Nothing else is inherited, so that the desktop of whoever runs the test stays out of it.
    environment_.insert("PATH", qEnvironmentVariable("PATH"));
    environment_.insert("HOME", folder());
    environment_.insert("XDG_RUNTIME_DIR", folder());
    environment_.insert("LANG", "C.UTF-8");
    environment_.insert("GSETTINGS_BACKEND", "memory");
    environment_.insert("DISPLAY", ':' + startAndReadLine("Xvfb", {"-displayfd", "1", "-noreset", "-screen",
                                                                   "0", "1280x800x24"}));
    const QString address = startAndReadLine(
        "dbus-daemon", {"--session", "--nofork", "--print-address", "--address=unix:dir=" + folder()});
    environment_.insert("DBUS_SESSION_BUS_ADDRESS", address);
    start(busLauncher(), {"--launch-immediately", "--a11y=1"});
    // Only now, because the system's own programs may not work with the libraries of another Qt.
    for (const char* name : {"LD_LIBRARY_PATH", "QT_PLUGIN_PATH"}) {
        environment_.insert(name, qEnvironmentVariable(name));
    }

    const QDBusConnection session = QDBusConnection::connectToBus(address, "session");
    const QString launcher = "org.a11y.Bus";
    if (session.isConnected() &&
        QTest::qWaitFor([&] { return session.interface()->isServiceRegistered(launcher).value(); },
                        patience)) {
        const auto question =
            QDBusMessage::createMethodCall(launcher, "/org/a11y/bus", launcher, "GetAddress");
        accessibilityAddress_ = QDBusReply<QString>(session.call(question, QDBus::Block, patience)).value();
    }
}

Desktop::~Desktop() {
    QDBusConnection::disconnectFromBus("accessibility");
    QDBusConnection::disconnectFromBus("session");
    for (const auto& process : processes_ | std::views::reverse) {
        process->terminate();
        process->waitForFinished();
    }
}

QProcess& Desktop::start(const QString& program, const QStringList& arguments) {
    QProcess& process = *processes_.emplace_back(std::make_unique<QProcess>());
    process.setProcessEnvironment(environment_);
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(program, arguments);
    return process;
}

QString Desktop::startAndReadLine(const QString& program, const QStringList& arguments) {
    QProcess& process = start(program, arguments);
    while (!process.canReadLine() && process.waitForReadyRead(patience)) {
    }
    return QString::fromUtf8(process.readLine()).trimmed();
}

QDBusConnection Desktop::accessibilityBus() const {
    return QDBusConnection::connectToBus(accessibilityAddress_, "accessibility");
}

} // namespace classmate::test
