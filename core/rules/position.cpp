#include "core/rules/position.h"

#include "core/rules/zobrist.h"

namespace classmate {

Position Position::initial() {
    return Position(Setup::initial());
}

tl::expected<Position, SetupFault> Position::from(const Setup& setup, Scrutiny scrutiny) {
    if (const auto fault = findFault(setup, scrutiny)) {
        return tl::make_unexpected(*fault);
    }
    return Position(setup);
}

Position::Position(const Setup& setup)
    : halfmoveClock_(setup.halfmoveClock), moveNumber_(setup.moveNumber), passedSquare_(setup.passedSquare),
      sideToMove_(setup.sideToMove) {
    for (const Square square : setup.board.occupied()) {
        put(square, setup.board.pieceOn(square));
    }
    for (const Castling castling : allCastlings) {
        if (setup.castling.has(castling) && board_.king(castling.color) == castling.kingFrom() &&
            board_.pieces(castling.color, PieceType::rook).contains(castling.rookFrom())) {
            castling_.grant(castling);
        }
    }
    hash_ ^= zobrist.castling[castling_.index()];
    hash_ ^= sideToMove_ == Color::black ? zobrist.blackToMove : 0;
    findChecksAndEnPassant();
}

Setup Position::setup() const {
    return {board_, sideToMove_, castling(), passedSquare(), halfmoveClock(), moveNumber_};
}

bool Position::repeats(const Position& other) const {
    return board_ == other.board_ && sideToMove_ == other.sideToMove_ && castling() == other.castling() &&
           enPassantSquare() == other.enPassantSquare();
}

bool Position::operator==(const Position& other) const {
    return repeats(other) && halfmoveClock() == other.halfmoveClock() && moveNumber_ == other.moveNumber_;
}

Bitboard Position::kingAttackersAfter(Move move) const {
    const Square king = board_.king(sideToMove_);
    const Bitboard blockers = (board_.occupied() & ~(move.from() | move.captureSquare())) | move.to();
    return board_.attackers(move.from() == king ? move.to() : king, opposite(sideToMove_), blockers) &
           ~Bitboard(move.captureSquare());
}

void Position::make(Move move) {
    if (enPassantCapturers_.any()) {
        hash_ ^= zobrist.enPassant[passedSquare_->file()];
    }
    passedSquare_.reset();
    ++halfmoveClock_;
    if (!move.isNull()) {
        movePieces(move);
        revokeCastlingOn(move.from() | move.to());
    }
    moveNumber_ += sideToMove_ == Color::black ? 1 : 0;
    sideToMove_ = opposite(sideToMove_);
    hash_ ^= zobrist.blackToMove;
    findChecksAndEnPassant();
}

inline void Position::put(Square square, Piece piece) {
    board_.put(square, piece);
    hash_ ^= zobrist.piece[piece][square];
}

inline void Position::remove(Square square, Piece piece) {
    board_.remove(square, piece);
    hash_ ^= zobrist.piece[piece][square];
}

inline void Position::movePieces(Move move) {
    const Color us = sideToMove_;
    const PieceType moved = board_.typeOn(move.from());
    if (const auto captured = capturedBy(move)) {
        remove(move.captureSquare(), {opposite(us), *captured});
        halfmoveClock_ = 0;
    }
    remove(move.from(), {us, moved});
    put(move.to(), {us, move.promotion().value_or(moved)});

    if (moved == PieceType::pawn) {
        halfmoveClock_ = 0;
        if (move.to().index() - move.from().index() == 2 * pawnStep(us)) {
            passedSquare_ = move.from().offset(pawnStep(us));
        }
    } else if (const auto castling = move.castling()) {
        remove(castling->rookFrom(), {us, PieceType::rook});
        put(castling->rookTo(), {us, PieceType::rook});
    }
}

inline void Position::revokeCastlingOn(Bitboard touched) {
    constexpr Bitboard homes = "a1"_sq | "e1"_sq | "h1"_sq | "a8"_sq | "e8"_sq | "h8"_sq;
    if (!touched.intersects(homes)) {
        return;
    }
    hash_ ^= zobrist.castling[castling_.index()];
    for (const Castling castling : allCastlings) {
        if (touched.intersects(castling.kingFrom() | castling.rookFrom())) {
            castling_.revoke(castling);
        }
    }
    hash_ ^= zobrist.castling[castling_.index()];
}

inline void Position::findChecksAndEnPassant() {
    const Color them = opposite(sideToMove_);
    checkers_ = board_.attackers(board_.king(sideToMove_), them);
    enPassantCapturers_ = {};
    if (!passedSquare_) {
        return;
    }
    const Square target = *passedSquare_;
    for (const Square pawn : pawnAttacks(them, target) & board_.pieces(sideToMove_, PieceType::pawn)) {
        if (kingAttackersAfter({pawn, target, Move::Kind::enPassant}).empty()) {
            enPassantCapturers_ |= pawn;
        }
    }
    // A double step that nobody can punish does not make the position a different one.
    if (enPassantCapturers_.any()) {
        hash_ ^= zobrist.enPassant[target.file()];
    }
}

} // namespace classmate
