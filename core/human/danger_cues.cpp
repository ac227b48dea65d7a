// What a move wins, saves or gives away once the other side answers.

#include "core/human/scene.h"
#include "core/tactics/exchange.h"

namespace classmate::human {
namespace {

void addContest(Cues& cues, const Scene& scene, bool isAfter) {
    const Board& board = (isAfter ? scene.after : scene.before).board();
    const Square square = isAfter ? scene.move.to() : scene.move.from();
    const Bitboard attackers = board.attackers(square, scene.them);
    const Bitboard guards = board.attackers(square, scene.us);
    const int leastAttacker = leastKindOf(board, attackers);
    cues.insert(cues.end(), {cue::contest(flag(isAfter), leastAttacker, leastKindOf(board, guards)),
                             cue::numbers(flag(isAfter), attackers.count(), guards.count()),
                             cue::exposure(flag(isAfter), scene.type, leastAttacker)});
}

void addRisks(Cues& cues, const Scene& scene, const Hazards& before) {
    const Hazards after = hazardsOf(scene.after);
    cues.push_back(cue::risk(sizeOfGain(before.gain), sizeOfGain(after.gain),
                             flag(after.capture && after.capture->to() == scene.move.to())));
    cues.push_back(cue::safeChecks(before.safeChecks, after.safeChecks));
    if (before.capture && before.capture->to() == scene.move.from()) {
        cues.push_back(cue::escape(scene.type, sizeOfGain(before.gain)));
    }
    if (scene.victim) {
        cues.push_back(cue::removal(indexOf(*scene.victim),
                                    flag(before.capture && before.capture->from() == scene.move.to())));
    }
    if (after.capture) {
        const Square from = after.capture->from().relativeTo(scene.them);
        const Square to = after.capture->to().relativeTo(scene.them);
        cues.push_back(cue::punisher(indexOf(scene.after.board().typeOn(after.capture->from())),
                                     distance(from, to) - 1, 1 + indexOf(to.rank()) - indexOf(from.rank())));
    }
    cues.push_back(cue::mates(flag(before.mates), flag(after.mates)));
}

void addThreats(Cues& cues, const Scene& scene, const Hazards& before) {
    const Hazards after = hazardsAfterPassing(scene.after);
    const bool isNew = after.capture && (!before.capture || before.capture->to() != after.capture->to());
    cues.push_back(cue::threat(sizeOfGain(after.gain), sizeOfGain(after.secondGain), flag(isNew)));
    cues.push_back(cue::menace(flag(after.mates), after.safeChecks - before.safeChecks + 1));
}

void addGuarding(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    const Bitboard friends = board.pieces(scene.us) & ~(board.pieces(PieceType::king) | scene.move.to());
    for (const Square square : (scene.reach ^ scene.oldReach) & friends) {
        const Bitboard otherGuards = board.attackers(square, scene.us) & ~Bitboard(scene.move.to());
        cues.push_back(cue::guarding(flag(scene.reach.contains(square)), indexOf(board.typeOn(square)),
                                     flag(board.attackers(square, scene.them).any()),
                                     flag(otherGuards.empty())));
    }
}

/// 0 if no pawn can ever attack the piece, 2 if one can with its next step.
int pawnReachOf(const Scene& scene) {
    const Board& board = scene.after.board();
    Bitboard pawns = board.pieces(scene.them, PieceType::pawn);
    for (int steps = 1; pawns.any(); ++steps) {
        pawns = pawns.shifted(pawnStep(scene.them)) & ~board.pieces(PieceType::pawn);
        if (pawnSetAttacks(scene.them, pawns).contains(scene.move.to())) {
            return steps == 1 ? 2 : 1;
        }
    }
    return 0;
}

void addLinesLeft(Cues& cues, const Scene& scene) {
    const Board& board = scene.before.board();
    const Square from = scene.move.from();
    for (const Square slider : board.slidersAimedAt(from, scene.them)) {
        for (const Square unveiled : hiddenBehind(board, slider, from) & board.pieces(scene.us)) {
            cues.push_back(cue::unveiling(scene.type, indexOf(board.typeOn(unveiled))));
        }
        const Bitboard inTheWay = between(slider, from) & board.occupied();
        if (!inTheWay.several() && inTheWay.intersects(board.pieces(scene.us))) {
            cues.push_back(cue::unpinning(scene.type, sliderIndex(board.typeOn(slider))));
        }
    }
}

void addProspects(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    const Bitboard theirReach = reachOf(board, scene.them);
    const Bitboard safeSquares = scene.reach & ~board.pieces(scene.us) & ~theirReach;
    cues.push_back(cue::freedom(scene.type, safeSquares.count()));
    if (scene.piece.type == PieceType::pawn || scene.piece.type == PieceType::king) {
        return;
    }
    Bitboard prizes = (board.pieces(scene.them) & ~theirReach) | board.king(scene.them);
    for (const PieceType type : {PieceType::rook, PieceType::queen}) {
        prizes |= type > scene.piece.type ? board.pieces(scene.them, type) : Bitboard();
    }
    int most = 0;
    for (const Square square : safeSquares) {
        most = std::max(
            most, (attacksOf(scene.piece, square, board.occupied() ^ scene.move.to()) & prizes).count());
    }
    cues.push_back(cue::nextFork(scene.type, most));
}

} // namespace

void addDangerCues(Cues& cues, const Scene& scene, const Survey& survey, int outcome) {
    const int captures = flag(scene.victim.has_value());
    cues.insert(cues.end(),
                {cue::exchange(captures, sizeOfBalance(exchangeValue(scene.before, scene.move)) - 1),
                 cue::outcome(sizeOfBalance(outcome - survey.lead) - 1),
                 cue::regret(captures, sizeOfBalance(survey.bestOutcome - outcome) - 7),
                 cue::pawnReach(scene.type, pawnReachOf(scene)),
                 cue::safeWays(scene.type, flag(survey.theirReach.contains(scene.move.from())),
                               (survey.safeWays[scene.move.from()] + 1) / 2),
                 cue::pins(scene.before.board().pinned(scene.us).count(),
                           scene.after.board().pinned(scene.us).count())});
    addContest(cues, scene, false);
    addContest(cues, scene, true);
    addRisks(cues, scene, survey.theirs);
    addThreats(cues, scene, survey.ours);
    addGuarding(cues, scene);
    addLinesLeft(cues, scene);
    addProspects(cues, scene);
}

} // namespace classmate::human
