#include "app/solve/session.h"
#include "core/notation/fen.h"
#include "core/wording/language.h"
#include "core/wording/words.h"

#include <QBuffer>
#include <QFile>

#include <iostream>

namespace classmate::solve {
namespace {

ExitCode solveFile(const Options& options) {
    const QString name = options.file.empty() ? "-" : QFile::decodeName(options.file.c_str());
    QFile file(name);
    if (name == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)) {
        return Session(options, name).run(file);
    }
    if (parseSetup(options.file)) {
        QBuffer fen;
        fen.setData(name.toUtf8());
        fen.open(QIODevice::ReadOnly);
        return Session(options, "FEN").run(fen);
    }
    std::cerr << Words::tr("%1: cannot be opened: %2").arg(name, file.errorString()).toStdString() << '\n';
    return ExitCode::badInput;
}

} // namespace
} // namespace classmate::solve

int main(int argc, char** argv) {
    using namespace classmate;
    try {
        // Qt warns on standard error in a locale that is not UTF-8, though all our text is UTF-8 anyway.
        const QtMessageHandler handler = qInstallMessageHandler([](QtMsgType, const auto&, const auto&) {});
        const QCoreApplication application(argc, argv);
        qInstallMessageHandler(handler);
        useLanguage();
        const auto options = solve::readOptions(argc, argv);
        return indexOf(options ? solve::solveFile(*options) : options.error());
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return indexOf(solve::ExitCode::badInput);
    }
}
