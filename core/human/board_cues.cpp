// What can be seen without asking what the other side will do.

#include "core/human/scene.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"

namespace classmate::human {
namespace {

void addTravel(Cues& cues, const Scene& scene) {
    const Square from = scene.move.from().relativeTo(scene.us);
    const Square to = scene.move.to().relativeTo(scene.us);
    const Bitboard checkers = scene.after.checkers();
    const int answers = countLegalMoves(scene.after);
    cues.insert(
        cues.end(),
        {cue::arrival(scene.type, to.index()), cue::departure(scene.type, from.index()),
         cue::travel(scene.type, std::abs(indexOf(to.file()) - indexOf(from.file())),
                     7 + indexOf(to.rank()) - indexOf(from.rank())),
         cue::manner(indexOf(scene.move.kind()), kindIndex(scene.move.promotion())),
         cue::capture(scene.type, kindIndex(scene.victim)),
         cue::leadAfter(kindIndex(scene.victim), sizeOfBalance(materialLead(scene.after.board(), scene.us))),
         cue::check(scene.type, flag(checkers.contains(scene.move.to())) +
                                    (2 * flag(checkers.intersects(~Bitboard(scene.move.to()))))),
         cue::replies(flag(checkers.any()), answers)});
}

void addKings(Cues& cues, const Scene& scene) {
    for (const Color side : bothColors) {
        const Square king = scene.before.board().king(side);
        const int gap = distance(scene.move.to(), king);
        cues.push_back(cue::kingDistance(flag(side == scene.us), scene.type, gap,
                                         trendOf(distance(scene.move.from(), king), gap)));
    }
    const Bitboard zone = kingAttacks(scene.before.board().king(scene.them));
    const int hits = (scene.reach & zone).count();
    cues.push_back(cue::kingPressure(scene.type, hits, trendOf((scene.oldReach & zone).count(), hits)));
}

void addStanding(Cues& cues, const Scene& scene, bool isAfter) {
    const Board& board = (isAfter ? scene.after : scene.before).board();
    const Square square = isAfter ? scene.move.to() : scene.move.from();
    const int squares = ((isAfter ? scene.reach : scene.oldReach) & ~board.pieces(scene.us)).count();
    const Bitboard pawns = board.pieces(PieceType::pawn) & Bitboard::of(square.file());
    cues.push_back(cue::mobility(flag(isAfter), scene.type, (squares + 1) / 2));
    cues.push_back(cue::fileState(flag(isAfter), scene.type, (pawns & board.pieces(scene.us)).count(),
                                  (pawns & board.pieces(scene.them)).count()));
}

void addNeighbours(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    const Square centre = scene.move.to().relativeTo(scene.us);
    for (const Square square : kingAttacks(scene.move.to()) & board.occupied()) {
        const Square seen = square.relativeTo(scene.us);
        const int cell = (3 * (1 + indexOf(seen.rank()) - indexOf(centre.rank()))) + 1 +
                         indexOf(seen.file()) - indexOf(centre.file());
        const Piece other = board.pieceOn(square);
        cues.push_back(
            cue::neighbour(scene.type, cell - flag(cell > 4), flag(other.color == scene.us),
                           flag(other.type != PieceType::pawn) + flag(other.type == PieceType::king)));
    }
}

void addAttacks(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    const Square to = scene.move.to();
    for (const Square target : scene.reach & board.pieces(scene.them)) {
        const int kind = indexOf(board.typeOn(target));
        cues.push_back(cue::attack(flag(scene.oldReach.contains(target)), scene.type, kind,
                                   flag(board.attackers(target, scene.them).any())));
        for (const Square hidden : hiddenBehind(board, to, target) & board.pieces(scene.them)) {
            cues.push_back(cue::lineUp(sliderIndex(board.typeOn(to)), kind, indexOf(board.typeOn(hidden))));
        }
    }
}

void addDiscoveries(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    Bitboard opened;
    for (const Square slider :
         board.slidersAimedAt(scene.move.from(), scene.us) & ~Bitboard(scene.move.to())) {
        opened |= board.attacksFrom(slider) &
                  ~attacksOf(board.pieceOn(slider), slider, scene.before.board().occupied());
    }
    cues.push_back(cue::unblocking(((opened & ~board.pieces(scene.us)).count() + 1) / 2));
    for (const Square target : (opened & board.pieces(scene.them))) {
        cues.push_back(
            cue::discovery(indexOf(board.typeOn(target)), flag(board.attackers(target, scene.them).any())));
    }
}

} // namespace

void addPositionCues(Cues& cues, const Position& position, const Survey& survey) {
    const Board& board = position.board();
    const Color us = position.sideToMove();
    for (const Color side : bothColors) {
        int army = 0;
        for (const Square square : board.pieces(side)) {
            const PieceType type = board.typeOn(square);
            army += type == PieceType::pawn ? 0 : pointsOf(type);
            cues.push_back(cue::placement(flag(side == us), indexOf(type), square.relativeTo(us).index()));
        }
        cues.push_back(cue::army(flag(side == us), (army + 3) / 4));
    }
    const int moves = position.moveNumber() - 1;
    cues.insert(cues.end(), {cue::age(indexOf(us), std::min(moves, 6 + (moves / 5))),
                             cue::lead(sizeOfBalance(survey.lead)),
                             cue::calm(flag(position.inCheck()), position.halfmoveClock()),
                             cue::castlingRights(flag(position.castling().has({us, Wing::kingside})),
                                                 flag(position.castling().has({us, Wing::queenside}))),
                             cue::choice(static_cast<int>(survey.outcomes.size()) / 6),
                             cue::tension(sizeOfGain(survey.ours.gain), sizeOfGain(survey.theirs.gain),
                                          flag(survey.theirs.mates))});
}

void addMoveCues(Cues& cues, const Scene& scene) {
    addTravel(cues, scene);
    addKings(cues, scene);
    addStanding(cues, scene, false);
    addStanding(cues, scene, true);
    addNeighbours(cues, scene);
    addAttacks(cues, scene);
    addDiscoveries(cues, scene);
}

} // namespace classmate::human
