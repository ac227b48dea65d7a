#pragma once

#include "core/course/course.h"
#include "core/rules/refusal.h"
#include "core/text/explanation.h"
#include "core/wording/topic.h"

#include <memory>
#include <stop_token>

namespace classmate::course {

View viewOf(const History& history, Marks marks = {});

struct Typed {
    QString text;
};

struct Chosen {
    std::size_t option;
};

struct TimeUp {};

/// The learner has read what there was to say about a move.
struct GoOn {};

/// Touching a square is an attempt from it to itself.
using Input = std::variant<Attempt, Typed, Chosen, TimeUp, GoOn>;

struct Feedback {
    enum class Kind : std::uint8_t {
        /// It means nothing here. That costs nothing.
        unfit,
        /// It is against the rules, which costs nothing either.
        refused,
        /// It is on the board, and `judge` has the answer.
        pending,
        goesOn,
        /// The drill is back where it was before.
        wrong,
        solved,
        /// A game or an ending is over, and was not won.
        lost,
    };

    Kind kind;
    Explanation explanation;
    /// The board after a wrong move, and after each move that shows it to be wrong.
    std::vector<View> refutation;
    /// The lesson on the rule that a refused move breaks.
    std::optional<Topic> topic;
};

/// One try at an exercise. It is a value, so that slow work can be done on a copy. The exercise must outlive
/// it.
class Drill {
public:
    virtual ~Drill() = default;

    [[nodiscard]] virtual std::unique_ptr<Drill> clone() const = 0;

    /// Quick.
    virtual Feedback take(const Input& input) = 0;
    /// Slow. Rules on the pending move, and replies to it.
    virtual Feedback judge(const std::stop_token& /*stop*/) { return {Feedback::Kind::goesOn}; }
    /// Slow. A step towards the goal, if there is one.
    [[nodiscard]] virtual std::optional<Input> advice(const std::stop_token& stop) const = 0;

    [[nodiscard]] virtual View view() const = 0;
    /// Null unless it asks for a move under the whole rules of chess.
    [[nodiscard]] virtual const History* game() const { return nullptr; }
    /// It rests on a move that it has explained, until it gets `GoOn`.
    [[nodiscard]] virtual bool isTelling() const { return false; }
    /// What the learner may play.
    [[nodiscard]] virtual std::vector<Move> moves() const { return {}; }
    /// The answers to pick from.
    [[nodiscard]] virtual QStringList options() const { return {}; }
    /// A few words on how it stands, such as "Mate in 7".
    [[nodiscard]] virtual QString status() const { return {}; }
    /// Both sides' moves so far.
    [[nodiscard]] virtual std::vector<Move> played() const { return {}; }
    /// The stars that a slow or low-scoring finish costs.
    [[nodiscard]] virtual int starsForfeited() const { return 0; }
    /// For a game that counts one.
    [[nodiscard]] virtual std::optional<int> score() const { return std::nullopt; }

protected:
    Drill() = default;
    Drill(const Drill&) = default;
};

/// Slow. The seed decides all that is left to chance.
std::unique_ptr<Drill> startDrill(const Exercise& exercise, std::uint64_t seed,
                                  const std::stop_token& stop = {});

} // namespace classmate::course
