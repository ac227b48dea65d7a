#include "core/coach/proof.h"
#include "core/course/rulings.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/wording/gains.h"
#include "core/wording/motifs.h"

namespace classmate::course {
namespace {

class WinReferee final : public Referee {
public:
    explicit WinReferee(Win goal) : goal_(goal) {}

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Searches& searches) const override {
        const Play next{play.after(move), play.lead};
        if (const auto end = explainGameEnd(next.history)) {
            return isCheckmate(next.now()) ? solved(*end) : wrong(*end);
        }
        const Line line = searches.lineAfter(play.history, move);
        if (!line.score.isMating() && (line.score.isMated() || gainAlong(play, line) < goal_.points)) {
            return punished(proofOf(play.now(), line))
                .value_or(answered(Words::tr("That does not win enough"),
                                   Words::tr("The other side has a defence."), next.now(), line.moves[1]));
        }
        const Color side = play.now().sideToMove();
        const int inHand = materialLead(next.now().board(), side) - materialLead(play.start().board(), side);
        const Tactic tactic = tacticOf(play.start(), next.moves());
        if (std::min(inHand, tactic.outcome.points) < goal_.points) {
            return goesOn(line.moves[1]);
        }
        const auto finding = tactic.mainFinding();
        return solved({finding ? nameOf(finding->motif) : Words::tr("Winning material"),
                       describeOutcome(tactic.outcome)});
    }

    [[nodiscard]] std::optional<Move> advise(const Play& play, const Searches& searches) const override {
        return searches.bestLine(play.history).moves.front();
    }

private:
    /// Since the exercise began, and only as far ahead as a learner can be asked to look.
    static int gainAlong(const Play& play, const Line& line) {
        constexpr std::size_t pliesAhead = 6;
        std::vector moves(play.moves().begin(), play.moves().end());
        moves.insert(moves.end(), line.moves.begin(),
                     line.moves.begin() +
                         std::ssize(std::span(line.moves).first(std::min(pliesAhead, line.moves.size()))));
        return outcomeOf(play.start(), moves).points;
    }

    Win goal_;
};

} // namespace

std::unique_ptr<Referee> refereeFor(Win goal) {
    return std::make_unique<WinReferee>(goal);
}

} // namespace classmate::course
