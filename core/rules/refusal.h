#pragma once

#include "core/rules/position.h"

namespace classmate {

/// A move as a person tries it: from any square to any square.
struct Attempt {
    Square from;
    Square to;
    /// Counts only if a pawn reaches the last rank. A queen if it is not given.
    std::optional<PieceType> promotion;

    bool operator==(const Attempt&) const = default;
};

/// Why a move is not legal.
struct Refusal {
    /// The first that fits counts, so a later one is closer to a legal move.
    enum class Reason : std::uint8_t {
        noPiece,
        notYourTurn,
        castleNoRight,
        castleBlocked,
        castleOutOfCheck,
        castleThroughCheck,
        castleIntoCheck,
        pawnDoubleStep,
        wrongShape,
        ownPiece,
        blocked,
        enPassantUnavailable,
        pawnNeedsCapture,
        kingIntoCheck,
        stillInCheck,
        pinned,
    };

    Reason reason;
    Attempt attempt;
    /// The pieces to blame.
    Bitboard culprits;

    bool operator==(const Refusal&) const = default;
};

/// The legal move that an attempt means, or why there is none.
tl::expected<Move, Refusal> judge(const Position& position, Attempt attempt);

/// The castling that an attempt means: the king goes two squares from home, or onto its rook.
std::optional<Castling> castlingMeant(const Position& position, Attempt attempt);

/// Castling by name, which can be asked for when the king is not at home too.
tl::expected<Move, Refusal> judgeCastling(const Position& position, Wing wing);

/// The word that scripts read, such as "castle-blocked".
std::string_view codeOf(Refusal::Reason reason);

} // namespace classmate
