#pragma once

#include "core/coach/searches.h"
#include "core/course/drill.h"
#include "core/endings/tables.h"
#include "core/rules/history.h"
#include "core/tactics/line_outcome.h"

namespace classmate::course {

/// An exercise with kings, so far.
struct Play {
    /// With the moves that led to the exercise.
    History history;
    /// How many those are.
    std::size_t lead;
    /// Whether it has followed the author's solution, and that has more moves.
    bool isScripted = false;

    [[nodiscard]] const Position& start() const { return history.positions()[lead]; }
    [[nodiscard]] const Position& now() const { return history.current(); }
    [[nodiscard]] std::span<const Move> moves() const { return history.moves().subspan(lead); }

    [[nodiscard]] History after(Move move) const {
        History next = history;
        next.play(move);
        return next;
    }
};

/// What a referee thinks with.
struct Means {
    Searches searches;
    std::stop_token stop;
};

struct Ruling {
    Feedback::Kind kind;
    /// The marks are for the board right after the move.
    Explanation explanation;
    /// The moves after it: the reply, or what shows it to be wrong.
    std::vector<Move> sequel;
};

/// Knows one kind of goal. Any move that meets the goal passes.
class Referee {
public:
    virtual ~Referee() = default;

    [[nodiscard]] virtual Ruling rule(const Play& play, Move move, const Means& means) const = 0;
    [[nodiscard]] virtual std::optional<Move> advise(const Play& play, const Means& means) const = 0;
    /// For a move that `rule` lets pass and the author calls a mistake: the ruling, if there is cause to
    /// agree.
    [[nodiscard]] virtual std::optional<Ruling> uphold(const Play& /*play*/, Move /*move*/,
                                                       const Means& /*means*/) const {
        return std::nullopt;
    }
    /// Why the goal is met, if the reply has done that.
    [[nodiscard]] virtual std::optional<Explanation> metByReply(const Play& /*play*/,
                                                                const std::stop_token& /*stop*/) const {
        return std::nullopt;
    }
    [[nodiscard]] virtual QString status(const Play& /*play*/, const std::stop_token& /*stop*/) const {
        return {};
    }
    [[nodiscard]] virtual int starsForfeited(const Play& /*play*/, const std::stop_token& /*stop*/) const {
        return 0;
    }
};

std::unique_ptr<Referee> refereeFor(const MoveThat& goal);
std::unique_ptr<Referee> refereeFor(MateIn goal);
std::unique_ptr<Referee> refereeFor(Win goal);
std::unique_ptr<Referee> refereeFor(Finish goal);
std::unique_ptr<Referee> refereeFor(Draw goal);
std::unique_ptr<Referee> notationReferee(const Exercise& exercise);
/// The exercise must outlive it.
std::unique_ptr<Referee> exactReferee(const Exercise& exercise);

/// Why the move does not meet the condition, or nothing if it does.
std::optional<Ruling> objectionTo(const Condition& condition, const Play& play, Move move,
                                  const Means& means);

/// The same for a move that must keep the result which the tables give the position.
std::optional<Ruling> resultLetGo(const Play& play, Move move, TableResult result,
                                  const std::stop_token& stop);

} // namespace classmate::course
