#include "core/course/referee.h"
#include "core/course/rulings.h"
#include "core/rules/legal_moves.h"
#include "core/wording/events.h"

namespace classmate::course {
namespace {

class ConditionReferee final : public Referee {
public:
    explicit ConditionReferee(MoveThat goal) : goal_(std::move(goal)) {}

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Means& means) const override {
        for (const Condition& condition : goal_.conditions) {
            if (const auto objection = objectionTo(condition, play, move, means)) {
                return *objection;
            }
        }
        const Explanation plain{achievement(play.now(), move), describeMove(play.now(), move)};
        // Where the task is to find a good move, a check or castling is beside the point.
        const bool isAboutJudgement =
            std::ranges::count(goal_.conditions, Condition::Kind::sound, &Condition::kind) > 0;
        const auto event = isAboutJudgement ? std::nullopt : explainEvent(play.now(), move);
        return solved(explainGameEnd(play.after(move)).value_or(event.value_or(plain)));
    }

    /// Of the moves that would pass, the strongest, so that a hint sets a good example.
    [[nodiscard]] std::optional<Move> advise(const Play& play, const Means& means) const override {
        MoveList moves = legalMoves(play.now());
        const Move best = means.searches.bestLine(play.history).moves.front();
        std::ranges::sort(moves, std::greater(), [&](Move move) {
            return std::tuple(move == best, outcomeOf(play.now(), std::array{move}).points, move.bits());
        });
        for (const Move move : moves) {
            if (rule(play, move, means).kind == Feedback::Kind::solved) {
                return move;
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] QString achievement(const Position& before, Move move) const {
        using Kind = Condition::Kind;
        if (before.inCheck()) {
            return Words::tr("Your king is out of check");
        }
        for (const Condition& condition : goal_.conditions) {
            switch (condition.kind) {
            case Kind::gain:
                return Words::tr("You gained %n point(s)", nullptr,
                                 outcomeOf(before, std::array{move}).points);
            case Kind::defend: return Words::tr("Now %1 is protected").arg(nameOf(*condition.square));
            case Kind::attack: return Words::tr("Now %1 is attacked").arg(nameOf(*condition.square));
            case Kind::develop: return Words::tr("Another piece is in play");
            case Kind::centre: return Words::tr("Your pawn is in the centre");
            case Kind::safe: return Words::tr("That is a safe move");
            default: break;
            }
        }
        return Words::tr("That does it");
    }

    MoveThat goal_;
};

} // namespace

std::unique_ptr<Referee> refereeFor(const MoveThat& goal) {
    return std::make_unique<ConditionReferee>(goal);
}

} // namespace classmate::course
