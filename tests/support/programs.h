#pragma once

#include <QStringList>

namespace classmate::test {

struct ProgramRun {
    /// -1 if it did not start, crashed or ran out of time.
    int exitCode;
    QString output;
    QString errors;

    [[nodiscard]] QStringList lines() const { return output.split('\n', Qt::SkipEmptyParts); }
};

/// One of our programs in build/bin.
QString builtProgram(const QString& name);

/// An outside program on the PATH or in /usr/games. Empty if it is not installed.
QString peerProgram(const QString& name);

ProgramRun runProgram(const QString& path, const QStringList& arguments, const QByteArray& input = {},
                      int timeoutMilliseconds = 60'000);

ProgramRun runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace classmate::test
