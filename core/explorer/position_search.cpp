#include "core/explorer/position_search.h"

#include "core/notation/fen.h"

namespace classmate {

PositionSearch::PositionSearch(const Position& target, GameSieve sieve)
    : target_(target), stock_(Stock::of(target.board())), sieve_(std::move(sieve)) {}

void PositionSearch::scan(std::string_view block, Origin origin) {
    while (!block.empty()) {
        const PackedGame game = PackedGame::takeFrom(block);
        if (!stock_.covers(game.atEnd) || !admits(game.label, origin)) {
            continue;
        }
        if (const auto ply = firstVisitIn(game)) {
            found_.visits.push_back({game.label.id, static_cast<int>(*ply), game.label.date});
            if (*ply < game.plies() && !game.moveAt(*ply).isNull()) {
                count(game.moveAt(*ply), game.label.result);
            }
        }
    }
}

bool PositionSearch::admits(const GameLabel& label, Origin origin) const {
    if (label.isDeleted != sieve_.isInBin) {
        return false;
    }
    if (origin == Origin::played && label.isLearner[Color::white] && label.isLearner[Color::black]) {
        return sieve_.ownSide ? label.players[*sieve_.ownSide] == sieve_.profile
                              : label.profile == sieve_.profile ||
                                    std::ranges::count(label.players.values, sieve_.profile) > 0;
    }
    if (origin == Origin::played) {
        return label.profile == sieve_.profile && (!sieve_.ownSide || label.isLearner[*sieve_.ownSide]);
    }
    if (!sieve_.ownSide) {
        return true;
    }
    for (const Color side : bothColors) {
        if (std::ranges::count(sieve_.ownNames, label.players[side]) > 0) {
            return side == sieve_.ownSide;
        }
    }
    return false;
}

std::optional<std::size_t> PositionSearch::firstVisitIn(const PackedGame& game) const {
    Position position =
        game.startFen.empty() ? usualStart_ : parseFen(game.startFen, Scrutiny::solvable).value();
    for (std::size_t ply = 0;; ++ply) {
        if (position.hash() == target_.hash() && position.repeats(target_)) {
            return ply;
        }
        // Only a capture or a pawn's move changes the stock, and both restart the clock.
        if (ply == game.plies() ||
            (position.halfmoveClock() == 0 && !Stock::of(position.board()).covers(stock_))) {
            return std::nullopt;
        }
        position.make(game.moveAt(ply));
    }
}

void PositionSearch::count(Move move, Result result) {
    const auto known = std::ranges::find(found_.moves, move, &PlayedMove::move);
    (known == found_.moves.end() ? found_.moves.emplace_back(PlayedMove{move, {}}) : *known)
        .results.add(result);
}

Exploration PositionSearch::finish() && {
    std::ranges::sort(found_.moves, {}, [](const PlayedMove& played) {
        return std::pair(-played.results.games, played.move.bits());
    });
    std::ranges::sort(found_.visits, std::greater(),
                      [](const Visit& visit) { return std::pair(visit.date, visit.game); });
    return std::move(found_);
}

} // namespace classmate
