#include "app/console/console.h"

#include "core/text/language.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include "core/files/ending_files.h"

#include <unistd.h>
#endif

namespace classmate {
namespace {

bool errorsGoToTerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

int runInTerminal(int argc, char** argv, ExitCode (*body)(int argc, char** argv)) {
    try {
        QCoreApplication::setApplicationName("Classmate");
        // Qt warns on standard error in a locale that is not UTF-8, though all our text is UTF-8 anyway.
        const QtMessageHandler handler = qInstallMessageHandler([](QtMsgType, const auto&, const auto&) {});
        const QCoreApplication application(argc, argv);
        qInstallMessageHandler(handler);
        useLanguage();
        cacheEndingTables();
        const ExitCode code = body(argc, argv);
        return indexOf(std::cout.flush() ? code : refuse(Words::tr("The result could not be written.")));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return indexOf(ExitCode::badInput);
    }
}

tl::expected<void, QString> openInput(QFile& file) {
    const QString name = file.fileName();
    if (name == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)) {
        return {};
    }
    //: %1 is a file's name, and %2 is the system's reason.
    return tl::unexpected(Words::tr("%1: cannot be opened: %2").arg(name, file.errorString()));
}

void printLine(std::string_view line) {
    std::cout << forTerminal(line) << '\n';
}

void printText(const QString& line) {
    printLine(line.toStdString());
}

void printMessage(const QString& message) {
    std::cerr << forTerminal(message.toStdString()) << '\n';
}

void showProgress(const QString& text) {
    if (errorsGoToTerminal()) {
        constexpr int width = 60;
        std::cerr << '\r' << text.leftJustified(width).toStdString() << '\r';
    }
}

ExitCode refuse(const QString& cause) {
    printMessage(cause);
    return ExitCode::badInput;
}

} // namespace classmate
