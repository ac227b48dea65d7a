#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/tactics/move_study.h"

#include <algorithm>

namespace classmate {

namespace {

using enum Idea::Kind;

void findNecessity(MoveStudy& study) {
    const Bitboard checkers = study.before.checkers();
    if (isCheckmate(study.after)) {
        study.add(checkmates, 200, study.now().king(study.them));
    } else if (study.after.inCheck()) {
        study.add(checks, 47, study.now().king(study.them));
    }
    if (countLegalMoves(study.before) == 1) {
        study.add(onlyMove, 96, checkers);
    }
    if (checkers.any()) {
        const auto otherWay = study.mover == PieceType::king ? leavesCheck : blocksCheck;
        const auto kind =
            study.captured && checkers.contains(study.move.captureSquare()) ? capturesChecker : otherWay;
        study.add(kind, 94, checkers, biggestOf(study.was(), checkers));
    }
    if (const auto promotion = study.move.promotion(); promotion && study.stays()) {
        study.add(promotes, 99, study.to, PlacedPiece{*promotion, study.to});
    }
}

/// The enemy pieces that the slider on `pinner` holds in front of their king, or of a piece worth more than
/// both.
Bitboard pinnedBy(const Board& board, Square pinner) {
    const Piece piece = board.pieceOn(pinner);
    const Color other = opposite(piece.color);
    Bitboard pinned;
    for (const Square front : board.attacksFrom(pinner) & officersOf(board, other)) {
        const Bitboard behind = attacksOf(piece, pinner, board.occupied() ^ front) &
                                ~board.attacksFrom(pinner) & board.pieces(other);
        if (behind.empty() || board.attacksFrom(front).contains(pinner)) {
            continue;
        }
        const PieceType prize = board.typeOn(behind.first());
        if (prize == PieceType::king ||
            pointsOf(prize) > std::max(pointsOf(piece.type), pointsOf(board.typeOn(front)))) {
            pinned |= front;
        }
    }
    return pinned;
}

Bitboard pinnedPieces(const Board& board, Color side) {
    Bitboard pinned;
    for (const Square slider :
         board.pieces(opposite(side)) & (board.diagonalSliders() | board.straightSliders())) {
        pinned |= pinnedBy(board, slider);
    }
    return pinned;
}

/// The enemy pieces that the move puts in danger by bringing another attacker to bear on them.
Bitboard freshTargets(const MoveStudy& study) {
    Bitboard targets;
    for (const Square target : hangingPieces(study.after, study.them) &
                                   ~hangingPieces(study.before, study.them) &
                                   attackedPieces(study.now(), study.them)) {
        const Control was = controlOf(study.was(), target, study.us);
        const Control now = controlOf(study.now(), target, study.us);
        const Bitboard fresh = (now.direct & ~was.direct) | (now.behind & ~was.behind);
        // A piece that is about to be captured attacks nothing, but one that it uncovers still does.
        const bool isUncovered =
            (fresh & now.direct & ~Bitboard(study.to)).any() && study.now().typeOn(target) > study.mover;
        if (study.stays() ? fresh.any() : isUncovered) {
            targets |= target;
        }
    }
    return targets;
}

void findAttacks(MoveStudy& study) {
    const Board& board = study.now();
    if (const Bitboard targets = freshTargets(study); targets.any()) {
        const PlacedPiece target = biggestOf(board, targets);
        study.add(attacks, target.type == PieceType::pawn ? 50 : 63, targets, target);
    }
    if (!study.stays()) {
        return;
    }
    const Bitboard pinned = pinnedPieces(board, study.them);
    if (const Bitboard fresh = pinnedBy(board, study.to) & ~pinnedPieces(study.was(), study.them);
        fresh.any()) {
        study.add(pins, 58, fresh, biggestOf(board, fresh));
    }
    for (const Square target : study.newReach() & attackedPieces(board, study.them)) {
        const int attackers = controlOf(board, target, study.us).count();
        const bool isStrained = attackers >= controlOf(board, target, study.them).count() &&
                                !pawnCover(board, study.them).contains(target);
        if (pinned.contains(target) || (isStrained && study.mover != PieceType::pawn)) {
            study.add(pressures, pinned.contains(target) ? 48 : 20 + (6 * std::min(attackers, 3)), target,
                      placedOn(board, target));
        }
    }
}

/// The mover's pieces that are still in danger. A check only puts off their capture, and no guard makes up
/// for a lesser attacker.
Bitboard stillInDanger(const MoveStudy& study) {
    const Board& board = study.now();
    Bitboard unsafe = hangingPieces(study.after, study.us);
    for (const Square ward : board.pieces(study.us) & ~board.pieces(PieceType::king)) {
        const auto isDangerous = [&](Square attacker) {
            const PieceType type = board.typeOn(attacker);
            return study.after.inCheck() ||
                   (type != PieceType::king && pointsOf(type) < pointsOf(board.typeOn(ward)));
        };
        if (std::ranges::any_of(board.attackers(ward, study.them), isDangerous)) {
            unsafe |= ward;
        }
    }
    return unsafe;
}

void findDefences(MoveStudy& study) {
    const Board& board = study.now();
    const Bitboard hanging = stillInDanger(study);
    if (study.wasHanging.contains(study.from) && study.stays() &&
        study.was().attackers(study.from, study.them).any()) {
        // The cheapest attacker is the one to flee from.
        const Square chaser =
            std::ranges::min(study.was().attackers(study.from, study.them), {},
                             [&study](Square square) { return study.was().typeOn(square); });
        study.add(escapes, study.mover == PieceType::pawn ? 54 : 76, study.from,
                  placedOn(study.was(), chaser));
    }
    if (!study.stays() || study.move.castling()) {
        return;
    }
    for (const Square ward : attackedPieces(study.was(), study.us) & ~hanging & ~Bitboard(study.from)) {
        const PlacedPiece piece = placedOn(board, ward);
        const int guards = controlOf(study.was(), ward, study.us).count();
        const bool isGuarded = controlOf(board, ward, study.us).count() > guards;
        const bool isShielded =
            std::ranges::any_of(study.was().attackers(ward, study.them),
                                [&](Square attacker) { return between(attacker, ward).contains(study.to); });
        if (study.wasHanging.contains(ward) && (isGuarded || isShielded)) {
            study.add(isShielded ? shields : defends, piece.type == PieceType::pawn ? 64 : 74, ward, piece);
        } else if (isGuarded && study.newReach().contains(ward) &&
                   guards <= controlOf(board, ward, study.them).count()) {
            study.add(supports, study.mover == PieceType::pawn ? 38 : 29, ward, piece);
        }
    }
    const Bitboard freed =
        pinnedPieces(study.was(), study.us) & ~pinnedPieces(board, study.us) & ~Bitboard(study.from);
    if (freed.any()) {
        study.add(unpins, 47, freed, biggestOf(board, freed));
    }
}

/// Whether the piece on that square is in danger, and loses by every move that it has.
bool isTrapped(const Position& position, Square square) {
    return !position.inCheck() && hangingPieces(position, position.sideToMove()).contains(square) &&
           std::ranges::none_of(legalMoves(position, square),
                                [&](Move move) { return exchangeReaches(position, move, 0); });
}

/// Whether the move frees a square for a piece that a pawn was about to trap.
void findRoom(MoveStudy& study) {
    if (study.before.inCheck() || study.after.inCheck() || study.captured) {
        return;
    }
    const Position passed = study.before.after(Move::null());
    for (const Square piece :
         study.was().attackers(study.from, study.us) & officersOf(study.was(), study.us)) {
        for (const Move push : legalMoves(passed, passed.board().pieces(PieceType::pawn))) {
            if (pawnAttacks(study.them, push.to()).contains(piece) && exchangeReaches(passed, push, 0) &&
                isTrapped(passed.after(push), piece) && isLegal(study.after, push) &&
                !isTrapped(study.after.after(push), piece) &&
                study.now().attackers(study.from, study.them).empty()) {
                study.add(makesRoom, 73, study.from, placedOn(study.now(), piece));
                return;
            }
        }
    }
}

/// The enemy pieces of the same worth that attack the piece on that square.
Bitboard rivalsOf(const Board& board, Square square) {
    const Piece piece = board.pieceOn(square);
    Bitboard rivals;
    for (const Square attacker : controlOf(board, square, opposite(piece.color)).direct) {
        if (pointsOf(board.typeOn(attacker)) == pointsOf(piece.type)) {
            rivals |= attacker;
        }
    }
    return rivals;
}

bool isWellAhead(const MoveStudy& study) {
    // A single pawn may be given back at any time.
    return materialLead(study.was(), study.us) >= 2;
}

void findTrade(MoveStudy& study) {
    const Square square = study.move.captureSquare();
    const PlacedPiece victim{*study.captured, square};
    const bool isEven = pointsOf(victim.type) == pointsOf(study.mover) &&
                        controlOf(study.now(), study.to, study.them).direct.any();
    if (!isEven) {
        study.add(captures, study.isSafe() ? 66 : 40, square, victim);
    } else if (victim.type == PieceType::pawn) {
        study.add(trades, 60, square, victim);
    } else if (isWellAhead(study)) {
        study.add(tradesWhenAhead, 78, square, victim);
    } else {
        const bool isStronger =
            rankFor(study.them, square) >= 4 &&
            scopeOf(study.was(), square).count() > scopeOf(study.was(), study.from).count();
        study.add(isStronger ? tradesActivePiece : trades, 68, square, victim);
    }
    if (isEven && hasBishopPair(study.was(), study.them) && victim.type == PieceType::bishop &&
        study.mover == PieceType::knight) {
        study.add(winsBishopPair, 70, square, victim);
    }
}

void findTradeOffers(MoveStudy& study) {
    if (study.mover == PieceType::pawn || study.mover == PieceType::king || !study.isSafe()) {
        return;
    }
    const Bitboard oldRivals = rivalsOf(study.was(), study.from);
    const Bitboard rivals = rivalsOf(study.now(), study.to);
    if (oldRivals.any() && rivals.empty()) {
        const PlacedPiece rival = biggestOf(study.was(), oldRivals);
        study.add(avoidsTrade, isWellAhead(study) ? 40 : 55, oldRivals, rival);
        if (study.mover == PieceType::bishop && rival.type == PieceType::knight &&
            hasBishopPair(study.was(), study.us)) {
            study.add(keepsBishopPair, 56, study.now().pieces(study.us, PieceType::bishop), rival);
        }
    }
    // A knight may also go after a bishop, or a bishop after a knight.
    const Bitboard minors = study.now().pieces(PieceType::knight) | study.now().pieces(PieceType::bishop);
    const Bitboard chased = minors.contains(study.to)
                                ? study.newReach() & minors & study.now().pieces(study.them) &
                                      ~hangingPieces(study.after, study.them)
                                : Bitboard();
    if (const Bitboard fresh = (rivals & ~oldRivals) | chased; fresh.any()) {
        const PlacedPiece rival = biggestOf(study.now(), fresh);
        const int likeForLike = rival.type == PieceType::queen ? 58 : 46;
        const int weight = rival.type == study.mover ? likeForLike : 40;
        study.add(offersTrade, weight + (isWellAhead(study) ? 10 : 0), fresh, rival);
    }
}

} // namespace

void findForcingIdeas(MoveStudy& study) {
    findNecessity(study);
    findAttacks(study);
    findDefences(study);
    findRoom(study);
    if (study.captured) {
        findTrade(study);
    } else {
        findTradeOffers(study);
    }
}

} // namespace classmate
