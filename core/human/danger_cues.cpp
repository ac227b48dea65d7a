// What a move wins, saves or gives away once the other side answers.

#include "core/human/scene.h"
#include "core/tactics/exchange.h"

namespace classmate::human {
namespace {

int leastKindOf(const Board& board, Bitboard pieces) {
    const auto least = std::ranges::find_if(
        allPieceTypes, [&](PieceType type) { return pieces.intersects(board.pieces(type)); });
    return static_cast<int>(least - allPieceTypes.begin());
}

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

} // namespace

void addDangerCues(Cues& cues, const Scene& scene, const Tension& tension, int outcome) {
    const int captures = flag(scene.victim.has_value());
    cues.insert(cues.end(),
                {cue::exchange(captures, sizeOfBalance(exchangeValue(scene.before, scene.move)) - 1),
                 cue::outcome(sizeOfBalance(outcome - tension.lead) - 1),
                 cue::regret(captures, sizeOfBalance(tension.bestOutcome - outcome) - 7),
                 cue::pawnReach(scene.type, pawnReachOf(scene)),
                 cue::pins(scene.before.board().pinned(scene.us).count(),
                           scene.after.board().pinned(scene.us).count())});
    addContest(cues, scene, false);
    addContest(cues, scene, true);
    addRisks(cues, scene, tension.theirs);
    addThreats(cues, scene, tension.ours);
    addGuarding(cues, scene);
}

} // namespace classmate::human
