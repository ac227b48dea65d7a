#include "core/wording/answers.h"

#include "core/wording/comments.h"
#include "core/wording/contrasts.h"
#include "core/wording/gains.h"
#include "core/wording/ideas.h"
#include "core/wording/motifs.h"
#include "core/wording/phrases.h"
#include "core/wording/steps.h"

namespace classmate {

Explanation explainPause(const Assessment& move) {
    const LineOutcome& proof = *move.proof;
    const History& line = move.tactic->outcome.line;
    const Move reply = line.moves().front();
    const bool mates = move.reason == Reason::allowsMate;
    const auto victim = line.start().capturedBy(reply);
    Explanation explanation{.marks = Marks().addArrows(reply.from(), reply.to())};
    const std::vector<Slot> words{line.start().board().typeOn(reply.from()),
                                  PlacedPiece{victim.value_or(PieceType::pawn), reply.captureSquare()},
                                  reply.to()};
    if (mates && line.moves().size() == 1) {
        explanation.sentence = phrase(Words::tr("{The %1} can give checkmate on %3."), words);
    } else if (victim && line.moves().size() <= 2) {
        explanation.sentence =
            proof.taken.empty() && line.moves().size() == 1
                ? phrase(Words::tr("{The %1} can take {your %2} for free."), words)
                : joined({phrase(Words::tr("{The %1} can take {your %2}."), words), describeCost(proof)});
        explanation.marks.add(Mark::Shape::ring, reply.captureSquare());
    } else {
        explanation = tellCombination(*move.tactic, Mark::Tone::danger,
                                      mates ? QString() : describeCost(proof), move.before.sideToMove());
        explanation.sentence = joined({Words::tr("This can happen now:"), explanation.sentence});
    }
    explanation.title = Words::tr("Are you sure?");
    return explanation;
}

std::optional<Explanation> explainPunishment(const Comment& fault, Move reply) {
    const Assessment& move = fault.assessment;
    const Position after = move.before.after(move.move());
    const auto victim = after.capturedBy(reply);
    if (move.reason != Reason::losesMaterial || move.proof->line.moves()[1].to() != reply.to() ||
        move.proof->given.empty() || victim != move.proof->given.front()) {
        return std::nullopt;
    }
    return Explanation{
        phrase(Words::tr("That move cost you {your %1}"), {*victim}),
        joined(
            {aboutMove(Words::tr("{The %1} has captured {the %3}."), after, reply, move.before.sideToMove()),
             //: %1 is a move in words, such as "the knight to f3".
             Words::tr("This was better: %1.").arg(nameInWords(move.before, move.bestMove()))})};
}

QString describeVerdict(const Assessment& move) {
    switch (move.grade) {
    case Grade::best: return Words::tr("It is the best move.");
    case Grade::inaccuracy: return Words::tr("It would be an inaccuracy.");
    case Grade::mistake: return Words::tr("It would be a mistake.");
    case Grade::blunder: return Words::tr("It would be a blunder.");
    case Grade::good: break;
    }
    //: %1 is a move in words, such as "the knight to f3".
    return Words::tr("It is no mistake. The coach’s own choice: %1.")
        .arg(nameInWords(move.before, move.bestMove()));
}

Explanation explainIntent(const Intent& intent) {
    if (intent.threat) {
        return explainThreat(*intent.threat);
    }
    if (intent.ideas.empty()) {
        return {Words::tr("No threat"),
                Words::tr("That move threatens nothing right now, so go on with your own plan.")};
    }
    Explanation explanation = explainIdea(intent.ideas.front());
    //: %1 is a few words about a move, such as "attacks a bishop".
    explanation.title = Words::tr("Their move: %1").arg(labelOf(intent.ideas.front()));
    return explanation;
}

Explanation explainPlan(const Plan& plan) {
    if (plan.tactic) {
        return explainTactic(*plan.tactic, Mark::Tone::help);
    }
    if (plan.steps.empty()) {
        return {Words::tr("No clear plan"),
                Words::tr("Keep everything protected, and look for the piece that does least.")};
    }
    Explanation explanation{Words::tr("The plan")};
    for (const Idea& idea : plan.steps) {
        const Move move = idea.move;
        const QString action = explanation.steps.empty() || move.castling()
                                   ? nameInWords(plan.position, move)
                                   : phrase(Words::tr("{the %1} to %2"), {idea.mover, move.to()});
        const QString reason = explainIdea(idea).sentence;
        //: %1 is a heading with no full stop, and %2 is the whole sentence under it.
        const QString headed = Words::tr("%1. %2").arg(capitalised(action), reason);
        explanation.steps << (idea.kind == Idea::Kind::castles ? reason : headed);
        explanation.marks.add({Mark::Shape::arrow, Mark::Tone::help, move.from(), move.to(),
                               static_cast<int>(explanation.steps.size())});
    }
    return explanation;
}

Explanation explainAvoidedLoss(const Assessment& fault, const Assessment& retry) {
    const std::vector<PieceType>& lost = fault.proof->given;
    const QString saved = lost.empty() ? Words::tr("That avoids the loss")
                                       : phrase(Words::tr("That saves {your %1}"), {lost.front()});
    const QString title = fault.reason == Reason::allowsMate ? Words::tr("That stops the checkmate") : saved;
    const Move best = retry.bestMove();
    //: %1 is a move in words, such as "the knight to f3".
    return {title,
            Words::tr("Well done. One move is stronger still: %1.").arg(nameInWords(retry.before, best)),
            Marks().addArrows(best.from(), best.to(), Mark::Tone::help)};
}

} // namespace classmate
