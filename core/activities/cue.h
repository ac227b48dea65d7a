#pragma once

#include "core/rules/position.h"

namespace classmate {

/// Something that has a sound.
enum class Cue : std::uint8_t { move, capture, check, refusal, gameEnd };

inline Cue cueFor(const Position& before, Move move) {
    if (before.after(move).inCheck()) {
        return Cue::check;
    }
    return before.capturedBy(move) ? Cue::capture : Cue::move;
}

} // namespace classmate
