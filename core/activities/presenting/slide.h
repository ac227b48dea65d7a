#pragma once

#include "core/course/course.h"
#include "core/text/explanation.h"

#include <functional>
#include <stop_token>

namespace classmate {

/// What is on the wall at one moment.
struct Still {
    /// A board with no kings, on which pieces can be moved all the same.
    struct Kingless {
        Setup setup;
        /// If not, the other side never moves.
        bool takesTurns;
    };

    course::View view;
    /// A few words above the title, on where this is.
    QString caption;
    QString title;
    QString text;
    /// With neither of these, no move can be tried.
    std::optional<History> game;
    std::optional<Kingless> kingless;

    /// The game's last position, under the name of its last move.
    static Still of(const History& game);
    /// The move must be one of `moves`.
    [[nodiscard]] Still after(Move move) const;
    [[nodiscard]] std::vector<Move> moves() const;
    /// Takes the place of its words and marks.
    Still& say(const Explanation& explanation);
};

/// What a slide asks the class. Both functions are slow, and own all that they use.
struct ClassQuestion {
    struct Verdict {
        /// How many of the tried moves it is about. Its marks are for the board after those.
        std::size_t plies;
        Explanation explanation;
    };

    /// Step by step. Empty if there is none to be found.
    std::function<std::vector<Still>(const std::stop_token&)> answer;
    /// It gives nothing for moves that are no attempt at the answer, and may be null.
    std::function<std::optional<Verdict>(std::span<const Move> tried, const std::stop_token&)> judge;
};

enum class Way : std::int8_t { back = -1, forward = 1 };

/// One game, demonstration or question, and the place in it that has been reached.
class Slide {
public:
    virtual ~Slide() = default;

    [[nodiscard]] virtual Still still() const = 0;
    /// The side at the bottom of the board.
    [[nodiscard]] virtual Color bottom() const = 0;
    [[nodiscard]] virtual bool canStep(Way way) const = 0;
    virtual void step(Way way) = 0;
    /// To its start, with any answer hidden again.
    virtual void rewind() = 0;
    /// The presentation ends here, so the page that it came from may want to follow.
    virtual void leave() const = 0;

    /// Whether there are other moves in place of the last one.
    [[nodiscard]] virtual bool hasVariations() const { return false; }
    virtual void turnToVariation(Way /*way*/) {}
    /// Steps on if it has that move here.
    virtual bool follow(Move /*move*/) { return false; }
    /// How the game ended, at its last move.
    [[nodiscard]] virtual QString result() const { return {}; }

    /// Null unless it is what the board shows.
    [[nodiscard]] virtual const ClassQuestion* question() const { return nullptr; }
    /// Steps to the first of them.
    virtual void reveal(const std::vector<Still>& /*answer*/) {}
};

} // namespace classmate
