#pragma once

#include "core/rules/board.h"
#include "core/text/marks.h"

#include <QString>

namespace classmate {

/// What the person may do. The board knows no rules, so it is told.
struct MoveOptions {
    /// The pieces that can be picked up.
    Bitboard movable;
    BySquare<Bitboard> destinations{};
    /// The destinations that are drawn as captures.
    BySquare<Bitboard> captures{};
    /// Movable pieces on which a second click tries a move, where it would otherwise select them.
    BySquare<Bitboard> partners{};
    /// Touching any square, even an empty one, tries a move to that same square.
    bool picksSquares = false;
    /// The moves are those of an imagined position, so a `movable` square may be empty, and no piece stirs.
    bool areImagined = false;
};

/// Written on a destination while its piece is selected.
struct MoveLabel {
    Square from;
    Square to;
    QString text;
};

struct Safety {
    Bitboard defended;
    Bitboard attacked;
    Bitboard hanging;
};

/// All that the board draws, but for what the person's hand is doing.
struct BoardScene {
    Board board;
    Bitboard lastMove;
    Bitboard check;
    Bitboard stars;
    Marks marks;
    Safety safety;
    MoveOptions options;
    bool showsDestinations = true;
    std::vector<MoveLabel> labels;
};

} // namespace classmate
