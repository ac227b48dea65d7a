#include "core/course/rulings.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"

namespace classmate::course {
namespace {

/// The reply that lasts longest, and among those the one that wins most.
Move toughestDefence(solver::Solver& prover, const Position& position, int moves) {
    return std::ranges::max(legalMoves(position), {}, [&](Move reply) {
        const auto mate = moves > 0 ? prover.shortest(position.after(reply), moves) : std::optional<int>();
        return std::pair(mate.value_or(moves + 1), outcomeOf(position, std::array{reply}).points);
    });
}

class MateReferee final : public Referee {
public:
    explicit MateReferee(MateIn goal) : goal_(goal) {}

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Means& means) const override {
        const Position after = play.now().after(move);
        if (const auto end = explainGameEnd(play.after(move))) {
            return isCheckmate(after) ? solved(*end) : wrong(*end);
        }
        const int left = movesLeft(play) - 1;
        solver::Solver prover({}, proverResources(means.stop));
        const Move reply = toughestDefence(prover, after, left);
        if (left > 0 && prover.shortest(after.after(reply), left) && !prover.isStopped()) {
            return goesOn(reply);
        }
        if (prover.isStopped()) {
            return wrong(
                {Words::tr("That move is too hard to check"), Words::tr("Look for a more forcing one.")});
        }
        if (left > 0) {
            return answered(
                Words::tr("That does not force checkmate in time"),
                Words::tr("After this defence, there is no checkmate in %n more move(s).", nullptr, left),
                after, reply);
        }
        return notCheckmate(after, reply);
    }

    [[nodiscard]] std::optional<Move> advise(const Play& play, const Means& means) const override {
        const solver::Answer answer =
            solver::proveMate(play.now(), movesLeft(play), proverResources(means.stop));
        if (!answer.isSolved()) {
            return std::nullopt;
        }
        return answer.keys.front();
    }

    [[nodiscard]] QString status(const Play& play, const std::stop_token& /*stop*/) const override {
        return isCheckmate(play.now()) ? QString()
                                       : Words::tr("Checkmate in %n move(s)", nullptr, movesLeft(play));
    }

private:
    [[nodiscard]] int movesLeft(const Play& play) const {
        return goal_.moves - static_cast<int>(play.moves().size() / 2);
    }

    MateIn goal_;
};

} // namespace

std::unique_ptr<Referee> refereeFor(MateIn goal) {
    return std::make_unique<MateReferee>(goal);
}

} // namespace classmate::course
