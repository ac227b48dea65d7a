#pragma once

#include "core/tactics/tactic.h"

namespace classmate {

/// The one idea that joins the moves of a line that wins material.
struct Gist {
    enum class Kind : std::uint8_t { pawnRuns, kingAttack, trap, pin, doubleAttack, guardLost, outnumbered };

    Kind kind;
    /// The piece that it is about, where it stands at the start.
    Square subject;
};

/// Nothing if the line is too short to need one, or has none.
std::optional<Gist> gistOf(const Tactic& win);

/// The piece that would be lost through the square that `flight` leaves.
std::optional<Square> exposedBy(const Position& position, Move flight);

} // namespace classmate
