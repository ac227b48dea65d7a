// What a move does to the pawns, and about the ones that can run.

#include "core/human/scene.h"
#include "core/tactics/structure.h"

namespace classmate::human {
namespace {

int gapTo(Bitboard squares, Square from) {
    int gap = 8;
    for (const Square square : squares) {
        gap = std::min(gap, distance(from, square));
    }
    return gap;
}

int approachTo(Bitboard squares, Move move) {
    return trendOf(gapTo(squares, move.from()), gapTo(squares, move.to()));
}

void addFormation(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    const Square to = scene.move.to();
    Bitboard neighbours;
    for (const Square square : scene.reach) {
        neighbours |= Bitboard::of(square.file()) & board.pieces(scene.us, PieceType::pawn);
    }
    const std::optional<Piece> ahead = board.at(to.offset(pawnStep(scene.us)));
    cues.push_back(
        cue::formation(flag(scene.victim.has_value()), flag(neighbours.intersects(Bitboard::of(to.rank()))),
                       flag(neighbours.empty()), flag(neighbours.intersects(pawnAttacks(scene.them, to))),
                       ahead ? 1 + flag(ahead->color == scene.them) : 0));
    for (const Square square : scene.reach & ~board.occupied()) {
        const bool barsKnight = knightAttacks(square).intersects(board.pieces(scene.them, PieceType::knight));
        const bool barsBishop =
            bishopAttacks(square, board.occupied()).intersects(board.pieces(scene.them, PieceType::bishop));
        if (barsKnight || barsBishop) {
            cues.push_back(cue::barring(flag(barsKnight), flag(barsBishop),
                                        flag(to.relativeTo(scene.us).rank() > Rank::third)));
        }
    }
}

void addPassedPawns(Cues& cues, const Scene& scene, const Survey& survey) {
    const Square to = scene.move.to();
    const int rank = indexOf(to.relativeTo(scene.us).rank());
    if (scene.piece.type == PieceType::pawn && passedPawns(scene.after.board(), scene.us).contains(to)) {
        cues.push_back(cue::passedPawn(0, rank));
    }
    if (survey.passedPawns[scene.them].contains(to)) {
        cues.push_back(cue::passedPawn(1, rank));
    }
    for (const Color side : bothColors) {
        if (const Bitboard pawns = survey.passedPawns[side]; pawns.any()) {
            cues.push_back(cue::nearPassedPawn(flag(side == scene.us), scene.type,
                                               approachTo(pawns, scene.move), gapTo(pawns, to) - 1,
                                               flag(survey.stage == Stage::ending)));
        }
    }
}

void addStopping(Cues& cues, const Scene& scene, Bitboard runners) {
    const auto rankOf = [&](Square pawn) { return indexOf(pawn.relativeTo(scene.them).rank()); };
    Square leader = runners.first();
    for (const Square runner : runners) {
        leader = rankOf(runner) > rankOf(leader) ? runner : leader;
    }
    const Square goal(leader.file(), relativeRank(scene.them, Rank::eighth));
    const Bitboard path = between(leader, goal) | goal;
    cues.push_back(cue::stopping(
        rankOf(leader) - 3, flag(path.intersects(scene.oldReach | scene.move.from())),
        flag(path.intersects(scene.reach | scene.move.to())), flag(scene.move.to().file() == leader.file())));
}

/// A king goes for its own pawns, or for those of the other side that no pawn guards.
void addKingsWalk(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    const Bitboard guarded = pawnSetAttacks(scene.them, board.pieces(scene.them, PieceType::pawn));
    for (const Color side : bothColors) {
        const Bitboard pawns = board.pieces(side, PieceType::pawn) & ~(guarded & board.pieces(scene.them));
        if (pawns.any()) {
            cues.push_back(cue::kingsWalk(flag(side == scene.us), approachTo(pawns, scene.move),
                                          gapTo(pawns, scene.move.to()) - 1));
        }
    }
}

} // namespace

void addPawnCues(Cues& cues, const Scene& scene, const Survey& survey) {
    if (scene.piece.type == PieceType::pawn && !scene.move.promotion()) {
        addFormation(cues, scene);
    }
    addPassedPawns(cues, scene, survey);
    if (survey.passedPawns[scene.them].any()) {
        addStopping(cues, scene, survey.passedPawns[scene.them]);
    }
    if (scene.piece.type == PieceType::king && survey.stage == Stage::ending) {
        addKingsWalk(cues, scene);
    }
}

} // namespace classmate::human
