#pragma once

#include <cstddef>
#include <cstdint>

namespace classmate {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every compiler.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 up to, but without, a positive `limit`.
    constexpr std::size_t below(std::size_t limit) { return static_cast<std::size_t>(next() % limit); }

    /// From 0 up to, but without, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }

    /// The choices must not be empty.
    template <typename Choices>
    constexpr auto pick(const Choices& choices) {
        return choices[below(choices.size())];
    }

private:
    std::uint64_t state_;
};

} // namespace classmate
