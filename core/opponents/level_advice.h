#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace classmate {

/// A finished game against a level, as the person saw it.
struct LevelResult {
    enum class Kind : std::uint8_t { lost, drawn, won };

    int level;
    Kind kind;

    bool operator==(const LevelResult&) const = default;
};

/// The level above after three wins running against one level, or the level below after three losses.
/// The games are oldest first. A draw, or a game against another level, ends a run.
std::optional<int> suggestLevel(std::span<const LevelResult> games);

} // namespace classmate
