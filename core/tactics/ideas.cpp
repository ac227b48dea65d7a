#include "core/tactics/ideas.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"

namespace classmate {
namespace {

constexpr Bitboard centreSquares = "d4"_sq | "e4"_sq | "d5"_sq | "e5"_sq;
constexpr int lastOpeningMove = 15;
constexpr int lastEarlyMove = 8;
/// In points. A single pawn may be given back at any time.
constexpr int clearLead = 2;

int stepsToCentre(Square square) {
    int steps = 8;
    for (const Square middle : centreSquares) {
        steps = std::min(steps, distance(square, middle));
    }
    return steps;
}

/// Whether so little is left that the kings are safe in the open.
bool isEnding(const Board& board) {
    return board.pieces(PieceType::queen).empty() && std::ranges::all_of(bothColors, [&](Color side) {
               return (board.pieces(side) & ~board.pieces(PieceType::pawn) & ~board.pieces(PieceType::king))
                          .count() <= 2;
           });
}

class IdeaFinder {
public:
    IdeaFinder(const Position& position, Move move)
        : before_(position), after_(position.after(move)), move_(move), us_(position.sideToMove()),
          mover_(position.board().typeOn(move.from())), captured_(position.capturedBy(move)) {}

    std::vector<Idea> find() && {
        weighOpening();
        weighKing();
        weighPawn();
        weighRook();
        weighTrade();
        weighStalemate();
        std::ranges::sort(ideas_, {}, &Idea::kind);
        return std::move(ideas_);
    }

private:
    using enum Idea::Kind;

    void add(Idea::Kind kind, Bitboard squares) { ideas_.push_back({kind, move_, mover_, squares}); }

    void weighOpening() {
        if (before_.moveNumber() > lastOpeningMove || isEnding(before_.board())) {
            return;
        }
        const Bitboard atHome = undevelopedPieces(before_.board(), us_);
        const bool isFreeChoice = !captured_ && !before_.inCheck() && atHome.several() &&
                                  !hangingPieces(before_, us_).contains(move_.from());
        if (atHome.contains(move_.from())) {
            add(develops, move_.to());
        } else if (mover_ == PieceType::pawn && !captured_ && centreSquares.contains(move_.to())) {
            add(takesCentre, centreSquares);
        } else if (isFreeChoice && (mover_ == PieceType::knight || mover_ == PieceType::bishop)) {
            add(neglectsDevelopment, atHome);
        } else if (isFreeChoice && mover_ == PieceType::queen && before_.moveNumber() <= lastEarlyMove &&
                   move_.from().relativeTo(us_) == "d1"_sq &&
                   move_.to().relativeTo(us_).rank() > Rank::second) {
            add(earlyQueen, atHome);
        }
    }

    void weighKing() {
        if (mover_ != PieceType::king) {
            return;
        }
        const int approach = stepsToCentre(move_.from()) - stepsToCentre(move_.to());
        if (const auto castling = move_.castling()) {
            add(castles, castling->kingTo() | castling->rookTo());
        } else if (captured_) {
            return;
        } else if (!isEnding(before_.board())) {
            if (before_.castling() != after_.castling() && !before_.inCheck()) {
                add(givesUpCastling, move_.to());
            }
        } else if (approach > 0) {
            add(activatesKing, centreSquares);
        } else if (approach < 0 && !before_.inCheck()) {
            add(retreatsKing, centreSquares);
        }
    }

    void weighPawn() {
        if (mover_ == PieceType::pawn && passedPawns(after_.board(), us_).contains(move_.to())) {
            const Square goal(move_.to().file(), relativeRank(us_, Rank::eighth));
            add(passedPawns(before_.board(), us_).contains(move_.from()) ? pushesPassedPawn : makesPassedPawn,
                goal);
        }
    }

    void weighRook() {
        const Bitboard file = Bitboard::of(move_.to().file());
        if (mover_ == PieceType::rook && !captured_ && !file.contains(move_.from()) &&
            !file.intersects(before_.board().pieces(PieceType::pawn)) && !isEnding(before_.board())) {
            add(takesOpenFile, file);
        }
    }

    void weighTrade() {
        if (!captured_ || *captured_ == PieceType::pawn || pointsOf(*captured_) != pointsOf(mover_) ||
            exchangeValue(before_, move_) != 0) {
            return;
        }
        const int lead = materialLead(before_.board(), us_);
        if (lead >= clearLead || lead <= -clearLead) {
            add(lead > 0 ? tradesWhenAhead : tradesWhenBehind, move_.to());
        }
    }

    void weighStalemate() {
        const int replies = countLegalMoves(after_);
        const Square king = after_.board().king(opposite(us_));
        if (after_.inCheck() || materialLead(after_.board(), us_) <= 0) {
            return;
        }
        if (replies == 0) {
            add(stalemates, king);
        } else if (replies <= 2 && materialLead(after_.board(), us_) >= pointsOf(PieceType::rook)) {
            add(risksStalemate, king);
        }
    }

    const Position& before_;
    Position after_;
    Move move_;
    Color us_;
    PieceType mover_;
    std::optional<PieceType> captured_;
    std::vector<Idea> ideas_;
};

} // namespace

std::vector<Idea> ideasOf(const Position& position, Move move) {
    return IdeaFinder(position, move).find();
}

Bitboard passedPawns(const Board& board, Color side) {
    const Color other = opposite(side);
    const Bitboard enemies = board.pieces(other, PieceType::pawn);
    Bitboard watched = enemies.shifted(pawnStep(other)) | pawnSetAttacks(other, enemies);
    for (int step = 0; step < 5; ++step) {
        watched |= watched.shifted(pawnStep(other));
    }
    return board.pieces(side, PieceType::pawn) & ~watched;
}

Bitboard undevelopedPieces(const Board& board, Color side) {
    const Bitboard knights = "b1"_sq.relativeTo(side) | "g1"_sq.relativeTo(side);
    const Bitboard bishops = "c1"_sq.relativeTo(side) | "f1"_sq.relativeTo(side);
    return (board.pieces(side, PieceType::knight) & knights) |
           (board.pieces(side, PieceType::bishop) & bishops);
}

} // namespace classmate
