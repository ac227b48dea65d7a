#include "core/wording/comments.h"

#include "core/wording/events.h"
#include "core/wording/gains.h"
#include "core/wording/ideas.h"
#include "core/wording/motifs.h"
#include "core/wording/per_motif.h"
#include "core/wording/phrases.h"
#include "core/wording/steps.h"

namespace classmate {

namespace {

Explanation explainGain(const Assessment& move, Voice voice) {
    const Tactic& tactic = *move.tactic;
    const bool mates = tactic.outcome.end == LineOutcome::End::mates;
    const bool isOver = tactic.outcome.line.moves().size() <= 2;
    const auto finding = findingAt(tactic, 0);
    Explanation explanation =
        explainTactic(tactic, voice == Voice::opponent ? Mark::Tone::danger : Mark::Tone::help);
    if (const auto plies = static_cast<int>(tactic.outcome.line.moves().size()); mates && plies > 5) {
        return {Words::tr("That move forces checkmate"),
                Words::tr("After it, no defence stops mate within %n more move(s).", nullptr, plies / 2)};
    }
    if (mates) {
        explanation.title = isOver ? Words::tr("Checkmate") : Words::tr("That move forces checkmate");
    } else if (!finding || std::holds_alternative<HangingPiece>(finding->motif)) {
        explanation.title = move.before.capturedBy(move.move()) ? Words::tr("A good capture")
                                                                : Words::tr("A move that gains material");
    }
    if (tactic.outcome.promoted && !finding && !mates) {
        explanation.title = Words::tr("A pawn that cannot be stopped");
    }
    return explanation;
}

/// The first idea, and a second if that is weighty too.
Explanation explainIdeas(const std::vector<Idea>& ideas, Voice voice) {
    constexpr int weighty = 58;
    Explanation explanation = explainIdea(ideas.front());
    if (ideas.front().kind == Idea::Kind::capturesBack && voice == Voice::played) {
        explanation.title = Words::tr("You captured back");
    }
    if (ideas.size() > 1 && ideas[1].weight >= weighty && !ideas[1].isNecessity() &&
        ideas[1].squares != ideas[0].squares) {
        explanation.sentence += ' ' + explainIdea(ideas[1]).sentence;
    }
    return explanation;
}

Explanation explainPlainly(const Assessment& move) {
    // Where the game is decided anyway, a move can cost nothing and still deserve no praise.
    constexpr int tolerance = 50;
    const bool holds = !move.played.score.isMated() && move.best.score - move.played.score <= tolerance;
    const QString plain = holds ? Words::tr("A good move") : Words::tr("It changes little");
    return {move.grade == Grade::best ? Words::tr("The best move") : plain,
            describeMove(move.before, move.move())};
}

QString describeRarity(Comment::Rarity rarity) {
    switch (rarity) {
    case Comment::Rarity::commonMistake: return Words::tr("Many players at your level make this mistake.");
    case Comment::Rarity::hardToFind: return Words::tr("Few players at your level find it.");
    case Comment::Rarity::rareFind: return Words::tr("Well spotted: few players at your level find it.");
    case Comment::Rarity::ordinary: break;
    }
    return {};
}

Explanation explainByKind(const Comment& comment, Voice voice) {
    switch (comment.kind) {
    case Comment::Kind::fault: return explainFault(comment, voice);
    case Comment::Kind::gain: return explainGain(comment.assessment, voice);
    case Comment::Kind::followsIdea: return explainIdeas(comment.ideas, voice);
    case Comment::Kind::risksStalemate: return explainIdea(comment.ideas.front());
    case Comment::Kind::sound: break;
    }
    return explainPlainly(comment.assessment);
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
    return phrase(Words::tr("{Your %1} is in danger"), {*victim});
}

} // namespace

Explanation explainComment(const Comment& comment, Voice voice) {
    Explanation explanation = explainByKind(comment, voice);
    if (voice != Voice::opponent) {
        explanation.append(describeRarity(comment.rarity));
    }
    return explanation;
}

Explanation explainThreat(const Tactic& threat) {
    const bool isPlain =
        threat.outcome.end == LineOutcome::End::mates || threat.outcome.line.moves().size() == 1;
    Explanation explanation = tellCombination(threat, Mark::Tone::danger,
                                              isPlain ? QString() : describeCost(reversed(threat.outcome)),
                                              opposite(threat.outcome.line.start().sideToMove()));
    explanation.title = threatTitle(threat);
    explanation.sentence = joined(
        {forColor(threat.outcome.line.start().sideToMove(), Words::tr("This is what White threatens next:"),
                  Words::tr("This is what Black threatens next:")),
         explanation.sentence});
    return explanation;
}

} // namespace classmate
