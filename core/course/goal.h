#pragma once

#include "core/rules/bitboard.h"
#include "core/rules/piece.h"

#include <chrono>
#include <variant>
#include <vector>

namespace classmate::course {

/// Touch these squares.
struct Find {
    Bitboard squares;
    bool oneIsEnough = false;
};

/// Pick the right one of the exercise's choices.
struct Answer {};

/// Visit every star, or with no stars capture everything, and never stand where one can be captured. The
/// other side does not move.
struct Collect {
    Bitboard stars;
    /// If it is given, the learner's other pieces only stand in the way.
    std::optional<PieceType> mover;
};

/// Something that a single move must do.
struct Condition {
    enum class Kind : std::uint8_t {
        move,
        to,
        capture,
        check,
        block,
        castle,
        castleShort,
        castleLong,
        enPassant,
        promote,
        develop,
        centre,
        defend,
        attack,
        stalemate,
        gain,
        safe,
        sound,
    };

    Kind kind;
    std::optional<PieceType> piece;
    std::optional<Square> square;
    Bitboard destinations;
    int points = 0;
};

/// Make one move that meets all the conditions.
struct MoveThat {
    std::vector<Condition> conditions;
};

/// Play exactly the solution's moves, from their notation.
struct Read {};

/// Type the solution's moves, which arrows show.
struct Write {};

struct MateIn {
    static constexpr int longest = 5;
    int moves;
};

/// Win so much material, or mate.
struct Win {
    int points;
};

/// Play a won ending out, for as long as it takes.
struct Finish {
    bool endsAtPromotion = false;
};

/// Hold a position until it is drawn, or for so many moves.
struct Draw {
    static constexpr int longest = 50;
    int moves = 20;
};

/// Find the solution's moves, which are those of a real game. One that is as good gets credit too.
struct Guess {};

/// Play the solution, or one of the accepted lines. No other move counts, however good it is.
struct Exact {};

/// A game without kings. The first pawn to cross the board wins, and a side that cannot move loses.
struct Race {
    static constexpr int deepest = 6;
    /// How many half-moves the computer looks ahead.
    int depth;
};

/// As many squares as one can against the clock.
struct Sprint {
    std::chrono::seconds time;
    /// If not, the name is given and the square is to be found.
    bool asksForNames;
};

using Goal = std::variant<Find, Answer, Collect, MoveThat, Read, Write, MateIn, Win, Finish, Draw, Race,
                          Sprint, Guess, Exact>;

template <typename... Kinds>
constexpr bool isOneOf(const Goal& goal) {
    return (std::holds_alternative<Kinds>(goal) || ...);
}

/// Whether all the rules of chess hold.
constexpr bool needsKings(const Goal& goal) {
    return !isOneOf<Find, Answer, Collect, Race, Sprint>(goal);
}

/// A game has no one solution.
constexpr bool isGame(const Goal& goal) {
    return isOneOf<Race, Sprint>(goal);
}

} // namespace classmate::course
