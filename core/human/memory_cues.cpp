// How a move follows from the last ones: people answer what has just happened, and carry on with a plan.

#include "core/human/scene.h"
#include "core/rules/legal_moves.h"
#include "core/tactics/exchange.h"

namespace classmate::human {
namespace {

struct PastMove {
    const Position& before;
    Move move;
    const Position& after;

    [[nodiscard]] int type() const { return indexOf(before.board().typeOn(move.from())); }
    [[nodiscard]] bool captured() const { return before.capturedBy(move).has_value(); }
};

std::optional<PastMove> pastMove(const History& history, std::size_t pliesAgo) {
    const std::size_t plies = history.moves().size();
    if (plies < pliesAgo) {
        return std::nullopt;
    }
    const std::size_t ply = plies - pliesAgo;
    return PastMove{history.positions()[ply], history.moves()[ply], history.positions()[ply + 1]};
}

/// How long a piece has stood on its square: 0 if it has just come, up to 6 if it has never moved.
int restOf(const History& history, Square square) {
    const auto moves = history.moves();
    const auto arrival = std::ranges::find(moves.rbegin(), moves.rend(), square, &Move::to);
    const int turns = static_cast<int>(arrival - moves.rbegin()) / 2;
    return arrival == moves.rend() ? 6 : std::min(turns, 3) + flag(turns > 5) + flag(turns > 10);
}

/// For how many turns the move has been passed over. It is then likely to be passed over again.
int turnsOnOffer(const Scene& scene, const History& history) {
    constexpr int most = 4;
    for (int turns = 0; turns < most; ++turns) {
        const auto own = pastMove(history, std::size_t{2} * (turns + 1));
        if (!own || !isLegal(own->before, scene.move) || own->before.capturedBy(scene.move) != scene.victim) {
            return turns;
        }
    }
    return most;
}

void addResponse(Cues& cues, const Scene& scene, const PastMove& last) {
    const Board& board = scene.before.board();
    const Square from = scene.move.from();
    const Square to = scene.move.to();
    const Square arrived = last.move.to();
    const Bitboard itsReach = board.attacksFrom(arrived);
    const auto isNewlyAttacked = [&](Square square) {
        return flag(board.attackers(square, scene.them).any() &&
                    last.before.board().attackers(square, scene.them).empty());
    };
    const bool guardsItsTarget =
        (scene.reach & ~scene.oldReach & itsReach).intersects(board.pieces(scene.us));
    const bool copiesIt = from.relativeTo(scene.us) == last.move.from().relativeTo(scene.them) &&
                          to.relativeTo(scene.us) == arrived.relativeTo(scene.them);
    cues.insert(
        cues.end(),
        {cue::nearLastMove(flag(last.captured()), flag(scene.victim.has_value()), distance(to, arrived)),
         cue::response(scene.type, flag(itsReach.contains(from)), flag(scene.reach.contains(arrived)),
                       flag(to == last.move.from())),
         cue::reaction(isNewlyAttacked(from), isNewlyAttacked(to), flag(guardsItsTarget), flag(copiesIt)),
         cue::towardsLastMove(distance(from, arrived),
                              trendOf(distance(from, arrived), distance(to, arrived)))});
}

void addTeamwork(Cues& cues, const Scene& scene, const PastMove& own) {
    const Square from = scene.move.from();
    const Square to = scene.move.to();
    const Square left = own.move.from();
    const Bitboard itsReach = own.after.board().attacksFrom(own.move.to());
    const bool sharesTarget = (itsReach & scene.reach).intersects(scene.after.board().pieces(scene.them));
    const auto isAttacked = [&](const Position& position, Square square) {
        return flag(position.board().attackers(square, scene.them).any());
    };
    cues.insert(cues.end(),
                {cue::nearOwnMove(distance(left, to), distance(own.move.to(), to)),
                 cue::succession(scene.type, own.type()),
                 cue::teamwork(flag(itsReach.contains(to)), flag(itsReach.contains(from)), flag(to == left),
                               flag(between(from, to).contains(left)), flag(sharesTarget)),
                 cue::changedSquares(isAttacked(own.before, to), isAttacked(scene.before, to),
                                     isAttacked(own.before, from), isAttacked(scene.before, from))});
}

void addOwnMoves(Cues& cues, const Scene& scene, const History& history) {
    for (const int turns : {1, 2}) {
        const auto own = pastMove(history, std::size_t{2} * turns);
        if (own && own->move.to() == scene.move.from()) {
            cues.push_back(cue::sequel(turns - 1, scene.type, flag(own->move.from() == scene.move.to())));
        }
    }
    const auto own = pastMove(history, 2);
    if (!own) {
        return;
    }
    addTeamwork(cues, scene, *own);
    const int turns = turnsOnOffer(scene, history);
    const int captures = flag(scene.victim.has_value());
    cues.push_back(cue::followUp(flag(turns == 0), captures));
    cues.push_back(cue::passedOver(scene.type, turns, captures));
    if (turns > 0) {
        cues.push_back(cue::ripening(trendOf(0, exchangeValue(own->before, scene.move)),
                                     trendOf(0, exchangeValue(scene.before, scene.move)), captures));
    }
}

} // namespace

void addLastMovesCues(Cues& cues, const History& history) {
    const Color us = history.current().sideToMove();
    if (const auto last = pastMove(history, 1)) {
        cues.push_back(cue::lastArrival(0, last->type(), last->move.to().relativeTo(us).index()));
        cues.push_back(cue::lastMove(last->type(), kindIndex(last->before.capturedBy(last->move))));
    }
    if (const auto own = pastMove(history, 2)) {
        cues.push_back(cue::lastArrival(1, own->type(), own->move.to().relativeTo(us).index()));
        cues.push_back(cue::ownLastMove(own->type(), flag(own->captured()), flag(own->after.inCheck())));
    }
}

void addMemoryCues(Cues& cues, const Scene& scene, const History& history) {
    const auto last = pastMove(history, 1);
    if (!last) {
        return;
    }
    addResponse(cues, scene, *last);
    addOwnMoves(cues, scene, history);
    cues.push_back(cue::rest(0, scene.type, restOf(history, scene.move.from())));
    if (scene.victim) {
        cues.push_back(cue::rest(1, indexOf(*scene.victim), restOf(history, scene.move.captureSquare())));
    }
    const auto recent = history.positions().last(
        std::min<std::size_t>(scene.after.halfmoveClock(), history.positions().size()));
    cues.push_back(
        cue::repetition(static_cast<int>(std::ranges::count(recent, scene.after.hash(), &Position::hash))));
}

} // namespace classmate::human
