#pragma once

#include "core/rules/move.h"
#include "core/rules/setup.h"

#include <tl/expected.hpp>

namespace classmate {

/// A position that the rules can go on from.
class Position {
    struct State {
        std::uint64_t hash = 0;
        Bitboard checkers;
        Bitboard enPassantCapturers;
        int halfmoveClock = 0;
        std::optional<Square> passedSquare;
        CastlingRights castling;
    };

public:
    /// What a move destroys, and `unmake` needs.
    struct Undo {
        State state;
        std::optional<PieceType> captured;
    };

    static Position initial();

    /// Drops castling rights whose king or rook is not at home, as many editors leave them in.
    static tl::expected<Position, SetupFault> from(const Setup& setup,
                                                   Scrutiny scrutiny = Scrutiny::reachable);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] Color sideToMove() const { return sideToMove_; }
    [[nodiscard]] CastlingRights castling() const { return state_.castling; }
    [[nodiscard]] int halfmoveClock() const { return state_.halfmoveClock; }
    [[nodiscard]] int moveNumber() const { return moveNumber_; }
    [[nodiscard]] Bitboard checkers() const { return state_.checkers; }
    [[nodiscard]] bool inCheck() const { return checkers().any(); }
    [[nodiscard]] std::uint64_t hash() const { return state_.hash; }

    /// The square that a pawn has just passed over, whether or not it can be captured there.
    [[nodiscard]] std::optional<Square> passedSquare() const { return state_.passedSquare; }
    /// The pawns that may legally capture en passant.
    [[nodiscard]] Bitboard enPassantCapturers() const { return state_.enPassantCapturers; }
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
    Undo make(Move move);
    void unmake(Move move, const Undo& undo);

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
    std::optional<PieceType> movePieces(Move move);
    void revokeCastlingOn(Bitboard touched);
    void findChecksAndEnPassant();

    Board board_;
    State state_;
    int moveNumber_;
    Color sideToMove_;
};

} // namespace classmate
