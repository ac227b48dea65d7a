#include "core/coach/proof.h"
#include "core/course/rulings.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/wording/gains.h"

namespace classmate::course {
namespace {

class WinReferee final : public Referee {
public:
    explicit WinReferee(Win goal) : goal_(goal) {}

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Means& means) const override {
        const Play next{play.after(move), play.lead};
        if (const auto end = explainGameEnd(next.history)) {
            return isCheckmate(next.now()) ? solved(*end) : wrong(*end);
        }
        const Line line = means.searches.lineAfter(play.history, move);
        if (!line.score.isMating() && (line.score.isMated() || gainAlong(play, line) < goal_.points)) {
            return punished(proofOf(play.now(), line))
                .value_or(answered(Words::tr("That does not win enough"),
                                   Words::tr("The other side has a defence."), next.now(), line.moves[1]));
        }
        const LineOutcome outcome = outcomeOf(play.start(), next.moves());
        if (std::min(gainInHand(next), outcome.points) < goal_.points) {
            return goesOn(line.moves[1]);
        }
        return solved({Words::tr("Your plan worked"), describeOutcome(outcome)});
    }

    [[nodiscard]] std::optional<Move> advise(const Play& play, const Means& means) const override {
        return means.searches.bestLine(play.history).moves.front();
    }

private:
    /// Without the piece that has just moved, if it can be captured: what follows is for the learner to play.
    static int gainInHand(const Play& play) {
        const Color side = play.start().sideToMove();
        const Board& board = play.now().board();
        const Square landed = play.moves().back().to();
        const MoveList replies = legalMoves(play.now());
        const bool canBeTaken = std::ranges::find(replies, landed, &Move::to) != replies.end();
        return materialLead(board, side) - materialLead(play.start().board(), side) -
               (canBeTaken ? pointsOf(board.typeOn(landed)) : 0);
    }

    /// Since the exercise began, and only as far ahead as a learner can be asked to look.
    static int gainAlong(const Play& play, const Line& line) {
        constexpr std::size_t pliesAhead = 6;
        std::vector moves(play.moves().begin(), play.moves().end());
        const auto ahead = std::span(line.moves).first(std::min(pliesAhead, line.moves.size()));
        moves.insert(moves.end(), ahead.begin(), ahead.end());
        const int points = outcomeOf(play.start(), moves).points;
        // With the game won, the engine may give up a pawn that nobody has to.
        constexpr Score won = Score::centipawns(800);
        const auto proof =
            line.score >= won ? proofOf(play.start(), {line.score, line.depth, moves}) : std::nullopt;
        return proof && proof->points == points + 1 ? proof->points : points;
    }

    Win goal_;
};

} // namespace

std::unique_ptr<Referee> refereeFor(Win goal) {
    return std::make_unique<WinReferee>(goal);
}

} // namespace classmate::course
