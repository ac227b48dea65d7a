#include "core/uci/tokens.h"

#include <QByteArrayView>

#include <algorithm>
#include <charconv>
#include <limits>

namespace classmate::uci {

std::string_view Tokens::peek() const {
    constexpr std::string_view blanks = " \t\r\n";
    const std::string_view text = rest_.substr(std::min(rest_.find_first_not_of(blanks), rest_.size()));
    return text.substr(0, text.find_first_of(blanks));
}

std::string_view Tokens::take() {
    const std::string_view word = peek();
    rest_.remove_prefix(word.data() + word.size() - rest_.data());
    return word;
}

std::optional<std::int64_t> Tokens::takeNumber() {
    const std::optional<std::int64_t> number = wholeNumberOf(peek());
    if (number) {
        take();
    }
    return number;
}

std::string Tokens::takeUntil(std::string_view end) {
    std::string text;
    for (std::string_view word = take(); !word.empty() && word != end; word = take()) {
        text.append(text.empty() ? "" : " ").append(word);
    }
    return text;
}

std::optional<std::int64_t> wholeNumberOf(std::string_view text) {
    using Limits = std::numeric_limits<std::int64_t>;
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (text.empty() || end != text.data() + text.size()) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        return text.starts_with('-') ? Limits::min() : Limits::max();
    }
    return number;
}

bool isSameName(std::string_view one, std::string_view other) {
    return QByteArrayView(one).compare(QByteArrayView(other), Qt::CaseInsensitive) == 0;
}

} // namespace classmate::uci
