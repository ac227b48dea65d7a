#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace classmate::uci {

/// The words of one line, read from left to right.
class Tokens {
public:
    explicit Tokens(std::string_view line) : rest_(line) {}

    [[nodiscard]] bool empty() const { return peek().empty(); }
    /// Empty at the end of the line.
    [[nodiscard]] std::string_view peek() const;
    std::string_view take();
    /// Takes the next word only if it is a whole number.
    std::optional<std::int64_t> takeNumber();
    /// The words before `end`, which is taken too, or else all that are left, with one space between them.
    std::string takeUntil(std::string_view end = {});

private:
    std::string_view rest_;
};

/// A number too large for 64 bits counts as the nearest that fits.
std::optional<std::int64_t> wholeNumberOf(std::string_view text);

/// The names and values of options are the same in capitals.
bool isSameName(std::string_view one, std::string_view other);

} // namespace classmate::uci
