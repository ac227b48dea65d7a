#pragma once

#include <algorithm>
#include <compare>
#include <optional>

namespace classmate {

/// What a position is worth to one side: hundredths of a pawn, or a forced mate. Better is greater.
class Score {
public:
    static constexpr int mateValue = 32'000;
    static constexpr int maxMatePlies = 1'000;
    static constexpr int maxCentipawns = mateValue - maxMatePlies - 1;

    /// Level.
    constexpr Score() = default;

    static constexpr Score centipawns(int amount) {
        return fromValue(std::clamp(amount, -maxCentipawns, maxCentipawns));
    }
    /// This side gives mate after that many half-moves.
    static constexpr Score mateInPlies(int plies) {
        return fromValue(mateValue - std::min(plies, maxMatePlies));
    }
    static constexpr Score matedInPlies(int plies) { return -mateInPlies(plies); }
    /// Better than any real score.
    static constexpr Score infinity() { return fromValue(mateValue + 1); }

    /// Reverses `value`.
    static constexpr Score fromValue(int value) {
        Score score;
        score.value_ = value;
        return score;
    }

    /// The centipawns, unless it is a mate. It fits in 16 bits.
    [[nodiscard]] constexpr int value() const { return value_; }
    [[nodiscard]] constexpr bool isMating() const { return value_ > maxCentipawns; }
    [[nodiscard]] constexpr bool isMated() const { return value_ < -maxCentipawns; }
    [[nodiscard]] constexpr bool isMate() const { return isMating() || isMated(); }

    /// Half-moves until a mate for either side.
    [[nodiscard]] constexpr std::optional<int> matePlies() const {
        return isMate() ? std::optional(mateValue - std::max(value_, -value_)) : std::nullopt;
    }

    /// As players count them: the winner's moves until mate, negative if this side loses.
    [[nodiscard]] constexpr std::optional<int> mateMoves() const {
        if (!isMate()) {
            return std::nullopt;
        }
        const int moves = (*matePlies() + 1) / 2;
        return isMating() ? moves : -moves;
    }

    /// The other side's view.
    constexpr Score operator-() const { return fromValue(-value_); }
    constexpr Score operator+(int amount) const { return fromValue(value_ + amount); }
    constexpr Score operator-(int amount) const { return fromValue(value_ - amount); }
    constexpr int operator-(Score other) const { return value_ - other.value_; }
    constexpr auto operator<=>(const Score&) const = default;

private:
    int value_ = 0;
};

/// In percent, by the formula that players know from Lichess.
double winningChances(Score score);

} // namespace classmate
