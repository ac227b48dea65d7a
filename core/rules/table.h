#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

namespace classmate {

template <typename Enum>
    requires std::is_enum_v<Enum>
constexpr int indexOf(Enum value) {
    return static_cast<int>(value);
}

/// An array that only its own kind of key can index.
template <typename Key, typename Value, std::size_t Size>
struct Table {
    std::array<Value, Size> values;

    constexpr Value& operator[](Key key) { return values[indexOf(key)]; }
    constexpr const Value& operator[](Key key) const { return values[indexOf(key)]; }
    constexpr bool operator==(const Table& other) const { return values == other.values; }
};

} // namespace classmate
