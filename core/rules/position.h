#pragma once

#include "core/rules/move.h"
#include "core/rules/setup.h"

#include <tl/expected.hpp>

namespace classmate {

/// A position that the rules can go on from.
class Position {

public:
    static Position initial();

    /// Drops castling rights whose king or rook is not at home, as many editors leave them in.
    static tl::expected<Position, SetupFault> from(const Setup& setup,
                                                   Scrutiny scrutiny = Scrutiny::reachable);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] Color sideToMove() const { return sideToMove_; }
    [[nodiscard]] CastlingRights castling() const { return castling_; }
    [[nodiscard]] int halfmoveClock() const { return halfmoveClock_; }
    [[nodiscard]] int moveNumber() const { return moveNumber_; }
    [[nodiscard]] Bitboard checkers() const { return checkers_; }
    [[nodiscard]] bool inCheck() const { return checkers().any(); }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// The square that a pawn has just passed over, whether or not it can be captured there.
    [[nodiscard]] std::optional<Square> passedSquare() const { return passedSquare_; }
    /// The pawns that may legally capture en passant.
    [[nodiscard]] Bitboard enPassantCapturers() const { return enPassantCapturers_; }
    /// The passed square, if capturing there is legal.
    [[nodiscard]] std::optional<Square> enPassantSquare() const {
        return enPassantCapturers().any() ? passedSquare() : std::nullopt;
    }

    [[nodiscard]] std::optional<PieceType> capturedBy(Move move) const {
        const Square square = move.captureSquare();
        const bool captures = board_.pieces(opposite(sideToMove_)).contains(square) && !move.isNull();
        return captures ? std::optional(board_.typeOn(square)) : std::nullopt;
    }

    /// What would attack the mover's king after a move that is right in every other way.
    [[nodiscard]] Bitboard kingAttackersAfter(Move move) const;

    /// The move must be legal, or be the null move when not in check.
    void make(Move move);

    [[nodiscard]] Position after(Move move) const {
        Position next = *this;
        next.make(move);
        return next;
    }

    [[nodiscard]] Setup setup() const;

    /// The same in the sense of the repetition rule, which ignores the counters.
    [[nodiscard]] bool repeats(const Position& other) const;
    bool operator==(const Position& other) const;

private:
    explicit Position(const Setup& setup);

    void put(Square square, Piece piece);
    void remove(Square square, Piece piece);
    void movePieces(Move move);
    void revokeCastlingOn(Bitboard touched);
    void findChecksAndEnPassant();

    Board board_;
    std::uint64_t hash_ = 0;
    Bitboard checkers_;
    Bitboard enPassantCapturers_;
    int halfmoveClock_;
    int moveNumber_;
    std::optional<Square> passedSquare_;
    CastlingRights castling_;
    Color sideToMove_;
};

} // namespace classmate
