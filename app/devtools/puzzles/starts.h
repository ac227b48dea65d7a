#pragma once

#include "core/rules/position.h"
#include "core/rules/random.h"

#include <string>
#include <vector>

namespace classmate::finding {

/// The material that a game starts with.
struct Armies {
    /// Each side gets one of these, such as "RN", with its king. With none, it is the usual game.
    std::vector<std::string> pieces;
    int fewestPawns = 1;
    int mostPawns = 4;
    /// Each pawn draws one of these.
    std::string pawnRanks = "222334455";
};

/// A quiet position with that material, in which the sides are about level in points.
Position startWith(const Armies& armies, Random& dice);

} // namespace classmate::finding
