#include "app/devtools/network/playouts.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"

#include <cstdlib>

namespace classmate::devtools {
namespace {

/// Positions that follow closely on each other teach the same thing. The number is odd, so that the sides
/// take turns.
constexpr int pliesBetweenStops = 3;

} // namespace

Playouts::Playouts(std::uint64_t seed) : random_(seed) {
    startGame();
}

Playouts::Stop Playouts::next() {
    for (int ply = 1; ply < pliesBetweenStops; ++ply) {
        play(think(1).front());
    }
    const std::vector<Line> lines = think(movesPerStop);
    Stop stop{position_, {}};
    for (const Line& line : lines) {
        stop.moves.push_back(line.moves.front());
    }
    // A side that is well ahead grows careless, which keeps the game close.
    const bool isCareless = lines.front().score > Score::centipawns(150) && random_.below(2) == 0;
    play(isCareless ? lines.back() : lines.front());
    return stop;
}

/// Overlooks many of the quiet moves, which varies the games and is quicker too.
std::vector<Line> Playouts::think(int lines) {
    SearchLimits limits{.depth = 1, .lines = lines};
    for (const Move move : legalMoves(position_)) {
        const bool isThreatened =
            position_.board().attackers(move.from(), opposite(position_.sideToMove())).any();
        if (random_.below(100) < (position_.capturedBy(move) || isThreatened ? 85U : 30U)) {
            limits.onlyMoves.push_back(move);
        }
    }
    return engine_.search(History(position_), limits).lines;
}

/// Decided games and bare endings are cut short at random, or they would crowd out all else.
void Playouts::play(const Line& line) {
    position_.make(line.moves.front());
    const bool isDecided = std::abs(line.score.value()) > 450 && random_.below(12) == 0;
    const bool isBare = position_.board().occupied().count() <= 7 && random_.below(12) == 0;
    if (isDecided || isBare || position_.halfmoveClock() > 24 || countLegalMoves(position_) == 0 ||
        isInsufficientMaterial(position_.board())) {
        startGame();
    }
}

void Playouts::startGame() {
    position_ = Position::initial();
    for (std::size_t plies = random_.below(8); plies > 0; --plies) {
        const Position next = position_.after(random_.pick(legalMoves(position_)));
        position_ = countLegalMoves(next) > 0 ? next : position_;
    }
}

} // namespace classmate::devtools
