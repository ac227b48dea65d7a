#include "core/wording/faults.h"

#include "core/coach/proof.h"
#include "core/endings/tables.h"
#include "core/rules/material.h"
#include "core/tactics/exchange.h"
#include "core/tactics/structure.h"
#include "core/wording/contrasts.h"
#include "core/wording/gains.h"
#include "core/wording/move_words.h"
#include "core/wording/per_motif.h"
#include "core/wording/phrases.h"
#include "core/wording/steps.h"

namespace classmate {

namespace {

int winnersMovesIn(const Tactic& tactic) {
    return static_cast<int>(tactic.outcome.line.moves().size() + 1) / 2;
}

/// The words for the motif of the line's first move, or else `otherwise`.
QString byFirstMotif(const Tactic& tactic, const PerMotif& named, const QString& otherwise) {
    const auto finding = findingAt(tactic, 0);
    return finding && !named.of(finding->motif).isEmpty() ? named.of(finding->motif) : otherwise;
}

QString opponentsTitle(Reason reason, Color mover) {
    switch (reason) {
    case Reason::allowsMate:
        return forColor(mover, Words::tr("White allowed checkmate"), Words::tr("Black allowed checkmate"));
    case Reason::losesMaterial:
        return forColor(mover, Words::tr("White could lose material"),
                        Words::tr("Black could lose material"));
    case Reason::allowsDraw:
        return forColor(mover, Words::tr("White allowed a draw"), Words::tr("Black allowed a draw"));
    case Reason::missedMate:
        return forColor(mover, Words::tr("White missed checkmate"), Words::tr("Black missed checkmate"));
    case Reason::missedMaterial:
        return forColor(mover, Words::tr("White could have won more"),
                        Words::tr("Black could have won more"));
    case Reason::positional: break;
    }
    return forColor(mover, Words::tr("White had a stronger move"), Words::tr("Black had a stronger move"));
}

QString allowedTitle(const Assessment& fault, Voice voice) {
    const bool isTried = voice == Voice::tried;
    if (fault.reason == Reason::allowsMate) {
        const int moves = winnersMovesIn(*fault.tactic);
        return isTried ? Words::tr("That would allow checkmate in %n move(s)", nullptr, moves)
                       : Words::tr("That move allowed checkmate in %n move(s)", nullptr, moves);
    }
    const LineOutcome& proof = *fault.proof;
    if (proof.conceded && !proof.promoted) {
        return isTried ? Words::tr("That would let a pawn through")
                       : Words::tr("That move let a pawn through");
    }
    // At the end of a long line, which piece falls is the loser's choice.
    constexpr std::size_t surePlies = 9;
    // A queen for two pieces is a poor trade, and not a lost queen.
    const bool isTrade = std::ranges::count(proof.taken, PieceType::pawn) + 2 <= std::ssize(proof.taken);
    if (proof.given.empty() || isTrade || losesTheSamePiece(fault) || plyOfPrize(proof) > surePlies ||
        (proof.given.size() > 1 && !proof.taken.empty() && proof.taken.front() >= proof.given.front())) {
        return isTried ? Words::tr("That would cost you material")
                       : Words::tr("That move could cost you material");
    }
    std::vector<PieceType> lost = proof.given;
    if (lost.front() != PieceType::pawn) {
        std::erase(lost, PieceType::pawn);
    }
    if (lost.front() == PieceType::queen) {
        return isTried ? Words::tr("That would cost you your queen")
                       : Words::tr("That move could cost you your queen");
    }
    return phrase(isTried ? Words::tr("That would cost you {a %1}")
                          : Words::tr("That move could cost you {a %1}"),
                  {lost});
}

QString allowedLead(const Tactic& tactic, Voice voice) {
    switch (voice) {
    case Voice::tried: return Words::tr("It would allow this:");
    case Voice::opponent: return Words::tr("It gave you this chance:");
    case Voice::played: break;
    }
    return byFirstMotif(tactic,
                        {.fork = Words::tr("It allowed a fork:"),
                         .pin = Words::tr("It allowed a reply that uses a pin:"),
                         .skewer = Words::tr("It allowed a skewer:"),
                         .discoveredAttack = Words::tr("It allowed a discovered attack:"),
                         .doubleCheck = Words::tr("It allowed a double check:")},
                        Words::tr("It allowed this reply:"));
}

/// Whether the position at the end of a loss is far worse than its material.
bool leavesMoreTrouble(const Assessment& fault) {
    constexpr int severalPawns = 300;
    const int lead = materialLead(fault.proof->line.current().board(), fault.before.sideToMove());
    const int beyondLoss = fault.best.score - fault.played.score + (150 * fault.proof->points);
    return fault.proof->points >= -2 && beyondLoss >= severalPawns / 2 &&
           fault.played.score.value() <= std::min(0, 100 * lead) - (severalPawns / 2);
}

Explanation explainAllowed(const Comment& comment, Voice voice) {
    const Assessment& fault = comment.assessment;
    const LineOutcome& proof = *fault.proof;
    const bool isOpponent = voice == Voice::opponent;
    QStringList ending;
    // The heading says it all, if one piece falls at once and for nothing.
    const bool isPlain = proof.line.moves().size() == 2 && proof.taken.empty() && !isOpponent;
    if (fault.reason == Reason::losesMaterial && !isPlain) {
        ending << (isOpponent ? describeOutcome(reversed(proof)) : describeCost(proof));
    }
    if (!isOpponent && fault.reason == Reason::losesMaterial && leavesMoreTrouble(fault)) {
        ending << Words::tr("And the trouble does not end there.");
    }
    Explanation explanation =
        tellCombination(*fault.tactic, isOpponent ? Mark::Tone::help : Mark::Tone::danger, joined(ending),
                        learnerOf(fault, voice), comment.answer);
    explanation.title = allowedTitle(fault, voice);
    explanation.sentence = joined({isOpponent ? QString() : describeCause(fault, fault.tactic->outcome.line),
                                   allowedLead(*fault.tactic, voice), explanation.sentence});
    if (!isOpponent) {
        explanation.append(describeBetterMove(comment, voice));
    }
    return explanation;
}

/// The reply that takes the piece that has moved, if the move gives it up for too little.
std::optional<Move> replyThatTakes(const Assessment& fault) {
    const std::vector<Move>& moves = fault.played.moves;
    return moves.size() > 1 && moves[1].to() == moves[0].to() && exchangeValue(fault.before, moves[0]) <= -2
               ? std::optional(moves[1])
               : std::nullopt;
}

QString missedTitle(const Assessment& fault, Voice voice) {
    const Tactic& tactic = *fault.tactic;
    if (fault.reason == Reason::missedMate) {
        return voice == Voice::tried
                   ? Words::tr("That lets a checkmate slip")
                   : Words::tr("You missed checkmate in %n move(s)", nullptr, winnersMovesIn(tactic));
    }
    if (replyThatTakes(fault)) {
        return phrase(Words::tr("That gives up {your %1}"),
                      {fault.before.board().typeOn(fault.move().from())});
    }
    if (voice == Voice::tried) {
        return Words::tr("There is more to win");
    }
    if (fault.before.capturedBy(fault.move()) && fault.move().to() == fault.bestMove().to()) {
        return Words::tr("There was a better way to capture");
    }
    if (fault.takesBack) {
        return Words::tr("You could have captured back");
    }
    const auto own = proofOf(fault.before, fault.played);
    if ((own && own->wins()) ||
        (fault.before.capturedBy(fault.move()) && exchangeReaches(fault.before, fault.move(), 1))) {
        return Words::tr("There was more to win");
    }
    return byFirstMotif(tactic,
                        {.fork = Words::tr("You missed a fork"),
                         .pin = Words::tr("You could have used a pin"),
                         .skewer = Words::tr("You missed a skewer"),
                         .discoveredAttack = Words::tr("You missed a discovered attack"),
                         .doubleCheck = Words::tr("You missed a double check"),
                         .hangingPiece = Words::tr("You missed a free capture"),
                         .trappedPiece = Words::tr("You could have trapped a piece"),
                         .promotion = Words::tr("You could have promoted a pawn")},
                        Words::tr("You could have won material"));
}

/// For a miss that also costs something, other than the piece that has moved.
QString describeLooseEnd(const Assessment& fault) {
    const std::vector<Move>& moves = fault.played.moves;
    const Position after = fault.before.after(fault.move());
    if (moves.size() < 2 || moves[1].to() == moves[0].to() || !after.capturedBy(moves[1]) ||
        exchangeValue(after, moves[1]) < std::max(1, pointsTakenBy(fault.before, fault.move()))) {
        return {};
    }
    return aboutMove(Words::tr("After your move, {the %1} can take {the %3}."), after, moves[1],
                     fault.before.sideToMove());
}

/// For a missed capture that is worth far more than it takes.
QString describeFollowUp(const Assessment& fault, Color learner) {
    constexpr int severalPawns = 200;
    const bool isWorthMore =
        fault.best.score - fault.played.score >= severalPawns + (100 * fault.proof->points);
    const Position after = fault.before.after(fault.bestMove());
    return isWorthMore && fault.proof->line.moves().size() == 1 && !fault.takesBack && !after.inCheck()
               ? describeThreats(fault.before, fault.bestMove(), {}, learner)
               : QString();
}

Explanation explainMissed(const Comment& comment, Voice voice) {
    const Assessment& fault = comment.assessment;
    const bool wins = fault.reason == Reason::missedMaterial;
    const QString gain =
        fault.takesBack ? Words::tr("That makes up for the last capture.") : describeOutcome(*fault.proof);
    const Mark::Tone tone = voice == Voice::opponent ? Mark::Tone::danger : Mark::Tone::help;
    const Color learner = learnerOf(fault, voice);
    const auto finding = findingAt(*fault.tactic, 0);
    const bool isBare = finding && std::holds_alternative<HangingPiece>(finding->motif);
    const QString ending =
        wins ? joined({gain, isBare ? describeFollowUp(fault, learner) : QString()}) : QString();
    Explanation explanation = tellCombination(*fault.tactic, tone, ending, learner, comment.better);
    explanation.title = missedTitle(fault, voice);
    QString lead = voice == Voice::tried ? Words::tr("This is possible:") : Words::tr("This was possible:");
    if (const auto reply = replyThatTakes(fault); reply && wins && voice != Voice::opponent) {
        lead = phrase(Words::tr("{The %1} can take it on %2. This would be better:"),
                      {placedOn(fault.before.board(), reply->from()), reply->to()});
    }
    explanation.sentence = joined({describeFlaws(comment),
                                   wins && voice != Voice::opponent ? describeLooseEnd(fault) : QString(),
                                   lead, explanation.sentence});
    if (explanation.steps.empty()) {
        explanation.marks = Marks().addArrows(fault.bestMove().from(), fault.bestMove().to(), tone);
    }
    return explanation;
}

QString describeDraw(const LineOutcome& proof) {
    const History& line = proof.line;
    if (line.moves().size() == 1) {
        if (proof.end != LineOutcome::End::open) {
            return describeOutcome(proof);
        }
        constexpr int fiftyMoves = 100;
        return line.current().halfmoveClock() >= fiftyMoves
                   ? Words::tr(
                         "It makes 50 moves with no capture and no pawn move, so a draw can be claimed.")
                   : Words::tr("It brings up the same position a third time, so a draw can be claimed.");
    }
    const Board& board = line.positions()[1].board();
    QString result = describeOutcome(proof);
    if (officersOf(board, line.start().sideToMove()).empty() &&
        officersOf(board, opposite(line.start().sideToMove())).empty()) {
        result = Words::tr("After that, no pawn can be brought through to become a queen and win.");
    } else if (proof.end == LineOutcome::End::open && isInTables(line.positions()[1])) {
        result = Words::tr("With best play, neither side can win from there.");
    } else if (proof.end == LineOutcome::End::open) {
        result = Words::tr("From then on the checks never stop, and that is a draw.");
    }
    return joined(
        {Words::tr("The answer is this:"), describeAction(line.positions()[1], line.moves()[1]), result});
}

Explanation explainByReason(const Comment& fault, Voice voice) {
    const Assessment& move = fault.assessment;
    switch (*move.reason) {
    case Reason::allowsMate:
    case Reason::losesMaterial: return explainAllowed(fault, voice);
    case Reason::missedMate:
    case Reason::missedMaterial: return explainMissed(fault, voice);
    case Reason::allowsDraw:
        return {voice == Voice::tried ? Words::tr("That would allow a draw")
                                      : Words::tr("That move allowed a draw"),
                joined({describeDraw(*move.proof), describeBetterMove(fault, voice)})};
    case Reason::positional: break;
    }
    return explainQuietFault(fault, voice);
}

} // namespace

Explanation explainFault(const Comment& fault, Voice voice) {
    Explanation explanation = explainByReason(fault, voice);
    if (voice == Voice::opponent) {
        explanation.title = opponentsTitle(*fault.assessment.reason, fault.assessment.before.sideToMove());
    }
    return explanation;
}

Explanation explainFault(const Assessment& fault, Voice voice) {
    return explainFault(Comment{Comment::Kind::fault, fault}, voice);
}

} // namespace classmate
