#include "core/tactics/line_outcome.h"

#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/settling.h"

namespace classmate {
namespace {

LineOutcome::End endOf(const History& line) {
    using enum LineOutcome::End;
    const Position& last = line.current();
    if (isCheckmate(last)) {
        return last.sideToMove() == line.start().sideToMove() ? isMated : mates;
    }
    if (isStalemate(last)) {
        return stalemate;
    }
    return isInsufficientMaterial(last.board()) ? insufficientMaterial : open;
}

/// Takes out each pair of a taken and a given piece that are `alike`.
template <typename Alike>
void cancelTrades(LineOutcome& outcome, Alike alike) {
    for (auto taken = outcome.taken.begin(); taken != outcome.taken.end();) {
        const auto given =
            std::ranges::find_if(outcome.given, [&](PieceType type) { return alike(type, *taken); });
        if (given == outcome.given.end()) {
            ++taken;
        } else {
            outcome.given.erase(given);
            taken = outcome.taken.erase(taken);
        }
    }
}

History extended(History line, std::span<const Move> moves) {
    for (const Move move : moves) {
        line.play(move);
    }
    return line;
}

LineOutcome tally(const History& line) {
    const Color side = line.start().sideToMove();
    LineOutcome outcome{.line = line,
                        .end = endOf(line),
                        .points = materialLead(line.current().board(), side) -
                                  materialLead(line.start().board(), side)};
    Bitboard newPieces;
    bool mayBeTrade = false;
    for (std::size_t ply = 0; ply < line.moves().size(); ++ply) {
        const Move move = line.moves()[ply];
        auto captured = line.positions()[ply].capturedBy(move);
        if (captured && newPieces.contains(move.to())) {
            captured = PieceType::pawn;
        }
        // A bishop that is traded for a knight on the spot is not the piece that is lost.
        std::vector<PieceType>& others = ply % 2 == 0 ? outcome.given : outcome.taken;
        const bool isTrade = captured && mayBeTrade && move.to() == line.moves()[ply - 1].to() &&
                             pointsOf(*captured) == pointsOf(others.back());
        if (isTrade) {
            others.pop_back();
        } else if (captured) {
            (ply % 2 == 0 ? outcome.taken : outcome.given).push_back(*captured);
        }
        mayBeTrade = captured && !isTrade;
        const bool isNew = move.promotion() || newPieces.contains(move.from());
        newPieces = (newPieces & ~(move.from() | move.to())) | (isNew ? move.to() : Bitboard());
    }
    for (const Square square : newPieces) {
        const Piece piece = line.current().board().pieceOn(square);
        (piece.color == side ? outcome.promoted : outcome.conceded) = piece.type;
    }
    cancelTrades(outcome, std::equal_to());
    cancelTrades(outcome, [](PieceType one, PieceType other) { return pointsOf(one) == pointsOf(other); });
    std::ranges::sort(outcome.taken, std::greater());
    std::ranges::sort(outcome.given, std::greater());
    return outcome;
}

} // namespace

LineOutcome reversed(LineOutcome outcome) {
    using enum LineOutcome::End;
    if (outcome.end == mates || outcome.end == isMated) {
        outcome.end = outcome.end == mates ? isMated : mates;
    }
    outcome.points = -outcome.points;
    std::swap(outcome.taken, outcome.given);
    std::swap(outcome.promoted, outcome.conceded);
    return outcome;
}

LineOutcome tallyOf(const Position& start, std::span<const Move> moves) {
    return tally(extended(History(start), moves));
}

LineOutcome outcomeOf(const Position& start, std::span<const Move> moves) {
    History line = extended(History(start), moves);
    const Settlement pending = settle(line.current());
    return tally(extended(std::move(line), pending.moves));
}

LineOutcome forcedOutcomeOf(const Position& start, std::span<const Move> moves) {
    LineOutcome plain = outcomeOf(start, moves);
    const History line = extended(History(start), moves);
    // The search ends on a move of ours, so that the other side may be the first to stop capturing.
    const int spared = moves.size() % 2 == 0 ? 1 : 0;
    for (int ourMoves = 1; ourMoves <= 2 && !plain.wins() && !moves.empty(); ++ourMoves) {
        const auto forced = settleAfterQuietPlies(line.current(), (2 * ourMoves) - spared);
        if (!forced) {
            break;
        }
        const History longer = extended(line, forced->moves);
        if (LineOutcome outcome = tally(longer); outcome.wins() && !forced->moves.empty()) {
            return outcome;
        }
    }
    return plain;
}

} // namespace classmate
