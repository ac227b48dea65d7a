#include "app/desktop/exit_signals.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#endif

namespace classmate::desktop {

ExitSignals::ExitSignals() {
#ifndef QT_NO_SESSIONMANAGER
    connect(qApp, &QGuiApplication::commitDataRequest, this, &ExitSignals::saveWanted);
#endif
    catchSignals();
}

ExitSignals::~ExitSignals() {
    releaseSignals();
}

#ifdef Q_OS_UNIX

namespace {

constexpr std::array endingSignals{SIGTERM, SIGINT, SIGHUP};

/// A handler may do next to nothing, so it only wakes the event loop through this end of a pipe.
std::atomic<int>& wakingEnd() {
    static constinit std::atomic<int> descriptor = -1;
    return descriptor;
}

void wakeEventLoop(int /*signal*/) {
    const int interrupted = errno;
    std::ignore = ::write(wakingEnd(), "!", 1);
    errno = interrupted;
}

/// One that is ignored, as under nohup, stays so.
void handleEndingSignals(void (*handler)(int)) {
    for (const int signal : endingSignals) {
        struct sigaction action{};
        if (::sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
            ::sigaction(signal, &action, nullptr);
        }
    }
}

} // namespace

void ExitSignals::catchSignals() {
    if (::pipe(pipe_.data()) != 0) {
        return;
    }
    for (const int end : pipe_) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    wakingEnd() = pipe_[1];
    auto* notifier = new QSocketNotifier(pipe_[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        notifier->setEnabled(false);
        emit saveWanted();
        emit exitWanted();
    });
    handleEndingSignals(wakeEventLoop);
    // A limit on the size of files then fails a write, as a full disk does, and does not end the program.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

void ExitSignals::releaseSignals() {
    handleEndingSignals(SIG_DFL);
    delete findChild<QSocketNotifier*>();
    for (const int end : pipe_) {
        ::close(end);
    }
}

#else

// Windows ends a program that has a window only through the session manager.
void ExitSignals::catchSignals() {}
void ExitSignals::releaseSignals() {}

#endif

} // namespace classmate::desktop
