#include "core/course/conditions.h"
#include "core/course/rulings.h"
#include "core/rules/legal_moves.h"
#include "core/wording/events.h"

namespace classmate::course {
namespace {

class ConditionReferee final : public Referee {
public:
    explicit ConditionReferee(MoveThat goal) : goal_(std::move(goal)) {}

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Searches& searches) const override {
        for (const Condition& condition : goal_.conditions) {
            if (const auto objection = objectionTo(condition, play, move, searches)) {
                return *objection;
            }
        }
        const Explanation plain{Words::tr("That does it"), describeMove(play.now(), move)};
        return solved(
            explainGameEnd(play.after(move)).value_or(explainEvent(play.now(), move).value_or(plain)));
    }

    /// Of the moves that would pass, the strongest, so that a hint sets a good example.
    [[nodiscard]] std::optional<Move> advise(const Play& play, const Searches& searches) const override {
        MoveList moves = legalMoves(play.now());
        const Move best = searches.bestLine(play.history).moves.front();
        std::ranges::stable_sort(moves, std::greater(), [&](Move move) {
            return std::pair(move == best, outcomeOf(play.now(), std::array{move}).points);
        });
        for (const Move move : moves) {
            if (rule(play, move, searches).kind == Feedback::Kind::solved) {
                return move;
            }
        }
        return std::nullopt;
    }

private:
    MoveThat goal_;
};

} // namespace

std::unique_ptr<Referee> refereeFor(const MoveThat& goal) {
    return std::make_unique<ConditionReferee>(goal);
}

} // namespace classmate::course
