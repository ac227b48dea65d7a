#pragma once

#include "core/engine/engine.h"
#include "core/puzzles/puzzle.h"

namespace classmate::finding {

struct Rigour {
    /// For each of the solver's moves.
    std::uint64_t nodes = 80'000;
    /// More than a puzzle needs, because another engine's scores differ and it should agree.
    double margin = uniquenessMargin + 5;
};

/// Works out the line of a puzzle, in which each of the solver's moves is the only good one.
class Examiner {
public:
    /// The line ends in mate, or once material is won. There is none if a move on the way has a rival.
    std::optional<std::vector<Move>> solutionOf(const History& history, Rigour rigour);
    /// Whether each of the solver's moves is still the only good one when it is searched afresh.
    bool confirms(const Puzzle& puzzle, Rigour rigour);
    /// By how much a move seems to beat all others, after a very short search. 0 if it does not.
    double roughMarginOf(const History& history, Move move);

private:
    std::optional<Line> onlyWin(const History& history, Rigour rigour);

    Engine engine_{{8}};
};

} // namespace classmate::finding
