#include "app/solve/session.h"
#include "core/notation/fen.h"

#include <QBuffer>

namespace classmate::solve {
namespace {

ExitCode solveFile(const Options& options) {
    const QString name = options.file.empty() ? "-" : QFile::decodeName(options.file.c_str());
    QFile file(name);
    const auto opened = openInput(file);
    if (opened) {
        return Session(options, name).run(file);
    }
    if (!parseSetup(options.file)) {
        return refuse(opened.error());
    }
    QBuffer fen;
    fen.setData(name.toUtf8());
    fen.open(QIODevice::ReadOnly);
    return Session(options, "FEN").run(fen);
}

ExitCode runCommandLine(int argc, char** argv) {
    const auto options = readOptions(argc, argv);
    return options ? solveFile(*options) : options.error();
}

} // namespace
} // namespace classmate::solve

int main(int argc, char** argv) {
    return classmate::runInTerminal(argc, argv, classmate::solve::runCommandLine);
}
