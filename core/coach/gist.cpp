#include "core/coach/gist.h"

#include "core/coach/proof.h"
#include "core/coach/story.h"
#include "core/rules/legal_moves.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/tactics/structure.h"

#include <algorithm>

namespace classmate {

namespace {

/// The pawn that the winner promotes, or that the loser pays to stop.
std::optional<Square> runnerIn(const History& line) {
    const Color side = line.start().sideToMove();
    for (std::size_t ply = 0; ply < line.moves().size(); ply += 2) {
        const Move move = line.moves()[ply];
        const bool isPaidFor = ply + 1 < line.moves().size() && line.moves()[ply + 1].to() == move.to() &&
                               !exchangeReaches(line.positions()[ply + 1], line.moves()[ply + 1], -1);
        if (move.promotion() || (line.positions()[ply].board().typeOn(move.from()) == PieceType::pawn &&
                                 rankFor(side, move.to()) >= 6 && isPaidFor &&
                                 passedPawns(line.positions()[ply + 1].board(), side).contains(move.to()))) {
            return originOf(line, ply, move.from());
        }
    }
    return std::nullopt;
}

/// Whether the loser gives something up under fire, or is under fire at every move.
bool isAttackOnKing(const History& line) {
    int blows = 0;
    bool pays = false;
    for (std::size_t ply = 1; ply + 1 < line.moves().size(); ply += 2) {
        const Position& position = line.positions()[ply];
        const bool isUnderFire = position.inCheck() || threatenedMate(position);
        blows += isUnderFire ? 1 : 0;
        pays = pays || (isUnderFire && !capturesBackAt(line, ply) &&
                        !exchangeReaches(position, line.moves()[ply], -1));
    }
    return pays || blows >= 3;
}

/// What keeps the attacked piece on that square from getting away, if anything does.
std::optional<Gist::Kind> snareOf(const Position& position, Square victim) {
    if (position.inCheck() || !hangingPieces(position, position.sideToMove()).contains(victim)) {
        return std::nullopt;
    }
    bool isPinned = pinnerOf(position.board(), victim).has_value();
    for (const Move flight : legalMoves(position, victim)) {
        if (exchangeReaches(position, flight, 0)) {
            if (!exposedBy(position, flight)) {
                return std::nullopt;
            }
            isPinned = true;
        }
    }
    if (isPinned) {
        return Gist::Kind::pin;
    }
    return position.board().typeOn(victim) == PieceType::pawn ? std::nullopt
                                                              : std::optional(Gist::Kind::trap);
}

/// For a prize that has stood still: what the winner has changed about it.
std::optional<Gist::Kind> siegeOf(const History& line, std::size_t prize, Square victim) {
    const Color us = line.start().sideToMove();
    const auto count = [&](std::size_t ply, Color side) {
        return controlOf(line.positions()[ply].board(), victim, side).count();
    };
    if (count(prize, us) <= count(prize, opposite(us))) {
        return std::nullopt;
    }
    for (std::size_t ply = 0; ply < prize; ++ply) {
        const Position& position = line.positions()[ply];
        if (count(ply + 1, opposite(us)) < count(ply, opposite(us))) {
            const bool isForced = ply % 2 == 0 || position.inCheck() || capturesBackAt(line, ply) ||
                                  hangingPieces(position, opposite(us)).contains(line.moves()[ply].from());
            return isForced ? std::optional(Gist::Kind::guardLost) : std::nullopt;
        }
    }
    return count(prize, opposite(us)) > 0 && count(prize, us) > count(0, us)
               ? std::optional(Gist::Kind::outnumbered)
               : std::nullopt;
}

} // namespace

std::optional<Square> exposedBy(const Position& position, Move flight) {
    const Position after = position.after(flight);
    for (const Move capture : noisyMoves(after)) {
        if (between(capture.from(), capture.to()).contains(flight.from()) &&
            exchangeReaches(after, capture, 2)) {
            return capture.to();
        }
    }
    return std::nullopt;
}

std::optional<Gist> gistOf(const Tactic& win) {
    using enum Gist::Kind;
    const History& line = win.outcome.line;
    const auto finding = win.mainFinding();
    if (win.outcome.end != LineOutcome::End::open || line.moves().size() < 5) {
        return std::nullopt;
    }
    if (const auto runner = runnerIn(line)) {
        return Gist{pawnRuns, *runner};
    }
    if (finding && finding->ply == 0 && !std::holds_alternative<HangingPiece>(finding->motif)) {
        return std::nullopt;
    }
    if (isAttackOnKing(line)) {
        return Gist{kingAttack, line.start().board().king(opposite(line.start().sideToMove()))};
    }
    const auto prize = plyOfPrize(win.outcome);
    if (!prize || *prize < 4) {
        return std::nullopt;
    }
    const Square fallsOn = line.moves()[*prize].captureSquare();
    const Square origin = originOf(line, *prize, fallsOn);
    const Move last = line.moves()[*prize - 1];
    if (const auto snare =
            snareOf(line.positions()[*prize - 1], last.to() == fallsOn ? last.from() : fallsOn)) {
        return Gist{*snare, origin};
    }
    if (finding &&
        (std::holds_alternative<Fork>(finding->motif) || std::holds_alternative<Skewer>(finding->motif))) {
        return Gist{doubleAttack, origin};
    }
    const auto siege = origin == fallsOn ? siegeOf(line, *prize, origin) : std::nullopt;
    return siege ? std::optional(Gist{*siege, origin}) : std::nullopt;
}

} // namespace classmate
