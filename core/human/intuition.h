#pragma once

#include "core/human/sight.h"

namespace classmate::human {

/// A small network that says how much each move appeals to a person at first sight.
struct Intuition {
    static constexpr std::size_t wide = 128;
    static constexpr std::size_t narrow = 32;
    using Wide = std::array<float, wide>;
    using Narrow = std::array<float, narrow>;

    /// What one move stirs in each layer.
    struct Response {
        Wide first;
        Narrow second;
        float appeal;
    };

    /// The one that is built in.
    static const Intuition& fitted();

    /// One for each of the sight's moves.
    [[nodiscard]] std::vector<Response> respond(const Sight& sight, float skill) const;
    [[nodiscard]] std::vector<float> appeals(const Sight& sight, const Observer& observer) const;

    /// Every weight, in the order of the file.
    std::vector<std::span<float>> rows();

    std::vector<Wide> byCue = std::vector<Wide>(cue::count);
    std::array<Wide, std::tuple_size_v<Measures>> byMeasure{};
    Wide bySkill{};
    Wide firstBias{};
    std::array<Narrow, wide> second{};
    Narrow secondBias{};
    Narrow output{};
};

/// A measure as the network takes it.
constexpr float inputOf(std::int8_t measure) {
    return static_cast<float>(measure) * (2 / measureSteps);
}

/// Each sum is made in one fixed order, so it is the same with any vector instructions or none.
template <std::size_t Size>
void addScaled(std::array<float, Size>& __restrict sums, const std::array<float, Size>& __restrict terms,
               float factor) {
    // Left as a plain loop, g++ merges it with its caller's and then uses no vectors.
#pragma GCC unroll 8
    for (std::size_t index = 0; index < Size; ++index) {
        sums[index] += factor * terms[index];
    }
}

} // namespace classmate::human
