#include "core/wording/comments.h"

#include "core/wording/events.h"
#include "core/wording/faults.h"
#include "core/wording/gains.h"
#include "core/wording/ideas.h"
#include "core/wording/motifs.h"
#include "core/wording/per_motif.h"
#include "core/wording/proofs.h"

namespace classmate {
namespace {

Explanation explainGain(const Assessment& assessment) {
    const Tactic& tactic = *assessment.tactic;
    const auto plies = static_cast<int>(tactic.outcome.line.moves().size());
    if (tactic.outcome.end == LineOutcome::End::mates) {
        if (plies == 1) {
            return {Words::tr("Checkmate"), explainFirstMove(tactic, Mark::Tone::help).sentence};
        }
        if (plies == 3) {
            return {Words::tr("That move forces checkmate"),
                    Words::tr("Whatever the reply, checkmate can follow on the very next move.")};
        }
        return {Words::tr("That move forces checkmate"),
                Words::tr("After it, no defence stops mate within %n more move(s), if you find the way.",
                          nullptr, plies / 2)};
    }
    if (assessment.takesBack) {
        return {Words::tr("You captured back"), describeMove(assessment.before, assessment.move())};
    }
    const auto finding = tactic.mainFinding();
    const auto captured = assessment.before.capturedBy(assessment.move());
    Explanation explanation = explainFirstMove(tactic, Mark::Tone::help);
    explanation.title = captured ? Words::tr("A good capture") : Words::tr("A move that gains material");
    if (finding && finding->ply == 0 && !std::holds_alternative<HangingPiece>(finding->motif)) {
        explanation.title = nameOf(finding->motif);
    }
    // What takes another move of one's own is only on offer.
    const bool inHand = plies <= 2 || (captured && tactic.outcome.taken == std::vector{*captured} &&
                                       tactic.outcome.given.empty());
    explanation.sentence +=
        ' ' + (inHand ? describeOutcome(tactic.outcome)
                      : Words::tr("Followed up well, that wins material worth %n pawn(s).", nullptr,
                                  tactic.outcome.points));
    return explanation;
}

QString threatTitle(const Tactic& threat) {
    if (threat.outcome.end == LineOutcome::End::mates) {
        return Words::tr("Watch out: checkmate is threatened");
    }
    const auto finding = threat.mainFinding();
    QString title = !finding ? QString()
                             : PerMotif{.fork = Words::tr("Watch out for a fork"),
                                        .pin = Words::tr("Watch out for a pin"),
                                        .skewer = Words::tr("Watch out for a skewer"),
                                        .discoveredAttack = Words::tr("Watch out for a discovered attack"),
                                        .doubleCheck = Words::tr("Watch out for a double check"),
                                        .promotion = Words::tr("Watch out: a pawn may promote")}
                                   .of(finding->motif);
    if (!title.isEmpty() && finding->ply == 0) {
        return title;
    }
    const auto victim = threat.outcome.line.start().capturedBy(threat.outcome.line.moves().front());
    if (!victim || threat.outcome.taken.empty() || threat.outcome.taken.front() != *victim) {
        return Words::tr("Watch out: you could lose material");
    }
    return PerPiece{Words::tr("Your pawn is in danger"), Words::tr("Your knight is in danger"),
                    Words::tr("Your bishop is in danger"), Words::tr("Your rook is in danger"),
                    Words::tr("Your queen is in danger")}
        .of(*victim);
}

} // namespace

Explanation explainComment(const Comment& comment) {
    const Assessment& assessment = comment.assessment;
    switch (comment.kind) {
    case Comment::Kind::fault: return explainFault(assessment, comment.idea);
    case Comment::Kind::gain: return explainGain(assessment);
    case Comment::Kind::followsIdea:
    case Comment::Kind::risksStalemate: {
        Explanation explanation = explainIdea(*comment.idea);
        explanation.marks = {};
        return explanation;
    }
    case Comment::Kind::answersThreat:
        return {Words::tr("You answered the threat"), describeMove(assessment.before, assessment.move())};
    case Comment::Kind::sound: break;
    }
    return {Words::tr("A good move"), describeMove(assessment.before, assessment.move())};
}

Explanation explainThreat(const Tactic& threat) {
    const Explanation first = explainFirstMove(threat, Mark::Tone::danger);
    const std::size_t plies = threat.outcome.line.moves().size();
    const Color side = threat.outcome.line.start().sideToMove();
    const bool toldWhole = plies <= 2 || (threat.mainFinding() && threat.mainFinding()->ply == 0);
    const QString lead = toldWhole ? forColor(side, Words::tr("This is what White threatens next:"),
                                              Words::tr("This is what Black threatens next:"))
                                   : forColor(side, Words::tr("White’s threat starts like this:"),
                                              Words::tr("Black’s threat starts like this:"));
    return {threatTitle(threat), lead + ' ' + first.sentence, first.marks};
}

} // namespace classmate
