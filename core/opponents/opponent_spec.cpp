#include "core/opponents/opponent_spec.h"

#include "core/opponents/classic.h"
#include "core/opponents/full_strength.h"
#include "core/opponents/greedy.h"
#include "core/opponents/rated_player.h"

#include <charconv>

namespace classmate {
namespace {

std::optional<int> numberAfter(std::string_view prefix, std::string_view text, int highest) {
    if (!text.starts_with(prefix)) {
        return std::nullopt;
    }
    int number = 0;
    const char* end = text.data() + text.size();
    const bool isWhole = std::from_chars(text.data() + prefix.size(), end, number).ptr == end;
    return isWhole && number >= 1 && number <= highest ? std::optional(number) : std::nullopt;
}

} // namespace

OpponentSpec OpponentSpec::level(int number) {
    return {Kind::level, std::clamp(number, lowestLevel, highestLevel)};
}

OpponentSpec OpponentSpec::classic(int depth) {
    return {Kind::classic, std::clamp(depth, 1, maxClassicDepth)};
}

OpponentSpec OpponentSpec::greedy() {
    return {Kind::greedy, 0};
}

OpponentSpec OpponentSpec::outside(std::string name) {
    return {Kind::outside, 0, std::move(name)};
}

std::optional<OpponentSpec> OpponentSpec::parse(std::string_view text) {
    if (const auto number = numberAfter("level:", text, highestLevel)) {
        return level(*number);
    }
    if (const auto depth = numberAfter("classic:", text, maxClassicDepth)) {
        return classic(*depth);
    }
    if (constexpr std::string_view prefix = "uci:"; text.starts_with(prefix) && text != prefix) {
        return outside(std::string(text.substr(prefix.size())));
    }
    return text == "greedy" ? std::optional(greedy()) : std::nullopt;
}

std::string OpponentSpec::text() const {
    switch (kind_) {
    case Kind::level: return "level:" + std::to_string(number_);
    case Kind::greedy: return "greedy";
    case Kind::classic: return "classic:" + std::to_string(number_);
    case Kind::outside: return "uci:" + engineName_;
    }
    return {};
}

std::unique_ptr<Opponent> makeOpponent(const OpponentSpec& spec, std::uint64_t seed) {
    switch (spec.kind()) {
    case OpponentSpec::Kind::level:
        if (const auto rating = ratingOfLevel(spec.number())) {
            return std::make_unique<RatedPlayer>(*rating, seed);
        }
        return std::make_unique<FullStrength>(seed);
    case OpponentSpec::Kind::greedy: return std::make_unique<Greedy>(seed);
    case OpponentSpec::Kind::classic: return std::make_unique<Classic>(spec.number(), seed);
    case OpponentSpec::Kind::outside: break;
    }
    return nullptr;
}

} // namespace classmate
