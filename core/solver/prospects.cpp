#include "core/solver/prospects.h"

namespace classmate::solver {

Prospects::Prospects(const Position& start, int moves, std::span<const MatePlan> plans)
    : crew_(start), moves_{{moves, moves}} {
    for (const MatePlan& plan : plans) {
        Prospect prospect{&plan, {}};
        for (const Color color : bothColors) {
            prospect.needed[color] = plan.castlers.intersects(crew_.men(color)) ? 1 : 0;
            for (const Square man : plan.placed & crew_.men(color)) {
                prospect.needed[color] += crew_.movesLeftFor(man, plan);
            }
        }
        if (isOpen(prospect)) {
            open_.push_back(prospect);
        }
    }
}

bool Prospects::follow(const Prospects& before, const Position& position, Move move) {
    const Color mover = position.sideToMove();
    crew_ = before.crew_;
    const Bitboard changed = crew_.make(position, move);
    const Bitboard moved = changed & crew_.men(mover);
    const Bitboard firstMoved = changed & before.crew_.unmoved();
    moves_ = before.moves_;
    --moves_[mover];
    // With only the mate to come, one plan says as much as many.
    const bool isOneEnough = moves_[mover] + moves_[opposite(mover)] == 1;
    open_.clear();
    for (Prospect prospect : before.open_) {
        const MatePlan& plan = *prospect.plan;
        if (plan.placed.intersects(changed ^ moved)) {
            continue;
        }
        if (plan.castlers.intersects(firstMoved)) {
            if (!move.castling() || (moved & ~plan.castlers).any()) {
                continue;
            }
            --prospect.needed[mover];
        }
        for (const Square man : (moved & plan.placed)) {
            prospect.needed[mover] += crew_.movesLeftFor(man, plan) - before.crew_.movesLeftFor(man, plan);
        }
        if (prospect.needed[mover] <= moves_[mover] && isOpen(prospect)) {
            open_.push_back(prospect);
            if (isOneEnough) {
                break;
            }
        }
    }
    return !open_.empty();
}

Bitboard Prospects::movers(Color color) const {
    Bitboard men;
    for (const Prospect& prospect : open_) {
        if (prospect.needed[color] < moves_[color]) {
            return Bitboard::all();
        }
        men |= prospect.plan->placed | prospect.plan->castlers;
    }
    Bitboard squares;
    for (const Square man : (men & crew_.men(color))) {
        squares |= crew_.squareOf(man);
    }
    return squares;
}

bool Prospects::isReady(Color color) const {
    return std::ranges::any_of(open_, [&](const Prospect& prospect) { return prospect.needed[color] == 0; });
}

bool Prospects::isOpen(const Prospect& prospect) const {
    using enum Color;
    const ByColor<int> spare{
        {moves_[white] - prospect.needed[white], moves_[black] - prospect.needed[black]}};
    return spare[white] >= 0 && spare[black] >= 0 && crew_.mayOust(*prospect.plan, spare);
}

} // namespace classmate::solver
