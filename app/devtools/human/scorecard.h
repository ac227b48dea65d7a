#pragma once

#include <span>

namespace classmate::fitting {

/// How well a model foretells people's moves.
class Scorecard {
public:
    void add(std::span<const float> chances, std::size_t played);

    [[nodiscard]] double percentRight() const { return 100.0 * right_ / decisions_; }
    /// The mean of minus the logarithm of the chance that it gave the person's move.
    [[nodiscard]] double loss() const { return surprise_ / decisions_; }

private:
    int decisions_ = 0;
    int right_ = 0;
    double surprise_ = 0;
};

} // namespace classmate::fitting
