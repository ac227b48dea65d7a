#include "app/devtools/network/playouts.h"

#include "core/rules/legal_moves.h"
#include "core/tactics/exchange.h"

#include <cstdlib>

namespace classmate::devtools {
namespace {

bool isAtRest(const Position& position) {
    return std::ranges::none_of(noisyMoves(position),
                                [&position](Move move) { return exchangeReaches(position, move, 1); });
}

} // namespace

Playouts::Playouts(std::uint64_t seed) : random_(seed) {
    startGame();
}

Position Playouts::next() {
    while (true) {
        playOn();
        // Every game starts alike.
        if (position().moveNumber() <= 5 && random_.below(3) > 0) {
            continue;
        }
        // The search also evaluates where a piece hangs, so the network has to see a few such positions.
        if (!position().inCheck() && (isAtRest(position()) || random_.below(5) == 0)) {
            return position();
        }
    }
}

void Playouts::playOn() {
    const auto [best, score] = think();
    // A side that is well ahead grows careless, which keeps the game close and gives uneven material.
    const bool isCareless = random_.below(score > Score::centipawns(150) ? 8 : 30) == 0;
    path_.back().make(isCareless ? random_.pick(legalMoves(position())) : best);

    // Decided games and bare endings are cut short at random, or they would crowd out all else.
    const bool isDecided = std::abs(score.value()) > 500 && random_.below(14) == 0;
    const bool isBare = position().board().occupied().count() <= 5 && random_.below(16) == 0;
    if (isDecided || isBare || position().halfmoveClock() > 26 || countLegalMoves(position()) == 0 ||
        isInsufficientMaterial(position().board())) {
        startGame();
    }
}

std::pair<Move, Score> Playouts::think() {
    const Position start = position();
    const MoveList moves = legalMoves(start);
    Bitboard threatened;
    for (const Square square : start.board().pieces(start.sideToMove())) {
        if (start.board().attackers(square, opposite(start.sideToMove())).any()) {
            threatened |= square;
        }
    }
    const Move noticed = random_.pick(moves);
    std::pair best{noticed, -Score::infinity()};
    for (const Move move : moves) {
        const std::size_t chance =
            start.capturedBy(move) ? 90 : attention_ * (threatened.contains(move.from()) ? 2 : 1);
        if (move == noticed || random_.below(100) < chance) {
            path_.push_back(start.after(move));
            const Score score = -afterCaptures(-Score::infinity(), -best.second);
            path_.pop_back();
            best = score > best.second ? std::pair{move, score} : best;
        }
    }
    return best;
}

Score Playouts::afterCaptures(Score alpha, Score beta) {
    alpha = std::max(alpha, evaluator_.evaluate(path_));
    if (alpha >= beta) {
        return alpha;
    }
    for (const Move move : noisyMoves(position())) {
        if (alpha < beta && exchangeReaches(position(), move, 1)) {
            path_.push_back(position().after(move));
            alpha = std::max(alpha, -afterCaptures(-beta, -alpha));
            path_.pop_back();
        }
    }
    return alpha;
}

void Playouts::startGame() {
    attention_ = 10 + random_.below(35);
    path_ = {Position::initial()};
    for (std::size_t plies = 2 + random_.below(4); plies > 0; --plies) {
        const Position next = position().after(random_.pick(legalMoves(position())));
        path_.back() = countLegalMoves(next) > 0 ? next : position();
    }
}

} // namespace classmate::devtools
