#pragma once

#include "core/opponents/opponent.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QProcess>

namespace classmate::uci {

/// Another program, spoken to line by line from one thread, which needs no event loop.
class EngineProcess {
public:
    EngineProcess(const QString& path, const QStringList& arguments);
    EngineProcess(const EngineProcess&) = delete;
    EngineProcess& operator=(const EngineProcess&) = delete;
    /// Asks it to quit, and kills it a moment later.
    ~EngineProcess();

    void send(const std::string& line);

    /// Fails as `silent` once the deadline has passed, even if the program is still talking.
    tl::expected<std::string, OpponentFailure> readLine(QDeadlineTimer deadline, const std::stop_token& stop);

private:
    [[nodiscard]] bool isFlooding() const;

    QProcess process_;
    /// Both count from the last line that was sent.
    QElapsedTimer sinceSending_;
    qint64 bytesRead_ = 0;
};

} // namespace classmate::uci
