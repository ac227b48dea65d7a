#include "core/wording/events.h"

namespace classmate {
namespace {

constexpr Mark::Tone helpful = Mark::Tone::help;

Explanation explainEnPassant(Move move) {
    return {
        Words::tr("En passant: a special pawn capture"),
        Words::tr("The pawn on %1 had just stepped two squares, so it could be captured on %2, as if it had "
                  "stepped only one.")
            .arg(nameOf(move.captureSquare()), nameOf(move.to())),
        Marks().addArrows(move.from(), move.to(), helpful).add(Mark::Shape::cross, move.captureSquare())};
}

Explanation explainCastling(Castling castling) {
    return {forColor(castling.color, Words::tr("White castles"), Words::tr("Black castles")),
            Words::tr("In this one move the king steps two squares to %1, and the rook hops over it to %2.")
                .arg(nameOf(castling.kingTo()), nameOf(castling.rookTo())),
            Marks().add(Mark::Shape::ring, castling.kingTo() | castling.rookTo(), helpful)};
}

Explanation explainPromotion(Move move) {
    const PerPiece sentence{
        .knight =
            Words::tr("A pawn that reaches the far side turns into another piece: this one became a knight."),
        .bishop =
            Words::tr("A pawn that reaches the far side turns into another piece: this one became a bishop."),
        .rook =
            Words::tr("A pawn that reaches the far side turns into another piece: this one became a rook."),
        .queen =
            Words::tr("A pawn that reaches the far side turns into another piece: this one became a queen.")};
    return {Words::tr("The pawn is promoted"), sentence.of(*move.promotion()),
            Marks().add(Mark::Shape::ring, move.to(), helpful)};
}

Explanation explainCheck(const Position& position) {
    const Color checked = position.sideToMove();
    const Bitboard checkers = position.checkers();
    const Marks marks = Marks().addArrows(checkers, position.board().king(checked));
    if (checkers.several()) {
        return {
            forColor(checked, Words::tr("White is in double check"), Words::tr("Black is in double check")),
            Words::tr("Two pieces attack the king at once, so the king itself must move."), marks};
    }
    const PerPiece sentence{
        Words::tr("The pawn on %1 attacks the king, and the next move must make the king safe."),
        Words::tr("The knight on %1 attacks the king, and the next move must make the king safe."),
        Words::tr("The bishop on %1 attacks the king, and the next move must make the king safe."),
        Words::tr("The rook on %1 attacks the king, and the next move must make the king safe."),
        Words::tr("The queen on %1 attacks the king, and the next move must make the king safe."),
    };
    return {forColor(checked, Words::tr("White is in check"), Words::tr("Black is in check")),
            sentence.of(position.board().typeOn(checkers.first())).arg(nameOf(checkers.first())), marks};
}

} // namespace

std::optional<Explanation> explainSpecialMove(Move move) {
    switch (move.kind()) {
    case Move::Kind::enPassant: return explainEnPassant(move);
    case Move::Kind::castling: return explainCastling(*move.castling());
    case Move::Kind::promotion: return explainPromotion(move);
    case Move::Kind::normal: break;
    }
    return std::nullopt;
}

std::optional<Explanation> explainEvent(const Position& before, Move move) {
    auto special = explainSpecialMove(move);
    const Position after = before.after(move);
    if (!after.inCheck()) {
        return special;
    }
    Explanation check = explainCheck(after);
    if (special) {
        check.sentence = special->sentence + ' ' + check.sentence;
        check.marks.add(special->marks);
    }
    return check;
}

QString describeMove(const Board& before, Move move) {
    if (move.isNull()) {
        return Words::tr("The turn is passed.");
    }
    if (const auto promotion = move.promotion()) {
        const PerPiece promoting{.knight = Words::tr("The pawn on %1 goes to %2 and becomes a knight."),
                                 .bishop = Words::tr("The pawn on %1 goes to %2 and becomes a bishop."),
                                 .rook = Words::tr("The pawn on %1 goes to %2 and becomes a rook."),
                                 .queen = Words::tr("The pawn on %1 goes to %2 and becomes a queen.")};
        return promoting.of(*promotion).arg(nameOf(move.from()), nameOf(move.to()));
    }
    if (const auto special = explainSpecialMove(move)) {
        return special->sentence;
    }
    const PerPiece moving{
        Words::tr("The pawn on %1 moves to %2."),   Words::tr("The knight on %1 moves to %2."),
        Words::tr("The bishop on %1 moves to %2."), Words::tr("The rook on %1 moves to %2."),
        Words::tr("The queen on %1 moves to %2."),  Words::tr("The king on %1 moves to %2."),
    };
    const PerPiece capturing{
        Words::tr("The pawn on %1 captures on %2."),   Words::tr("The knight on %1 captures on %2."),
        Words::tr("The bishop on %1 captures on %2."), Words::tr("The rook on %1 captures on %2."),
        Words::tr("The queen on %1 captures on %2."),  Words::tr("The king on %1 captures on %2."),
    };
    return (before.at(move.to()) ? capturing : moving)
        .of(before.typeOn(move.from()))
        .arg(nameOf(move.from()), nameOf(move.to()));
}

} // namespace classmate
