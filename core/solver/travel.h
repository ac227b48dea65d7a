#pragma once

#include "core/rules/attacks.h"
#include "core/rules/castling.h"

// How many moves a man needs on an empty board. No real route is shorter, castling aside.
namespace classmate::solver {

/// More than any budget of moves.
inline constexpr int unreachable = 200;

/// From one square to every other.
class Routes {
public:
    Routes() { moves_.values.fill(unreachable); }

    [[nodiscard]] int to(Square square) const { return moves_[square]; }
    /// Holds every square that is at most that far. From `rings` moves on, it holds all in reach.
    [[nodiscard]] Bitboard within(int moves) const { return within_[std::min(moves, rings)]; }

    /// These keep whichever way is shorter.
    void add(Square square, int moves);
    void add(const Routes& others, int detour);

private:
    static constexpr int rings = 7;

    BySquare<std::uint8_t> moves_{};
    std::array<Bitboard, rings + 1> within_{};
};

/// How often a pawn could still change its file.
enum class Captures : std::uint8_t { none, one, many };

constexpr Captures capturesAmong(int victims) {
    return static_cast<Captures>(std::clamp(victims, 0, 2));
}

class Travel {
public:
    static const Travel& tables();

    /// To stand on each square as anything, so a pawn may promote on the way.
    [[nodiscard]] const Routes& toOccupy(Piece piece, Square from, Captures captures) const {
        return piece.type == PieceType::pawn ? pawns_[piece.color][captures][from].any
                                             : pieces_[piece.type][from];
    }

    /// To stand on each square as a `becomes`, which is the piece's own type unless it is a pawn.
    [[nodiscard]] const Routes& toArrive(Piece piece, Square from, Captures captures,
                                         PieceType becomes) const {
        return piece.type == PieceType::pawn ? pawns_[piece.color][captures][from].as[becomes]
                                             : pieces_[piece.type][from];
    }

private:
    struct PawnRoutes {
        Routes any;
        Table<PieceType, Routes, 5> as;
    };

    Travel();
    [[nodiscard]] PawnRoutes pawnRoutes(Color color, Square from, Captures captures) const;

    ByType<BySquare<Routes>> pieces_;
    ByColor<Table<Captures, BySquare<PawnRoutes>, 3>> pawns_;
};

/// Castling does the work of three other moves: two of the king and one of the rook.
inline int movesSavedByCastling(CastlingRights rights, Color color) {
    return rights.anyFor(color) ? 2 : 0;
}

} // namespace classmate::solver
