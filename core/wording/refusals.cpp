#include "core/wording/refusals.h"

#include "core/rules/legal_moves.h"
#include "core/wording/castling_refusals.h"

namespace classmate {
namespace {

using Shape = Mark::Shape;

/// Rings the piece, and shows where it may go instead.
Marks ringWithChoices(const Position& position, Square piece) {
    Bitboard targets;
    for (const Move move : legalMoves(position, piece)) {
        targets |= move.to();
    }
    return Marks().add(Shape::ring, piece).add(Shape::dot, targets, Mark::Tone::help);
}

Explanation explainWrongSide(Color toMove, Square piece) {
    return {forColor(toMove, Words::tr("It is White’s turn"), Words::tr("It is Black’s turn")),
            forColor(toMove, Words::tr("The piece on %1 is Black’s, and White may move only white pieces."),
                     Words::tr("The piece on %1 is White’s, and Black may move only black pieces."))
                .arg(nameOf(piece)),
            Marks().add(Shape::ring, piece)};
}

Explanation explainWrongShape(const Position& position, Square from) {
    const PerPiece title{
        Words::tr("A pawn does not move like that"),   Words::tr("A knight does not move like that"),
        Words::tr("A bishop does not move like that"), Words::tr("A rook does not move like that"),
        Words::tr("A queen does not move like that"),  Words::tr("A king does not move like that"),
    };
    const PerPiece sentence{
        Words::tr("It steps one square straight ahead, or two on its first move, and captures one square "
                  "diagonally ahead."),
        Words::tr("It jumps in an L: two squares in a straight line, then one to the side."),
        Words::tr("It slides only along diagonals, so it always stays on squares of one colour."),
        Words::tr("It slides only in straight lines: up, down, left or right."),
        Words::tr("It slides in a straight line or along a diagonal, and cannot turn on the way."),
        Words::tr("Except when it castles, it steps just one square, in any direction."),
    };
    const PieceType type = position.board().typeOn(from);
    return {title.of(type), sentence.of(type), ringWithChoices(position, from)};
}

Explanation explainOwnPiece(const Board& board, Square target) {
    const PerPiece sentence{
        Words::tr("Your own pawn stands on %1, and you cannot capture your own pieces."),
        Words::tr("Your own knight stands on %1, and you cannot capture your own pieces."),
        Words::tr("Your own bishop stands on %1, and you cannot capture your own pieces."),
        Words::tr("Your own rook stands on %1, and you cannot capture your own pieces."),
        Words::tr("Your own queen stands on %1, and you cannot capture your own pieces."),
        Words::tr("Your own king stands on %1, and you cannot capture your own pieces."),
    };
    return {Words::tr("That square is taken"), sentence.of(board.typeOn(target)).arg(nameOf(target)),
            Marks().add(Shape::ring, target)};
}

Explanation explainBlocked(const Board& board, const Refusal& refusal) {
    const Square from = refusal.attempt.from;
    const Square nearest = *std::ranges::min_element(
        refusal.culprits, {}, [from](Square square) { return distance(from, square); });
    const Marks marks = Marks().add(Shape::ring, refusal.culprits);
    if (nearest == refusal.attempt.to) {
        return {Words::tr("Your pawn is blocked"),
                Words::tr("A piece stands on %1, and a pawn captures only diagonally, never straight ahead.")
                    .arg(nameOf(nearest)),
                marks};
    }
    const PerPiece title{.pawn = Words::tr("Your pawn cannot jump"),
                         .bishop = Words::tr("Your bishop cannot jump"),
                         .rook = Words::tr("Your rook cannot jump"),
                         .queen = Words::tr("Your queen cannot jump")};
    const PerPiece sentence{
        Words::tr("The pawn on %1 is in its way."),   Words::tr("The knight on %1 is in its way."),
        Words::tr("The bishop on %1 is in its way."), Words::tr("The rook on %1 is in its way."),
        Words::tr("The queen on %1 is in its way."),  Words::tr("The king on %1 is in its way."),
    };
    return {title.of(board.typeOn(from)), sentence.of(board.typeOn(nearest)).arg(nameOf(nearest)), marks};
}

Explanation explainKingIntoCheck(const Board& board, const Refusal& refusal) {
    const PerPiece sentence{
        Words::tr("If it goes to %1, the pawn on %2 attacks it."),
        Words::tr("If it goes to %1, the knight on %2 attacks it."),
        Words::tr("If it goes to %1, the bishop on %2 attacks it."),
        Words::tr("If it goes to %1, the rook on %2 attacks it."),
        Words::tr("If it goes to %1, the queen on %2 attacks it."),
        Words::tr("If it goes to %1, the king on %2 attacks it: two kings may never touch."),
    };
    const Square attacker = refusal.culprits.first();
    const Square target = refusal.attempt.to;
    return {Words::tr("Your king may not step into check"),
            sentence.of(board.typeOn(attacker)).arg(nameOf(target), nameOf(attacker)),
            Marks().add(Shape::fill, target).addArrows(refusal.culprits, target)};
}

QString stillInCheckSentence(const Position& position, Bitboard attackers) {
    if (position.checkers().several()) {
        return Words::tr("Two pieces attack your king at once, so only a move by the king can save it.");
    }
    const PerPiece remaining{
        Words::tr("After that move, the pawn on %1 would still attack your king."),
        Words::tr("After that move, the knight on %1 would still attack your king."),
        Words::tr("After that move, the bishop on %1 would still attack your king."),
        Words::tr("After that move, the rook on %1 would still attack your king."),
        Words::tr("After that move, the queen on %1 would still attack your king."),
    };
    const PerPiece uncovered{
        .bishop =
            Words::tr("That move stops one attack on your king, but opens another from the bishop on %1."),
        .rook = Words::tr("That move stops one attack on your king, but opens another from the rook on %1."),
        .queen =
            Words::tr("That move stops one attack on your king, but opens another from the queen on %1."),
    };
    const bool remains = attackers.intersects(position.checkers());
    const Square attacker = (remains ? position.checkers() : attackers).first();
    return (remains ? remaining : uncovered).of(position.board().typeOn(attacker)).arg(nameOf(attacker));
}

Explanation explainStillInCheck(const Position& position, const Refusal& refusal) {
    const Square king = position.board().king(position.sideToMove());
    return {Words::tr("Your king is in check"), stillInCheckSentence(position, refusal.culprits),
            Marks().addArrows(refusal.culprits | position.checkers(), king)};
}

QString pinSentence(const Position& position, Attempt attempt, Square pinner) {
    const PerPiece leaving{.bishop = Words::tr("If it leaves %1, the bishop on %2 attacks your king."),
                           .rook = Words::tr("If it leaves %1, the rook on %2 attacks your king."),
                           .queen = Words::tr("If it leaves %1, the queen on %2 attacks your king.")};
    const PerPiece going{.bishop = Words::tr("If it goes to %1, the bishop on %2 attacks your king."),
                         .rook = Words::tr("If it goes to %1, the rook on %2 attacks your king."),
                         .queen = Words::tr("If it goes to %1, the queen on %2 attacks your king.")};
    // "If it leaves" would be false of a piece that can stay on the line of the pin.
    const Board& board = position.board();
    const bool frozen =
        board.typeOn(attempt.from) != PieceType::pawn && legalMoves(position, attempt.from).empty();
    return (frozen ? leaving : going)
        .of(board.typeOn(pinner))
        .arg(nameOf(frozen ? attempt.from : attempt.to), nameOf(pinner));
}

Explanation explainPinned(const Position& position, const Refusal& refusal) {
    const Board& board = position.board();
    const Square piece = refusal.attempt.from;
    const Square king = board.king(position.sideToMove());
    const Square pinner = refusal.culprits.first();
    const Bitboard shields = between(pinner, king) & board.occupied();
    const Marks marks = Marks().add(Shape::fill, shields | king).addArrows(refusal.culprits, king);
    if (shields != piece) {
        const PerPiece sentence{
            .bishop = Words::tr("Capturing en passant would open a line from the bishop on %1 to your king."),
            .rook = Words::tr("Capturing en passant would open a line from the rook on %1 to your king."),
            .queen = Words::tr("Capturing en passant would open a line from the queen on %1 to your king.")};
        return {Words::tr("Your king would be in check"),
                sentence.of(board.typeOn(pinner)).arg(nameOf(pinner)), marks};
    }
    const PerPiece title{Words::tr("Your pawn is pinned"), Words::tr("Your knight is pinned"),
                         Words::tr("Your bishop is pinned"), Words::tr("Your rook is pinned"),
                         Words::tr("Your queen is pinned")};
    return {title.of(board.typeOn(piece)), pinSentence(position, refusal.attempt, pinner), marks};
}

} // namespace

Explanation explainRefusal(const History& history, const Refusal& refusal) {
    using enum Refusal::Reason;
    const Position& position = history.current();
    const Square from = refusal.attempt.from;
    const Square to = refusal.attempt.to;
    switch (refusal.reason) {
    case noPiece:
        return {Words::tr("That square is empty"),
                Words::tr("There is no piece on %1 to move.").arg(nameOf(from)),
                Marks().add(Shape::ring, from)};
    case notYourTurn: return explainWrongSide(position.sideToMove(), from);
    case castleNoRight:
    case castleBlocked:
    case castleOutOfCheck:
    case castleThroughCheck:
    case castleIntoCheck: return explainCastlingRefusal(history, refusal);
    case pawnDoubleStep:
        return {Words::tr("This pawn has already moved"),
                Words::tr("A pawn may step two squares only on its very first move."),
                ringWithChoices(position, from)};
    case wrongShape: return explainWrongShape(position, from);
    case ownPiece: return explainOwnPiece(position.board(), to);
    case blocked: return explainBlocked(position.board(), refusal);
    case enPassantUnavailable:
        return {
            Words::tr("You cannot capture en passant now"),
            Words::tr("A pawn beside yours can be captured in passing only right after it steps two squares, "
                      "and the pawn on %1 did not just do that.")
                .arg(nameOf(refusal.culprits.first())),
            Marks().add(Shape::ring, refusal.culprits)};
    case pawnNeedsCapture:
        return {Words::tr("There is nothing to capture"),
                Words::tr("A pawn moves diagonally only when it captures, and %1 is empty.").arg(nameOf(to)),
                ringWithChoices(position, from).add(Shape::cross, to)};
    case kingIntoCheck: return explainKingIntoCheck(position.board(), refusal);
    case stillInCheck: return explainStillInCheck(position, refusal);
    case pinned: return explainPinned(position, refusal);
    }
    return {};
}

} // namespace classmate
