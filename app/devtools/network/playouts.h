#pragma once

#include "core/engine/evaluation.h"
#include "core/rules/random.h"

namespace classmate::devtools {

/// An endless supply of varied positions, from games that take a few microseconds a move.
class Playouts {
public:
    explicit Playouts(std::uint64_t seed);

    /// It is not check, and seldom has a capture that wins anything.
    Position next();

private:
    [[nodiscard]] const Position& position() const { return path_.back(); }
    void playOn();
    /// The best of the moves that it happens to notice, and its score.
    std::pair<Move, Score> think();
    Score afterCaptures(Score alpha, Score beta);
    void startGame();

    Random random_;
    engine::Evaluator evaluator_;
    std::vector<Position> path_;
    /// The percentage of quiet moves that this game's players notice.
    std::size_t attention_ = 0;
};

} // namespace classmate::devtools
