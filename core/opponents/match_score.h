#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace classmate {

/// The results of a match, as the first player sees them. Games 0 and 1 are a pair, and so on.
class MatchScore {
public:
    enum HalfPoints : std::uint8_t { loss, draw, win };

    void add(int game, HalfPoints result) { results_[game] = result; }

    [[nodiscard]] int games() const { return static_cast<int>(results_.size()); }
    [[nodiscard]] int count(HalfPoints result) const;
    /// From 0 to 1. There must be a game.
    [[nodiscard]] double share() const;
    /// Half the width of the 95% interval round `share`. A pair shares an opening, so it is one sample.
    [[nodiscard]] double shareError() const;

    /// Nothing if one side scored every point.
    [[nodiscard]] std::optional<double> ratingDifference() const;
    /// Half the width of the 95% interval. Nothing if one side scored every point.
    [[nodiscard]] std::optional<double> ratingError() const;

private:
    std::map<int, HalfPoints> results_;
};

} // namespace classmate
