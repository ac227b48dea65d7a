#pragma once

#include "core/opponents/levels.h"
#include "core/opponents/opponent.h"

#include <memory>

namespace classmate {

/// Which opponent is meant. Game files store it, so an outside engine goes by its name and never by a path.
class OpponentSpec {
public:
    enum class Kind : std::uint8_t { level, greedy, classic, outside };

    static constexpr int maxClassicDepth = 7;
    static constexpr int defaultClassicDepth = 3;

    /// The default level.
    OpponentSpec() = default;

    /// A number out of range counts as the nearest one in range.
    static OpponentSpec level(int number);
    static OpponentSpec classic(int depth);
    static OpponentSpec greedy();
    static OpponentSpec outside(std::string name);

    /// "level:3", "greedy", "classic:4" or "uci:NAME".
    static std::optional<OpponentSpec> parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    [[nodiscard]] Kind kind() const { return kind_; }
    /// The level, or Classic's depth. 0 for the others.
    [[nodiscard]] int number() const { return number_; }
    /// Empty for a built-in opponent.
    [[nodiscard]] const std::string& engineName() const { return engineName_; }

    bool operator==(const OpponentSpec&) const = default;

private:
    OpponentSpec(Kind kind, int number, std::string engineName = {})
        : kind_(kind), number_(number), engineName_(std::move(engineName)) {}

    Kind kind_ = Kind::level;
    int number_ = defaultLevel;
    std::string engineName_;
};

/// Without a clock, its choices depend only on the seed and the history. Null for an outside engine.
std::unique_ptr<Opponent> makeOpponent(const OpponentSpec& spec, std::uint64_t seed);

} // namespace classmate
