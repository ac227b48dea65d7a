#include "core/activities/puzzles/puzzle_round.h"

#include "core/rules/status.h"
#include "core/wording/motifs.h"

namespace classmate {

void PuzzleRound::advance() {
    played_.play(expected());
    hintsForMove_ = 0;
}

void PuzzleRound::finishWith(Move move) {
    played_.play(move);
    task_.line = played_;
    Hint& whole = task_.hints.front();
    whole.move = played_.moves()[task_.firstPly];
    whole.tactic.reset();
    if (isCheckmate(played_.current())) {
        whole.tactic = tacticOf(task_.start(), played_.moves().subspan(task_.firstPly));
    }
}

std::pair<Hint, Hint::Step> PuzzleRound::nextHint() {
    wasHelped_ = true;
    return {task_.hints[(played_.moves().size() - task_.firstPly) / 2],
            static_cast<Hint::Step>(std::min(hintsForMove_++, indexOf(Hint::Step::move)))};
}

History PuzzleRound::wholeLine() const {
    History line = task_.line;
    if (const auto& tactic = task_.tactic()) {
        for (const Move move : tactic->outcome.line.moves().subspan(line.moves().size() - task_.firstPly)) {
            line.play(move);
        }
    }
    return line;
}

std::pair<std::size_t, Marks> PuzzleRound::point() const {
    const auto finding = task_.tactic() ? task_.tactic()->mainFinding() : std::nullopt;
    if (!finding) {
        return {task_.line.moves().size(), {}};
    }
    // The piece that these are about is gone after the move.
    const bool isSeenBefore = std::holds_alternative<HangingPiece>(finding->motif) ||
                              std::holds_alternative<CapturingDefender>(finding->motif);
    return {task_.firstPly + finding->ply + (isSeenBefore ? 0 : 1),
            explainFinding(task_.tactic()->outcome.line, *finding, Mark::Tone::help).marks};
}

} // namespace classmate
