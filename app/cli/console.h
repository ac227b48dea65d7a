#pragma once

#include <QString>

#include <string_view>

namespace classmate::cli {

enum class ExitCode : std::uint8_t { success, badInput, wrongCommandLine };

/// Writes a line of the result to standard output, in UTF-8.
void printLine(std::string_view line);
void printText(const QString& line);

/// Writes a line to standard error.
void printMessage(const QString& message);

/// Rewrites one line on standard error, if that is a terminal. An empty text wipes it.
void showProgress(const QString& text);

/// Says what is wrong with the input.
ExitCode refuse(const QString& cause);

} // namespace classmate::cli
