#pragma once

#include "core/rules/refusal.h"

namespace classmate {

/// Judges only how the pieces move, and nothing about check or castling, so the board needs no kings.
tl::expected<Move, Refusal> judgeTravel(const Setup& setup, Attempt attempt);

inline tl::unexpected<Refusal> refusedFor(Refusal::Reason reason, Attempt attempt, Bitboard culprits = {}) {
    return tl::unexpected(Refusal{reason, attempt, culprits});
}

} // namespace classmate
