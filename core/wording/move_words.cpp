#include "core/wording/move_words.h"

#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/tactics/ideas.h"
#include "core/text/move_names.h"
#include "core/wording/events.h"

#include <algorithm>

namespace classmate {

namespace {

/// The pieces of the side to move that the last move has put in danger by attacking them.
Bitboard newlyAttacked(const Position& before, const Position& after) {
    const Color side = after.sideToMove();
    Bitboard targets;
    for (const Square target : hangingPieces(after, side) & ~hangingPieces(before, side)) {
        if ((after.board().attackers(target, opposite(side)) &
             ~before.board().attackers(target, opposite(side)))
                .any()) {
            targets |= target;
        }
    }
    return targets;
}

/// The piece that attacks `target` through the square that the move has left.
std::optional<Square> uncoveredAttacker(const Board& board, Move move, Square target) {
    for (const Square attacker : board.attackers(target, board.pieceOn(move.to()).color)) {
        if (attacker != move.to() && between(attacker, target).contains(move.from())) {
            return attacker;
        }
    }
    return std::nullopt;
}

/// What the piece on `attacker` would attack, were the one on `front` gone.
Bitboard standingBehind(const Board& board, Square attacker, Square front) {
    return attacksOf(board.pieceOn(attacker), attacker, board.occupied() ^ front) &
           ~board.attacksFrom(attacker) & board.occupied();
}

/// The piece behind `front`, if it is no bigger and is worth capturing too.
std::optional<PlacedPiece> skeweredBehind(const Board& board, Square attacker, PlacedPiece front) {
    const Color them = board.pieceOn(front.square).color;
    for (const Square square : standingBehind(board, attacker, front.square) & officersOf(board, them)) {
        const int points = pointsOf(board.typeOn(square));
        if (points <= pointsOf(front.type) &&
            (points > pointsOf(board.typeOn(attacker)) || board.attackers(square, them).empty())) {
            return placedOn(board, square);
        }
    }
    return std::nullopt;
}

/// Empty unless the move pins a piece.
QString describePin(const Position& before, Move move, const Naming& naming) {
    const std::vector<Idea> ideas = ideasOf(before, move);
    const auto pin = std::ranges::find(ideas, Idea::Kind::pins, &Idea::kind);
    if (pin == ideas.end()) {
        return {};
    }
    const Board board = before.after(move).board();
    const Bitboard behind = standingBehind(board, move.to(), pin->piece->square);
    const bool winsIt = newlyAttacked(before, before.after(move)).contains(pin->piece->square);
    return joined({phrase(Words::tr("That pins {the %1}, because {the %2} stands behind it."),
                          {*pin->piece, placedOn(board, behind.first())}, naming),
                   winsIt ? Words::tr("The pinned piece is in danger, too.") : QString()});
}

QString describeAttacks(const Position& before, Move move, Bitboard prize, const Naming& naming) {
    const Position after = before.after(move);
    const Board& board = after.board();
    Bitboard targets = newlyAttacked(before, after);
    if (!exchangeReaches(before, move, pointsTakenBy(before, move))) {
        // A piece that is about to be captured attacks nothing, but one that it uncovers still does.
        targets &= ~board.attacksFrom(move.to());
    }
    const Bitboard waiting = prize & ~board.pieces(PieceType::pawn) &
                             hangingPieces(before, after.sideToMove()) &
                             hangingPieces(after, after.sideToMove());
    const QString reminder = waiting.any() ? phrase(Words::tr("{The %1} is still under attack."),
                                                    {biggestOf(board, waiting)}, naming)
                                           : QString();
    if (targets.empty()) {
        return after.inCheck() || before.capturedBy(move) || threatenedMate(after) ? reminder : QString();
    }
    const PlacedPiece first =
        biggestOf(board, after.inCheck() && targets.intersects(prize) ? prize : targets);
    const Bitboard others = targets & ~Bitboard(first.square) & (prize | ~board.pieces(PieceType::pawn));
    if (others.any() && !after.inCheck()) {
        const PlacedPiece second = biggestOf(board, others.intersects(prize) ? prize : others);
        const bool isFork = (board.attacksFrom(move.to()) & (first.square | second.square)).several();
        return phrase(isFork ? Words::tr("That is a fork: it attacks {the %1} and {the %2}.")
                             : Words::tr("That attacks {the %1} and {the %2}."),
                      {first, second}, naming);
    }
    if (const auto behind = skeweredBehind(board, move.to(), first); behind && !after.inCheck()) {
        return phrase(Words::tr("That is a skewer: it attacks {the %1}, and {the %2} stands behind it."),
                      {first, *behind}, naming);
    }
    if (const auto attacker = uncoveredAttacker(board, move, first.square)) {
        return joined({phrase(Words::tr("That clears the way for {the %1}, which now attacks {the %2}."),
                              {placedOn(board, *attacker), first}, naming),
                       reminder});
    }
    return joined({phrase(after.inCheck() || threatenedMate(after)
                              ? Words::tr("At the same time, {the %1} is attacked.")
                              : Words::tr("That attacks {the %1}."),
                          {first}, naming),
                   reminder});
}

} // namespace

Naming namingFor(const Board& board, std::optional<Color> learner) {
    return {learner ? board.pieces(*learner) : Bitboard()};
}

QString aboutMove(const QString& sentence, const Position& before, Move move, std::optional<Color> learner) {
    const Board& board = before.board();
    const PlacedPiece mover = placedOn(board, move.from());
    // Its square is named only where another piece of the kind could be meant.
    const bool isAlone = !board.pieces(before.sideToMove(), mover.type).several() ||
                         (mover.type == PieceType::pawn && !before.capturedBy(move));
    return phrase(sentence,
                  {mover, move.to(),
                   PlacedPiece{before.capturedBy(move).value_or(PieceType::pawn), move.captureSquare()}},
                  {namingFor(board, learner).yours, isAlone ? move.from() : Bitboard()});
}

QString describeAction(const Position& before, Move move, std::optional<Color> learner) {
    if (move.promotion()) {
        return describeMove(before, move);
    }
    if (move.castling()) {
        return aboutMove(Words::tr("{The %1} castles."), before, move, learner);
    }
    const bool checks = before.after(move).inCheck() && !isCheckmate(before.after(move));
    if (before.capturedBy(move)) {
        return aboutMove(checks ? Words::tr("{The %1} captures {the %3} with check.")
                                : Words::tr("{The %1} captures {the %3}."),
                         before, move, learner);
    }
    return aboutMove(checks ? Words::tr("{The %1} goes to %2 with check.")
                            : Words::tr("{The %1} goes to %2."),
                     before, move, learner);
}

QString nameInWords(const Position& before, Move move) {
    if (move.castling()) {
        return Words::tr("castling");
    }
    const QString words =
        aboutMove(before.capturedBy(move) ? Words::tr("{the %1} takes on %2") : Words::tr("{the %1} to %2"),
                  before, move);
    //: %1 is a move in words, such as "the knight to f3".
    return before.after(move).inCheck() ? Words::tr("%1, with check").arg(words) : words;
}

QString describeMateThreat(const Position& after) {
    const auto mate = threatenedMate(after);
    return mate ? phrase(Words::tr("That threatens checkmate on %1."), {mate->to()}) : QString();
}

QString describeThreats(const Position& before, Move move, Bitboard prize, std::optional<Color> learner) {
    const Position after = before.after(move);
    const Naming naming = namingFor(after.board(), learner);
    const QString pin = after.inCheck() ? QString() : describePin(before, move, naming);
    const Bitboard targets = newlyAttacked(before, after);
    const bool isAllPin =
        !pin.isEmpty() && !targets.several() && !targets.intersects(after.board().pieces(PieceType::pawn));
    const auto mate = threatenedMate(after);
    const bool isAllMate = mate && targets == Bitboard(mate->to());
    return joined({describeMateThreat(after),
                   isAllPin || isAllMate ? QString() : describeAttacks(before, move, prize, naming), pin});
}

QString describeNextMove(const Position& after, Move next, std::optional<Color> learner) {
    const Position passed = after.after(Move::null());
    const Position then = passed.after(next);
    const Board& board = then.board();
    const QString threat =
        aboutMove(passed.capturedBy(next) ? Words::tr("Now {the %1} threatens to capture {the %3}.")
                                          : Words::tr("Now {the %1} threatens to go to %2."),
                  passed, next, learner);
    const Bitboard targets = newlyAttacked(passed, then);
    if (targets.empty() || !exchangeReaches(passed, next, pointsTakenBy(passed, next)) ||
        (passed.capturedBy(next) && !then.inCheck())) {
        // A trade or a quiet move is no threat to a learner, unless its result is told.
        if (!exchangeReaches(passed, next, 1)) {
            return joined({threat, Words::tr("That would go on to win material.")});
        }
        return joined({threat, then.inCheck() ? Words::tr("That would be check.") : QString()});
    }
    const PlacedPiece first = biggestOf(board, targets);
    const Bitboard others =
        (targets ^ first.square) | (then.inCheck() ? board.king(then.sideToMove()) : Bitboard());
    const auto isSafe = [&then](Move flight) { return exchangeReaches(then, flight, 0); };
    const bool isTrapped =
        first.type != PieceType::pawn && std::ranges::none_of(legalMoves(then, first.square), isSafe);
    const Naming naming{namingFor(board, learner).yours, board.pieces(PieceType::king)};
    if (others.any()) {
        return joined({threat, phrase(Words::tr("That would attack both {the %1} and {the %2}."),
                                      {biggestOf(board, others), first}, naming)});
    }
    return joined({threat, phrase(isTrapped ? Words::tr("Then {the %1} would have no safe square.")
                                            : Words::tr("That would attack {the %1}."),
                                  {first}, naming)});
}

QString describeCount(const Position& before, Move move) {
    const Board& board = before.board();
    const int attackers = controlOf(board, move.to(), before.sideToMove()).count();
    const int guards = controlOf(board, move.to(), opposite(before.sideToMove())).count();
    const auto victim = before.capturedBy(move);
    if (!victim || guards == 0 || attackers <= guards || exchangeValue(before, move) <= 0 ||
        pointsOf(*victim) > pointsOf(board.typeOn(move.from()))) {
        return {};
    }
    return Words::tr("On %1, %2 pieces attack and only %n defend(s).", nullptr, guards)
        .arg(nameOf(move.to()))
        .arg(attackers);
}

} // namespace classmate
