#include "app/cli/console.h"

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace classmate::cli {
namespace {

bool errorsGoToTerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

void printLine(std::string_view line) {
    std::cout << line << '\n';
}

void printText(const QString& line) {
    printLine(line.toStdString());
}

void printMessage(const QString& message) {
    std::cerr << message.toStdString() << '\n';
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

} // namespace classmate::cli
