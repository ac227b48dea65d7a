#pragma once

#include "core/engine/tally.h"
#include "core/rules/position.h"
#include "core/rules/score.h"

namespace classmate::engine {

/// Learns during the search how far the evaluation is off in positions that have the same pawns, or the
/// same pieces on one side.
class Corrections {
public:
    [[nodiscard]] Score corrected(const Position& position, Score evaluation) const;
    /// `error` is what a search to that depth found, less the corrected evaluation.
    void learn(const Position& position, int error, int depth);

private:
    static constexpr int keyBits = 12;
    static constexpr std::size_t aspects = 3;

    static std::array<std::size_t, aspects> keysOf(const Board& board);

    ByColor<std::array<std::array<Tally<1024>, 1U << keyBits>, aspects>> errors_{};
};

} // namespace classmate::engine
