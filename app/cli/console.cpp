#include "app/cli/console.h"

#include <iostream>

namespace classmate::cli {

void printLine(std::string_view line) {
    std::cout << line << '\n';
}

void printText(const QString& line) {
    printLine(line.toStdString());
}

void printMessage(const QString& message) {
    std::cerr << message.toStdString() << '\n';
}

ExitCode refuse(const QString& cause) {
    printMessage(cause);
    return ExitCode::badInput;
}

} // namespace classmate::cli
