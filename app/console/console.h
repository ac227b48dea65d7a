#pragma once

#include <QFile>

#include <tl/expected.hpp>

#include <string_view>

namespace classmate {

enum class ExitCode : std::uint8_t { success = 0, badInput = 1, wrongCommandLine = 2, interrupted = 130 };

/// The `main` of a program for the terminal. It fails if the output of `body` could not be written.
int runInTerminal(int argc, char** argv, ExitCode (*body)(int argc, char** argv));

/// Opens the file for reading, or standard input if its name is "-". The error is a whole message.
tl::expected<void, QString> openInput(QFile& file);

/// Writes a line of the result to standard output, in UTF-8.
void printLine(std::string_view line);
void printText(const QString& line);

/// Writes a line to standard error.
void printMessage(const QString& message);

/// Rewrites one line on standard error, if that is a terminal. An empty text wipes it.
void showProgress(const QString& text);

/// Says what is wrong with the input.
ExitCode refuse(const QString& cause);

} // namespace classmate
