#pragma once

#include "core/rules/history.h"
#include "core/rules/random.h"

namespace classmate {

/// The chance in one choice. It depends on no earlier choice, so a game that is taken back or reopened
/// goes on as it would have.
inline Random diceFor(std::uint64_t seed, const History& history) {
    return Random(Random(seed).next() ^ Random(history.current().hash() + history.moves().size()).next());
}

} // namespace classmate
