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

Position::Position(const Setup& setup) : moveNumber_(setup.moveNumber), sideToMove_(setup.sideToMove) {
    for (const Square square : setup.board.occupied()) {
        put(square, setup.board.pieceOn(square));
    }
    for (const Castling castling : allCastlings) {
        if (setup.castling.has(castling) && board_.king(castling.color) == castling.kingFrom() &&
            board_.pieces(castling.color, PieceType::rook).contains(castling.rookFrom())) {
            state_.castling.grant(castling);
        }
    }
    state_.halfmoveClock = setup.halfmoveClock;
    state_.passedSquare = setup.passedSquare;
    state_.hash ^= zobrist.castling[state_.castling.index()];
    state_.hash ^= sideToMove_ == Color::black ? zobrist.blackToMove : 0;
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

Position::Undo Position::make(Move move) {
    Undo undo{state_, std::nullopt};
    if (state_.enPassantCapturers.any()) {
        state_.hash ^= zobrist.enPassant[state_.passedSquare->file()];
    }
    state_.passedSquare.reset();
    ++state_.halfmoveClock;
    if (!move.isNull()) {
        undo.captured = movePieces(move);
        revokeCastlingOn(move.from() | move.to());
    }
    moveNumber_ += sideToMove_ == Color::black ? 1 : 0;
    sideToMove_ = opposite(sideToMove_);
    state_.hash ^= zobrist.blackToMove;
    findChecksAndEnPassant();
    return undo;
}

void Position::unmake(Move move, const Undo& undo) {
    const Color them = sideToMove_;
    const Color us = opposite(them);
    sideToMove_ = us;
    moveNumber_ -= us == Color::black ? 1 : 0;
    state_ = undo.state;
    if (move.isNull()) {
        return;
    }
    const PieceType arrived = board_.typeOn(move.to());
    board_.remove(move.to(), {us, arrived});
    board_.put(move.from(), {us, move.promotion() ? PieceType::pawn : arrived});
    if (undo.captured) {
        board_.put(move.captureSquare(), {them, *undo.captured});
    } else if (const auto castling = move.castling()) {
        board_.remove(castling->rookTo(), {us, PieceType::rook});
        board_.put(castling->rookFrom(), {us, PieceType::rook});
    }
}

inline void Position::put(Square square, Piece piece) {
    board_.put(square, piece);
    state_.hash ^= zobrist.piece[piece][square];
}

inline void Position::remove(Square square, Piece piece) {
    board_.remove(square, piece);
    state_.hash ^= zobrist.piece[piece][square];
}

inline std::optional<PieceType> Position::movePieces(Move move) {
    const Color us = sideToMove_;
    const PieceType moved = board_.typeOn(move.from());
    const auto captured = capturedBy(move);
    if (captured) {
        remove(move.captureSquare(), {opposite(us), *captured});
        state_.halfmoveClock = 0;
    }
    remove(move.from(), {us, moved});
    put(move.to(), {us, move.promotion().value_or(moved)});

    if (moved == PieceType::pawn) {
        state_.halfmoveClock = 0;
        if (move.to().index() - move.from().index() == 2 * pawnStep(us)) {
            state_.passedSquare = move.from().offset(pawnStep(us));
        }
    } else if (const auto castling = move.castling()) {
        remove(castling->rookFrom(), {us, PieceType::rook});
        put(castling->rookTo(), {us, PieceType::rook});
    }
    return captured;
}

inline void Position::revokeCastlingOn(Bitboard touched) {
    constexpr Bitboard homes = "a1"_sq | "e1"_sq | "h1"_sq | "a8"_sq | "e8"_sq | "h8"_sq;
    if (!touched.intersects(homes)) {
        return;
    }
    state_.hash ^= zobrist.castling[state_.castling.index()];
    for (const Castling castling : allCastlings) {
        if (touched.intersects(castling.kingFrom() | castling.rookFrom())) {
            state_.castling.revoke(castling);
        }
    }
    state_.hash ^= zobrist.castling[state_.castling.index()];
}

inline void Position::findChecksAndEnPassant() {
    const Color them = opposite(sideToMove_);
    state_.checkers = board_.attackers(board_.king(sideToMove_), them);
    state_.enPassantCapturers = {};
    if (!state_.passedSquare) {
        return;
    }
    const Square target = *state_.passedSquare;
    for (const Square pawn : pawnAttacks(them, target) & board_.pieces(sideToMove_, PieceType::pawn)) {
        if (kingAttackersAfter({pawn, target, Move::Kind::enPassant}).empty()) {
            state_.enPassantCapturers |= pawn;
        }
    }
    // A double step that nobody can punish does not make the position a different one.
    if (state_.enPassantCapturers.any()) {
        state_.hash ^= zobrist.enPassant[target.file()];
    }
}

} // namespace classmate
