#pragma once

#include "core/repertoire/repertoire.h"

#include <functional>

namespace classmate {

/// A likely reply that has no answer yet.
struct Gap {
    /// It ends with the reply.
    History line;
    /// The part of all games with this colour in which it would be met, from 0 to 1.
    double share;
};

/// How likely the side to move is to make that move, from 0 to 1.
using MoveChance = std::function<double(const History&, Move)>;

/// Whether the learner's move is one to replace rather than to build on.
using IsUnsound = std::function<bool(const Position& before, Move)>;

/// Those that would be met in one game of 200 at least, the commonest first. The orders of moves that lead to
/// one position add up, and where the learner has several moves they play each as often. Nothing
/// after an unsound move counts.
std::vector<Gap> gapsIn(const Repertoire& repertoire, const MoveChance& chanceOf, const IsUnsound& isUnsound);

} // namespace classmate
