#pragma once

#include "core/rules/table.h"

#include <cstdint>

namespace classmate {

enum class Color : std::uint8_t { white, black };

inline constexpr std::array bothColors{Color::white, Color::black};

constexpr Color opposite(Color color) {
    return color == Color::white ? Color::black : Color::white;
}

template <typename Value>
using ByColor = Table<Color, Value, 2>;

} // namespace classmate
