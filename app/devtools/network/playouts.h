#pragma once

#include "core/engine/engine.h"
#include "core/rules/random.h"

namespace classmate::devtools {

/// An endless supply of varied positions, from very quick games of the engine against itself.
class Playouts {
public:
    static constexpr int movesPerStop = 4;

    /// A position with some plausible moves.
    struct Stop {
        Position position = Position::initial();
        std::vector<Move> moves;
    };

    explicit Playouts(std::uint64_t seed);

    Stop next();

private:
    std::vector<Line> think(int lines);
    void play(const Line& line);
    void startGame();

    Random random_;
    Engine engine_{{.hashMegabytes = 1}};
    Position position_ = Position::initial();
};

} // namespace classmate::devtools
