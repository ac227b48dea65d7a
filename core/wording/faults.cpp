#include "core/wording/faults.h"

#include "core/wording/events.h"
#include "core/wording/gains.h"
#include "core/wording/ideas.h"
#include "core/wording/per_motif.h"
#include "core/wording/proofs.h"

namespace classmate {
namespace {

int winnersMovesIn(const Tactic& tactic) {
    return static_cast<int>(tactic.outcome.line.moves().size() + 1) / 2;
}

/// Whether the words about the first move tell the whole of it.
bool isToldByFirstMove(const Tactic& tactic) {
    const auto finding = tactic.mainFinding();
    return tactic.outcome.line.moves().size() <= 2 || (finding && finding->ply == 0);
}

/// From the loser's side, right after words about the winner's move, where "that" would be unclear.
QString describeCost(const LineOutcome& proof) {
    if (proof.given.size() != 1 || proof.taken.size() != 1 || proof.hasPromotion) {
        return Words::tr("In all, you would lose material worth %n pawn(s).", nullptr, -proof.points);
    }
    const PieceType lost = proof.given.front();
    const PieceType won = proof.taken.front();
    if (won == PieceType::pawn) {
        return PerPiece{.knight = Words::tr("You would get only a pawn for your knight."),
                        .bishop = Words::tr("You would get only a pawn for your bishop."),
                        .rook = Words::tr("You would get only a pawn for your rook."),
                        .queen = Words::tr("You would get only a pawn for your queen.")}
            .of(lost);
    }
    const PerPiece forRook{.knight = Words::tr("You would get only a knight for your rook."),
                           .bishop = Words::tr("You would get only a bishop for your rook.")};
    const PerPiece forQueen{.knight = Words::tr("You would get only a knight for your queen."),
                            .bishop = Words::tr("You would get only a bishop for your queen."),
                            .rook = Words::tr("You would get only a rook for your queen.")};
    return (lost == PieceType::queen ? forQueen : forRook).of(won);
}

QString allowedLead(const Tactic& tactic) {
    const auto finding = tactic.mainFinding();
    const PerMotif named{.fork = Words::tr("It allowed a fork:"),
                         .pin = Words::tr("It allowed a reply that uses a pin:"),
                         .skewer = Words::tr("It allowed a skewer:"),
                         .discoveredAttack = Words::tr("It allowed a discovered attack:"),
                         .doubleCheck = Words::tr("It allowed a double check:")};
    if (finding && finding->ply == 0 && !named.of(finding->motif).isEmpty()) {
        return named.of(finding->motif);
    }
    return isToldByFirstMove(tactic) ? Words::tr("It allowed this reply:")
                                     : Words::tr("It allowed an attack that starts like this:");
}

Explanation explainAllowed(const Assessment& assessment) {
    const Tactic& tactic = *assessment.tactic;
    Explanation explanation = explainFirstMove(tactic, Mark::Tone::danger);
    explanation.sentence = allowedLead(tactic) + ' ' + explanation.sentence;
    if (assessment.reason == Reason::allowsMate) {
        explanation.title =
            Words::tr("That move allowed checkmate in %n move(s)", nullptr, winnersMovesIn(tactic));
        return explanation;
    }
    const LineOutcome& proof = *assessment.proof;
    const bool onePiece = proof.given.size() == 1 && !proof.hasPromotion;
    const PerPiece title{
        Words::tr("That move could cost you a pawn"), Words::tr("That move could cost you a knight"),
        Words::tr("That move could cost you a bishop"), Words::tr("That move could cost you a rook"),
        Words::tr("That move could cost you your queen")};
    const bool hasMainLoss = onePiece || (!proof.given.empty() && proof.given.front() >= PieceType::rook);
    explanation.title =
        hasMainLoss ? title.of(proof.given.front()) : Words::tr("That move could cost you material");
    if (!onePiece || !proof.taken.empty()) {
        explanation.sentence += ' ' + describeCost(proof);
    }
    return explanation;
}

QString missedTitle(const Assessment& assessment) {
    const Tactic& tactic = *assessment.tactic;
    if (assessment.reason == Reason::missedMate) {
        return Words::tr("You missed checkmate in %n move(s)", nullptr, winnersMovesIn(tactic));
    }
    if (assessment.before.capturedBy(assessment.move())) {
        return assessment.move().to() == assessment.bestMove().to()
                   ? Words::tr("There was a better way to capture")
                   : Words::tr("There was more to win");
    }
    if (assessment.takesBack) {
        return Words::tr("You could have captured back");
    }
    const PerMotif named{.fork = Words::tr("You missed a fork"),
                         .pin = Words::tr("You could have used a pin"),
                         .skewer = Words::tr("You missed a skewer"),
                         .discoveredAttack = Words::tr("You missed a discovered attack"),
                         .doubleCheck = Words::tr("You missed a double check"),
                         .hangingPiece = Words::tr("You missed a free capture"),
                         .trappedPiece = Words::tr("You could have trapped a piece"),
                         .promotion = Words::tr("You could have promoted a pawn")};
    const auto finding = tactic.mainFinding();
    const QString title = finding && finding->ply == 0 ? named.of(finding->motif) : QString();
    return title.isEmpty() ? Words::tr("You could have won material") : title;
}

Explanation explainMissed(const Assessment& assessment) {
    const Tactic& tactic = *assessment.tactic;
    QString sentence =
        (isToldByFirstMove(tactic) ? Words::tr("This was possible:") : Words::tr("It starts like this:")) +
        ' ' + explainFirstMove(tactic, Mark::Tone::help).sentence;
    if (assessment.reason == Reason::missedMaterial && !assessment.takesBack) {
        sentence += ' ' + describeOutcome(tactic.outcome);
    }
    const Move better = assessment.bestMove();
    return {missedTitle(assessment), sentence,
            Marks().addArrows(better.from(), better.to(), Mark::Tone::help)};
}

Explanation explainDrawAllowed(const LineOutcome& proof) {
    return {
        Words::tr("That move allowed a draw"),
        proof.end == LineOutcome::End::open
            ? Words::tr(
                  "You were better, but it repeated the position, or ran out the 50 moves, so a draw could "
                  "be claimed.")
            : describeOutcome(proof)};
}

Explanation explainPositional(const Assessment& assessment, const std::optional<Idea>& brokenIdea) {
    const Move better = assessment.bestMove();
    Explanation explanation =
        brokenIdea ? explainIdea(*brokenIdea) : Explanation{Words::tr("There was a stronger move")};
    explanation.sentence = QStringList{explanation.sentence, Words::tr("This was better:"),
                                       describeMove(assessment.before, better)}
                               .join(' ')
                               .trimmed();
    explanation.marks = Marks().addArrows(better.from(), better.to(), Mark::Tone::help);
    return explanation;
}

} // namespace

Explanation explainFault(const Assessment& assessment, const std::optional<Idea>& brokenIdea) {
    switch (*assessment.reason) {
    case Reason::allowsMate:
    case Reason::losesMaterial: return explainAllowed(assessment);
    case Reason::missedMate:
    case Reason::missedMaterial: return explainMissed(assessment);
    case Reason::allowsDraw: return explainDrawAllowed(*assessment.proof);
    case Reason::positional: break;
    }
    return explainPositional(assessment, brokenIdea);
}

} // namespace classmate
