#include "core/wording/hints.h"

#include "core/wording/comments.h"
#include "core/wording/events.h"
#include "core/wording/gains.h"
#include "core/wording/per_motif.h"
#include "core/wording/proofs.h"

namespace classmate {
namespace {

Explanation nudgeTowards(const Tactic& tactic) {
    if (tactic.outcome.end == LineOutcome::End::mates) {
        const auto moves = static_cast<int>(tactic.outcome.line.moves().size() + 1) / 2;
        return {
            Words::tr("You can give checkmate in %n move(s)", nullptr, moves),
            Words::tr("Look at the squares around the enemy king, and at every check that you can give.")};
    }
    const PerMotif advice{
        .fork = Words::tr("Look for a fork: one piece that attacks two at once."),
        .pin =
            Words::tr("Look for a pin: a piece that cannot step aside, because a bigger one is behind it."),
        .skewer = Words::tr("Look for a skewer: attack a big piece, and capture what stands behind it."),
        .discoveredAttack = Words::tr("Look for a discovered attack: move one piece out of another’s way."),
        .doubleCheck = Words::tr("Look for a double check: a move after which two pieces attack the king."),
        .hangingPiece = Words::tr("Look for something that nothing protects."),
        .trappedPiece = Words::tr("Look for an enemy piece that has nowhere safe to go."),
        .deflection = Words::tr("Look for a way to draw a defender away from its job."),
        .attraction = Words::tr("Look for a way to lure a piece onto a bad square."),
        .capturingDefender = Words::tr("Look for a defender that you can capture."),
        .promotion = Words::tr("Look for a way to get a pawn to the far side.")};
    const auto finding = tactic.mainFinding();
    return {Words::tr("You can win material"),
            finding ? advice.of(finding->motif)
                    : Words::tr("Look at every capture and every attack that you can make.")};
}

Explanation nudgeTowards(const Idea& idea) {
    using enum Idea::Kind;
    switch (idea.kind) {
    case castles:
        return {Words::tr("Think of your king"), Words::tr("One special move takes it out of the middle.")};
    case develops:
        return {Words::tr("Bring a piece out"),
                Words::tr("A knight or bishop does little on its starting square.")};
    case takesCentre:
        return {Words::tr("Take the centre"),
                Words::tr("A pawn on one of the four middle squares makes room for your pieces.")};
    case takesOpenFile:
        return {Words::tr("Use an open file"),
                Words::tr("A rook is strongest on a column with no pawns in its way.")};
    case makesPassedPawn:
    case pushesPassedPawn:
        return {Words::tr("Think of your pawns"),
                Words::tr("A pawn that no enemy pawn can stop may become a queen.")};
    case tradesWhenAhead:
        return {Words::tr("You are ahead, so trade"),
                Words::tr("The fewer pieces are left, the more your lead counts.")};
    default:
        return {Words::tr("Use your king"),
                Words::tr("With few pieces left, it is safe to bring it towards the centre.")};
    }
}

QString waysOutOfCheck(const Position& position) {
    const Bitboard checkers = position.checkers();
    if (checkers.several()) {
        return Words::tr("Two pieces attack the king at once, so the king itself must move.");
    }
    return between(checkers.first(), position.board().king(position.sideToMove())).any()
               ? Words::tr("Look at all three ways: capture the attacker, step in between, or move the king.")
               : Words::tr("Nothing can step in between, so capture the attacker or move the king.");
}

Explanation explainFirstStep(const Hint& hint) {
    const Position& position = hint.position;
    switch (hint.kind) {
    case Hint::Kind::wins: return nudgeTowards(*hint.tactic);
    case Hint::Kind::followsIdea: return nudgeTowards(*hint.idea);
    case Hint::Kind::meetsThreat: return explainThreat(*hint.tactic);
    case Hint::Kind::takesBack:
        return {Words::tr("Capture back"),
                Words::tr("You have just lost something. Look at the piece that took it.")};
    case Hint::Kind::leavesCheck:
        return {Words::tr("Get out of check"), waysOutOfCheck(position),
                Marks().addArrows(position.checkers(), position.board().king(position.sideToMove()))};
    case Hint::Kind::trades:
        return {Words::tr("Look at your captures"), Words::tr("One of them is a good move here.")};
    case Hint::Kind::improves: break;
    }
    return {Words::tr("Improve your position"),
            Words::tr("A good move here captures nothing. Find a piece that could do more.")};
}

Explanation explainPieceStep(const Hint& hint) {
    const PerPiece title{Words::tr("Move your pawn on %1"),   Words::tr("Move your knight on %1"),
                         Words::tr("Move your bishop on %1"), Words::tr("Move your rook on %1"),
                         Words::tr("Move your queen on %1"),  Words::tr("Move your king on %1")};
    const Square from = hint.move.from();
    return {title.of(hint.position.board().typeOn(from)).arg(nameOf(from)),
            Words::tr("Where should the ringed piece go?"),
            Marks().add(Mark::Shape::ring, from, Mark::Tone::help)};
}

Explanation explainMoveStep(const Hint& hint) {
    Explanation explanation{{},
                            describeMove(hint.position, hint.move),
                            Marks().addArrows(hint.move.from(), hint.move.to(), Mark::Tone::help)};
    if (hint.kind == Hint::Kind::wins) {
        explanation = explainFirstMove(*hint.tactic, Mark::Tone::help);
        if (!hint.position.after(hint.move).inCheck() ||
            hint.tactic->outcome.end != LineOutcome::End::mates) {
            explanation.sentence += ' ' + describeOutcome(hint.tactic->outcome);
        }
    }
    explanation.title = Words::tr("Move from %1 to %2").arg(nameOf(hint.move.from()), nameOf(hint.move.to()));
    return explanation;
}

} // namespace

Explanation explainHint(const Hint& hint, Hint::Step step) {
    switch (step) {
    case Hint::Step::idea: return explainFirstStep(hint);
    case Hint::Step::piece: return explainPieceStep(hint);
    case Hint::Step::move: break;
    }
    return explainMoveStep(hint);
}

} // namespace classmate
