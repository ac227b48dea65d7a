#pragma once

#include <QObject>

#include <array>

namespace classmate::desktop {

/// Tells when the system ends the program, so that it can save first. There may be only one at a time.
class ExitSignals : public QObject {
    Q_OBJECT

public:
    ExitSignals();
    ~ExitSignals() override;

signals:
    /// Nobody can be asked anything. A logout may still be called off, so the program goes on.
    void saveWanted();
    /// After `saveWanted`, for SIGTERM, SIGINT and SIGHUP. The same signal again ends the program at once.
    void exitWanted();

private:
    void catchSignals();
    void releaseSignals();

    std::array<int, 2> pipe_{-1, -1};
};

} // namespace classmate::desktop
