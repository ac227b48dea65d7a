#pragma once

#include <algorithm>
#include <cstdint>

namespace classmate::engine {

/// A run of a network's inputs, one for each mix of some small values. A value out of range counts as the
/// nearest.
template <int... Sizes>
struct InputFamily {
    int first;

    [[nodiscard]] constexpr int end() const { return first + (Sizes * ...); }

    constexpr std::uint16_t operator()(decltype(Sizes)... values) const {
        int index = 0;
        ((index = (index * Sizes) + std::clamp(values, 0, Sizes - 1)), ...);
        return static_cast<std::uint16_t>(first + index);
    }
};

} // namespace classmate::engine
