#include "core/course/rulings.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"

namespace classmate::course {
namespace {

bool escapesMate(const Position& position, int moves);

std::optional<Move> matingMove(const Position& position, int moves) {
    for (const Move move : legalMoves(position)) {
        if (!escapesMate(position.after(move), moves - 1)) {
            return move;
        }
    }
    return std::nullopt;
}

/// Whether the side to move can outlast so many more moves of the other side.
bool escapesMate(const Position& position, int moves) {
    if (moves == 0 || countLegalMoves(position) == 0) {
        return !isCheckmate(position);
    }
    return std::ranges::any_of(legalMoves(position),
                               [&](Move reply) { return !matingMove(position.after(reply), moves); });
}

/// One more than `most` if there is no mate that soon.
int movesToMate(const Position& position, int most) {
    int moves = 1;
    while (moves <= most && !matingMove(position, moves)) {
        ++moves;
    }
    return moves;
}

/// The reply that lasts longest, and among those the one that wins most.
Move toughestDefence(const Position& position, int moves) {
    return std::ranges::max(legalMoves(position), {}, [&](Move reply) {
        return std::pair(movesToMate(position.after(reply), moves),
                         outcomeOf(position, std::array{reply}).points);
    });
}

QString howCheckIsMet(const Position& position, Move reply) {
    if (position.checkers().contains(reply.captureSquare())) {
        return Words::tr("The attacker can be captured.");
    }
    return position.board().typeOn(reply.from()) == PieceType::king
               ? Words::tr("The king can step away.")
               : Words::tr("A piece can step in between.");
}

class MateReferee final : public Referee {
public:
    explicit MateReferee(MateIn goal) : goal_(goal) {}

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Searches& /*searches*/) const override {
        const Position after = play.now().after(move);
        if (const auto end = explainGameEnd(play.after(move))) {
            return isCheckmate(after) ? solved(*end) : wrong(*end);
        }
        const int left = movesLeft(play) - 1;
        const Move reply = toughestDefence(after, left);
        if (!escapesMate(after, left)) {
            return goesOn(reply);
        }
        if (left > 0) {
            return answered(
                Words::tr("That does not force checkmate in time"),
                Words::tr("After this defence, there is no checkmate in %n more move(s).", nullptr, left),
                after, reply);
        }
        if (after.inCheck()) {
            return answered(Words::tr("Check, but not checkmate"), howCheckIsMet(after, reply), after, reply);
        }
        return answered(Words::tr("That is not check"),
                        Words::tr("Nothing attacks the king, so the game goes on."), after, reply);
    }

    [[nodiscard]] std::optional<Move> advise(const Play& play, const Searches& /*searches*/) const override {
        return matingMove(play.now(), std::min(movesLeft(play), movesToMate(play.now(), movesLeft(play))));
    }

    [[nodiscard]] QString status(const Play& play) const override {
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
