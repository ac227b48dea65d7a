#include "core/uci/engine_process.h"

#include <QFileInfo>

namespace classmate::uci {

EngineProcess::EngineProcess(const QString& path, const QStringList& arguments) {
    // Engines look for their books and networks beside themselves.
    const QFileInfo program(path);
    process_.setWorkingDirectory(program.absolutePath());
    process_.setStandardErrorFile(QProcess::nullDevice());
    process_.start(program.absoluteFilePath(), arguments);
    sinceSending_.start();
}

EngineProcess::~EngineProcess() {
    constexpr int quitMilliseconds = 25;
    send("quit");
    if (process_.state() != QProcess::NotRunning && !process_.waitForFinished(quitMilliseconds)) {
        process_.kill();
        process_.waitForFinished();
    }
}

void EngineProcess::send(const std::string& line) {
    if (process_.state() != QProcess::NotRunning) {
        process_.write(QByteArray::fromStdString(line + '\n'));
        process_.waitForBytesWritten(0);
    }
    sinceSending_.restart();
    bytesRead_ = 0;
}

tl::expected<std::string, OpponentFailure> EngineProcess::readLine(QDeadlineTimer deadline,
                                                                   const std::stop_token& stop) {
    using Kind = OpponentFailure::Kind;
    constexpr int pollMilliseconds = 5;
    while (!stop.stop_requested()) {
        if (isFlooding()) {
            return failure(Kind::flooded);
        }
        if (deadline.hasExpired()) {
            return failure(Kind::silent);
        }
        if (process_.canReadLine()) {
            const QByteArray line = process_.readLine();
            bytesRead_ += line.size();
            return line.toStdString();
        }
        if (process_.state() == QProcess::NotRunning) {
            return failure(process_.error() == QProcess::FailedToStart ? Kind::cannotStart : Kind::crashed);
        }
        process_.waitForReadyRead(pollMilliseconds);
    }
    return failure(Kind::stopped);
}

/// An engine that lists every move at every depth sends a few megabytes at first, and ever less after that.
bool EngineProcess::isFlooding() const {
    constexpr qint64 longestLine = 1 << 20;
    constexpr qint64 firstBurst = 8 << 20;
    constexpr qint64 bytesPerMillisecond = 256;
    return process_.bytesAvailable() > longestLine ||
           bytesRead_ > firstBurst + (bytesPerMillisecond * sinceSending_.elapsed());
}

} // namespace classmate::uci
