#pragma once

#include "core/engine/report.h"
#include "core/tactics/line_outcome.h"
#include "core/tactics/motif.h"

namespace classmate {

/// A lasting harm that one move leads to for a side, and another move does not.
struct Upshot {
    enum class Kind : std::uint8_t {
        losesMaterial,
        kingAttacked,
        kingInMiddle,
        pawnRuns,
        outpost,
        rookInvades,
        lagsBehind,
        pieceShutIn,
        cramped,
        weakPawns,
        kingOutplayed,
    };

    Kind kind;
    Color sufferer;
    /// About what it is worth, in centipawns.
    int weight;
    /// The piece that is lost, where it stands at the start. Any other is where it stands in the end.
    std::optional<PlacedPiece> piece;
    /// What the sufferer gets for a lost piece.
    std::vector<PieceType> amends;
};

/// Where a move that has no proof against it leads, beside the better one.
struct Upshots {
    /// To the mover, after the played move.
    std::optional<Upshot> harm;
    /// To the other side, after the better move.
    std::optional<Upshot> benefit;
};

/// One line may hold anything by chance, so each move is played on in several ways, and only what most of
/// them share is kept. Nor is a harm that is too light for the gap between the scores. It takes some tens of
/// milliseconds.
Upshots upshotsOf(const Position& start, const Line& played, const Line& best);

} // namespace classmate
