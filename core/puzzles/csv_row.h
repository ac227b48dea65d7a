#pragma once

#include <optional>
#include <string>
#include <vector>

namespace classmate {

/// The row that the text starts with: its first line, or more if a quoted cell holds line breaks.
std::string_view firstCsvRow(std::string_view text, char separator);

/// The cells of one row, unquoted and trimmed. A line that a spreadsheet has kept as one cell is split too.
std::vector<std::string> splitCsvRow(std::string_view line, char separator);

/// A whole number below 10,000 as any spreadsheet writes it: "1234", "1,234", "1234,00" or "1.234E+03".
std::optional<int> parseSpreadsheetNumber(std::string_view text);

} // namespace classmate
