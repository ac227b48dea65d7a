#include "tests/support/programs.h"

#include <QProcess>
#include <QStandardPaths>

namespace classmate::test {

QString builtProgram(const QString& name) {
    // Visual Studio adds a folder for the configuration, and macOS one for the bundle.
    const QString folder = CLASSMATE_PROGRAM_DIR;
    return QStandardPaths::findExecutable(
        name, {folder, folder + "/Release", folder + "/classmate.app/Contents/MacOS"});
}

QString peerProgram(const QString& name) {
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, {"/usr/games"}) : onPath;
}

ProgramRun runProgram(const QString& path, const QStringList& arguments, const QByteArray& input,
                      int timeoutMilliseconds) {
    QProcess process;
    process.start(path, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool finished =
        process.waitForFinished(timeoutMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    const auto textOf = [](const QByteArray& bytes) {
        return QString::fromUtf8(bytes).replace("\r\n", "\n");
    };
    return {finished ? process.exitCode() : -1, textOf(process.readAllStandardOutput()),
            textOf(process.readAllStandardError())};
}

ProgramRun runCli(const QStringList& arguments, const QByteArray& input) {
    return runProgram(builtProgram("classmate-cli"), arguments, input);
}

} // namespace classmate::test
