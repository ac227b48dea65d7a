#include "core/wording/candidates.h"

#include "core/text/move_names.h"
#include "core/wording/comments.h"
#include "core/wording/gains.h"
#include "core/wording/ideas.h"
#include "core/wording/motifs.h"

namespace classmate {

namespace {

QStringList labelsOfGain(const Assessment& move) {
    const auto finding = move.tactic->mainFinding();
    const bool hasName = finding && !move.played.score.isMate();
    return {labelOf(*move.proof), hasName ? nameOf(finding->motif) : QString()};
}

QStringList labelsOfIdeas(std::span<const Idea> ideas) {
    QStringList labels;
    for (const Idea& idea : ideas.first(std::min<std::size_t>(ideas.size(), 2))) {
        labels << labelOf(idea);
    }
    return labels;
}

QStringList labelsOfCandidate(const Comment& candidate) {
    switch (candidate.kind) {
    case Comment::Kind::fault: return {explainComment(candidate, Voice::tried).title};
    case Comment::Kind::gain: return labelsOfGain(candidate.assessment);
    case Comment::Kind::followsIdea:
    case Comment::Kind::risksStalemate: return labelsOfIdeas(candidate.ideas);
    case Comment::Kind::sound: break;
    }
    // All that could be said would repeat the move.
    return {};
}

} // namespace

QString briefReasonOf(const Comment& candidate) {
    QStringList labels = labelsOfCandidate(candidate);
    labels.removeAll(QString());
    labels.removeDuplicates();
    std::ranges::transform(labels, labels.begin(), capitalised);
    return labels.join(" · ");
}

QStringList namesOfLine(Position start, std::span<const Move> moves) {
    QStringList names;
    for (const Move move : moves) {
        const bool hasNumber = names.isEmpty() || start.sideToMove() == Color::white;
        names << (hasNumber ? numberedNameOfMove(start, move) : nameOfMove(start, move));
        start.make(move);
    }
    return names;
}

QString describePopularity(double chance) {
    const int percent = qRound(100 * chance);
    if (percent == 0) {
        return Words::tr("played by under 1% at your level");
    }
    //: %1 is a number from 1 to 100.
    return Words::tr("played by %1% at your level").arg(percent);
}

} // namespace classmate
