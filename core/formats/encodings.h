#pragma once

#include <QString>
#include <QStringConverter>

#include <optional>
#include <string>

namespace classmate {

/// UTF-16 or UTF-32, if a file's first bytes have that byte-order mark or the zeros of plain letters.
std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view opening);

/// Why a file that begins with these bytes is no text, if its kind is a well-known one.
std::optional<QString> binaryKindOf(std::string_view opening);

/// Appends text as UTF-8, with "\n" for every kind of line end. A line that is not valid UTF-8 is taken
/// as Windows-1252. Each line is judged alone, because collections are joined from many files.
void appendDecoded(std::string& decoded, std::string_view bytes);

} // namespace classmate
